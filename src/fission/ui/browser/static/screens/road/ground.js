// The ground in square plots, each a canvas that is painted again only when its cells change.

import { h } from "../../dom.js";
/** @import * as T from "../../types.d.ts" */
/** @import { Camera } from "./camera.js" */
import { room } from "../../layout.js";
import { cellUnder } from "./camera.js";
import { points, spelling } from "./cells.js";
import { paint, REACH } from "./paint.js";
import { cutStamps } from "./stamps.js";

/** The cells to a plot's side, and the pixels to a cell. A plot laps a pixel over the next, so that no seam shows. */
const [PLOT, SCALE] = [6, 64];
const SIDE = PLOT * SCALE + 2;

/** @type {WeakMap<HTMLCanvasElement, string>} The letters that each plot shows. */
const painted = new WeakMap();
/** @type {Map<HTMLCanvasElement, () => void>} */
const due = new Map();

/** Painting waits until the frame is on show, so that it never holds up a step. */
function paintWhatIsDue() {
  for (const job of due.values()) job();
  due.clear();
}

/** @param {T.landscape.Expanse} land @param {number} left @param {number} top */
function plot(land, left, top) {
  const [margin, side] = [REACH + 1, PLOT + 2 * (REACH + 1)];
  const letters = Array.from({ length: side }, (_, n) => spelling(land, left - margin, top - margin + n, side)).join();
  /** @param {HTMLCanvasElement} canvas */
  function drawn(canvas) {
    const ready = painted.get(canvas) !== letters && cutStamps();
    if (!ready) return;
    if (!due.size) ready.then(() => requestAnimationFrame(() => setTimeout(paintWhatIsDue)));
    painted.set(canvas, letters);
    due.set(canvas, () => paint(canvas, land, [left, top], SCALE));
  }
  const style = { left: `${(left - 0.5) * SCALE}px`, top: `${(top - 0.5) * SCALE}px` };
  return h("canvas", { key: `${left} ${top}`, width: SIDE, height: SIDE, style, drawn });
}

/** A line along a walk, which cuts its corners. @param {T.grid.Point[]} cells */
function course(cells) {
  const at = cells.map(([x, y], n) => {
    const [[ax, ay] = [x, y], [bx, by] = [x, y]] = cells[n + 1] ? [cells[n - 1], cells[n + 1]] : [];
    return /** @type {const} */ ([n ? (ax + 2 * x + bx) / 4 : x, n ? (ay + 2 * y + by) / 4 : y]);
  });
  const bends = at.map(([x, y], n) => {
    const [nx, ny] = at[n + 1] ?? [x, y];
    return `${n ? "Q" : "M"}${x * SCALE} ${y * SCALE} ${((x + nx) * SCALE) / 2} ${((y + ny) * SCALE) / 2}`;
  });
  return bends.join("");
}

/** Every route's, and over them that of the ticket on show. @param {T.wayfaring.Wayfarers} party */
function courses({ tickets, shown, position }) {
  const chosen = tickets[shown ?? -1];
  return [...tickets.filter((each) => each.kind === "route" && each !== chosen), chosen].map((ticket) => {
    if (!ticket?.path.length) return null;
    const d = course([position, ...ticket.path].reverse());
    const props = { key: ticket.action, class: `${ticket.kind} ${ticket === chosen ? "shown" : ""}` };
    return h("g", props, h("path.under", { d }), h("path", { d }));
  });
}

/** @param {T.Views["road"]} view @param {Camera} camera */
export function ground({ land, party }, camera) {
  const plotAt = (/** @type {number} */ x, /** @type {number} */ y) =>
    cellUnder(camera, [x, y]).map((each) => Math.floor(each / PLOT));
  const [left = 0, top = 0] = plotAt(-camera.cell, -camera.cell);
  const [right = 0, bottom = 0] = plotAt(room.width + camera.cell, room.height + camera.cell);
  const plots = points(left, top, right - left + 1, bottom - top + 1).map(([x, y]) => plot(land, x * PLOT, y * PLOT));
  const style = { translate: `${camera.x}px ${camera.y}px`, scale: camera.cell / SCALE };
  return {
    plots: h("div.world", { style }, plots),
    courses: h("div.world", { style }, h("svg.courses", { "aria-hidden": true }, courses(party))),
  };
}
