// The line that is typed: it clears after each command, recalls earlier ones and completes a word.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { icon } from "../../parts.js";
import { act } from "../../taps.js";

const ID = "command";
/** @type {[Record<string, number>, Record<string, number>]} */
const [RECALLS, PAGES] = [
  { ArrowUp: -1, ArrowDown: 1 },
  { PageUp: -0.8, PageDown: 0.8 },
];
/** The lines that were typed, the latest last. They outlast a screen, which `load` replaces. @type {string[]} */
const typed = [];

export const isTyping = () => document.activeElement?.id === ID;

/** A letter goes to the field from wherever the focus is, and the page keys scroll. @param {KeyboardEvent} event */
export function typeAnywhere(event) {
  const page = document.querySelector('[data-kind="adventure"] .page');
  const [pages, input] = [PAGES[event.key], document.getElementById(ID)];
  if (pages && page && !event.isComposing) {
    event.preventDefault();
    page.scrollBy(0, pages * page.clientHeight);
  } else if (/^\S$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey) && input) {
    event.stopPropagation();
    input.focus();
  } else if (event.target === page && event.key !== "Escape") event.stopPropagation(); // so that arrows scroll
}

/** Several pasted lines are several commands. @param {ClipboardEvent} event */
function onpaste(event) {
  const lines = (event.clipboardData?.getData("text") ?? "").split("\n").map((line) => line.trim());
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (lines.length < 2) return;
  event.preventDefault();
  input.setRangeText(lines.filter(Boolean).join(". "), input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
}

/** The line with its last word completed, or nothing. @param {string} line @param {string[]} words */
function completed(line, words) {
  const begun = /\S+$/.exec(line)?.[0].toLowerCase();
  const whole = begun && !words.includes(begun) && words.find((each) => each.startsWith(begun));
  return whole && `${line.slice(0, -begun.length)}${whole} `;
}

/** @param {T.adventure.Labels} labels @param {string[]} words @param {Record<string, any>} memory @param {boolean} focused */
export function field({ prompt, enter }, words, memory, focused) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.isComposing || event.keyCode === 229) return;
    const [input, step] = [/** @type {HTMLInputElement} */ (event.target), RECALLS[event.key]];
    const whole = event.key === "Tab" && !event.shiftKey && completed(input.value, words);
    if (step) {
      if (!memory.back) memory.draft = input.value;
      memory.back = Math.max(0, Math.min(typed.length, (memory.back ?? 0) - step));
      input.value = memory.back ? (typed.at(-memory.back) ?? "") : memory.draft;
    } else if (whole) input.value = whole;
    if (step || whole) event.preventDefault();
  }
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (document.getElementById(ID));
    const line = input.value.trim();
    if (line && line !== typed.at(-1)) typed.push(line);
    if (line) act(`say ${line}`, true);
    [input.value, memory.back] = ["", 0];
    input.focus();
  }
  const plain = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const named = { id: ID, placeholder: prompt, "aria-label": prompt, enterkeyhint: "send" };
  return h(
    "form",
    { onsubmit },
    h("input", { ...plain, ...named, "data-first": focused, onkeydown, onpaste }),
    h("button.round.primary", { "aria-label": enter, title: enter }, icon("arrow")),
  );
}
