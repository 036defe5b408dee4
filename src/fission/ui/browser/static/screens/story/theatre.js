// An author's stage, with its transitions, its box and its screens.

/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
/** @import { Buttons } from "./layers.js" */
import { h } from "../../dom.js";
import { act } from "../../taps.js";
import { layers, stage, still } from "./layers.js";

/** A row of scrolling is this share of the stage's height. */
const ROW = 1 / 16;
const NARROWEST = 0.55;

/** The old pictures, which lie over the new until they fade. @param {T.story.Change} change */
function veil({ id, kind, before }) {
  if (kind.effect !== "dissolve" && kind.effect !== "fade") return null;
  return h(
    "div.plane",
    { key: id, class: kind.effect, "aria-hidden": true, style: { "--through": kind.colour } },
    h("div.plane.before", {}, layers(before)),
  );
}

/** The middle share of the stage that a narrow screen must show: its people if it has only those, and else all. @param {T.story.StageView} view */
function span({ size: [wide], pictures, behind, ahead, glide }) {
  const people = pictures.filter(({ tag }) => tag !== pictures[0]?.tag);
  if (!people.length || glide || behind.length + ahead.length) return 1;
  const reach = Math.max(...people.flatMap(({ x, width }) => [wide / 2 - x, x + width - wide / 2]));
  return Math.min(1, Math.max(NARROWEST, (2 * reach) / wide));
}

/** Listeners that scroll the story's own viewport, as far as the finger goes. @param {Shown} screen */
function scrolling({ memory }) {
  /** @param {number} pixels @param {Element} boards */
  function by(pixels, boards) {
    const row = (boards.querySelector(".stage")?.clientHeight ?? 0) * ROW || 1;
    memory.scrolled = (memory.scrolled ?? 0) + pixels;
    const rows = Math.trunc(memory.scrolled / row);
    memory.scrolled -= rows * row;
    memory.dragged ||= rows !== 0;
    if (rows) act(`scroll ${rows}`, true);
  }
  /** @typedef {{ currentTarget: Element }} On */
  return {
    onwheel: (/** @type {WheelEvent & On} */ event) => by(event.deltaY, event.currentTarget),
    onpointerdown: (/** @type {PointerEvent} */ { y }) => Object.assign(memory, { y, scrolled: 0, dragged: false }),
    onpointermove(/** @type {PointerEvent & On} */ { buttons, y, currentTarget }) {
      if (buttons) by((memory.y ?? y) - y, currentTarget);
      memory.y = y;
    },
    // The button that a mouse has dragged along is still under it.
    onclick: (/** @type {MouseEvent} */ event) => event.detail && memory.dragged && event.stopPropagation(),
  };
}

/** @param {T.story.StageView} view @param {Shown} screen */
export function theatre(view, screen) {
  const { memory, redraw } = screen;
  const dragging = view.scrolls ? scrolling(screen) : {};
  const { size, change, pictures, behind, box, portrait, ahead } = view;
  /** @type {Buttons} */
  const buttons = {
    names: view.names,
    lit: memory.lit,
    point(action, byKey) {
      memory.lit = action;
      if (behind.length + ahead.length) act(`${byKey ? "focus" : "point"} ${action}`, true);
      requestAnimationFrame(redraw);
    },
  };
  const seconds = change?.kind.seconds ?? 0;
  const glide = change?.kind.effect === "move" ? seconds : view.glide;
  const style = { "--seconds": `${seconds}s`, "--glide": `${glide}s`, "--span": span(view) };
  return [
    h("div.glow", {}, still({ size, layers: pictures.slice(0, 1).filter((each) => !each.words) })),
    h(
      "div.boards",
      { style, ...dragging },
      stage(
        size,
        { "data-list": true },
        h("div.plane.pictures", { class: change?.kind.effect }, layers(pictures)),
        change && veil(change),
        h("div.plane", { key: "behind" }, layers(behind, buttons)),
        box && h("div.plane", { key: "box" }, layers([...box, ...portrait], buttons)),
      ),
    ),
    h("div.boards.front", dragging, ahead.length > 0 && stage(size, { "data-list": true }, layers(ahead, buttons))),
  ];
}

/** The speaker's side image, cut out of the stage for our own box. @param {T.presenter.Layer[]} parts */
export function portrait(parts) {
  const [x, y] = [Math.min(...parts.map((each) => each.x)), Math.min(...parts.map((each) => each.y))];
  const moved = parts.map((each) => ({ ...each, x: each.x - x, y: each.y - y }));
  const wide = Math.max(1, ...moved.map((each) => each.x + each.width));
  const high = Math.max(1, ...moved.map((each) => each.y + each.height));
  return h("div.portrait", {}, stage([wide, high], {}, layers(moved)));
}
