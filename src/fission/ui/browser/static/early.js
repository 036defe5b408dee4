// Shows the title before the game has loaded, and keeps a tap on it. The title is the one that the game
// foretold on the last visit, or else the one that was drawn as the site was exported.

/** @import { Request } from "./messages.d.ts" */
/** @import * as T from "./types.d.ts" */
import { part } from "./dom.js";
import { site } from "./site.js";

const KEY = `fission-title ${site.id}`;

/** @type {T.menu.Entry[]} */
let entries = [];
/** @type {Request | undefined} */
let kept;

/** @param {T.messages.NextTitle} title */
export function remember(title) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...title, bundle: site.bundle }));
  } catch {} // the next visit begins with the exported title
}

/** @returns {Partial<T.messages.NextTitle & { bundle: string }>} */
function remembered() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Nothing, if the game will begin with something else, such as a splash screen. @returns {T.messages.Frame | undefined} */
export function earlyFrame() {
  const { language = document.documentElement.lang, screen: last, bundle } = remembered();
  const screen = bundle === site.bundle || last === null ? last : site.titles?.[language];
  if (!screen) return;
  entries = /** @type {T.Views["title"]} */ (screen.view).entries;
  const lasting = { effects: [], animations: true, interval: null, said: null, next_title: null };
  return { type: "Frame", language, screens: [screen], turn: 1, ...lasting };
}

/** Keep a choice from the menu, in place of any earlier one. Returns whether the request is dealt with. @param {Request} request */
export function keep(request) {
  if (request.type !== "Acted" && request.type !== "Pressed") return false;
  const chosen = entries.find(({ action, key }) =>
    request.type === "Acted" ? action === request.action : key === request.key.toLowerCase(),
  );
  if (!chosen) return request.type === "Pressed"; // a key that was pressed blindly must not reach the game
  kept = request;
  for (const each of part("screens").querySelectorAll("[data-act]")) {
    each.ariaBusy = each.getAttribute("data-act") === chosen.action ? "true" : null;
  }
  return true;
}

export const keptRequest = () => kept;
