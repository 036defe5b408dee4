// A scene of the journey. Its backdrop fills a screen of any shape, and its people stand where they can be seen.

/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
import { h } from "../../dom.js";
import { backdrop } from "../road/backdrop.js";

/** @param {T.Views["story"]} view @param {Shown} screen */
export function tableau({ stage: { size, pictures }, page, land }, { memory }) {
  const place = pictures.find(({ width }) => width >= size[0])?.file;
  if (place !== memory.places?.[1]) memory.places = [memory.places?.[1], place]; // the last lies under the new
  const people = pictures.filter(({ width }) => width < size[0]);
  const someoneSpeaks = people.some(({ tag }) => tag === page.figure);
  return [
    h(
      "div.scenery",
      {},
      land && backdrop(land),
      place && memory.places.map((/** @type {string} */ src) => src && h("img", { key: src, src, alt: "" })),
    ),
    h(
      "div.cast",
      { style: { "--count": people.length } },
      people.map(({ tag, file, x, width }) =>
        h("img", {
          key: tag,
          src: file,
          alt: "",
          draggable: "false",
          class: tag === page.figure ? "speaks" : someoneSpeaks ? "listens" : "",
          "data-side": x + width / 2 < size[0] / 2 ? "left" : "right",
          style: { "--along": x / (size[0] - width) },
        }),
      ),
    ),
  ];
}
