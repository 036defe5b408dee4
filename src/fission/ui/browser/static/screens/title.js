// The first screen: The Fission's, or a work's own.

/** @import * as T from "../types.d.ts" */
import { h } from "../dom.js";
import { button } from "../parts.js";
import { act } from "../taps.js";
import { cover, ownTitle } from "./story/cover.js";
import { familyOf } from "./story/fonts.js";

/** @param {string} name */
export const backdrop = (name) => new URL(`../art/title/${name}.svg`, import.meta.url).href;

/** Hand the game the link to a journey, if the visitor came by one. */
function followLink() {
  if (!location.hash.startsWith("#seed=")) return;
  act(`link ${location.hash.slice(1)}`);
  history.replaceState(null, "", location.pathname + location.search);
}
addEventListener("hashchange", () => location.hash && location.reload());

/** @param {T.Views["title"]} view @param {import("../stack.js").Shown} screen */
export const title = (view, screen) =>
  ownTitle(view, screen) ??
  h(
    "div.title",
    {
      class: view.is_work ? "work" : "game",
      style: { "--serif": view.look?.font && familyOf(view.look.font) },
      drawn: followLink,
    },
    view.is_work
      ? cover(view)
      : h(
          "picture",
          {},
          h("source", { media: "(orientation: portrait)", srcset: backdrop("tall") }),
          h("img.backdrop", { src: backdrop("wide"), alt: "" }),
        ),
    h("header", {}, h("h1", {}, view.title), h("p", {}, view.byline), view.hint && h("p.hint", {}, view.hint)),
    h(
      "nav",
      { "data-list": true },
      view.entries.map((entry, index) =>
        button(entry, { class: index ? entry.action : `primary ${entry.action}`, "data-first": !index }),
      ),
    ),
  );
