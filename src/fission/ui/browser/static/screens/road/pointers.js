// Where to show things that may lie beyond the frame: at its edge, and clear of each other.

/** @import { Box } from "./camera.js" */
/** @import { Point } from "./cells.js" */
import { clamp } from "./camera.js";

/** @typedef {{ pixel: Point, bearing: number, beyond: boolean }} Spot */

/** Half of a thing's button, and the least room between two pointers. */
export const HALF = 22;
const APART = 2 * HALF + 6;
/** How far a pointer may slide along the edge, the nearest first. */
const SLIDES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6].map((each) => (each * APART) / 2);

/** The spot of each target, on the line to it from the party. @param {Box} frame @param {Point} party @param {Point[]} targets */
export function spots(frame, [x, y], targets) {
  /** @param {Point} pixel @returns {Point} */
  const inside = ([across, down]) => [
    clamp(across, frame.left + HALF + 8, frame.right - HALF - 8),
    clamp(down, frame.top + 2 * HALF, frame.bottom - 20),
  ];
  const found = targets.map(([toX, toY]) => {
    const [edgeX, edgeY] = inside([toX, toY]);
    const [across, down] = [toX === x ? 1 : (edgeX - x) / (toX - x), toY === y ? 1 : (edgeY - y) / (toY - y)];
    const share = clamp(Math.min(across, down), 0, 1);
    /** @type {Spot} */
    const spot = {
      pixel: [x + share * (toX - x), y + share * (toY - y)],
      bearing: Math.atan2(toY - y, toX - x),
      beyond: share < 0.97,
    };
    return { spot, atSide: across < down };
  });
  const taken = [[x, y], ...found.filter(({ spot }) => !spot.beyond).map(({ spot }) => spot.pixel)];
  const isFree = (/** @type {Point} */ [across, down]) =>
    taken.every(([otherX = 0, otherY = 0]) => Math.hypot(across - otherX, down - otherY) >= APART - 1);
  return found.map(({ spot, atSide }) => {
    if (!spot.beyond) return spot;
    const [across, down] = spot.pixel;
    const tries = SLIDES.map((slide) => inside(atSide ? [across, down + slide] : [across + slide, down]));
    const pixel = tries.find(isFree) ?? spot.pixel;
    taken.push(pixel);
    return { ...spot, pixel };
  });
}
