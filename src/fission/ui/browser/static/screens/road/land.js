// The land with all that is on it: its light, places, the ends of the ways, Mr Tarry and the two.

/** @import * as T from "../../types.d.ts" */
/** @import { Box, Camera } from "./camera.js" */
/** @import { Point } from "./cells.js" */
/** @import { Spot } from "./pointers.js" */
import { h } from "../../dom.js";
import { button, sprite } from "../../parts.js";
import { tap } from "../../taps.js";
import { cellUnder, clamp, onScreen } from "./camera.js";
import { cellAt, points } from "./cells.js";
import { ground } from "./ground.js";
import { HALF, spots } from "./pointers.js";
import { pictureOf } from "./tickets.js";

/** @param {Point} pixel */
const at = ([x, y]) => ({ translate: `${x}px ${y}px` });

/** @param {Spot} spot @param {string} kinds */
const standing = ({ pixel, bearing, beyond }, kinds) => ({
  class: `thing ${kinds} ${beyond ? "beyond" : ""}`,
  style: { ...at(pixel), "--bearing": `${bearing}rad` },
});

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
    const behind = `${[x, y + 1]}` === `${party.position}` ? "behind" : "";
    const [props, picture] = [{ class: `thing place ${behind}`, style: at(pixel) }, sprite("places", tile)];
    const isWhole = pixel[0] > frame.left + HALF && pixel[0] < frame.right - HALF && pixel[1] < frame.bottom - HALF;
    const action = `look ${x} ${y}`;
    return isWhole
      ? button({ action, label }, { ...props, "aria-label": label, title: label }, picture)
      : h("span", { ...props, key: action }, picture);
  });
}

/** The tickets' buttons do all that a pin does, so only a pointer needs it. @param {T.tickets.Ticket} ticket @param {Spot} spot @param {boolean} shown */
function pin(ticket, spot, shown) {
  const state = `${shown ? "shown" : ""} ${ticket.options[0]?.refusal ? "lost" : ""}`;
  return button(
    ticket,
    {
      ...standing(spot, `pin ${ticket.kind} ${state}`),
      tabindex: -1,
      "aria-hidden": true,
    },
    ticket.kind === "route" ? sprite("places", "target") : pictureOf(ticket),
    ticket.number && h("span.number", {}, ticket.number),
  );
}

/** @param {[Point, string]} pursuer @param {Spot} spot */
const tarry = ([cell, label], spot) =>
  button(
    { action: `look ${cell.join(" ")}`, label },
    { ...standing(spot, "tarry"), key: "tarry", "aria-label": label, title: label },
    sprite("figures", "tarry"),
  );

/** The picked cell, the ends of the ways, and Mr Tarry. @param {T.wayfaring.Wayfarers} party @param {Camera} camera @param {Box} frame */
function marks({ tickets, shown, position, pursuer }, camera, frame) {
  const [picked, ways] = [tickets.find(({ kind }) => kind === "cell"), tickets.filter(({ brief }) => brief)];
  const cells = [...ways.map((each) => each.position ?? position), ...(pursuer ? [pursuer[0]] : [])];
  const pixels = cells.map((cell) => onScreen(camera, cell));
  return [
    picked?.position &&
      h("span.thing.ring", { key: `ring ${picked.action}`, style: at(onScreen(camera, picked.position)) }),
    spots(frame, onScreen(camera, position), pixels).map((spot, index) => {
      const way = ways[index];
      return way ? pin(way, spot, way === tickets[shown ?? -1]) : pursuer && tarry(pursuer, spot);
    }),
  ];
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
    marks(party, camera, frame),
    walkers(party, camera, memory),
  );
}
