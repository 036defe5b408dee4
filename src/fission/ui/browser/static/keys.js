// The keyboard. Tab, and Enter on a button, stay the browser's. Arrows move within a list, and the rest go to the game.

import { send } from "./link.js";
import { isStray } from "./taps.js";

const NAMED = /^(?:Arrow)?(Up|Down|Left|Right|Enter|Escape|Backspace|Delete|Home|End|PageUp|PageDown)$/;
const SCROLLING = /^(up|down|pageup|pagedown|home|end| )$/;
/** @type {Record<string, number>} */
const STEPS = { up: -1, down: 1 };

/** The game's name for a key. Shortcuts stay the browser's. @param {KeyboardEvent} event */
function nameOf(event) {
  const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (shortcut || event.isComposing || event.keyCode === 229) return;
  return [...event.key].length === 1 ? event.key : NAMED.exec(event.key)?.[1]?.toLowerCase();
}

/** Move the focus among the top screen's `[data-list]`. Returns whether it has one. @param {Element} screen @param {number} step */
function moveFocus(screen, step) {
  const rows = [...screen.querySelectorAll("[data-list] button:not([tabindex='-1'])")];
  const at = rows.indexOf(/** @type {Element} */ (document.activeElement));
  const next = rows.at(at < 0 ? Math.min(0, step) : (at + step) % rows.length);
  if (next instanceof HTMLElement) next.focus({ focusVisible: true });
  return Boolean(next);
}

/** A screen that wants a key for itself prevents its default. @param {HTMLElement} screens */
export function listenToKeys(screens) {
  document.addEventListener("keydown", (event) => {
    const [key, screen, { target }] = [nameOf(event), screens.lastElementChild, event];
    if (!key || !screen || screens.hidden || event.defaultPrevented || !(target instanceof Element)) return;
    const confirms = key === "enter" || key === " ";
    if (target.matches("input, select") ? key !== "escape" : confirms && target.matches("button, a")) return;
    if (key in STEPS && moveFocus(screen, STEPS[key] ?? 0)) return event.preventDefault();
    if (SCROLLING.test(key) && target.closest(".sheet")) return;
    event.preventDefault();
    if (confirms) isStray(event); // so that a held key cannot go on to press a new button
    send({ type: "Pressed", key });
  });
}
