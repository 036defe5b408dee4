// The camp, a trader or a weapon shop, with what each deal takes and gives.

/** @import * as T from "../../types.d.ts" */
/** @import { Child } from "../../dom.js" */
import { h } from "../../dom.js";
import { button, icon, sheet, sprite } from "../../parts.js";
import { backdrop } from "./backdrop.js";
import { veil } from "./bag.js";

/** @param {Record<string, number>} items */
const goods = (items) =>
  Object.entries(items).map(([id, count]) =>
    h("span.goods", {}, sprite("items", id), count > 1 && h("b", {}, `×${count}`)),
  );

/** @param {T.wasteland.Deal} deal @param {boolean} first */
function row(deal, first) {
  const [gives, gets] = [goods(deal.gives ?? {}), goods(deal.gets ?? {})];
  return button(
    deal,
    { class: "deal", "data-first": first },
    h("span.swap", { "aria-hidden": true }, gives, gives.length > 0 && icon("next"), gets.length ? gets : icon("moon")),
    h("span", {}, deal.label, deal.refusal && h("small", {}, deal.refusal)),
  );
}

/** @param {T.wasteland.Deal} deal @param {boolean} first */
const done = (deal, first) => button(deal, { "data-first": first });

/** What cannot be done now comes last. @param {T.wasteland.Stop} view @param {Child} above the deals */
export function stop({ title, scenery, keeper, options, selected }, above) {
  const rank = (/** @type {T.wasteland.Deal} */ deal) => (deal.action === "close" ? 1 : deal.refusal ? 2 : 0);
  const rows = options
    .toSorted((one, other) => rank(one) - rank(other))
    .map((each) => (each.action === "close" ? done : row)(each, each === options[selected]));
  const picture = h("div.scene", {}, backdrop(keeper ? [...scenery, keeper] : scenery));
  return veil(
    "stop",
    sheet(title, { class: "stop" }, h("div", {}, picture, above), h("div.deals", { "data-list": true }, rows)),
  );
}
