// Any game, as its log and its commands.

/** @import * as T from "../types.d.ts" */
import { h } from "../dom.js";
import { button, iconButton, remarks } from "../parts.js";

/** @param {T.Views["commands"]} view @param {import("../stack.js").Shown} screen */
export const commands = (view, screen) => [
  iconButton(screen.shared.menu, "menu"),
  h("p", {}, remarks(view.said)),
  view.options.map((each) => button(each)),
];
