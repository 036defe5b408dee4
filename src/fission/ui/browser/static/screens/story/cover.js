// The title of an author's work. A desktop shows the project's own screen, and a phone its pictures over our buttons.

/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
import { h } from "../../dom.js";
import { layers, stage, still } from "./layers.js";

/** @param {T.Views["title"]} view @param {Shown} screen */
export function ownTitle({ title, entries, look }, { memory, redraw }) {
  if (!look?.layers.length || document.documentElement.dataset.layout !== "desktop") return null;
  const names = Object.fromEntries(entries.map(({ action, label }) => [action, label]));
  const first = entries[0]?.action;
  function point(/** @type {string} */ action) {
    memory.lit = action;
    requestAnimationFrame(redraw);
  }
  return h(
    "div.title.own",
    {},
    h("h1.unseen", {}, title),
    stage(look.size, { "data-list": true }, layers(look.layers, { names, point, first, lit: memory.lit || first })),
  );
}

/** The whole picture, in a glow of its own colours. @param {T.Views["title"]} view */
export function cover({ cover, look }) {
  const drawn = look?.pictures.length ? look.pictures : undefined;
  if (!look || !(cover || drawn)) return null;
  const parts = drawn
    ? [still({ size: look.size, layers: drawn.slice(0, 1) }), stage(look.size, { "aria-hidden": true }, layers(drawn))]
    : [h("img", { src: cover, alt: "" }), h("img", { src: cover, alt: "" })];
  return [h("div.glow", {}, parts[0]), h("div.poster", {}, parts[1])];
}
