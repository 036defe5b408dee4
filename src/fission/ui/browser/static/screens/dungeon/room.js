// A room, whose figures glide from tile to tile, and its small map.

/** @import * as T from "../../types.d.ts" */
/** @import { Child } from "../../dom.js" */
/** @import { Cell } from "../tiles.js" */
import { art } from "../../art.js";
import { h } from "../../dom.js";
import { icon, sprite } from "../../parts.js";
import { facing } from "../steering.js";
import { cellsOf, squares, tiled } from "../tiles.js";
import { inkOn, likeness } from "./likeness.js";

/** The standard tiles' colours on the small map. @type {Record<string, string>} */
const COLOURS = {
  floor: "#695a60",
  grass: "#55803f",
  door: "#c8945a",
  water: "#3a7ca8",
  rock: "#2a2430",
  wall: "#2a2430",
};

/** @type {Record<string, string>} */
const EDGES = { grass: "#4a7038", water: "#8fc0d8" };
const AROUND = [-1, 0, 1];

/** @param {T.dungeon.Floor} floor */
const frameOf = ({ rows }) => ({ viewBox: `0 0 ${[...(rows[0] ?? "")].length} ${rows.length}`, "aria-hidden": true });

/** An author's tile: a block if it is in the way, or else a tint of the floor. @param {T.likenesses.Likeness} tile */
const ownTile = ({ glyph, colour = "", is_solid }) => [
  h("rect", { width: 1, height: 1, rx: is_solid ? 0.12 : 0, fill: colour, opacity: is_solid ? 1 : 0.22 }),
  h(
    "text",
    { x: 32, y: 44, transform: "scale(0.015625)", fill: is_solid ? inkOn(colour) : colour, opacity: 0.6 },
    glyph,
  ),
];

/** @param {T.dungeon.Floor} floor */
function ground(floor) {
  const { rows, tiles } = floor;
  const grid = rows.map((row) => [...row]);
  const isWall = (/** @type {string | undefined} */ mark) => mark === undefined || tiles[mark]?.picture?.[1] === "wall";
  const faces = cellsOf(rows, (mark, x, y) => isWall(mark) && !isWall(grid[y + 1]?.[x]));
  const tops = cellsOf(
    rows,
    (mark, x, y) =>
      isWall(mark) && AROUND.some((across) => AROUND.some((down) => !isWall(grid[y + down]?.[x + across]))),
  );
  /** Water and grass spill over their tiles a little. */
  const edges = Object.entries(tiles).map(([mark, { picture }]) => {
    const stroke = EDGES[picture?.[1] ?? ""];
    return (
      stroke &&
      h("path", {
        stroke,
        "stroke-width": 0.3,
        "stroke-linejoin": "round",
        d: squares(cellsOf(rows, (each) => each === mark)),
      })
    );
  });
  return h(
    "svg.ground",
    frameOf(floor),
    tiled("dungeon-floor", cellsOf(rows, Boolean), art("dungeon", "floor")),
    edges,
    Object.entries(tiles).map(
      ([mark, tile], index) =>
        tile.picture?.[1] !== "floor" &&
        tiled(
          `dungeon-${index}`,
          cellsOf(rows, (each) => each === mark),
          tile.picture ? art(...tile.picture) : ownTile(tile),
        ),
    ),
    tiled("dungeon-top", tops, art("dungeon", "top")),
    tiled("dungeon-face", faces, art("dungeon", "face")),
    h("path", { fill: "#14121c", opacity: 0.3, d: faces.map(([x, y]) => `M${x} ${y + 1}h1v.3h-1z`).join("") }),
  );
}

/** @param {T.dungeon.Floor} floor */
const plan = ({ rows, tiles }) =>
  Object.entries(tiles).map(([mark, { picture, colour }]) =>
    h("path", { fill: picture ? COLOURS[picture[1]] : colour, d: squares(cellsOf(rows, (each) => each === mark)) }),
  );

/** What never changes in a room is described once, and kept with the ways that its figures face. @param {T.dungeon.Floor} floor @param {Record<string, any>} memory */
function fixtures(floor, memory) {
  const key = `${floor.number} ${art("dungeon", "floor")}`;
  if (memory.fixtures?.key !== key) memory.fixtures = { key, ground: ground(floor), plan: plan(floor), faced: {} };
  return memory.fixtures;
}

/** @param {string} kind @param {string} key @param {Cell} cell @param {Child} drawn */
const placed = (kind, key, [x, y], drawn, faced = 1) =>
  h(
    "div.placed",
    { key, class: kind, "data-cell": `${x} ${y}`, style: { "--x": x, "--y": y, "--facing": faced, "z-index": y + 1 } },
    drawn,
  );

/** @param {T.dungeon.Floor} floor @param {[string, string]} hero @param {Record<string, any>} memory */
export function room(floor, hero, memory) {
  const { position, enemies, pickups, onward, rows } = floor;
  const [[x, y], { ground, faced }] = [position, fixtures(floor, memory)];
  const across = [...(rows[0] ?? "")].length;
  const [exitX, exitY] = onward[Math.floor(onward.length / 2)] ?? [0, 0];
  const side = exitX < 0 ? -1 : exitX >= across ? 1 : 0;
  return h(
    "div.world",
    { key: floor.number, style: { "--at-x": x, "--at-y": y, "--across": across, "--down": rows.length } },
    ground,
    h("div.placed.origin", { key: "origin" }),
    side !== 0 && placed("exit", "exit", [exitX - 1.5 * side, exitY], icon("arrow"), side),
    pickups.map(([kind, cell]) =>
      placed("pickup", `${kind} ${cell}`, cell, likeness(floor.pickup_kinds[kind]?.[1] ?? {}, "pickup")),
    ),
    enemies.map(([kind, cell], index) => {
      const [drawn, key] = [floor.enemy_kinds[kind]?.[1] ?? {}, `enemy ${index}`];
      const way = drawn.picture ? facing(faced, key, cell[0], -1) : 1;
      return placed(drawn.is_boss ? "enemy boss" : "enemy", key, cell, likeness(drawn, "enemy"), way);
    }),
    placed("hero", "hero", position, sprite(...hero), facing(faced, "hero", x, x < across - 1 ? 1 : -1)),
  );
}

/** @param {T.dungeon.Floor} floor @param {Record<string, any>} memory */
export function smallMap(floor, memory) {
  const dot = (/** @type {string} */ fill, /** @type {Cell} */ [x, y], r = 0.8) =>
    h("circle", { cx: x + 0.5, cy: y + 0.5, r, fill });
  return h(
    "svg.plan",
    frameOf(floor),
    fixtures(floor, memory).plan,
    floor.pickups.map(([, cell]) => dot("#ffd35c", cell, 0.6)),
    floor.enemies.map(([, cell]) => dot("#ff6b57", cell)),
    dot("#fff", floor.position, 1.2),
  );
}
