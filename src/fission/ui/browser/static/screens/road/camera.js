// Chooses what part of the land is in view, and how near.

/** @import { Point } from "./cells.js" */
import { room } from "../../layout.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box in pixels of the screen */
/** @typedef {{ x: number, y: number, cell: number }} Camera where cell (0, 0) is on the screen, and the pixels to a cell */

/** The fewest and the most pixels to a cell, and the most cells that the game tells of across and down. */
const [FARTHEST, NEAREST, COLUMNS, ROWS] = [24, 60, 36, 28];
/** Pixels that are kept clear inside the frame, for a pin above its cell and for the party. */
const [BESIDE, ABOVE, BELOW] = [42, 52, 18];

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** A cell a little way toward another, to lean the view without widening it. @param {Point} from @param {Point} to @returns {Point} */
export const toward = ([x, y], [toX, toY]) => [clamp(toX, x - 5, x + 5), clamp(toY, y - 4, y + 4)];

/** Show the party, and as many of the other cells as will fit. @param {Box} frame @param {Point} party @param {Point[]} others @returns {Camera} */
export function cameraFor(frame, party, others) {
  /** @param {0 | 1} axis @param {number} from @param {number} to */
  function along(axis, from, to) {
    const all = [party[axis] - 1, party[axis] + 1, ...others.map((each) => each[axis])];
    const [low, high, slack] = [Math.min(...all), Math.max(...all), Math.min(24, (to - from) / 4)];
    /** @param {number} cell */
    const origin = (cell) => {
      const centred = (from + to) / 2 + (party[axis] - (low + high) / 2) * cell;
      return clamp(centred, from + slack, to - slack) - party[axis] * cell;
    };
    return { fitting: (to - from) / (high - low), origin };
  }
  const [across, down] = [
    along(0, frame.left + BESIDE, frame.right - BESIDE),
    along(1, frame.top + ABOVE, frame.bottom - BELOW),
  ];
  const least = Math.max(FARTHEST, room.width / COLUMNS, room.height / ROWS);
  const most = Math.max(least, Math.min(NEAREST, (frame.right - frame.left) / 9));
  const cell = clamp(Math.min(across.fitting, down.fitting), least, most);
  return { x: across.origin(cell), y: down.origin(cell), cell };
}

/** @param {Camera} camera @param {Point} point @returns {Point} */
export const onScreen = ({ x, y, cell }, [column, row]) => [x + column * cell, y + row * cell];

/** @param {Camera} camera @param {Point} pixel @returns {Point} */
export const cellUnder = ({ x, y, cell }, [across, down]) => [
  Math.round((across - x) / cell),
  Math.round((down - y) / cell),
];
