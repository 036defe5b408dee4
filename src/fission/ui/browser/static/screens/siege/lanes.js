// Draws the four lanes. Each has a canvas of its own, so that a layout may put them under two thumbs.

/** @import * as T from "../../types.d.ts" */
/** @import { Picture } from "./canvas.js" */
import { frozen, Surface, stamp } from "./canvas.js";

const COLOURS = ["#f4ecd0", "#7cc7e8", "#7cc7e8", "#f4ecd0"];
/** @type {Record<string, string>} */
const VERDICTS = { perfect: "#ffd25e", good: "#9bd46a", missed: "#ff6b57", stray: "#ff6b57" };
/** In CSS pixels: the height of a note, and the room below the line. */
const [NOTE, BELOW] = [20, 26];
const FLASH_MS = 200;

/** How far the notes have fallen by this time, from where the view has them. @param {number[][]} falls @param {number} ms */
function fallen(falls, ms) {
  const next = falls.findIndex(([time], n) => n === falls.length - 1 || (n > 0 && time >= ms));
  const [[start, from], [end, to]] = [falls[next - 1], falls[next]];
  return from + ((to - from) * (ms - start)) / (end - start);
}

/** @param {number} width @param {number} density @param {string} colour */
const notePicture = (width, density, colour) =>
  stamp(width, NOTE * density, (pen) => {
    for (const [fillStyle, height] of /** @type {const} */ ([
      ["#0008", NOTE],
      [colour, NOTE - 4],
    ])) {
      pen.beginPath();
      pen.roundRect(3 * density, 0, width - 6 * density, height * density, 7 * density);
      Object.assign(pen, { fillStyle }).fill();
    }
  });

/** The beam of a lane that is pressed. @param {number} width @param {number} height */
const lightPicture = (width, height) =>
  stamp(width, height, (pen) => {
    const light = pen.createLinearGradient(0, 0, 0, height);
    light.addColorStop(0, "#ffac5000");
    light.addColorStop(1, "#ffac5080");
    Object.assign(pen, { fillStyle: light }).fillRect(0, 0, width, height);
  });

export class LanesPainter {
  down = [false, false, false, false];
  /** @type {{ surface: Surface, version: number, still?: unknown, note?: Picture, light?: Picture, at: number, verdict: string }[]} */
  #lanes = [];

  /** @param {HTMLElement} root */
  attach(root) {
    this.#lanes = [...root.querySelectorAll(".lane canvas")].map((canvas) => {
      return { surface: new Surface(canvas, { alpha: false }), version: 0, at: -Infinity, verdict: "" };
    });
  }

  /** @param {T.Views["siege"]} view */
  notice({ flashes }) {
    for (const flash of flashes) {
      if ("lane" in flash) Object.assign(this.#lanes[flash.lane] ?? {}, { at: performance.now(), verdict: flash.type });
    }
  }

  /** @param {T.siege.Scene} scene @param {T.Views["siege"]} view @param {number} ms @param {number} now */
  draw(scene, view, ms, now) {
    const fall = fallen(view.lanes.falls, ms);
    for (const [number, lane] of this.#lanes.entries()) {
      const { pen, width, height, density, version } = lane.surface;
      const gone = Math.max(0, now - lane.at) / FLASH_MS;
      const notes = view.lanes.notes.filter((note) => note.lane === number && note.head - fall < 1.1 * scene.sight);
      const state = gone < 1 ? now : `${notes.length && ms} ${notes.length} ${scene.sight} ${this.down[number]}`;
      if (!width || !height || (state === lane.still && version === lane.version)) continue;
      const line = height - BELOW * density;
      if (version !== lane.version) {
        [lane.note, lane.light] = [notePicture(width, density, COLOURS[number]), lightPicture(width, line / 2)].map(
          frozen,
        );
      }
      [lane.still, lane.version] = [state, version];
      const heightOf = (/** @type {number} */ distance) => Math.round(line * (1 - (distance - fall) / scene.sight));
      pen.fillStyle = number % 3 ? "#14151f" : "#0e0c13";
      pen.fillRect(0, 0, width, height);
      if (lane.light && (this.down[number] || notes[0]?.held)) pen.drawImage(lane.light.image, 0, Math.round(line / 2));
      pen.fillStyle = "#ffac50";
      pen.fillRect(0, line - 2 * density, width, 4 * density);
      for (const { head, tail, held } of notes) {
        const y = held ? line : heightOf(head);
        if (tail !== null) {
          const top = Math.min(y, Math.max(-8 * density, heightOf(tail)));
          pen.fillStyle = `${COLOURS[number]}${held ? "c0" : "70"}`;
          pen.fillRect(Math.round(width * 0.2), top, Math.round(width * 0.6), y - top);
          pen.fillStyle = COLOURS[number];
          pen.fillRect(Math.round(width * 0.2), top - 3 * density, Math.round(width * 0.6), 6 * density);
        }
        if (lane.note) pen.drawImage(lane.note.image, 0, y - (NOTE / 2 - 2) * density);
      }
      if (gone < 1)
        drawVerdict(pen, lane.verdict, width / 2, line, (12 + 12 * gone) * density, (6 - 5 * gone) * density);
    }
  }
}

/** A hit is a diamond, and anything else a cross. @param {CanvasRenderingContext2D} pen @param {string} verdict @param {number} x @param {number} y @param {number} size @param {number} lineWidth */
function drawVerdict(pen, verdict, x, y, size, lineWidth) {
  const diamond = `M${x - size} ${y}l${size} ${-size}l${size} ${size}l${-size} ${size}z`;
  const cross = `M${x - size / 2} ${y - size / 2}l${size} ${size}m0 ${-size}l${-size} ${size}`;
  Object.assign(pen, { strokeStyle: VERDICTS[verdict], lineWidth });
  pen.stroke(new Path2D(verdict === "perfect" || verdict === "good" ? diamond : cross));
}
