// The scoreboards. The scores come first, and the ways to other rankings after them.

/** @import * as T from "../types.d.ts" */
import { h } from "../dom.js";
import { button, sheet } from "../parts.js";

/** @param {T.presenter.Option[]} options @param {string} [chosen] */
const chips = (options, chosen) =>
  h(
    "div.chips",
    {},
    options.map((each) => button(each, { "aria-pressed": chosen && each.action === chosen })),
  );

/** @param {T.Views["scores"]} view */
export const scores = ({ title, boards, options }) =>
  sheet(
    title,
    { class: "prose scores" },
    h("h3", {}, boards.title),
    boards.rows.length > 0 &&
      h(
        "table",
        {},
        h(
          "tr",
          {},
          boards.heading.map((text) => h(text ? "th" : "td", {}, text)),
        ),
        boards.rows.map((row, index) =>
          h(
            "tr",
            { class: index === boards.own && "own" },
            row.map((text) => h("td", {}, text)),
          ),
        ),
      ),
    h("p.advice", { role: "status" }, boards.receipt),
    h("p.minor", {}, boards.span, " ", boards.source),
    chips([...options, ...Object.values(boards.filters)]),
    chips(boards.boards, boards.board),
    chips(boards.others),
  );
