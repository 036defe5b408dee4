// Turns keys, taps, swipes and typed text into the game's requests.

/** @import { Request } from "./messages.d.ts" */
/** @import { Grid } from "./grid.js" */
/** @typedef {(request: Request) => void} Send */

const NAMED = /^(?:Arrow)?(Up|Down|Left|Right|Enter|Escape|Tab|Backspace|Delete|Home|End|PageUp|PageDown)$/;
/** A finger that moves further than so many pixels is swiping. */
const SLOP = 12;

export const coarse = matchMedia("(pointer: coarse)");

/** The game's name for a key. Shortcuts and Shift+Tab stay the browser's. @param {KeyboardEvent} event */
function nameOf(event) {
  const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (shortcut || event.isComposing || event.keyCode === 229 || (event.shiftKey && event.key === "Tab")) return;
  return [...event.key].length === 1 ? event.key : NAMED.exec(event.key)?.[1]?.toLowerCase();
}

/** @param {HTMLElement} screen @param {HTMLInputElement} field @param {Send} send */
export function listenToKeys(screen, field, send) {
  const mirrored = () => coarse.matches && document.activeElement === field;
  document.addEventListener("keydown", (event) => {
    const key = nameOf(event);
    if (!key || screen.hidden || event.target instanceof HTMLButtonElement) return;
    if (mirrored() && key !== "enter" && key !== "escape") return;
    event.preventDefault();
    send({ type: "Pressed", key });
    field.value = "";
  });
  document.addEventListener("paste", (event) => {
    if (screen.hidden || mirrored()) return;
    event.preventDefault();
    send({ type: "Pasted", text: event.clipboardData?.getData("text") ?? "" });
  });

  // On a phone the field is edited in place and the game mirrors it. Elsewhere it only holds what an IME composes.
  /** @param {Event} event */
  function typed(event) {
    if (mirrored()) send({ type: "Pressed", key: "ctrl+u" });
    else if (event instanceof InputEvent && event.isComposing) return;
    send({ type: "Pasted", text: field.value });
    if (!mirrored()) field.value = "";
  }
  field.addEventListener("input", typed);
  field.addEventListener("compositionend", typed);
}

/** @param {HTMLElement} screen @param {Grid} grid @param {Send} send */
export function listenToPointer(screen, grid, send) {
  let [startY, lastY, swiped, wheel] = [0, 0, false, 0];
  screen.addEventListener("pointerdown", ({ clientY }) => {
    [startY, lastY, swiped] = [clientY, clientY, false];
  });
  screen.addEventListener("pointermove", ({ pointerType, clientY }) => {
    if (pointerType !== "touch") return;
    swiped ||= Math.abs(clientY - startY) > SLOP;
    const rows = Math.trunc((lastY - clientY) / grid.layout.line);
    lastY -= rows * grid.layout.line;
    if (rows) send({ type: "Scrolled", rows });
  });
  screen.addEventListener("click", (event) => {
    if (swiped || event.target instanceof HTMLInputElement || getSelection()?.toString()) return;
    send({ type: "Clicked", ...grid.cellAt(event) });
  });
  screen.addEventListener("mousedown", (event) => event.detail > 1 && event.preventDefault()); // or it selects a word
  /** @param {WheelEvent} event */
  function turned(event) {
    if (event.ctrlKey) return;
    event.preventDefault();
    wheel += event.deltaY;
    if (Math.abs(wheel) < 2 * grid.layout.line) return;
    send({ type: "Scrolled", rows: Math.sign(wheel) });
    wheel = 0;
  }
  screen.addEventListener("wheel", turned, { passive: false });
}
