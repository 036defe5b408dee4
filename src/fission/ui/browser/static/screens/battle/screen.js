// A battle: the gauges, the sky with the aim and the notes, the field, what is told, and the buttons.

/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
import { h } from "../../dom.js";
import { button, icon, iconButton, sprite } from "../../parts.js";
import { backdrop } from "../road/backdrop.js";
import { bag } from "../road/bag.js";
import { gauges } from "../road/gauges.js";
import { classes } from "./bodies.js";
import { card, spoken } from "./card.js";
import { deck } from "./deck.js";
import { board } from "./field.js";

/** The encounters whose ids begin so are underground. */
const INDOORS = "shelter_";

/** The doodles of the notes, which light up as they work. @param {T.Views["battle"]} view */
function margin({ margin: held, field, buttons }) {
  const doodles = Object.entries(held).map(([id, name]) =>
    sprite("notes", id, { key: id, title: name, class: field.notes_at_work.includes(id) ? "working" : "" }),
  );
  const label = `${buttons.notes?.label}: ${Object.values(held).join(", ")}`;
  return (
    buttons.notes && doodles.length > 0 && button(buttons.notes, { class: "margin", "aria-label": label }, doodles)
  );
}

/** @param {T.Views["battle"]} view @param {string} region */
const sky = (view, region) =>
  h(
    "div.sky",
    {},
    backdrop([view.sky, region]),
    h(
      "div.heading",
      {},
      h("h1", { class: view.field.aim ? "aim" : "" }, view.field.aim || view.title),
      view.prize && h("p", {}, view.prize),
    ),
    margin(view),
  );

/** @param {T.Views["battle"]} view */
function clock({ field, commands_left, words }) {
  const pips = Array.from({ length: field.commands_a_round }, (_, index) =>
    h("i", { class: classes({ left: index < commands_left, spending: index >= field.commands_left }) }),
  );
  return h(
    "div.clock",
    {},
    h("span.pips", {}, pips),
    h("strong", {}, words.commands),
    h("span.warning", {}, words.coming),
    h("span.minor", {}, words.round),
  );
}

/** @param {T.battle.Banner} banner @param {string} aim */
const banner = ({ kind, text }, aim) =>
  h(
    "div.banner",
    { key: kind, class: kind },
    h(
      "div.ribbon",
      {},
      icon({ opening: "attack", won: "star", lost: "skull", escaped: "escape" }[kind]),
      h("h2", {}, text),
    ),
    kind === "opening" && aim && h("p", {}, aim),
  );

/** After one of the game's keys, Enter must do what that key selected, and not press the last button again. @param {KeyboardEvent} event */
function leaveButton({ key, target }) {
  if (target instanceof HTMLButtonElement && !["Tab", "Shift", "Enter", " "].includes(key)) target.blur();
}

/** @param {T.Views["battle"]} view @param {Shown} screen */
export function battle(view, screen) {
  const { field, buttons } = view;
  const region = view.encounter.startsWith(INDOORS) ? "indoors" : view.region;
  const shaken =
    view.playing && field.cells.some(({ loss, position }) => loss && `${position}` === `${field.player.position}`);
  return [
    h(
      "div.fight",
      {
        onkeydown: leaveButton,
        "data-region": region,
        "data-sky": view.sky,
        class: `${view.banner?.kind ?? ""} ${classes({ shaken })}`,
        inert: Boolean(view.bag.open),
      },
      h("header", {}, gauges(view.header)),
      iconButton(screen.shared.menu, "menu", { class: "round menu" }),
      h(
        "div.arena",
        {},
        sky(view, region),
        h("div.land", {}, board(view), view.banner && banner(view.banner, field.aim)),
      ),
      clock(view),
      card(view),
      deck(view, screen.memory),
      buttons.skip &&
        button(buttons.skip, { class: "skip", "aria-label": buttons.skip.label, "data-repeats": true }, icon("skip")),
    ),
    spoken(view, screen.memory),
    bag(view.bag, gauges(view.header)),
  ];
}
