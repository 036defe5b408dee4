// The Guide: a book of Amy's entries, with her notes in its margin.

/** @import * as T from "../types.d.ts" */
import { h } from "../dom.js";
import { sheet, sprite, stars } from "../parts.js";

/** @param {T.reviews.Review[]} reviews */
export const entries = (reviews) =>
  reviews.map(({ place, line, stars: count }) =>
    h("article.entry", {}, h("h4", {}, h("span", {}, place), stars(count)), h("p", {}, line)),
  );

/** @param {T.notes.NoteView} note */
const marginal = (note) =>
  h(
    "article.marginal",
    {},
    sprite("notes", note.id),
    h("h4", {}, note.name, " ", note.stars > 0 && stars(note.stars)),
    h("p.hand", {}, note.remark),
    h("p", {}, note.rule),
  );

/** @param {T.guide.Count} count */
const tally = ({ label, found, total }) =>
  h("li", { style: { "--share": found / total } }, h("b", {}, `${found}/${total}`), " ", label);

/** @param {T.Views["guide"]} view */
export function guide(view) {
  /** @param {string} part */
  const heading = (part) => view.headings[part] && h("h3", {}, view.headings[part]);
  const margin = [
    heading("notes"),
    view.notes.map(marginal),
    view.stars && h("p.hand", {}, view.stars),
    heading("drawbacks"),
    view.drawbacks.map((text) => h("p", {}, text)),
    view.counts.length > 0 && h("ul.tallies", { "aria-label": view.found }, view.counts.map(tally)),
  ];
  const text = [heading("entries"), entries(view.entries), heading("earlier"), entries(view.earlier)];
  return sheet(
    view.title,
    { class: "book paper" },
    h("div.margin", {}, margin),
    h("div.leaf", {}, text, view.empty && h("p.hand", {}, view.empty)),
  );
}
