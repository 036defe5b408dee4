// Paints a part of the land. A cell is one unit, with its middle at its own numbers, and paints at most `REACH` beyond itself.

/** @import * as T from "../../types.d.ts" */
/** @import { Cell, Point } from "./cells.js" */
import { cellAt, chance, points } from "./cells.js";
import { HAZE, stampOf } from "./stamps.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {Cell & { x: number, y: number }} Patch */
/** @typedef {(x: number, y: number) => Cell | undefined} Lookup */

export const REACH = 1;
/** Each region's soil, and its mottling. Later ones lap over earlier ones. @type {Record<string, [string, string]>} */
const SOILS = {
  ground: ["#b0a484", "#a89c7c"],
  desert: ["#e4c080", "#dcb674"],
  ruins: ["#9c959c", "#948d96"],
  dead_forest: ["#988858", "#8e7e50"],
  fallout: ["#7c8c54", "#74844c"],
};
/** How large each kind of scenery is, in cells. @type {Record<string, number>} */
const SIZES = { rubble: 1.55, trees: 1.72, dunes: 1.72, crater: 1.4 };
/** @type {Point[]} */
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** @param {Pen} pen @param {string} colour @param {Patch[]} patches @param {(patch: Patch) => number[]} oval its x, y and radii */
function blots(pen, colour, patches, oval) {
  pen.fillStyle = colour;
  for (const patch of patches) {
    const [x = 0, y = 0, across = 0, down = across] = oval(patch);
    pen.beginPath();
    pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
    pen.fill();
  }
}

/** @param {Pen} pen @param {Path2D} path @param {string} colour @param {number} width @param {number[]} dashes */
function stroke(pen, path, colour, width, dashes = []) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.setLineDash(dashes);
  pen.stroke(path);
}

/** A line through cells that bends round its corners. @param {Patch[]} patches @param {(x: number, y: number) => boolean} joins */
function ribbon(patches, joins) {
  const path = new Path2D();
  for (const { x, y } of patches) {
    const ends = SIDES.filter(([dx, dy]) => joins(x + dx, y + dy));
    while (ends.length) {
      const [[ax, ay] = [0, 0], [bx, by] = [0, 0]] = ends.splice(0, 2);
      path.moveTo(x + ax / 2, y + ay / 2);
      path.quadraticCurveTo(x, y, x + bx / 2, y + by / 2);
    }
  }
  return path;
}

/** Lines between all neighbours, which a wide round pen makes one smooth shape. @param {Patch[]} patches */
function web(patches) {
  const [path, own] = [new Path2D(), new Set(patches.map(({ x, y }) => `${x} ${y}`))];
  for (const { x, y } of patches) {
    const onward = points(x - 1, y, 3, 2).filter((each) => own.has(each.join(" ")));
    for (const [toX, toY] of onward.filter(([toX, toY]) => toY > y || toX >= x)) {
      path.moveTo(x, y);
      path.lineTo(toX + 0.001, toY);
    }
  }
  return path;
}

/** @param {Pen} pen @param {Patch[]} patches */
function soil(pen, patches) {
  for (const [region, [colour, mottle]] of Object.entries(SOILS)) {
    const own = patches.filter((each) => each.region === region);
    pen.fillStyle = colour;
    if (own.length < patches.length) stroke(pen, web(own), colour, 1.44);
    else for (const { x, y } of own) pen.fillRect(x - 0.72, y - 0.72, 1.44, 1.44);
    const mottled = own.filter(({ x, y }) => chance(x, y, 2) < 0.3);
    blots(pen, mottle, mottled, ({ x, y }) => [x, y + chance(x, y, 3) / 2 - 0.25, 0.4 + chance(x, y, 4) / 2, 0.26]);
  }
}

/** A road that has water beside it is a bridge. @param {Pen} pen @param {Patch[]} patches @param {Lookup} at */
function riversAndRoads(pen, patches, at) {
  const is = (/** @type {string} */ look) => (/** @type {number} */ x, /** @type {number} */ y) =>
    at(x, y)?.look === look;
  const [isRiver, isRoad] = [is("river"), is("road")];
  const roads = patches.filter(({ look }) => look === "road");
  const bridges = roads.filter(({ x, y }) => isRiver(x, y - 1) || isRiver(x, y + 1));
  const water = patches.filter(({ look }) => look === "river");
  const river = web([...water, ...bridges]);
  stroke(pen, river, "#c8bc94", 1.4);
  stroke(pen, river, "#74b0cc", 1.16);
  stroke(pen, river, "#5b9bc0", 0.9);
  const ripples = water.map(
    ({ x, y }) => `M${x - 0.45 + 0.4 * chance(x, y, 5)} ${y + chance(x, y, 6) / 2 - 0.25}q.12 .1 .25 0q.12 .1 .25 0`,
  );
  stroke(pen, new Path2D(ripples.join("")), "#b4dcec", 0.045);
  pen.lineCap = "butt";
  const road = ribbon(roads, isRoad);
  stroke(pen, road, "#b8ac9c", 0.76);
  stroke(pen, ribbon(bridges, isRoad), "#8a5a3a", 0.92);
  stroke(pen, road, "#5c5660", 0.62);
  stroke(pen, road, "#e4d8a8", 0.045, [0, 0.3, 0.35, 1]);
}

/** Their footprints are dots. @param {Pen} pen @param {Patch[]} patches @param {Lookup} at */
function tracks(pen, patches, at) {
  const trodden = patches.filter(({ known }) => known === "tracks");
  const path = ribbon(trodden, (x, y) => /tracks|searched|trader|landmark/.test(at(x, y)?.known ?? ""));
  stroke(pen, path, "#f4ecd044", 0.3);
  stroke(pen, path, "#5c3420", 0.1, [0, 0.14, 0.05, 0.28, 0.05, 1]);
}

/** @param {Pen} pen @param {Patch} patch @param {Lookup} at */
function wall(pen, { x, y }, at) {
  const isOpen = (/** @type {number} */ dx, /** @type {number} */ dy) => at(x + dx, y + dy)?.known !== "wall";
  const [left, top] = [x - 0.5, y - 0.8];
  pen.fillStyle = "#5c4448";
  pen.fillRect(left - 0.01, y, 1.02, 0.5);
  pen.fillStyle = "#b87860";
  pen.fillRect(left - 0.01, top - 0.01, 1.02, 1.02);
  stroke(pen, new Path2D(`M${left} ${top + 0.25}h1m0 .5h-1m.3 0v-.5m.45 0v-.25m0 .75v.25`), "#9c604c", 0.04);
  const edges = [
    isOpen(0, -1) && `M${left} ${top}h1`,
    isOpen(0, 1) && `M${left} ${top + 1}h1m0 .3h-1`,
    isOpen(-1, 0) && `M${left} ${top}v1.3`,
    isOpen(1, 0) && `M${left + 1} ${top}v1.3`,
  ];
  stroke(pen, new Path2D(edges.filter(Boolean).join("")), "#3c2c34", 0.06);
}

/** What stands on a cell. @param {Pen} pen @param {Patch} patch */
function scenery(pen, { x, y, known }) {
  const isSapling = known === "dead_forest" && chance(x, y, 15) < 0.3;
  const [kind, standing] = isSapling ? ["trees", 1.1] : [known === "ground" ? "ruins" : known, SIZES[known]];
  const stamp = stampOf(kind, chance(x, y, 9));
  if (!stamp || (kind in SOILS && chance(x, y, 10) > 0.4)) return;
  const size = standing ? standing * (0.85 + 0.25 * chance(x, y, 11)) : 1.1;
  const [dx, dy] = [0.3 * chance(x, y, 12) - 0.15, 0.2 * chance(x, y, 13)];
  pen.drawImage(stamp, x + dx - size / 2, y + dy + 0.4 - size, size, size);
}

/** @param {Pen} pen @param {Point[]} unseen */
function haze(pen, unseen) {
  const [puff, cloud] = [stampOf("haze"), stampOf("cloud")];
  if (!puff || !cloud) return;
  for (const [x, y] of unseen) pen.drawImage(puff, x - 1.45, y - 1.45, 2.9, 2.9);
  for (const [x, y] of unseen) if (chance(x, y, 14) < 0.2) pen.drawImage(cloud, x - 1.45, y - 0.6, 2.9, 1.2);
}

/**
 * Fill a canvas with the land from a cell on.
 * @param {HTMLCanvasElement} canvas @param {T.landscape.Expanse} land @param {Point} corner @param {number} scale pixels to a cell
 */
export function paint(canvas, land, [left, top], scale, hazy = true) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const [columns, rows] = [Math.round(canvas.width / scale), Math.round(canvas.height / scale)];
  /** @type {Lookup} */
  const at = (x, y) => cellAt(land, x, y);
  const cells = points(left - REACH, top - REACH, columns + 2 * REACH, rows + 2 * REACH);
  const patches = cells.flatMap(([x, y]) => {
    const cell = at(x, y);
    return cell ? { ...cell, x, y } : [];
  });
  pen.setTransform(scale, 0, 0, scale, (0.5 - left) * scale, (0.5 - top) * scale);
  Object.assign(pen, { fillStyle: HAZE, lineCap: "round", lineJoin: "round" });
  if (hazy) pen.fillRect(left - 1, top - 1, columns + 2, rows + 2);
  soil(pen, patches);
  riversAndRoads(pen, patches, at);
  tracks(pen, patches, at);
  for (const patch of patches) if (patch.known !== "wall") scenery(pen, patch);
  if (hazy)
    haze(
      pen,
      cells.filter(([x, y]) => !at(x, y)),
    );
  for (const patch of patches) if (patch.known === "wall") wall(pen, patch, at);
}
