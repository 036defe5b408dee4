// The lines over the field: each blow that is coming, Amy's step, and the moves of a preview. A cell is 1 by 1.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";

/** @typedef {T.grid.Point} Point */
/** @type {Point[]} */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/**
 * From one cell to another, with an outline. It keeps `from` and `to` clear of their middles, and a `rise` bends it.
 * One that points up goes further, so that its head clears the HP under a body.
 * @param {string} kind @param {Point} start @param {Point} end
 */
function arrow(kind, start, end, { from = 0.3, to = 0.24, rise = 0 } = {}) {
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.hypot(dx, dy);
  const [tail, tip, lift] = [from, length - (dy < 0 ? to - 0.25 : to), dx < 0 ? rise : -rise];
  const turn = (/** @type {number} */ radians) => `rotate(${(radians * 180) / Math.PI})`;
  const shaft = `M${tail} 0Q${(tail + tip) / 2} ${lift} ${tip - 0.12} ${rise ? lift / length / 4 : 0}`;
  return h(
    "g",
    { class: kind, transform: `translate(${start[0] + 0.5} ${start[1] + 0.42}) ${turn(Math.atan2(dy, dx))}` },
    h("path.edge", { d: shaft }),
    h("path.shaft", { d: shaft }),
    h("path.head", {
      d: "M0 0l-.24-.16v.32z",
      transform: `translate(${tip}) ${turn(Math.atan2(-lift, (tip - tail) / 2))}`,
    }),
  );
}

/** The last of these cells in a straight line from a start. @param {Point} start @param {Point} way @param {[Point, number][]} cells */
function farthest([x, y], [dx, dy], cells) {
  const along = (/** @type {Point} */ at) => (at[0] - x) * dx + (at[1] - y) * dy;
  const inLine = cells.map(([at]) => at).filter((at) => along(at) > 0 && (dx ? at[1] === y : at[0] === x));
  return inLine.sort((one, other) => along(other) - along(one))[0];
}

/** The outline of the cells on which a blow falls in earnest. @param {[Point, number][]} blow */
function outline(blow) {
  const strongest = Math.max(...blow.map(([, damage]) => damage));
  const cells = blow.filter(([, damage]) => 4 * damage >= strongest).map(([at]) => at);
  const inside = new Set(cells.map(String));
  const edges = cells.flatMap(([x, y]) =>
    WAYS.filter(([dx, dy]) => !inside.has(`${x + dx},${y + dy}`)).map(
      ([dx, dy]) => `M${x + Math.max(dx, 0)} ${y + Math.max(dy, 0)}${dx ? "v1" : "h1"}`,
    ),
  );
  return h("path.shape", { d: edges.join("") });
}

/** @param {T.battle.Fighter} monster */
function blowOf({ position, blow, beyond, facing, in_lines, lobs_at }) {
  if (!blow.length) return [];
  if (lobs_at) return [outline(blow), arrow("blow", position, lobs_at, { rise: 1.1, to: 0.2 })];
  return [
    !in_lines && outline(blow),
    (facing ? [facing] : WAYS).map((way) => {
      const [end, further] = [farthest(position, way, blow), farthest(position, way, beyond)];
      const next = /** @type {Point} */ ([position[0] + way[0], position[1] + way[1]]);
      return end && [further && arrow("blow beyond", end, further), arrow("blow", position, in_lines ? end : next)];
    }),
  ];
}

/** Drawn twice: the `shafts` pass behind the bodies, and the `heads` lie over them. @param {T.Views["battle"]} view */
export function arrows({ field, origins }) {
  const { amy, size, striker } = field;
  const moved = [field.player, ...field.monsters, ...field.fallen, ...(amy ? [amy] : [])];
  const lines = [
    field.monsters.map((each) => h("g", { key: each.id, class: each.id === striker ? "striking" : "" }, blowOf(each))),
    amy?.facing && arrow("step", amy.position, [amy.position[0] + amy.facing[0], amy.position[1] + amy.facing[1]]),
    moved.map(({ id, position }) => origins[id] && arrow("move", origins[id], position, { from: 0.15, to: 0.3 })),
  ];
  return ["shafts", "heads"].map((key) =>
    h("svg.arrows", { key, class: key, viewBox: `0 0 ${size.join(" ")}` }, lines),
  );
}
