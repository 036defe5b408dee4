// The chart of the journey: all the land that has been seen, on paper, with the way that was walked.

import { h } from "../../dom.js";
/** @import * as T from "../../types.d.ts" */
import { room } from "../../layout.js";
import { button, icon, sheet, sprite } from "../../parts.js";
import { cellAt, points } from "./cells.js";
import { paint } from "./paint.js";
import { cutStamps } from "./stamps.js";

/** The pixels to a cell when near and far, and the most that a canvas may have on a phone. */
const [NEAR, FAR, MOST_PIXELS] = [26, 9, 12e6];

/** @param {T.Views["chart"]} view */
export function chart({ survey: { title, land, player, ends, names }, zoom, near }) {
  const [[left, top], cell] = [land.origin, near ? NEAR : Math.max(FAR, Math.round(room.height / 56))];
  const [columns, rows] = [
    Math.max(player[0] - left + 24, ...land.rows.map((row) => row.length / 3)),
    land.rows.length,
  ];
  const scale = Math.min(NEAR, Math.floor(Math.sqrt(MOST_PIXELS / (columns * rows))));
  const known = points(left, top, columns, rows).map(([x, y]) => ({ x, y, tile: cellAt(land, x, y)?.known ?? "" }));
  const walked = known.filter(({ tile }) => tile === "tracks").map(({ x, y }) => `M${x} ${y}h0`);
  /** @param {string} family @param {string} id @param {T.grid.Point} point @param {Record<string, unknown>} props */
  const mark = (family, id, [x, y], props) =>
    sprite(family, id, {
      style: { left: `${(x - left + 0.5) * cell}px`, top: `${(y - top + 0.5) * cell}px` },
      ...props,
    });
  /** @param {HTMLCanvasElement} canvas @param {boolean} fresh */
  const drawn = (canvas, fresh) => fresh && cutStamps()?.then(() => paint(canvas, land, land.origin, scale, false));
  /** @param {HTMLElement} figure @param {boolean} fresh */
  const centre = (figure, fresh) => fresh && figure.scrollIntoView({ block: "center", inline: "center" });
  const places = known.filter(({ tile }) => tile in names);
  const kinds = [...new Set(places.map(({ tile }) => tile))];
  return sheet(
    title,
    { class: "chart" },
    h(
      "div.paper",
      { tabindex: 0, role: "img", "aria-label": title, "data-first": true },
      h(
        "div.map",
        { style: { width: `${columns * cell}px`, height: `${rows * cell}px`, "--mark": `${16 + cell}px` } },
        h("canvas", { key: `${Boolean(cutStamps())}`, width: columns * scale, height: rows * scale, drawn }),
        h("svg", { viewBox: `${left - 0.5} ${top - 0.5} ${columns} ${rows}` }, h("path", { d: walked.join("") })),
        places.map(({ x, y, tile }) => mark("places", tile, [x, y], { title: names[tile] })),
        ends.map((each) => mark("places", "target", each, {})),
        mark("figures", "you", player, { key: `${cell} ${room.width}`, class: "you", drawn: centre }),
      ),
    ),
    h(
      "div.legend",
      {},
      h(
        "p",
        {},
        kinds.map((tile) => h("span", {}, sprite("places", tile), names[tile])),
      ),
      button(zoom, { "data-repeats": true }, icon(near ? "minus" : "plus"), " ", zoom.label),
    ),
  );
}
