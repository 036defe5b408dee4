// Styled text, and its typing. All of a line is laid out from the start, so that no word moves.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";

/** A piece of text in one style. With `at`, its place in the line, it is typed. @param {string} text @param {T.text.Style} look @param {number} [at] */
export function run(text, look, at) {
  const style = {
    color: look.colour,
    "font-weight": look.bold ? "bold" : "",
    "font-style": look.italic ? "italic" : "",
    "font-size": look.scale === 1 ? "" : `${look.scale}em`,
    "text-decoration": [look.underlined && "underline", look.struck && "line-through"].filter(Boolean).join(" "),
  };
  if (at === undefined) return h("span", { style }, text);
  return h("span", { style, "data-at": at, "data-text": text }, h("span"), h("span.untyped"));
}

/** A page's line, to be typed. @param {T.scene.PageView} page */
export function line({ text, styles }) {
  const letters = [...text];
  return styles.map(([at, look], index) => run(letters.slice(at, styles[index + 1]?.[0]).join(""), look, at));
}

/** @param {Element} root @param {number} count */
function reveal(root, count) {
  for (const each of root.querySelectorAll("[data-at]")) {
    const letters = [...(each.getAttribute("data-text") ?? "")];
    const cut = Math.max(0, count - Number(each.getAttribute("data-at")));
    const parts = [letters.slice(0, cut), letters.slice(cut)];
    for (const [index, part] of [...each.children].entries()) part.textContent = parts[index]?.join("") ?? "";
  }
}

/**
 * Type on as far as the game allows, from where the last call left off.
 * @param {Element} root @param {T.Views["story"]} view @param {Record<string, any>} memory
 */
export function type(root, { number, typing, stage }, memory) {
  const page = `${number} ${stage.change?.id}`;
  let before = performance.now();
  function step() {
    const now = performance.now();
    memory.typed = typing.rate
      ? Math.min(typing.end, memory.typed + (typing.rate * (now - before)) / 1000)
      : typing.end;
    before = now;
    reveal(root, Math.floor(memory.typed));
    const busy = memory.typed < typing.end;
    root.toggleAttribute("data-typing", busy);
    if (busy && root.isConnected) memory.frame = requestAnimationFrame(step);
  }
  cancelAnimationFrame(memory.frame);
  memory.typed = Math.max(typing.start, memory.page === page ? memory.typed : 0);
  memory.page = page;
  step();
}
