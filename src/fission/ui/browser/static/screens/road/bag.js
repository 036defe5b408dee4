// The open bag, and its question before an item is wasted. It covers the screen that it is put in.

/** @import * as T from "../../types.d.ts" */
/** @import { Child } from "../../dom.js" */
import { h } from "../../dom.js";
import { button, icon, sheet, sprite } from "../../parts.js";
import { tap } from "../../taps.js";
import { amyFace } from "./gauges.js";

/** The signs of the verbs. @type {Record<string, () => Child>} */
const SIGNS = { use: () => icon("check"), feed: amyFace, take: () => icon("plus"), drop: () => icon("minus") };

/** A sheet over the rest of a screen. A tap beside it sends `dismiss`. @param {string} key @param {Child} content */
export const veil = (key, content, dismiss = "close") =>
  h(
    "div.screen.dialog.veil",
    { key, onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && tap(event, dismiss) },
    content,
  );

/** @param {T.bag.ItemView} item @param {number} index @param {boolean} selected */
function pocket(item, index, selected) {
  const drawn = (/** @type {HTMLElement} */ element) => selected && element.scrollIntoView({ block: "nearest" });
  return button(
    { action: `select ${index}`, label: item.name },
    { class: "pocket", "aria-pressed": selected, drawn, "data-repeats": true },
    sprite("items", item.id),
    h("span.name", {}, item.name),
    item.count !== 1 && h("span.count", {}, `×${item.count}`),
    item.keeps && h("span.keeps", { class: item.spoils_soon ? "warning" : "" }, icon("wait"), item.keeps),
    item.worn && h("span.keeps.good", {}, icon("check"), h("span.unseen", {}, item.note)),
  );
}

/** @param {T.bag.BagView} view @param {boolean} lying */
function pockets({ items, selected }, lying) {
  const found = items.flatMap((item, index) => (item.lying === lying ? pocket(item, index, index === selected) : []));
  const heading = lying && items.find((item) => item.lying)?.note;
  return found.length > 0 && h("div.pockets", { class: lying ? "lying" : "" }, heading && h("h3", {}, heading), found);
}

/** @param {T.bag.ItemView} item @param {T.presenter.Option[]} options */
const chosen = (item, options) =>
  h(
    "div.chosen",
    {},
    h(
      "div.about",
      { "aria-live": "polite" },
      h("strong", {}, item.name),
      item.note && h("span.minor", {}, ` · ${item.note}`),
      h("p", {}, item.effects),
      [item.danger, ...options.map((each) => each.refusal)].map((text) => text && h("p.danger", {}, text)),
    ),
    h(
      "div.verbs",
      {},
      options.map((each, index) =>
        button(each, { class: index ? "" : "primary" }, SIGNS[each.action.split(" ")[0] ?? ""]?.(), each.label),
      ),
    ),
  );

/** @param {T.bag.BagView} view @param {Child} above */
function contents(view, above) {
  const item = view.items[view.selected];
  return sheet(
    view.title,
    { class: "bag" },
    h("div.above", {}, above || h("p.remark.amy", {}, view.remark)),
    h("div.things", {}, pockets(view, true), pockets(view, false), !item && h("p.minor", {}, view.empty)),
    item && chosen(item, view.options),
  );
}

/** @param {T.bag.Question} question */
const doubt = ({ title, text, options }) =>
  h(
    "div.sheet.doubt",
    { role: "alertdialog", "aria-modal": true, "aria-label": title },
    h("h2", {}, title),
    h("p", {}, text),
    h(
      "div.verbs",
      {},
      options.map((each, index) => button(each, { class: index ? "primary" : "", "data-first": index > 0 })),
    ),
  );

/** Nothing while it is shut. @param {T.bag.BagScreen} screen @param {Child} above the items, such as the gauges */
export const bag = ({ open, question }, above = null) =>
  question ? veil("doubt", doubt(question), "cancel") : open && veil("bag", contents(open, above));
