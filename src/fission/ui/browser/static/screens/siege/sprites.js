// The siege's sprites, each turned and scaled once.

/** @import * as T from "../../types.d.ts" */
/** @import { Picture } from "./canvas.js" */
import { art } from "../../art.js";
import { frozen, stamp } from "./canvas.js";

/** Sprites turn in so many steps. */
const STEPS = 36;
/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/** The sprite of a kind of enemy, or of tower. @param {T.siege.Scene | undefined} scene @param {string} kind */
export const enemyLook = (scene, kind) => scene?.breeds[kind]?.looks.find((each) => art("siege", each)) ?? "soldier";
export const towerLook = (/** @type {string} */ kind) => (art("siege", kind) ? kind : "gun");

/** A sprite, once it has loaded. @param {string} id */
export function image(id) {
  const address = art("siege", id);
  if (address && !images.has(id)) images.set(id, Object.assign(new Image(), { src: address }));
  return images.get(id)?.complete ? images.get(id) : undefined;
}

/** With the same middle, and less that is clear around it, which is quicker to draw. @param {HTMLCanvasElement} square */
function trimmed(square) {
  const side = square.width;
  const pixels = square.getContext("2d")?.getImageData(0, 0, side, side).data ?? [];
  let [left, top] = [side >> 1, side >> 1];
  for (let n = 0; n < side * side; n++) {
    if (!pixels[4 * n + 3]) continue;
    const [x, y] = [n % side, Math.floor(n / side)];
    left = Math.min(left, x, side - 1 - x);
    top = Math.min(top, y, side - 1 - y);
  }
  return stamp(side - 2 * left, side - 2 * top, (pen) => pen.drawImage(square, -left, -top));
}

export class Sprites {
  /** @type {Map<string, Picture>} */
  #made = new Map();
  #scale;
  /** Made false by asking for a sprite that has yet to load. */
  complete = true;

  /** @param {number} scale from the field's pixels to the canvas's */
  constructor(scale) {
    this.#scale = scale;
  }

  /** @param {string} id @param {number} angle clockwise from east @param {number} size in the field's pixels */
  get(id, angle = 0, size = 64, shadow = false) {
    const step = Math.round((angle * STEPS) / (2 * Math.PI));
    const name = `${id} ${step} ${size} ${shadow}`;
    const source = this.#made.has(name) ? undefined : image(id);
    if (source) {
      const side = Math.ceil(size * this.#scale);
      const made = stamp(side, side, (pen) => {
        pen.translate(side / 2, side / 2);
        pen.rotate((2 * Math.PI * step) / STEPS);
        pen.drawImage(source, -side / 2, -side / 2, side, side);
        if (!shadow) return;
        Object.assign(pen, { globalCompositeOperation: "source-in", fillStyle: "#0006" });
        pen.fillRect(-side, -side, 2 * side, 2 * side);
      });
      this.#made.set(name, frozen(trimmed(made)));
    }
    this.complete &&= this.#made.has(name);
    return this.#made.get(name);
  }
}
