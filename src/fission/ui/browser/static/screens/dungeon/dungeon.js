// A dungeon: the player's figures, over a room or a battle.

/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
import { h } from "../../dom.js";
import { button, icon, iconButton, remarks } from "../../parts.js";
import { tap } from "../../taps.js";
import { steering } from "../steering.js";
import { arena, health, moves } from "./fight.js";
import { likeness } from "./likeness.js";
import { room, smallMap } from "./room.js";
import { striding } from "./striding.js";

/** @param {T.Views["dungeon"]} view @param {Shown} screen */
const header = ({ standing, buttons, fight }, screen) =>
  h(
    "header",
    { key: "header" },
    h("h1", {}, h("span", {}, standing.name), h("small", {}, standing.room)),
    h(
      "div.figures",
      {},
      !fight && health(standing.hp, standing.max_hp, standing.hp_label),
      h(
        "span",
        { role: "img", "aria-label": `${standing.damage_label} ${standing.damage}` },
        icon("attack"),
        standing.damage,
      ),
      standing.level && h("span.level", { style: { "--gained": `${standing.to_next_level}%` } }, standing.level),
    ),
    buttons.pause && button(buttons.pause, { class: "round pause", "aria-label": buttons.pause.label }, h("i")),
    iconButton(screen.shared.menu, "menu"),
  );

/** @param {T.Views["dungeon"]} view @param {T.dungeon.Floor} floor */
function pause({ paused, ways, buttons: { resume, leave } }, floor) {
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && tap(event, "resume");
  const named = (/** @type {"enemy" | "pickup"} */ kind) =>
    Object.values(floor[`${kind}_kinds`]).map(([name, drawn]) => h("li", {}, likeness(drawn, kind), name));
  return h(
    "div.paused",
    { key: "paused", onclick },
    h(
      "div",
      {},
      h("h2", {}, paused),
      h("ul", {}, named("enemy"), named("pickup")),
      h("span.unseen", {}, ways.join(" ")),
      resume && button(resume, { class: "primary", "data-first": true }),
      leave && button(leave),
    ),
  );
}

/** @param {T.Views["dungeon"]} view @param {T.dungeon.Floor} floor @param {Record<string, any>} memory */
function exploring(view, floor, memory) {
  const { onward, leave, pause: pausing } = view.buttons;
  const named = { role: "application", "aria-label": view.standing.name, tabindex: 0, "data-first": !view.paused };
  return [
    h("div.room", { key: "room", ...named, ...steering, ...striding(view.keys) }, room(floor, view.hero, memory)),
    view.paused && pause(view, floor),
    h(
      "footer",
      { key: "footer", inert: Boolean(view.paused) },
      smallMap(floor, memory),
      leave && pausing && button(pausing, { class: "quiet" }, `${leave.label}…`),
      onward && button(onward, { "data-repeats": true }, onward.label, h("kbd", { "aria-hidden": true }, onward.value)),
    ),
  ];
}

/** @param {T.Views["dungeon"]} view @param {T.dungeon.Fight} fight @param {Record<string, any>} memory */
function fighting(view, fight, memory) {
  const { next } = view.buttons;
  const choices = fight.moves.length
    ? moves(fight, memory)
    : next && button(next, { class: "primary", "data-first": true });
  return [arena(view, fight), h("div.choices", {}, choices)];
}

/** @param {T.Views["dungeon"]} view @param {Shown} screen */
export function dungeon(view, screen) {
  const { floor, fight, said, briefing } = view;
  return h(
    "div.delve",
    { class: fight ? "fighting" : "exploring" },
    header(view, screen),
    floor && exploring(view, floor, screen.memory),
    fight && fighting(view, fight, screen.memory),
    h(
      "div.told",
      { key: "told", "aria-live": "polite" },
      h(
        "p",
        { key: `${fight?.last?.turn} ${said.map(({ text }) => text)}`, class: briefing && "lasting" },
        remarks(said),
      ),
      fight?.advice && h("p.advice", {}, fight.advice),
      floor && briefing && h("p.lasting.heading", {}, briefing),
    ),
  );
}
