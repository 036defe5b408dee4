// A battle: the two face each other, over what each action would deal and take.

/** @import * as T from "../../types.d.ts" */
/** @import { Child } from "../../dom.js" */
import { art } from "../../art.js";
import { h } from "../../dom.js";
import { button, icon, sprite } from "../../parts.js";
import { likeness } from "./likeness.js";

/** @type {Record<string, string>} */
const SIGNS = { attack: "attack", force: "furious", defend: "shield", heal: "heart" };

/** @param {number} hp @param {number} most @param {string} label */
export const health = (hp, most, label) =>
  h(
    "div.life",
    { class: hp <= 0.3 * most && "low", role: "img", "aria-label": `${label} ${hp}/${most}` },
    h("i", { style: { width: `${(100 * hp) / most}%` } }),
    h("b", {}, icon("heart"), ` ${hp}/${most}`),
  );

/** @param {T.duel.Fighter} fighter @param {Child} figure @param {{ turn?: number, dealt?: number, taken?: number, healed?: number }} clash @param {string} label */
function side({ name, hp, max_hp }, figure, { turn, dealt, taken, healed }, label) {
  const states = [dealt && "strikes", taken && "struck", !hp && "beaten"].filter(Boolean).join(" ");
  return h(
    "div.side",
    {},
    h(
      "div.figure",
      { key: turn, class: states, "aria-hidden": true },
      figure,
      h("span.blows", {}, Boolean(healed) && h("b.good", {}, `+${healed}`), Boolean(taken) && h("b", {}, `−${taken}`)),
    ),
    h("h2", {}, name),
    health(hp, max_hp, label),
  );
}

/** @param {T.Views["dungeon"]} view @param {T.dungeon.Fight} fight */
export function arena({ hero, standing }, { player, enemy, last, ...fight }) {
  const answer = last ? { turn: last.turn, dealt: last.taken, taken: last.dealt } : {};
  const { picture, is_boss } = fight.likeness;
  return h(
    "div.arena",
    {
      class: `${picture ? "mirrored" : ""} ${is_boss ? "boss" : ""}`,
      style: { "--wall": `url(${art("dungeon", "wall")})` },
    },
    side(player, sprite(...hero), last ?? {}, standing.hp_label),
    side(enemy, likeness(fight.likeness, "enemy"), answer, standing.hp_label),
  );
}

/** The last action keeps the focus, so that Enter repeats it. @param {T.dungeon.Fight} fight @param {Record<string, any>} memory */
export const moves = (fight, memory) =>
  h(
    "div.moves",
    { "data-list": true },
    fight.moves.map(({ option, deals, takes, may_win, may_die }, index) => {
      const first = fight.last ? option.action === (memory.move ?? "attack") : index === 0;
      return button(
        option,
        {
          class: `${option.action} ${may_die ? "risky" : ""}`,
          "data-first": first,
          onclick: () => (memory.move = option.action),
        },
        h("strong", {}, icon(SIGNS[option.action] ?? ""), option.label, h("kbd", { "aria-hidden": true }, index + 1)),
        h("small.about", {}, option.about),
        h(
          "small",
          {},
          deals,
          may_win && h("b.good", { role: "img", "aria-label": may_win, title: may_win }, icon("star")),
        ),
        h(
          "small",
          {},
          takes,
          may_die && h("b.danger", { role: "img", "aria-label": may_die, title: may_die }, icon("skull")),
        ),
      );
    }),
  );
