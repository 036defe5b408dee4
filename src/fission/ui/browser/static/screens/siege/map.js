// The story map of the siege.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { button, icon, iconButton } from "../../parts.js";
import { word } from "../../site.js";

const [WIDTH, HEIGHT] = [1600, 832];

/** @param {T.Views["siege_map"]} view */
export function siegeMap(view) {
  const picking = (/** @type {T.presenter.Option} */ { action }) => ({
    "aria-pressed": view.chosen.includes(action),
    "data-repeats": true,
  });
  const choice = (/** @type {T.presenter.Option[]} */ options) =>
    h(
      "div.choice",
      {},
      options.map((option) => button(option, picking(option))),
    );
  const stop = (/** @type {T.story_map.Stop} */ each, /** @type {number} */ index) =>
    button(
      each,
      {
        class: "stop",
        ...picking(each),
        style: { left: `${(100 * each.place[0]) / WIDTH}%`, top: `${(100 * each.place[1]) / HEIGHT}%` },
      },
      h("b", {}, each.refusal ? icon("lock") : each.won ? icon("star") : index + 1),
      h("span", {}, each.refusal || each.label),
    );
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
      h("p", {}, view.about),
      choice(view.difficulties),
      button(view.play, { class: "primary", "data-first": true }),
      h(
        "div.more",
        {},
        view.options.map((option) => button(option, { class: "quiet", title: option.about })),
      ),
    ),
  );
}
