// Sends the player's actions, and drops a tap or key that was meant for what has just gone.

import { send } from "./link.js";

/** Nobody has read a new offer within so many milliseconds. */
const SETTLING_MS = 300;
/** Taps that follow each other within so many milliseconds and pixels are one run. */
const [RUN_MS, RUN_PIXELS] = [450, 32];

let offer = { screen: 0, turn: 0, since: 0 };
let run = { turn: 0, time: -Infinity, x: 0, y: 0 };

/** Note what is on offer now. @param {number} screen @param {number} turn */
export function offered(screen, turn) {
  if (turn !== offer.turn || screen !== offer.screen)
    offer = { screen, turn, since: offer.screen && performance.now() };
}

/** Whether a tap or a key comes too soon after the offer changed, or goes on with a run that began before. @param {Event} event */
export function isStray(event) {
  const [x, y] = event instanceof MouseEvent && event.detail ? [event.clientX, event.clientY] : [0, 0];
  const time = event.timeStamp;
  const goesOn = time - run.time < RUN_MS && Math.hypot(x - run.x, y - run.y) < RUN_PIXELS;
  run = { turn: goesOn ? run.turn : offer.turn, time, x, y };
  return run.turn !== offer.turn || time - offer.since < SETTLING_MS;
}

/** An action that `repeats` is harmless to send twice. @param {string} action */
export function act(action, repeats = false) {
  send({ type: "Acted", action, screen: offer.screen, turn: repeats ? null : offer.turn });
}

/** Send an action for a tap, unless the tap is stray. @param {Event} event @param {string} action */
export function tap(event, action, repeats = false) {
  if (!isStray(event) || repeats) act(action, repeats);
}

/** @param {HTMLElement} screens */
export function listenToTaps(screens) {
  screens.addEventListener("click", (event) => {
    const target = event.target instanceof Element && event.target.closest("[data-act]");
    if (target) tap(event, target.getAttribute("data-act") ?? "", target.hasAttribute("data-repeats"));
  });
}
