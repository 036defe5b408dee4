// Reads the letters in which the game spells the land.

/** @import * as T from "../../types.d.ts" */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{ region: string, look: string, known: string }} Cell */

const LETTERS = 3;
const FIRST = "A".charCodeAt(0);

/** The letters of a run of cells. @param {T.landscape.Expanse} land @param {number} x @param {number} y @param {number} count */
export function spelling({ origin: [left, top], rows }, x, y, count) {
  return rows[y - top]?.slice(LETTERS * Math.max(0, x - left), LETTERS * Math.max(0, x - left + count)) ?? "";
}

/** Nothing if it is unseen. @param {T.landscape.Expanse} land @param {number} x @param {number} y @returns {Cell | undefined} */
export function cellAt({ origin: [left, top], rows, tiles }, x, y) {
  const [row = "", at] = [rows[y - top], LETTERS * (x - left)];
  const tile = (/** @type {number} */ index) => tiles[row.charCodeAt(at + index) - FIRST] ?? "unseen";
  return tile(2) === "unseen" ? undefined : { region: tile(0), look: tile(1), known: tile(2) };
}

/** A number from 0 to 1 that is always the same for a cell. @param {number} x @param {number} y @param {number} salt */
export function chance(x, y, salt) {
  const mixed = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(salt, 1442695041);
  const stirred = Math.imul(mixed ^ (mixed >>> 13), 1274126177);
  return ((stirred ^ (stirred >>> 16)) >>> 0) / 2 ** 32;
}

/** Every cell of a rectangle, row by row. @param {number} left @param {number} top @param {number} columns @param {number} rows */
export const points = (left, top, columns, rows) =>
  Array.from(
    { length: columns * rows },
    (_, n) => /** @type {Point} */ ([left + (n % columns), top + Math.floor(n / columns)]),
  );
