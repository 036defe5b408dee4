// The transcript, in which things and exits are links.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { animated } from "../../layout.js";
import { button } from "../../parts.js";

/** A link wraps with the line, as a button would not. @param {T.prose.Run} run */
function link({ text, action, kind }) {
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (event.target instanceof HTMLElement) event.target.click();
  }
  return action ? h("a", { role: "button", tabindex: 0, class: kind, "data-act": action, onkeydown }, text) : text;
}

/** @param {T.prose.Paragraph} paragraph */
const paragraph = ({ kind, runs }) =>
  kind === "room" ? h("h2", {}, runs.map(link)) : h("p", { class: kind }, runs.map(link));

/** Show the end, or the start of a reply that is longer than the page. @param {HTMLElement} scroller @param {boolean} smooth */
function showLatest(scroller, smooth) {
  const latest = scroller.querySelector("article:last-of-type");
  const top = latest instanceof HTMLElement && latest.previousElementSibling?.matches("article") ? latest.offsetTop : 0;
  scroller.scrollTo({ top, behavior: smooth && animated() ? "smooth" : "instant" });
}

/** @param {T.pointing.Prose} prose @param {Record<string, any>} memory @param {boolean} focused */
export function page({ title, passages, hinted }, memory, focused) {
  const latest = passages.at(-1)?.key;
  /** @param {HTMLElement} scroller @param {boolean} fresh */
  function drawn(scroller, fresh) {
    if (fresh) new ResizeObserver(() => showLatest(scroller, false)).observe(scroller);
    else if (latest !== memory.latest) showLatest(scroller, true);
    memory.latest = latest;
  }
  return h(
    "div.page",
    { tabindex: 0, role: "group", "aria-label": title, "data-first": focused, drawn },
    title && h("div.masthead", {}, title),
    passages.map(({ key, paragraphs }) => h("article", { key }, paragraphs.map(paragraph))),
    hinted && button(hinted, { class: "primary" }),
  );
}

/** The latest reply, for a screen reader. @param {T.pointing.Prose} prose */
export function announcement({ passages }) {
  const { key, paragraphs = [] } = passages.at(-1) ?? {};
  const texts = paragraphs.map(({ runs }) => runs.map(({ text }) => text).join(""));
  return h("div.unseen", { key: "live", "aria-live": "polite" }, h("span", { key }, texts.join(" ")));
}
