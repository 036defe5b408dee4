// A wide view of a region at an hour. It fills whatever it is put in.

import { art } from "../../art.js";
import { h } from "../../dom.js";
import { sprite } from "../../parts.js";

/** @type {Record<string, [family: string, id: string]>} */
const FIGURES = { player: ["figures", "you"], amy: ["figures", "amy"], fire: ["places", "fire"] };

/** @param {string} region @param {string} depth */
function skyline(region, depth) {
  const address = art("land", `${region}_${depth}`);
  return address && h("div.skyline", { class: depth, style: { "mask-image": `url(${address})` } });
}

/** @param {string[]} layers from `layers_of`: the sky (`dawn`, `day`, `sun` or `moon`), the region, and who is there */
export const backdrop = ([sky = "day", region = "ruins", ...there]) =>
  h(
    "div.backdrop",
    { "data-sky": sky, "data-region": region, "aria-hidden": true },
    h("div.orb"),
    skyline(region, "far"),
    skyline(region, "near"),
    h(
      "div.foreground",
      {},
      there.map((name) => sprite(...(FIGURES[name] ?? ["places", name]), { class: name })),
    ),
  );
