// The saves, each with a picture of where it was made and the last line that was read.

/** @import * as T from "../types.d.ts" */
import { h } from "../dom.js";
import { button, icon, sheet } from "../parts.js";
import { backdrop } from "./road/backdrop.js";
import { still } from "./story/layers.js";

/** @param {T.menu.SaveRow} save @param {T.saves.Glimpse | null | undefined} glimpse */
const slot = ({ title, place, origin }, glimpse) => [
  h(
    "span.thumbnail",
    {},
    glimpse?.still ? still(glimpse.still) : glimpse?.land ? backdrop(glimpse.land) : icon("save"),
  ),
  h(
    "span.words",
    {},
    h("strong", {}, title),
    glimpse?.line && h("em", { dir: "auto" }, glimpse.line),
    h("small", {}, place),
    h("small", {}, origin),
  ),
];

/** @param {T.Views["saves"]} view */
export const saves = ({ menu, glimpses }) =>
  sheet(
    menu.title,
    {},
    menu.text?.map((text) => h("p", {}, text)),
    h(
      "div.slots",
      { "data-list": true },
      menu.entries.map((entry, index) => {
        const [save, props] = [menu.saves?.[index], { "data-first": !index }];
        if (save) return button(entry, { ...props, class: "slot" }, slot(save, glimpses[index]));
        return entry.action !== "back" && button(entry, props, entry.label, h("small", {}, entry.about));
      }),
    ),
    menu.commands?.map((each) => button(each, { class: "quiet" })),
  );
