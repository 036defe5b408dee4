// The field: a button for each cell, and over those the bodies, the arrows and the figures.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { button, sprite } from "../../parts.js";
import { arrows } from "./arrows.js";
import { bodies, classes, fighters, placed, tags } from "./bodies.js";

/** An attack that reaches more cells than this is drawn as rings round the player. */
const MOST_LIT = 10;

/** What a screen reader calls a cell. @param {T.Views["battle"]} view @param {T.battle.Cell} cell @param {T.battle.Fighter} [body] */
function nameOf({ field, words }, cell, body) {
  const stake = body?.at_stake && `${words.at_stake} ${body.at_stake}`;
  const called = body && (body.kind === body.id || body.boss ? body.name : `${body.name} ${body.id}`);
  const who = body ? [called, `${words.hp} ${body.hp}`, ...body.conditions, stake] : [];
  const harm = !body && cell.harm && `${words.harm} ${cell.harm}`;
  const place = cell.position.map((each) => each + 1).join("-");
  return [...who, field.grounds[cell.ground ?? ""]?.name, cell.goal, harm, place].filter(Boolean).join(", ");
}

/** @param {T.Views["battle"]} view @param {boolean} allRound */
function cells(view, allRound) {
  const { field, choices, selected } = view;
  const [x, y] = field.player.position;
  const standing = new Map(fighters(field).map((each) => [`${each.position}`, each]));
  const struck = new Set(field.monsters.flatMap(({ blow }) => blow.map(([at]) => `${at}`)));
  const moves = selected ? [] : choices.filter(({ deed }) => deed === "move");
  const steps = new Map(moves.map((each) => [`${x + each.way[0]},${y + each.way[1]}`, each]));
  return field.cells.map((cell) => {
    const { position, action, ground, goal, damage = 0, harm = 0, lit, landing } = cell;
    const [body, step] = [standing.get(`${position}`), steps.get(`${position}`)];
    const state = {
      odd: (position[0] + position[1]) % 2,
      marked: damage,
      beyond: !struck.has(`${position}`),
      lit: lit && !allRound,
      landing,
      step,
    };
    return button(
      { action, label: "" },
      {
        class: `cell ${classes(state)}`,
        style: { "--force": Math.min(1, 0.25 + damage / 16) },
        "aria-label": step ? `${step.label}: ${nameOf(view, cell, body)}` : nameOf(view, cell, body),
        tabindex: body || step || ground ? 0 : -1,
      },
      ground && sprite("ground", ground, { key: ground }),
      goal && (field.goal_is_food ? sprite("items", "tin", { class: "food" }) : sprite("ground", "goal")),
      step && !body && !harm && h("span.dot"),
    );
  });
}

/** @param {T.Views["battle"]} view */
export function board(view) {
  const { field, target, selected, playing, words } = view;
  const allRound = field.cells.filter((cell) => cell.lit).length > MOST_LIT;
  const [shafts, heads] = arrows(view);
  const state = { playing, previewing: selected, yours: field.striker === "you" };
  return h(
    "div.board",
    { class: classes(state), style: { "--columns": field.size[0], "--rows": field.size[1] } },
    h("div.cells", { role: "group", "aria-label": words.field }, cells(view, allRound)),
    h(
      "div.layer.drawn",
      { "aria-hidden": true },
      allRound && h("div.rings", { key: "rings", style: placed(view.origins.you ?? field.player.position) }),
      shafts,
      target && h("div.target", { key: `target ${target}`, style: placed(target) }),
      bodies(view),
      heads,
      tags(view),
      field.ally && sprite("figures", field.ally, { key: field.ally, class: "ally" }),
    ),
  );
}
