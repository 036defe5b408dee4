// The page that follows a game's end. A journey's is a page of the Guide, to keep or to pass on.

/** @import * as T from "../types.d.ts" */
/** @import { Shown } from "../stack.js" */
import { h } from "../dom.js";
import { button, icon } from "../parts.js";
import { isStray } from "../taps.js";
import { entries } from "./guide.js";
import { savePicture, share } from "./postcard.js";

/** @param {T.closing.Sharing} sharing @param {Shown} screen */
function passingOn(sharing, { memory, redraw }) {
  /** @param {Event} event */
  async function send(event) {
    if (isStray(event)) return;
    memory.shared = await share(sharing);
    redraw();
  }
  const keep = (/** @type {Event} */ event) => isStray(event) || savePicture(sharing);
  return [
    h("button.sharing", { type: "button", onclick: send }, icon("share"), " ", sharing.share),
    h("button.sharing", { type: "button", onclick: keep }, icon("download"), " ", sharing.save),
    h("p.advice", { role: "status" }, memory.shared),
  ];
}

/** @param {T.Views["closing"]} view @param {Shown} screen */
export function closing({ closing, sharing, heading, choices }, screen) {
  const { headline, figures, outset, retry, opened, goals, guide } = closing;
  const [first, ...others] = closing.entries;
  const told = [
    h("header", {}, h("h1", {}, headline), h("p.figures", {}, [figures, outset].filter(Boolean).join(" · "))),
    retry && h("p.hand", {}, retry),
    opened && h("p.opened", {}, opened),
    entries(guide),
    !guide.length &&
      choices.length > 0 && [
        h("h3", {}, heading),
        h(
          "ul",
          {},
          choices.map(({ scene, asked, text }) =>
            h("li", {}, h("small", {}, scene && h("b", {}, scene, " · "), asked), text),
          ),
        ),
      ],
    goals.map((text) => h("p.hand", {}, text)),
  ];
  const leads = first?.action === "name" || first?.action === "retry";
  return h(
    "div.ending",
    { role: "dialog", "aria-modal": true, "aria-label": headline, class: closing.lost && "lost" },
    h("div.body", { class: sharing && "paper", tabindex: 0, role: "group", "aria-label": headline }, told),
    h(
      "nav",
      { "data-list": true },
      leads && button(first, { class: "primary" }),
      sharing && passingOn(sharing, screen),
      (leads ? others : closing.entries).map((entry) => button(entry, { class: entry.action === "quit" && "leaving" })),
    ),
  );
}
