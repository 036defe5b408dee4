// The land with all that is on it: its light, places, the ends of the ways, Mr Tarry and the two.

/** @import * as T from "../../types.d.ts" */
/** @import { Box, Camera } from "./camera.js" */
/** @import { Point } from "./cells.js" */
import { h } from "../../dom.js";
import { button, sprite } from "../../parts.js";
import { tap } from "../../taps.js";
import { cellUnder, clamp, onScreen } from "./camera.js";
import { cellAt, points } from "./cells.js";
import { ground } from "./ground.js";
import { pictureOf } from "./tickets.js";

/** Half of a thing's button. */
const HALF = 22;

/** @param {Point} pixel */
const at = ([x, y]) => ({ translate: `${x}px ${y}px` });

/** Where the line from the party to a cell leaves the frame, if it does. @param {Camera} camera @param {Box} frame @param {Point} from @param {Point} cell */
function inFrame(camera, frame, from, cell) {
  const [[x, y], [toX, toY]] = [onScreen(camera, from), onScreen(camera, cell)];
  const [edgeX, edgeY] = [
    clamp(toX, frame.left + HALF + 8, frame.right - HALF - 8),
    clamp(toY, frame.top + 2 * HALF, frame.bottom - 12),
  ];
  const share = clamp(Math.min(toX === x ? 1 : (edgeX - x) / (toX - x), toY === y ? 1 : (edgeY - y) / (toY - y)), 0, 1);
  const style = {
    ...at([x + share * (toX - x), y + share * (toY - y)]),
    "--bearing": `${Math.atan2(toY - y, toX - x)}rad`,
  };
  return { style, beyond: share < 0.97 ? "beyond" : "" };
}

/** @param {T.Views["road"]} view @param {Camera} camera @param {Box} frame */
function places({ land, names, party }, camera, frame) {
  const [left, top] = cellUnder(camera, [frame.left, frame.top]);
  const [right, bottom] = cellUnder(camera, [frame.right, frame.bottom]);
  return points(left, top, right - left + 1, bottom - top + 1).map(([x, y]) => {
    const tile = cellAt(land, x, y)?.known ?? "";
    const label = names[tile];
    if (!label || party.tickets.some(({ kind, position }) => kind !== "cell" && `${position}` === `${[x, y]}`))
      return null;
    const pixel = onScreen(camera, [x, y]);
    const [props, picture] = [{ class: "thing place", style: at(pixel) }, sprite("places", tile)];
    const isWhole = pixel[0] > frame.left + HALF && pixel[0] < frame.right - HALF && pixel[1] < frame.bottom - HALF;
    const action = `look ${x} ${y}`;
    return isWhole
      ? button({ action, label }, { ...props, "aria-label": label, title: label }, picture)
      : h("span", { ...props, key: action }, picture);
  });
}

/** The tickets' buttons do all that a pin does, so it is no stop for the keyboard. @param {T.wayfaring.Wayfarers} party @param {Camera} camera @param {Box} frame */
const pins = ({ tickets, shown, position }, camera, frame) =>
  tickets.map((ticket, index) => {
    if (!ticket.position) return null;
    if (ticket.kind === "cell")
      return h("span.thing.ring", { key: `ring ${ticket.action}`, style: at(onScreen(camera, ticket.position)) });
    const { style, beyond } = inFrame(camera, frame, position, ticket.position);
    const state = `${index === shown ? "shown" : ""} ${ticket.options[0]?.refusal ? "lost" : ""}`;
    const props = {
      class: `thing pin ${ticket.kind} ${state} ${beyond}`,
      style,
      tabindex: -1,
      "aria-label": `${ticket.number ?? ""} ${ticket.label}`,
    };
    const picture = ticket.kind === "route" ? sprite("places", "target") : pictureOf(ticket);
    return button(ticket, props, picture, ticket.number && h("span.number", {}, ticket.number));
  });

/** @param {T.wayfaring.Wayfarers} party @param {Camera} camera @param {Box} frame */
function tarry({ pursuer, position }, camera, frame) {
  if (!pursuer) return null;
  const [[cell, label], { style, beyond }] = [pursuer, inFrame(camera, frame, position, pursuer[0])];
  const props = { key: "tarry", class: `thing tarry ${beyond}`, style, "aria-label": label, title: label };
  return button({ action: `look ${cell.join(" ")}`, label }, props, sprite("figures", "tarry"));
}

/** Amy walks a little behind. @param {T.wayfaring.Wayfarers} party @param {Camera} camera @param {Record<string, any>} memory */
function walkers({ position, header, camped }, camera, memory) {
  const [was = position[0]] = memory.position ?? [];
  if (was !== position[0]) memory.westward = position[0] < was;
  memory.position = position;
  const props = { key: "party", class: memory.westward ? "westward" : "", style: at(onScreen(camera, position)) };
  const figures = [
    header.amy && sprite("figures", "amy", { class: "amy" }),
    sprite("figures", "you", { class: "you" }),
  ];
  return h("span.thing.party", props, camped && sprite("places", "camp", { key: "camp", class: "tent" }), figures);
}

/** @param {T.Views["road"]} view @param {Camera} camera @param {Box} frame @param {Record<string, any>} memory */
export function land(view, camera, frame, memory) {
  const { party } = view;
  const { plots, courses } = ground(view, camera);
  const [x, y] = onScreen(camera, party.position);
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.target instanceof Element && event.target.closest("button")) return;
    tap(event, `look ${cellUnder(camera, [event.clientX, event.clientY]).join(" ")}`);
  }
  const light = { "--lamp-x": `${x}px`, "--lamp-y": `${y}px`, "--sight": `${(party.sight + 1) * camera.cell}px` };
  return h(
    "div.land",
    { key: "land", onclick, style: { "--figure": `${clamp(8 * Math.round((1.5 * camera.cell) / 8), 44, 76)}px` } },
    plots,
    h("div.light", { key: `${party.dark || party.scenery[0]}`, style: party.dark ? light : {} }),
    courses,
    places(view, camera, frame),
    tarry(party, camera, frame),
    pins(party, camera, frame),
    walkers(party, camera, memory),
  );
}
