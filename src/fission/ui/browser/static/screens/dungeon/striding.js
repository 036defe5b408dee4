// A held key walks at the room's own pace, whatever the keyboard's delay and rate.

import { send } from "../../link.js";

/** A quick press is over before the second step. */
const [FIRST_MS, STEP_MS] = [170, 100];

/** The key that is held, and the timer of its next step. @type {{ code: string, timer: number } | undefined} */
let held;

function stop() {
  clearTimeout(held?.timer);
  held = undefined;
}

/** The listeners of the room's element. @param {string[]} keys that move, besides the arrows */
export const striding = (keys) => ({
  onkeydown(/** @type {KeyboardEvent} */ event) {
    const key = event.key.replace(/^Arrow/, "").toLowerCase();
    const { code, currentTarget: room } = event;
    if (!(event.key.startsWith("Arrow") || keys.includes(key)) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (event.repeat) return held && event.preventDefault();
    const stepAfter = (/** @type {number} */ ms) => {
      held = { code, timer: window.setTimeout(step, ms) };
    };
    function step() {
      if (document.activeElement !== room) return stop();
      send({ type: "Pressed", key });
      stepAfter(STEP_MS);
    }
    stop();
    stepAfter(FIRST_MS);
  },
  onkeyup: (/** @type {KeyboardEvent} */ event) => event.code === held?.code && stop(),
  onblur: stop,
});
