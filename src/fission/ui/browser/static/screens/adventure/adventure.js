// A text adventure: a page of prose, what is at hand, and a field.

/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
import { h } from "../../dom.js";
import { button, icon, iconButton } from "../../parts.js";
import { card, noteAnchor } from "./card.js";
import { field, isTyping, typeAnywhere } from "./field.js";
import { announcement, page } from "./page.js";

/** How far each direction turns an arrow that points east, in degrees. @type {Record<string, number>} */
const TURNS = {
  east: 0,
  "south-east": 45,
  south: 90,
  "south-west": 135,
  west: 180,
  "north-west": 225,
  north: 270,
  "north-east": 315,
};

/** @param {T.presenter.Option} exit */
function way(exit) {
  const { value = "" } = exit;
  const upright = value === "up" || value === "down";
  const turn = upright ? (value === "up" ? -90 : 90) : TURNS[value];
  const sign = icon(upright ? "next" : turn === undefined ? "enter" : "arrow");
  return button(exit, { class: "way", style: { "--turn": `${turn ?? 0}deg` } }, sign, exit.label);
}

/** @param {T.presenter.Option} option */
const chip = (option) => button(option, {}, option.label, h("small", {}, option.value, option.about));

/** @param {string} name @param {string} sign @param {import("../../dom.js").Child[]} chips */
const shelf = (name, sign, chips) =>
  chips.length > 0 &&
  h(
    "div.shelf",
    { key: sign, class: sign, role: "group", "aria-label": name },
    h("h3", {}, icon(sign), h("span", {}, name)),
    h("div.pills", {}, chips),
  );

/** @param {T.pointing.Prose} prose @param {Shown} screen */
const header = ({ room, title, figures, tools }, screen) =>
  h(
    "header",
    {},
    h(
      "div",
      {},
      h("h1", {}, room || title),
      h(
        "p",
        {},
        figures.map(({ label, value }) => h("span", {}, `${label} `, h("b", {}, value))),
      ),
    ),
    tools.leave && button(tools.leave, { class: "quiet" }),
    iconButton(screen.shared.menu, "menu"),
  );

/** @param {T.Views["adventure"]} view @param {Shown} screen */
export function adventure({ prose, labels, go_on, touch }, screen) {
  const { tools } = prose;
  const typing = !touch || isTyping();
  const shelves = [
    prose.answers.length > 0 && h("div.pills.answers", {}, prose.answers.map(chip)),
    shelf(labels.exits, "map", prose.exits.map(way)),
    shelf(
      labels.here,
      "look",
      [...prose.here.map(chip), tools.look && button(tools.look, { class: "quiet" })].filter(Boolean),
    ),
    shelf(labels.carried, "bag", prose.carried.map(chip)),
  ];
  const undo = tools.undo ?? { action: "", label: labels.undo, refusal: labels.undo };
  const controls = [
    field(labels, prose.completions, screen.memory, typing && !prose.card),
    iconButton(undo, "undo", { key: "undo" }),
    tools.hint && button(tools.hint, { class: "hint" }),
  ];
  const listeners = { onclick: noteAnchor(screen.memory), onkeydown: typeAnywhere };
  return [
    prose.card && card(prose.card, screen),
    h(
      "div.desk",
      { inert: Boolean(prose.card), ...listeners },
      header(prose, screen),
      page(prose, screen.memory, !typing && !go_on),
      h("nav", {}, shelves),
      h("footer", {}, go_on ? button(go_on, { class: "primary", "data-first": true }) : controls),
    ),
    announcement(prose),
  ];
}
