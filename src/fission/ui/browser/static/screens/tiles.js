// Draws a map's tiles in an SVG whose unit is a cell, with one path for all the tiles of a kind.

import { h } from "../dom.js";

/** @typedef {[number, number]} Cell */

/** The cells of these rows whose letter passes a test. @param {string[]} rows @param {(letter: string, x: number, y: number) => unknown} test @param {Cell} origin @returns {Cell[]} */
export const cellsOf = (rows, test, [left, top] = [0, 0]) =>
  rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (test(letter, x, y) ? [/** @type {Cell} */ ([left + x, top + y])] : [])),
  );

/** The outline of a square on each cell. @param {Cell[]} cells */
export const squares = (cells) => cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");

/** Fill cells with a picture, which is an address or what to draw. @param {string} id @param {Cell[]} cells @param {import("../dom.js").Child} picture */
export const tiled = (id, cells, picture) => [
  h(
    "pattern",
    { id, key: id, width: 1, height: 1, patternUnits: "userSpaceOnUse" },
    typeof picture === "string" ? h("image", { href: picture, width: 1, height: 1 }) : picture,
  ),
  h("path", { key: id, d: squares(cells), fill: `url(#${id})` }),
];
