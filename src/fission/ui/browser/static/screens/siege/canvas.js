// What the field and the lanes need of a canvas.

/** @typedef {{ image: CanvasImageSource, width: number, height: number }} Picture */

/** More pixels than so many to each of CSS's cost time, and are not seen in a moving picture. */
const SHARPEST = 2;

/** A canvas whose pixels follow its size on the page. */
export class Surface {
  width = 0;
  height = 0;
  /** Goes up whenever it has been resized, and so wiped. */
  version = 0;

  /** @param {Element | null} element @param {CanvasRenderingContext2DSettings} settings */
  constructor(element, settings = {}) {
    this.canvas = /** @type {HTMLCanvasElement} */ (element);
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", settings));
    this.density = 1;
    new ResizeObserver(() => {
      this.density = Math.min(SHARPEST, devicePixelRatio);
      this.canvas.width = this.width = Math.round(this.canvas.clientWidth * this.density);
      this.canvas.height = this.height = Math.round(this.canvas.clientHeight * this.density);
      this.version++;
    }).observe(this.canvas);
  }
}

/** A picture that is drawn once, to be copied. @param {number} width @param {number} height @param {(pen: CanvasRenderingContext2D) => void} paint */
export function stamp(width, height, paint) {
  const canvas = Object.assign(document.createElement("canvas"), { width: width || 1, height: height || 1 });
  paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  return canvas;
}

/** A picture that can no longer change, which takes a fraction of the time to copy. @param {HTMLCanvasElement} canvas */
export function frozen(canvas) {
  const { width, height } = canvas;
  if (!globalThis.OffscreenCanvas) return { image: canvas, width, height };
  const copy = new OffscreenCanvas(width, height);
  copy.getContext("2d")?.drawImage(canvas, 0, 0);
  return { image: copy.transferToImageBitmap(), width, height };
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} radius */
export function circle(pen, x, y, radius) {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  return pen;
}
