// Any menu: a question, the settings, a new journey.

/** @import * as T from "../types.d.ts" */
import { h } from "../dom.js";
import { button, icon, sheet } from "../parts.js";
import { act } from "../taps.js";

/** The signs of the rows of a game's menu, and of its ways to save. @type {Record<string, string>} */
const SIGNS = {
  guide: "book",
  journal: "star",
  chart: "map",
  history: "history",
  save: "save",
  name: "book",
  replay: "download",
  load: "load",
  manual: "look",
  settings: "settings",
  quit: "escape",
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
    h("strong", {}, label),
    h(
      "span.stepper",
      {},
      button({ action: previous, label }, { ...stepping, tabindex: -1, "aria-label": `${label} −` }, icon("back")),
      h("output", {}, value),
      button(entry, { ...stepping, "data-first": first, "aria-label": `${label}: ${value}` }, icon("next")),
    ),
    entry.about && h("small", {}, entry.about),
  );
}

/** @param {T.menu.MenuView} view @param {T.menu.Entry} entry @param {number} index */
function row(view, entry, index) {
  const first = index === (view.selected ?? 0);
  if (entry.previous) return dial(entry, first);
  const props = { class: "row", "data-first": first };
  if (entry.action === "begin") return button(entry, { ...props, class: "row primary" });
  if (entry.action === "back" && view.entries.length > 2 && !first) return null; // the heading has a way back
  const explains = view.kind === "choices";
  const [value, about] = explains ? ["", entry.value || entry.about] : [entry.value, entry.about];
  const sign = view.kind === "question" && SIGNS[entry.action];
  const label = h("strong", {}, sign && icon(sign), entry.label);
  return button(entry, props, label, value && h("span.value", {}, value), about && h("small", {}, about));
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
