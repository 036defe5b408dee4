// An author's stage, with its transitions, its box and its screens.

/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
/** @import { Buttons } from "./layers.js" */
import { h } from "../../dom.js";
import { act } from "../../taps.js";
import { layers, stage, still } from "./layers.js";

/** A finger or a wheel scrolls a row for so many pixels. */
const ROW = 30;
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

/** Listeners that scroll the story's own viewport. @param {Shown} screen */
export function scrolling({ memory }) {
  function by(/** @type {number} */ pixels) {
    memory.scrolled = (memory.scrolled ?? 0) + pixels;
    const rows = Math.trunc(memory.scrolled / ROW);
    memory.scrolled -= rows * ROW;
    if (rows) act(`scroll ${rows}`, true);
  }
  return {
    onwheel: (/** @type {WheelEvent} */ event) => by(event.deltaY),
    onpointermove: (/** @type {PointerEvent} */ event) => event.buttons && by(-event.movementY),
  };
}

/** @param {T.story.StageView} view @param {Shown} screen */
export function theatre(view, { memory, redraw }) {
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
      { style },
      stage(
        size,
        { "data-list": true },
        h("div.plane.pictures", { class: change?.kind.effect }, layers(pictures)),
        change && veil(change),
        h("div.plane", { key: "behind" }, layers(behind, buttons)),
        box && h("div.plane", { key: "box" }, layers([...box, ...portrait], buttons)),
      ),
    ),
    h("div.boards.front", {}, ahead.length > 0 && stage(size, { "data-list": true }, layers(ahead, buttons))),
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
