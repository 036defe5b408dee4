// Pages that are only read: the manual, the journal, the endings and the log.

/** @import * as T from "../types.d.ts" */
import { h } from "../dom.js";
import { remarks, sheet } from "../parts.js";

/** @param {T.chapter.Chapter} chapter */
const section = ([title, paragraphs, table]) => [
  title && h("h3", {}, title),
  paragraphs.map((text) => h("p", {}, text)),
  table.length > 0 &&
    h(
      "dl",
      {},
      table.map(([name, text]) => [h("dt", {}, name), h("dd", {}, text)]),
    ),
];

/** @param {T.Views["chapters"]} view */
export const chapters = (view) => sheet(view.title, { class: "prose" }, view.chapters.map(section));

/** @param {Element} element @param {boolean} fresh */
const toEnd = (element, fresh) => fresh && element.querySelector(".body")?.scrollTo(0, 1e9);

/** @param {T.Views["log"]} view */
export const log = (view) =>
  sheet(
    view.title,
    { class: "prose", drawn: toEnd },
    view.turns.map((turn) => h("p", {}, remarks(turn))),
  );
