// What stands still on the field: the land, the ways across it, and the towers' bases. It is drawn in the field's pixels.

/** @import * as T from "../../types.d.ts" */
import { circle } from "./canvas.js";
import { image } from "./sprites.js";

export const [COLUMNS, ROWS, TILE] = [20, 13, 64];
const [WIDTH, HEIGHT] = [COLUMNS * TILE, ROWS * TILE];

/** The middle of a column or a row. @param {number} tile */
export const middle = (tile) => tile * TILE + TILE / 2;
/** From 0 to 1, and the same each time. @param {number} seed */
export const chance = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
/** Whether all that the ground shows has loaded. @param {T.siege.Scene} scene */
export const isLoaded = ({ scenery }) => ["gate", "base", ...scenery.props.map(([id]) => id)].map(image).every(Boolean);

/** @param {CanvasRenderingContext2D} pen @param {string} id @param {number} x @param {number} y */
function put(pen, id, x, y, size = TILE) {
  const source = image(id);
  if (source) pen.drawImage(source, x - size / 2, y - size / 2, size, size);
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} radius @param {string} colour */
function glow(pen, x, y, radius, colour) {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, colour);
  light.addColorStop(1, `${colour.slice(0, 7)}00`);
  pen.fillStyle = light;
  circle(pen, x, y, radius).fill();
}

/** @param {CanvasRenderingContext2D} pen @param {T.siege.Scene} scene */
export function drawLand(pen, scene) {
  Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  for (const [colour, x, y, width, height, radius] of scene.scenery.patches) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, width, height, radius);
    pen.fill();
  }
  for (let n = 0; n < COLUMNS * ROWS; n++) {
    const [x, y] = [n % COLUMNS, Math.floor(n / COLUMNS)];
    pen.fillStyle = (x + y) % 2 ? "#ffffff05" : "#00000006";
    pen.fillRect(x * TILE, y * TILE, TILE, TILE);
  }
  for (const [id, x, y, size] of scene.scenery.props) put(pen, id, x, y, size);
  if (scene.has_flyers) {
    Object.assign(pen, { strokeStyle: "#f28f3b99", lineWidth: 5 }).setLineDash([0, 20]);
    pen.stroke(new Path2D(`M32 32L${WIDTH - 32} ${HEIGHT - 32}`));
    pen.setLineDash([]);
  }
  glow(pen, 32, 32, 190, "#e8452e70");
  glow(pen, 32, 32, 48, "#140604ff");
  glow(pen, WIDTH - 32, HEIGHT - 32, 260, "#ffcf7070");
  put(pen, "gate", WIDTH - 32, HEIGHT - 32);
}

/** @param {CanvasRenderingContext2D} pen @param {T.siege.Field} field @param {string} strokeStyle */
export function drawRoute(pen, { route }, strokeStyle) {
  Object.assign(pen, { strokeStyle, lineWidth: 4, lineCap: "round", lineJoin: "round" });
  for (let n = 1; n + 1 < route.length; n += 2) {
    const [[x, y], [toX, toY]] = [route[n], route[n + 1]];
    const [dx, dy] = [toX - x, toY - y];
    const start = `M${middle(x) - 4 * dx + 8 * dy} ${middle(y) - 4 * dy + 8 * dx}`;
    pen.stroke(new Path2D(`${start}l${8 * (dx - dy)} ${8 * (dy - dx)}l${-8 * (dx + dy)} ${-8 * (dy + dx)}`));
  }
}

/** The lamp shows the power by its length and its colour. @param {CanvasRenderingContext2D} pen @param {number} level @param {number | null} power */
export function drawBase(pen, level, power) {
  put(pen, "base", 0, 0);
  if (power !== null) {
    Object.assign(pen, { strokeStyle: power > 0.7 ? "#f4ecd0" : power > 0.4 ? "#ffac50" : "#ff6b57", lineWidth: 3 });
    pen.beginPath();
    pen.arc(0, 0, 23, -Math.PI / 2, Math.PI * (2 * Math.max(0.08, power) - 0.5));
    pen.stroke();
  }
  if (level < 2) return;
  Object.assign(pen, { strokeStyle: "#ffd25e", fillStyle: "#ffd25e", lineWidth: level + 1 });
  pen.beginPath();
  pen.roundRect(-28, -28, 56, 56, 12);
  pen.stroke();
  pen.strokeStyle = "#14191d";
  for (let n = 0; n < level; n++) {
    circle(pen, 14 * n - 7 * (level - 1), 25, 5).stroke();
    pen.fill();
  }
}
