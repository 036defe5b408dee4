// Pictures as bitmaps, which a canvas copies far faster than it draws an SVG.

import { art } from "../../art.js";

/** How many pictures `art/land` has of each kind of scenery. @type {Record<string, number>} */
const VARIANTS = { rubble: 7, trees: 5, dunes: 3, crater: 3, ruins: 3, desert: 5, dead_forest: 3, fallout: 3 };
const SIDE = 112;
export const HAZE = "#cfc6bc";

/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();
/** @type {Promise<unknown> | undefined} */
let cutting;

/** @param {string} name @param {(pen: CanvasRenderingContext2D) => void} draw */
function cut(name, draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d");
  if (pen) draw(pen);
  stamps.set(name, canvas);
}

/** A round patch that fades out from `solid` of its radius. @param {string} name @param {string} colour @param {number} solid */
const cutPuff = (name, colour, solid) =>
  cut(name, (pen) => {
    const fading = pen.createRadialGradient(SIDE / 2, SIDE / 2, (solid * SIDE) / 2, SIDE / 2, SIDE / 2, SIDE / 2);
    fading.addColorStop(0, colour);
    fading.addColorStop(1, `${colour}00`);
    pen.fillStyle = fading;
    pen.fillRect(0, 0, SIDE, SIDE);
  });

/** @param {string} family @param {string} id */
async function cutPicture(family, id) {
  const image = Object.assign(new Image(), { src: art(family, id) });
  await image.decode();
  cut(id, (pen) => pen.drawImage(image, 0, 0, SIDE, SIDE));
}

/** Settles once all are ready, and is nothing until the art has arrived. */
export function cutStamps() {
  if (!cutting && art("places", "searched")) {
    cutPuff("haze", HAZE, 0.35);
    cutPuff("cloud", "#ece6dc", 0);
    const ids = Object.entries(VARIANTS).flatMap(([kind, length]) => Array.from({ length }, (_, n) => `${kind}_${n}`));
    cutting = Promise.all([cutPicture("places", "searched"), ...ids.map((id) => cutPicture("land", id))]);
  }
  return cutting;
}

/** `which` is from 0 to 1, and chooses among a kind's variants. @param {string} kind */
export const stampOf = (kind, which = 0) =>
  stamps.get(kind in VARIANTS ? `${kind}_${Math.floor(which * (VARIANTS[kind] ?? 0))}` : kind);
