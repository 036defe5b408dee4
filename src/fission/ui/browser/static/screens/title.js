// The first screen: The Fission's, or a work's own.

/** @import * as T from "../types.d.ts" */
import { h } from "../dom.js";
import { button } from "../parts.js";

/** @param {string} name */
const backdrop = (name) => new URL(`../art/title/${name}.svg`, import.meta.url).href;

/** @param {T.Views["title"]} view */
export const title = (view) =>
  h(
    "div.title",
    { class: view.is_work ? "work" : "game" },
    view.is_work
      ? view.cover && h("img.backdrop", { src: view.cover, alt: "" })
      : h(
          "picture",
          {},
          h("source", { media: "(orientation: portrait)", srcset: backdrop("tall") }),
          h("img.backdrop", { src: backdrop("wide"), alt: "" }),
        ),
    h("header", {}, h("h1", {}, view.title), h("p", {}, view.byline)),
    h(
      "nav",
      { "data-list": true },
      view.entries.map((entry, index) =>
        button(entry, { class: index ? entry.action : `primary ${entry.action}`, "data-first": !index }),
      ),
    ),
  );
