// Those who stand on the field, and the figures that they carry.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { icon, sprite } from "../../parts.js";

const PARTY = ["you", "amy"];
/** The steps within which a cell has its figure, whatever commands are left. */
const NEARBY = 2;
/** The icon of each sign of a cell. */
const SIGNS = { collision: "furious", shielded: "shield", mended: "plus" };

/** @param {T.grid.Point} position */
export const placed = ([x, y]) => ({ "--x": x, "--y": y });

/** The classes whose conditions hold. @param {Record<string, unknown>} conditions */
export const classes = (conditions) =>
  Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");

/** @param {T.battle.Picture} field */
export const fighters = ({ player, amy, monsters }) => [player, ...(amy ? [amy] : []), ...monsters];

/** @param {T.battle.Picture} field @param {T.grid.Point} position */
const cellAt = ({ cells, size }, [x, y]) => cells[y * size[0] + x];

/** @param {{ id: string, kind: string }} body */
const figure = ({ id, kind }) => sprite(PARTY.includes(id) ? "figures" : "monsters", kind);

/** Where a body looks: along its blow, or else at its nearest enemy. @param {T.battle.Picture} field @param {T.battle.Fighter} body */
function gaze(field, { id, position: [x, y], facing }) {
  if (facing?.[0]) return facing;
  const struck = id === field.striker ? field.cells.filter((cell) => cell.landing) : [];
  const others = struck.length && struck.length < 5 ? struck : PARTY.includes(id) ? field.monsters : [field.player];
  const ways = others.map(({ position }) => /** @type {T.grid.Point} */ ([position[0] - x, position[1] - y]));
  return ways.sort((one, other) => Math.hypot(...one) - Math.hypot(...other))[0] ?? [1, 0];
}

/** @param {T.Views["battle"]} view @param {T.battle.Fighter} body */
function standing({ field, origins, playing }, body) {
  const { id, position, boss } = body;
  const [dx = 0, dy = 0] = gaze(field, body).map(Math.sign);
  const state = {
    boss,
    stooping: boss && fighters(field).some(({ position: [x, y] }) => `${[x, y + 1]}` === `${position}`),
    dead: id === "you" && !body.hp,
    striking: id === field.striker,
    hit: playing && cellAt(field, position)?.loss,
    moved: origins[id],
  };
  const style = { ...placed(position), "--dx": dx, "--dy": dy, "--flip": dx < 0 ? -1 : 1 };
  return h("div.body", { key: id, class: `${id} ${classes(state)}`, style }, figure(body));
}

/** @param {T.battle.Fallen} body @param {T.battle.Picture} field */
function fallen(body, { player }) {
  const faces = player.position[0] < body.position[0] === (body.fate === "fled") ? 1 : -1;
  const style = { ...placed(body.position), "--flip": faces };
  return h("div.body.fallen", { key: body.id, class: body.fate, style }, figure(body));
}

/** The figures, in an order that stays the same as they move and die. @param {T.Views["battle"]} view */
export function bodies(view) {
  const { field, origins } = view;
  const all = [
    ...fighters(field).map((each) => standing(view, each)),
    ...field.fallen.map((each) => fallen(each, field)),
  ];
  const ghosts = [...fighters(field), ...field.fallen].map((each) => {
    const origin = origins[each.id];
    return origin && h("div.body.ghost", { style: placed(origin) }, figure(each));
  });
  all.sort((one, other) => `${one.props.key}`.localeCompare(`${other.props.key}`));
  return h("div.layer", { key: "bodies" }, all, ghosts);
}

/** A body's HP, with the part that it stands to lose, and its conditions. @param {T.battle.Fighter} body */
function plate({ id, position, hp, most_hp, at_stake, changes_at, condition_ids, guarded, label, boss }) {
  const share = (/** @type {number} */ amount) => `${(100 * Math.max(0, amount)) / (most_hp || 1)}%`;
  const bar = { "--hp": share(hp), "--kept": share(Math.min(hp, hp - at_stake)) };
  const dies = id !== "amy" && at_stake >= hp;
  return h(
    "div.tags",
    { key: id, class: id, style: placed(position) },
    h("span.conditions", {}, guarded && icon("shield"), condition_ids.map(icon)),
    h(
      "span.plate",
      { style: bar },
      changes_at && h("i", { style: { left: share(changes_at) } }),
      !PARTY.includes(id) && !boss && h("b", {}, id),
      h("span.hp", {}, hp || id !== "amy" ? hp : label),
      at_stake > 0 && h("span.stake", {}, dies ? icon("skull") : `−${at_stake}`),
    ),
  );
}

/** What has just happened on a cell, or would. @param {T.battle.Cell} cell @param {boolean} deadly @param {boolean} ours */
const impact = ({ position, loss, sign }, deadly, ours) =>
  (loss || sign || deadly) &&
  h(
    "div.impact",
    { key: `${position} ${loss} ${sign}`, class: `${sign ?? ""} ${classes({ ours })}`, style: placed(position) },
    sign && h("span.sign", {}, icon(SIGNS[sign])),
    (loss || deadly) && h("span.loss", {}, deadly ? icon("skull") : `−${loss}`),
  );

/** What it would cost to end the round on each free cell nearby. Further off, the stripes say enough. @param {T.battle.Picture} field */
function harms(field) {
  const [taken, [left, top]] = [fighters(field).map(({ position }) => `${position}`), field.player.position];
  const reach = Math.max(NEARBY, field.commands_left);
  return field.cells.flatMap(({ harm, position: [x, y] }) => {
    if (!harm || harm < 0 || taken.includes(`${[x, y]}`) || Math.abs(x - left) + Math.abs(y - top) > reach) return [];
    const figure = h(
      "span.harm",
      { class: classes({ raised: taken.includes(`${[x, y + 1]}`) }) },
      icon("heart"),
      `−${harm}`,
    );
    return h("div.tags", { key: `${[x, y]}`, style: placed([x, y]) }, figure);
  });
}

/** @param {T.Views["battle"]} view */
export function tags({ field, playing }) {
  const deaths = playing ? [] : field.fallen.map(({ position }) => `${position}`);
  const party = [field.player, field.amy].map((each) => `${each?.position}`);
  const impacts = field.cells.map(
    (cell) => impact(cell, deaths.includes(`${cell.position}`), party.includes(`${cell.position}`)) || null,
  );
  return h("div.layer", { key: "tags" }, harms(field), fighters(field).map(plate), impacts);
}
