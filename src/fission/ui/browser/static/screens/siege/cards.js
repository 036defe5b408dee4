// What is read while a siege stands still: its briefing, its pause and its results.

/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
import { h } from "../../dom.js";
import { button, icon, iconButton, sprite } from "../../parts.js";
import { enemyLook, towerLook } from "./sprites.js";

/** A kind of enemy, with the tower that beats it. @param {T.siege.Group} group @param {T.siege.Scene | undefined} scene */
export const pairing = ({ kind, count, label, tower, answer }, scene) =>
  h(
    "p.pairing",
    { key: kind },
    h("span", {}, sprite("siege", enemyLook(scene, kind)), count > 0 && `×${count} `, h("span.name", {}, label)),
    tower && h("span.beater", {}, icon("next"), sprite("siege", towerLook(tower)), h("span.name", {}, answer)),
  );

/** @param {T.siege.Results} results */
const results = ({ outcome, grade, bars, ends, about }) => [
  h("p.minor", {}, outcome.title),
  h(
    "div.tally",
    {},
    grade && h("p.grade", {}, h("b", {}, grade), `${outcome.accuracy.toFixed(1)}%`),
    outcome.columns.slice(grade ? 0 : 1).map((rows) =>
      h(
        "dl",
        {},
        rows.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
      ),
    ),
  ),
  grade && [
    h(
      "div.errors",
      { "aria-hidden": true },
      h("small", {}, ends[0]),
      bars.map((share) => h("span", { style: { scale: `1 ${Math.max(0.03, share)}` } })),
      h("small", {}, ends[1]),
    ),
    h("p.minor.spread", {}, about),
  ],
];

/** @param {T.siege.Card} shown @param {T.siege.Scene | undefined} scene @param {Shown} screen */
export function card(shown, scene, screen) {
  const over = shown.results && (shown.results.outcome.won ? "over won" : "over lost");
  /** The results come after the last flash, and only then can take the focus. @param {AnimationEvent} event */
  function onanimationend({ target, currentTarget }) {
    const first = target === currentTarget && target instanceof Element && target.querySelector("[data-first]");
    if (first instanceof HTMLElement) first.focus();
  }
  const choice = (/** @type {T.presenter.Option} */ option, /** @type {number} */ index) =>
    button(
      option,
      { class: index || option.about ? "" : "primary", "data-first": !index },
      option.label,
      option.about && h("small", {}, option.about),
    );
  return h(
    "div.screen.dialog",
    { key: "card", class: over, onanimationend },
    h(
      "div.sheet.card",
      { role: "dialog", "aria-modal": true, "aria-label": shown.title },
      h("header", {}, h("h2", {}, shown.title), !over && iconButton(screen.shared.menu, "menu")),
      h(
        "div.body",
        {},
        h(
          "div.reading",
          { tabindex: 0, role: "group", "aria-label": shown.title },
          shown.text.map(({ text, tone }) => h("p", { class: tone }, text)),
          shown.answers.length > 0 &&
            h(
              "div.answers",
              {},
              h("small", {}, shown.caption),
              shown.answers.map((group) => pairing(group, scene)),
            ),
          shown.results && results(shown.results),
        ),
        h("div.choices", { "data-list": true }, shown.options.map(choice)),
      ),
    ),
  );
}
