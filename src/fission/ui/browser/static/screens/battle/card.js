// What is told beside the field: a lesson, the monsters' tricks and what has happened, or else a forecast.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { remarks, sprite } from "../../parts.js";
import { classes } from "./bodies.js";

/** The monsters and the notes by name, where there is room. @param {T.Views["battle"]} view */
const roster = ({ field, margin: held }) =>
  h(
    "ul.roster",
    {},
    field.monsters.map(({ id, kind, name, conditions, boss }) =>
      h(
        "li",
        {},
        sprite("monsters", kind),
        h("span", {}, !boss && h("b", {}, id), ` ${name}`, h("small", {}, conditions.join(" · "))),
      ),
    ),
    Object.entries(held).map(([id, name]) =>
      h("li.note", { class: classes({ working: field.notes_at_work.includes(id) }) }, sprite("notes", id), name),
    ),
  );

/** @param {string} heading @param {string[]} phrases @param {string} kind */
const outcomes = (heading, phrases, kind) =>
  h(
    "p.outcomes",
    { class: kind },
    h("strong", {}, heading),
    phrases.map((each) => [" ", h("span", {}, each)]),
  );

/** @param {T.battle.Forecast} forecast @param {T.battle.Choice} choice */
const foreseen = ({ at_once, ending, later, reasons }, { label, harm, amy_harm, loses }) => [
  outcomes(label, at_once, "now"),
  ending && outcomes(ending, later, loses || harm > 0 || amy_harm > 0 ? "costly" : "safe"),
  reasons.map((each) => h("p.trick", {}, each)),
];

/** @param {T.Views["battle"]} view */
function told({ card: { lesson, forecast, text, tricks = [], aside, happened = [] }, selected, playing }) {
  return [
    text && h("p", {}, text),
    lesson && h("p.lesson", {}, lesson),
    forecast && selected && foreseen(forecast, selected),
    tricks.map(({ text, kind }) => h("p.trick", {}, kind && sprite("monsters", kind), text)),
    aside && h("p.past", {}, aside),
    happened.length > 0 && h("p", { class: playing ? "" : "past" }, remarks(happened)),
  ];
}

/** What a screen reader hears. The tricks stand apart, so that they are read only when they change. @param {T.Views["battle"]} view @param {{ tricks?: string }} memory */
export function spoken({ card, selected, note_rules, banner, playing, buttons, field, words }, memory) {
  const { lesson, forecast, text, tricks = [], aside, happened = [] } = card;
  if (tricks.length) memory.tricks = tricks.map((each) => each.text).join(" ");
  const stake = field.player.at_stake > 0 && `${field.player.name}: ${words.at_stake} ${field.player.at_stake}`;
  const news = [
    ...Object.values(note_rules),
    forecast ? selected?.about : text,
    ...happened.map((each) => each.text),
    aside,
    lesson,
    ...(buttons.confirm ? [] : [`${words.commands}.`, stake]),
  ];
  return h(
    "div.unseen",
    { key: "live", "aria-live": "polite" },
    h("div", {}, playing ? banner?.text : news.filter(Boolean).join(" ")),
    h("div", {}, memory.tricks),
  );
}

/** Scrolling lays the whole page out, so a card is only put back if it has been moved. @type {WeakSet<EventTarget>} */
const scrolled = new WeakSet();
const onscroll = (/** @type {Event} */ { target }) => target && scrolled.add(target);
const toTop = (/** @type {Element} */ element) => scrolled.delete(element) && element.scrollTo(0, 0);

/** @param {T.Views["battle"]} view */
export function card(view) {
  const { note_rules, words } = view;
  const rules = Object.entries(note_rules).map(([id, rule]) => h("p.rule", {}, sprite("notes", id), rule));
  return h(
    "div.card",
    { tabindex: 0, role: "group", "aria-label": words.round || words.commands, onscroll, drawn: toTop },
    rules.length ? rules : [told(view), roster(view)],
  );
}
