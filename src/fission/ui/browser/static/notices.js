// What the page has to say about itself: its storage, its link and its loading.

import { part } from "./dom.js";
import { word } from "./site.js";

/** Show one of the site's words, or with none take the last back. Returns whether the game is over here. @param {string} name */
export function notify(name, detail = "") {
  const text = `${word(name)} ${detail}`.trim();
  const over = name === "failed" || name === "elsewhere";
  if (part("warning").textContent === text) return over;
  part("warning").textContent = text;
  part("notice").hidden = !text;
  part("notice").className = over ? "over" : "";
  part("heed").textContent = word(name === "failed" ? "retry" : over ? "reload" : "dismiss");
  part("heed").onclick = () => (over ? location.reload() : part("notice").toggleAttribute("hidden", true));
  return over;
}

/** Safari, and every browser on iOS, keeps the storage of another site's frame only until it closes. */
export function warnIfFramed() {
  const webKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);
  if (!webKit || [...location.ancestorOrigins].every((origin) => origin === location.origin)) return;
  part("forgets").textContent = word("framed");
  part("tab").textContent = word("tab");
  part("stay").textContent = word("dismiss");
  part("stay").onclick = () => part("framed").remove();
  part("framed").hidden = false;
}
