// The player taps along with a metronome. Nothing moves with the beat, so that the eye cannot help.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { button, sheet } from "../../parts.js";
import { act } from "../../taps.js";
import { clock } from "./clock.js";

/** Keep it going for as long as the element is in the page. @param {HTMLElement} element @param {T.Views["calibration"]} view */
function startMetronome(element, { beat_ms, gain }) {
  const { sampleRate } = clock.context;
  const buffer = new AudioBuffer({ length: (sampleRate * beat_ms) / 1000, sampleRate });
  const click = (/** @type {number} */ seconds) => Math.sin(5500 * seconds) * Math.exp(-70 * seconds);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, (_, n) => click(n / sampleRate)),
    0,
  );
  clock.start(-beat_ms);
  (function frame() {
    if (!element.isConnected) return clock.stop();
    clock.follow(document.hidden ? undefined : { buffer, delay: 0 }, gain, true);
    setTimeout(frame, 16);
  })();
}

/** @param {T.Views["calibration"]} view */
export function calibration(view) {
  const tap = (/** @type {Event} */ event) => act(`tap ${Math.round(clock.at(event.timeStamp))}`, true);
  const mark = (/** @type {number} */ ms, kind = "") =>
    h("span", { class: kind, style: { left: `${50 + (100 * ms) / view.beat_ms}%` } });
  const props = {
    type: "button",
    "data-first": true,
    onpointerdown: tap,
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key.length === 1 && !event.repeat && tap(event),
    drawn: (/** @type {HTMLElement} */ element, /** @type {boolean} */ fresh) => fresh && startMetronome(element, view),
  };
  return sheet(
    view.title,
    {},
    h("p", {}, view.about),
    h(
      "div.taps",
      { "aria-hidden": true },
      view.ends.map((text) => h("small", {}, text)),
      view.errors.map((ms) => mark(ms)),
      view.offset !== null && mark(view.offset, "middle"),
    ),
    h("button.drum", props, view.pad),
    h("div.keep", { "aria-live": "polite" }, view.keep && button(view.keep, { class: "primary" })),
  );
}
