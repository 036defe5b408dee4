// Any menu: a question, the settings, the saves, a new journey.

/** @import * as T from "../types.d.ts" */
import { h } from "../dom.js";
import { button, icon, sheet } from "../parts.js";
import { act } from "../taps.js";

/** The signs of the rows of a game's menu. @type {Record<string, string>} */
const SIGNS = {
  guide: "book",
  journal: "history",
  chart: "map",
  history: "history",
  save: "save",
  load: "load",
  settings: "settings",
};

/** A value that is stepped through, by its two arrows or the arrow keys. @param {T.menu.Entry} entry @param {boolean} first */
function dial(entry, first) {
  const { action, label, value, previous = "" } = entry;
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    act(event.key === "ArrowLeft" ? previous : action, true);
  }
  const stepping = { class: "round", "data-repeats": true };
  return h(
    "div.row.dial",
    { key: action, onkeydown },
    words(entry),
    button({ action: previous, label }, { ...stepping, tabindex: -1, "aria-label": `${label} −` }, icon("back")),
    h("output", {}, value),
    button(entry, { ...stepping, "data-first": first, "aria-label": `${label}: ${value}` }, icon("next")),
  );
}

/** @param {T.menu.Entry} entry */
const words = ({ label, about }) => h("span.words", {}, h("strong", {}, label), about && h("small", {}, about));

/** @param {T.menu.MenuView} view @param {T.menu.Entry} entry @param {number} index */
function row(view, entry, index) {
  const first = index === (view.selected ?? 0);
  if (entry.previous) return dial(entry, first);
  const props = { class: "row", "data-first": first };
  if (view.kind === "choices" || view.kind === "load") {
    return button(entry, props, words({ ...entry, about: entry.value || entry.about }));
  }
  if (entry.action === "begin") return button(entry, { ...props, class: "row primary" });
  const sign = view.kind === "question" && SIGNS[entry.action];
  return button(entry, props, sign && icon(sign), words(entry), entry.value && h("span.value", {}, entry.value));
}

/** @param {T.Views["menu"]} view */
export const menu = (view) =>
  sheet(
    view.title,
    { class: view.kind },
    view.problems?.map((text) => h("p.danger", {}, text)),
    view.text?.map((text) => text && h("p", {}, text)),
    h(
      "div.rows",
      { "data-list": true },
      view.entries.map((entry, index) => row(view, entry, index)),
    ),
    view.commands?.map((each) => button(each, { class: "quiet" })),
  );
