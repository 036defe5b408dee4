// What `page.py` has written into the page: the site's facts, and the words that are needed without the game.

import { part } from "./dom.js";

/** @type {import("./messages.d.ts").Site} */
export const site = JSON.parse(part("site").textContent);

if (navigator.language.slice(0, 2) in site.words) document.documentElement.lang = navigator.language.slice(0, 2);

/** @param {string} name */
export const word = (name) => site.words[document.documentElement.lang]?.[name] ?? "";
