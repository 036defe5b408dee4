// The page that follows a game's end.

/** @import * as T from "../types.d.ts" */
import { h } from "../dom.js";
import { button } from "../parts.js";

/** @param {T.Views["closing"]} view */
export const closing = ({ closing }) => [h("h1", {}, closing.headline), closing.entries.map((each) => button(each))];
