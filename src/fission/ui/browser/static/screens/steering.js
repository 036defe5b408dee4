// Steers a figure about a map: a tap sends `go X Y`, and a swipe sends its point of the compass.

import { act, tap } from "../taps.js";

/** A finger that has moved so many pixels is swiping. */
const SWIPE_PIXELS = 24;

/** Where the finger came down, until it swipes or lifts. @type {PointerEvent | undefined} */
let down;

/**
 * The listeners of a map's element. It holds an `.origin`, which covers the cell 0, 0.
 * A figure that is taller than its cell names that in `data-cell`.
 * @type {import("../dom.js").Props}
 */
export const steering = {
  onpointerdown(/** @type {PointerEvent} */ event) {
    down = event.isPrimary && !event.button ? event : undefined;
  },
  onpointermove(/** @type {PointerEvent} */ event) {
    if (event.pointerId !== down?.pointerId || !event.buttons) return;
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (Math.hypot(x, y) < SWIPE_PIXELS) return;
    down = undefined;
    act(Math.abs(x) > Math.abs(y) ? (x > 0 ? "east" : "west") : y > 0 ? "south" : "north");
  },
  // Otherwise a quick swipe starts a fling, and the next tap only stops that.
  ontouchmove: (/** @type {TouchEvent} */ event) => event.cancelable && event.preventDefault(),
  onpointerup(/** @type {PointerEvent} */ event) {
    const origin = /** @type {Element} */ (event.currentTarget).querySelector(".origin")?.getBoundingClientRect();
    if (event.pointerId !== down?.pointerId || !origin) return;
    down = undefined;
    const [x, y] = [(event.clientX - origin.left) / origin.width, (event.clientY - origin.top) / origin.height];
    const figure = /** @type {Element} */ (event.target).closest("[data-cell]");
    tap(event, `go ${figure?.getAttribute("data-cell") ?? `${Math.floor(x)} ${Math.floor(y)}`}`);
  },
};

/** A figure keeps facing the way that it last went across. @param {Record<string, any>} memory @param {string} key @param {number} x */
export function facing(memory, key, x, atFirst = 1) {
  const [before = x, faced = atFirst] = memory[key] ?? [];
  memory[key] = [x, Math.sign(x - before) || faced];
  return memory[key][1];
}
