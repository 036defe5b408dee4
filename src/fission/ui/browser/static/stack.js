// Draws the game's screens, and keeps the focus and the browser's Back in step with them.

/** @import { Frame } from "./messages.d.ts" */
/** @import * as T from "./types.d.ts" */
import { h, part, patch } from "./dom.js";
import { title } from "./screens/title.js";
import { act, offered } from "./taps.js";

/**
 * A screen as its drawer sees it. `memory` is the drawer's own, and lasts while the screen is on show.
 * @typedef {T.messages.Screen & { turn: number, covered: boolean, memory: Record<string, any>, redraw: () => void }} Shown
 */

/** Our entry in the history waits so long to be used again, since browsers limit how often one may be made. */
const ENTRY_KEPT_MS = 2000;

const screens = part("screens");
/** @type {Record<string, unknown>} The title does not wait for the others. */
let drawers = { title };
/** @type {Shown[]} */
let shown = [];
/** @type {Map<number, string>} The action of the button that last had the focus, on each screen. */
const focused = new Map();
let forgetting = 0;

/** A screen can take the focus, so it goes by its heading, or else by the site's title. @param {HTMLElement} screen */
function name(screen) {
  const label = screen.querySelector("h1, h2")?.firstChild?.textContent || document.title;
  if (screen.ariaLabel !== label) screen.ariaLabel = label;
}

/** @param {Shown} screen */
function drawn(screen) {
  const draw = /** @type {(view: unknown, screen: Shown) => import("./dom.js").Child} */ (drawers[screen.kind]);
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && act("close");
  const props = { key: screen.id, inert: screen.covered, tabindex: -1, "data-kind": screen.kind, drawn: name };
  return h(
    "section.screen",
    screen.is_dialog ? { ...props, class: "dialog", onclick } : props,
    draw(screen.view, screen),
  );
}

/** Fetch the scripts and the styles of all the other screens. */
export async function fetchScreens() {
  const href = new URL("screens.css", import.meta.url).href;
  const styled = new Promise((onload, fail) => {
    const onerror = () => fail(new Error(href));
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
  [{ DRAWERS: drawers }] = await Promise.all([import("./screens/index.js"), styled]);
}

export const redraw = () => patch(screens, shown.map(drawn));

/** Give the focus to what asks for it, unless it is still on the top screen. @param {Shown} top @param {boolean} changed */
function keepFocus(top, changed) {
  const screen = screens.lastElementChild;
  if (!screen || (!changed && screen.contains(document.activeElement))) return;
  const last = top.is_dialog && focused.get(top.id);
  const earlier = last && screen.querySelector(`[data-act="${CSS.escape(last)}"]`);
  const target = earlier || screen.querySelector("[data-first]") || screen.querySelector(".body") || screen;
  if (target instanceof HTMLElement) target.focus({ preventScroll: !top.is_dialog });
}

/** While something can be closed, the browser's history has one entry of ours, so that Back closes it. @param {boolean} closable */
function keepHistory(closable) {
  clearTimeout(forgetting);
  if (closable && !history.state) history.pushState("open", "");
  if (!closable && history.state) forgetting = window.setTimeout(forgetEntry, ENTRY_KEPT_MS);
}

function forgetEntry() {
  if (!history.state) return;
  history.replaceState(null, "");
  history.back();
}

/** @param {Frame} frame */
export function show({ screens: news, turn }) {
  const before = shown;
  shown = news.map((screen, index) => {
    const { view, memory = {} } = before.find(({ id }) => id === screen.id) ?? {};
    return { ...screen, view: screen.view ?? view, turn, covered: index < news.length - 1, memory, redraw };
  });
  const [top, was] = [shown.at(-1), before.at(-1)];
  if (!top) return;
  const changed = turn !== was?.turn || top.id !== was.id;
  offered(top.id, turn);
  if (changed || news.some(({ view }) => view)) redraw();
  keepFocus(top, changed);
  if (changed || top.closable !== was?.closable) keepHistory(top.closable);
}

addEventListener("popstate", () => shown.at(-1)?.closable && act("close", true));
screens.addEventListener("focusin", ({ target }) => {
  const [action, top] = [target instanceof HTMLElement && target.dataset.act, shown.at(-1)];
  if (top && action && action !== "close") focused.set(top.id, action);
});
