// Shows the game's cells as real text, and its pictures over them.

/** @import { Frame, Layer, Run, Stage } from "./messages.d.ts" */

/** In pixels: the narrowest cell that is easy to read, and a comfortable one. */
const [READABLE, COMFORTABLE] = [7.5, 10];
/** A cell's height, in its widths. */
const [FLATTEST, TALLEST] = [1.8, 2.1];
/** The width of a cell that `?fontsize=` asks for. */
const ASKED = 0.6 * Math.max(0, Number(new URLSearchParams(location.search).get("fontsize")));

/** The cells for a window: at least 80x24, or on an upright phone 40x30. @param {number} width @param {number} height */
export function layOut(width, height) {
  const lying = Math.min(width / 80, height / 24 / FLATTEST);
  const upright = Math.min(width / 40, height / 30 / FLATTEST);
  const wide = lying >= Math.min(READABLE, upright);
  const roomy = Math.max(COMFORTABLE, Math.min(width / 104, height / 30 / TALLEST));
  const cell = Math.min(wide ? lying : upright, ASKED || roomy);
  const columns = Math.min(Math.floor(width / cell + 0.01), wide ? 400 : 79);
  const rows = Math.min(Math.max(wide ? 24 : 30, Math.floor(height / cell / TALLEST)), 150);
  return { columns, rows, cell, line: Math.max(1, Math.floor(height / rows)) };
}

/** A monospaced letter's width, in font sizes. @param {string} family */
function advanceOf(family) {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (context) context.font = `100px ${family}`;
  return context ? context.measureText("0").width / 100 : 0.6;
}

/** @param {Run} run */
function spanOf([text, cells, kind, style]) {
  const span = document.createElement("span");
  span.textContent = text;
  span.className = kind;
  span.style.cssText = `${style};--n:${cells}`;
  return span;
}

/** @param {HTMLElement} element @param {number[]} box @param {(length: number, upright: number) => string} unit */
function place(element, box, unit) {
  const [left, top, width, height] = box.map((length, index) => unit(length, index % 2));
  Object.assign(element.style, { left, top, width, height });
}

export class Grid {
  #rows;
  #stage;
  #shown = "";
  layout = layOut(800, 600);

  /** @param {HTMLElement} rows @param {HTMLElement} stage */
  constructor(rows, stage) {
    this.#rows = rows;
    this.#stage = stage;
  }

  resize() {
    const root = document.documentElement;
    this.layout = layOut(root.clientWidth, root.clientHeight);
    const { columns, cell, line } = this.layout;
    const font = cell / advanceOf(getComputedStyle(this.#rows).fontFamily);
    for (const [name, pixels] of Object.entries({ cell, line, font, width: columns * cell })) {
      root.style.setProperty(`--${name}`, `${pixels}px`);
    }
  }

  /** @param {MouseEvent} event */
  cellAt({ clientX, clientY }) {
    const { left, top } = this.#rows.getBoundingClientRect();
    return { x: Math.floor((clientX - left) / this.layout.cell), y: Math.floor((clientY - top) / this.layout.line) };
  }

  /** @param {Frame} frame */
  paint({ rows, height, stage }) {
    const lines = this.#rows.children;
    while (lines.length < height) this.#rows.append(document.createElement("div"));
    while (lines.length > height) this.#rows.lastElementChild?.remove();
    for (const [y, runs] of Object.entries(rows)) lines[+y]?.replaceChildren(...runs.map(spanOf));
    if (this.#shown !== JSON.stringify(stage)) this.#showStage(stage);
    this.#shown = JSON.stringify(stage);
  }

  /** @param {Stage | null} stage */
  #showStage(stage) {
    this.#stage.hidden = !stage;
    if (!stage) return;
    place(this.#stage, stage.box, (cells, upright) => `calc(${cells} * var(--${upright ? "line" : "cell"}))`);
    this.#stage.style.clipPath = `inset(0 0 ${100 - (100 * stage.shown) / stage.box[3]}% 0)`;
    const spare = new Set(this.#stage.querySelectorAll("img"));
    this.#stage.replaceChildren(...stage.layers.map((layer) => this.#layer(layer, spare)));
  }

  /** A picture that is already on show is kept, so that it does not flicker. @param {Layer} layer @param {Set<HTMLImageElement>} spare */
  #layer({ url, colour, box, opacity, flipped, crop }, spare) {
    const kept = [...spare].find((image) => image.getAttribute("src") === url);
    if (kept) spare.delete(kept);
    const element = kept ?? (url ? Object.assign(new Image(), { src: url, alt: "" }) : document.createElement("div"));
    const [x, y, across, down] = crop ?? [0, 0, 1, 1];
    const [width, height] = [box[2] / across, box[3] / down];
    const left = box[0] - (flipped ? 1 - x - across : x) * width;
    place(element, [left, box[1] - y * height, width, height], (share) => `${100 * share}%`);
    const clipPath = crop
      ? `inset(${[y, 1 - x - across, 1 - y - down, x].map((share) => `${100 * share}%`).join(" ")})`
      : "";
    Object.assign(element.style, { backgroundColor: colour, opacity, clipPath, scale: flipped ? "-1 1" : "" });
    return element;
  }
}
