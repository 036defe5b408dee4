// The story map of the siege.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { button, icon, iconButton } from "../../parts.js";
import { word } from "../../site.js";

const [WIDTH, HEIGHT] = [1600, 832];

/** @param {T.menu.Entry} option */
const picking = ({ value }) => ({ "aria-pressed": Boolean(value), "data-repeats": true });

/** @param {T.menu.Entry[]} options */
const choice = (options) =>
  h(
    "div.choice",
    {},
    options.map((option) => button(option, picking(option))),
  );

/** @param {T.Views["siege_map"]} view */
export function siegeMap(view) {
  /** @param {T.story_map.Stop} stop @param {number} index */
  function stop({ option, place: [x, y], won }, index) {
    const style = { left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` };
    if (!option) return h("div.stop.minor", { style }, h("b", {}, icon("lock")), h("span", {}, view.locked));
    const sign = h("b", {}, won ? icon("star") : index + 1);
    return button(option, { class: "stop", style, ...picking(option) }, sign, h("span", {}, option.label));
  }
  const [play, ...others] = view.options;
  const way = h("polyline", { points: view.stops.map(({ place }) => place).join(" ") });
  return h(
    "div.valley",
    {},
    h("header", {}, iconButton({ action: "close", label: word("close") }, "back"), h("h1", {}, view.title)),
    h(
      "div.sight",
      {},
      h(
        "div.land",
        { style: { "background-image": `url(${view.picture})` } },
        h("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": true }, way),
        view.stops.map(stop),
      ),
    ),
    h(
      "div.orders",
      {},
      choice(view.roles),
      h("p", {}, view.roles.find(({ value }) => value)?.about),
      choice(view.difficulties),
      button(play, { class: "primary", "data-first": true }),
      h(
        "div.more",
        {},
        others.map((option) => button(option, { class: "quiet", title: option.about })),
      ),
    ),
  );
}
