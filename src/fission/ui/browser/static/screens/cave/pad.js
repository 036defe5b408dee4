// What the explorer knows of the cave, drawn twice: by lamplight, and in pencil on the sketch pad.

/** @import * as T from "../../types.d.ts" */
/** @import { Cell } from "../tiles.js" */
import { art } from "../../art.js";
import { h } from "../../dom.js";
import { sprite } from "../../parts.js";
import { facing } from "../steering.js";
import { cellsOf, squares, tiled } from "../tiles.js";

/** The first letters of the tiles that have been walked on, and of all that are not rock. */
const [TRODDEN, OPEN] = ["vgtr", "vgtrfdh"];
/** The pictures that lie on the floor, by their tiles' letters. */
const MARKS = { g: "dug", d: "doubtful", h: "hole", r: "roped", e: "entrance" };
/** The sketch pad shows at least so many cells each way. */
const LEAST_SPAN = 12;

/** @param {T.cave.Pad} pad @param {string} letters */
const cells = (pad, letters) => cellsOf(pad.rows, (letter) => letters.includes(letter), pad.origin);

/** @param {string} kind @param {Cell[]} way */
const line = (kind, way) => h(`polyline.${kind}`, { points: way.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" ") });

/** @param {string} id @param {Cell} cell */
const picture = (id, [x, y], size = 1) =>
  h("image", {
    key: `${id} ${x} ${y}`,
    class: id,
    href: art("cave", id),
    x: x + (1 - size) / 2,
    y: y + (1 - size) / 2,
    width: size,
    height: size,
  });

/** @param {T.cave.Pad} pad */
const marks = (pad) => Object.entries(MARKS).map(([letter, id]) => cells(pad, letter).map((cell) => picture(id, cell)));

/** @param {T.cave.Pad} pad */
const draughts = (pad) =>
  h(
    "g.draughts",
    {},
    pad.draughts.map(([[x, y], count]) => h("text", { x: x + 0.5, y: y + 0.68 }, count)),
  );

/** @param {T.Views["cave"]} view @param {Record<string, any>} memory */
export function lamplit({ pad, explorer, is_lost }, memory) {
  const [x, y] = pad.position;
  const [[left, top], width, height] = [pad.origin, pad.rows[0]?.length ?? 0, pad.rows.length];
  const box = { "--x": left, "--y": top, "--across": width, "--down": height };
  const anchor = pad.thread[0];
  const ground = h(
    "svg.placed",
    { viewBox: `${left} ${top} ${width} ${height}`, style: box },
    h("path.penumbra", { d: squares(cells(pad, OPEN)) }),
    tiled("cave-floor", cells(pad, OPEN), art("cave", "floor")),
    h("path.trodden", { d: squares(cells(pad, TRODDEN)) }),
    tiled("cave-rock", cells(pad, "w"), art("cave", "rock")),
    marks(pad),
    line("thread", pad.thread),
    anchor && picture("thread", anchor, 0.55),
    line("home", pad.home),
    draughts(pad),
  );
  /** @param {string} family @param {string} id @param {Cell} cell @param {string} kind */
  const placed = (family, id, [x, y], kind, key = kind) =>
    h("div.placed", { key, class: kind, style: { "--x": x, "--y": y } }, sprite(family, id));
  return [
    h("div.world", { style: { "--at-x": x, "--at-y": y } }, h("div.placed.origin"), ground),
    h("div.dark"),
    h(
      "div.world",
      { style: { "--at-x": x, "--at-y": y, "--facing": facing(memory, "explorer", x) } },
      pad.leads.map((cell) => placed("cave", "glint", cell, "lead", `${cell}`)),
      pad.deputy && placed("cave", "deputy", pad.deputy, "deputy"),
      placed(...explorer, pad.position, is_lost ? "explorer fallen" : "explorer", "explorer"),
    ),
  ];
}

/** @param {T.cave.Pad} pad */
export function pencilled(pad) {
  const [[left, top], width, height] = [pad.origin, pad.rows[0]?.length ?? 0, pad.rows.length];
  const [across, down] = [Math.max(width + 2, LEAST_SPAN), Math.max(height + 2, LEAST_SPAN)];
  const [x, y] = pad.position;
  return h(
    "svg.pencilled",
    { viewBox: `${left - (across - width) / 2} ${top - (down - height) / 2} ${across} ${down}`, "aria-hidden": true },
    h("path.untrodden", { d: squares(cells(pad, "f")) }),
    h("path.trodden", { d: squares(cells(pad, TRODDEN)) }),
    h("path.rock", { d: squares(cells(pad, "w")) }),
    marks(pad),
    line("thread", pad.thread),
    line("home", pad.home),
    draughts(pad),
    pad.leads.map((cell) => picture("glint", cell)),
    pad.deputy && picture("deputy", pad.deputy, 1.4),
    h("circle", { cx: x + 0.5, cy: y + 0.5, r: Math.max(0.45, across / 45) }),
  );
}
