// The verbs of a thing, or the second things of a verb, beside the word that was tapped.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { button, iconButton } from "../../parts.js";
import { word } from "../../site.js";
import { tap } from "../../taps.js";

/** Between the card and a word, or the window's edge. */
const GAP = 8;

/** A listener that remembers where the last tap was. @param {Record<string, any>} memory */
export const noteAnchor = (memory) => (/** @type {Event} */ event) => {
  memory.anchor = event.target instanceof Element && event.target.closest("[data-act]");
};

/** Put the card below its word if it fits there, or else above, and within the window. @param {HTMLElement} card @param {Element} [anchor] */
function place(card, anchor) {
  const room = card.parentElement?.getBoundingClientRect();
  if (!room) return;
  const at = anchor?.isConnected ? anchor.getBoundingClientRect() : room;
  const { offsetWidth: width, offsetHeight: height } = card;
  const within = (/** @type {number} */ start, /** @type {number} */ most) =>
    Math.max(GAP, Math.min(start, most - GAP));
  const top = at.bottom + height + GAP <= room.bottom ? at.bottom : at.top - height;
  card.style.left = `${within(at.left + at.width / 2 - width / 2 - room.left, room.width - width)}px`;
  card.style.top = `${within(top - room.top, room.height - height)}px`;
}

/** @param {T.pointing.Card} card @param {import("../../stack.js").Shown} screen */
export function card({ title, options }, screen) {
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && tap(event, "close");
  const drawn = (/** @type {HTMLElement} */ element) => place(element, screen.memory.anchor);
  return h(
    "div.shade",
    { key: "card", onclick },
    h(
      "div.card",
      { key: title, role: "dialog", "aria-modal": true, "aria-label": title, drawn },
      h("h2", {}, title),
      iconButton({ action: "close", label: word("close") }, "close"),
      h(
        "div.pills",
        { "data-list": true },
        options.map((each, index) => button(each, { "data-first": index === 0 })),
      ),
    ),
  );
}
