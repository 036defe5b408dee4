// Draws an enemy or a pickup: from one of our pictures, or from what its author gave.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { sprite } from "../../parts.js";
import { cellsOf, squares } from "../tiles.js";

const INK = "#1c1418";

/** Black or white, whichever shows better on a colour such as `#9bd46a`. @param {string} colour */
export function inkOn(colour) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 110 ? INK : "#fff";
}

/** The pixels that are not clear, standing at the foot of a square. @param {string[]} rows @param {Record<string, string>} palette */
function portrait(rows, palette) {
  const drawn = cellsOf(rows, (letter) => Object.hasOwn(palette, letter));
  const [xs, ys] = [drawn.map(([x]) => x), drawn.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const viewBox = drawn.length ? `${left} ${top} ${Math.max(...xs) - left + 1} ${Math.max(...ys) - top + 1}` : null;
  return h(
    "svg.sprite.pixels",
    { viewBox, preserveAspectRatio: "xMidYMax", "shape-rendering": "crispEdges", "aria-hidden": true },
    Object.entries(palette).map(([own, fill]) =>
      h("path", { fill, d: squares(cellsOf(rows, (letter) => letter === own)) }),
    ),
  );
}

/** @param {string} colour @param {boolean} isBoss */
const creature = (colour, isBoss) => [
  h("path", {
    fill: isBoss ? "#f2c14e" : "#f4ecd0",
    d: isBoss ? "M20 16L17 2l9 6 6-7 6 7 9-6-3 14z" : "M16 22L10 6l16 9zM48 22l6-16-16 9z",
  }),
  h("path", { fill: colour, d: "M8 58V38q0-26 24-26t24 26v20q-6 5-12-1-6 6-12 0-6 6-12 0-6 6-12 1z" }),
  [24, 40].map((cx) => [
    h("circle", { cx, cy: 27, r: 5.5, fill: "#fff" }),
    h("circle", { cx: cx + 1.5, cy: 28, r: 1.2, fill: INK }),
  ]),
];

/** @param {T.likenesses.Likeness} likeness @param {"enemy" | "pickup"} kind */
export function likeness({ picture, pixels, palette = {}, glyph, colour = "#ddd8c4", is_boss = false }, kind) {
  if (picture) return sprite(...picture);
  if (pixels) return portrait(pixels, palette);
  return h(
    "svg.sprite",
    { viewBox: "0 0 64 64", stroke: INK, "stroke-width": 1.6, "stroke-linejoin": "round", "aria-hidden": true },
    kind === "enemy" ? creature(colour, is_boss) : h("circle", { cx: 32, cy: 36, r: 22, fill: colour }),
    h("text", { x: 32, y: kind === "enemy" ? 52 : 43, fill: inkOn(colour), stroke: "none" }, glyph),
  );
}
