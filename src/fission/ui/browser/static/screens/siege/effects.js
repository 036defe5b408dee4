// What flashes on the field: each tower's own kind of shot, kills, thefts and the surge.

/** @import * as T from "../../types.d.ts" */
/** @import { FieldPainter } from "./field.js" */
import { circle } from "./canvas.js";
import { chance, middle } from "./ground.js";

/** A shot's colour, its width at full power, and its milliseconds. @type {Record<string, [string, number, number]>} */
const LOOKS = {
  gun: ["#c8ff96", 4, 110],
  laser: ["#6fd8ff", 9, 160],
  missile: ["#c3a8ff", 5, 300],
  sniper: ["#ffe278", 5, 260],
};
const FLASH_MS = 600;
/** In a crowded frame, only so many of the latest shots and flashes are drawn. */
const MOST = 12;

const lookOf = (/** @type {T.state.Tower} */ tower) => LOOKS[tower.kind] ?? LOOKS.gun;

export class Effects {
  /** @type {{ at: number, trace: T.siege.Trace }[]} */
  #traces = [];
  /** @type {{ at: number, flash: T.siege.SiegeView["flashes"][0] }[]} */
  #flashes = [];

  /** @param {T.Views["siege"]} view */
  notice({ traces, flashes }) {
    const at = performance.now();
    const own = flashes.filter((flash) => !("lane" in flash));
    this.#traces = [...traces.map((trace) => ({ at, trace })), ...this.#traces].slice(0, MOST);
    this.#flashes = [...own.map((flash) => ({ at, flash })), ...this.#flashes].slice(0, MOST);
  }

  /** Forgets what has faded. @param {number} now */
  isBusy(now) {
    this.#traces = this.#traces.filter(({ at, trace }) => now - at < lookOf(trace[1])[2]);
    this.#flashes = this.#flashes.filter(({ at }) => now - at < FLASH_MS);
    return this.#traces.length + this.#flashes.length > 0;
  }

  /** In the field's pixels. @param {CanvasRenderingContext2D} pen @param {T.siege.Scene} scene @param {T.siege.Field} field @param {number} now */
  drawShots(pen, scene, field, now) {
    for (const { at, trace } of this.#traces) drawTrace(pen, trace, Math.max(0, now - at), field.power ?? 1);
    for (const [tower, x, y] of field.shots) {
      pen.fillStyle = lookOf(tower)[0];
      circle(pen, x, y, 6).fill();
    }
    for (const { at, flash } of this.#flashes) {
      const gone = Math.max(0, now - at) / FLASH_MS;
      if (flash.type === "surged") drawSurge(pen, middle(flash.x), middle(flash.y), scene.surge_radius, gone);
      if (gone > 0.5) continue;
      Object.assign(pen, { strokeStyle: "#ffb45e", lineWidth: 10 - 18 * gone });
      if (flash.type === "destroyed") circle(pen, flash.x, flash.y, 10 + 70 * gone).stroke();
      if (flash.type === "built" || flash.type === "upgraded" || flash.type === "specialised") {
        circle(pen, middle(flash.x), middle(flash.y), 30 + 70 * gone).stroke();
      }
    }
  }

  /**
   * What stays upright: a star for the right tower and a cross for the wrong one, sums of money, and the alarm.
   * @param {CanvasRenderingContext2D} pen @param {FieldPainter} painter @param {number} now @param {boolean} moves
   */
  drawSigns(pen, painter, now, moves) {
    const { scale, turned, sprites } = painter;
    for (const { trace } of this.#traces) {
      const [, , x, y, percent] = trace;
      if (percent !== 100)
        painter.put(pen, percent > 100 ? sprites.get("spark", 0, 34) : sprites.get("glance", 0, 22), x, y);
    }
    for (const { at, flash } of this.#flashes) {
      const gone = moves ? Math.max(0, now - at) / FLASH_MS : 0.5;
      if (flash.type === "destroyed" || flash.type === "robbed") {
        const [x, y] = turned ? [flash.y, flash.x] : [flash.x, flash.y];
        const [sign, fillStyle] = flash.type === "robbed" ? ["−", "#ff8674"] : ["+", "#ffd25e"];
        Object.assign(pen, { fillStyle, textAlign: "center", font: `700 ${Math.round(8 + 18 * scale)}px system-ui` });
        pen.fillText(sign + flash.money, x * scale, Math.max(30, y - 24 - 36 * gone) * scale);
      } else if (["breached", "full_combo", "flawless"].includes(flash.type)) {
        pen.strokeStyle = flash.type === "breached" ? "#ff6b57" : "#ffd25e";
        pen.lineWidth = 1 + 48 * scale * (1 - gone);
        pen.strokeRect(0, 0, pen.canvas.width, pen.canvas.height);
      }
    }
  }
}

/** A shot is as thick as the power. @param {CanvasRenderingContext2D} pen @param {T.siege.Trace} trace @param {number} age @param {number} power */
function drawTrace(pen, [, tower, x, y, , splash], age, power) {
  const [colour, width, ms] = lookOf(tower);
  const [[fromX, fromY], left] = [tower.position.map(middle), 1 - age / ms];
  const start = splash ? 1 - left : Math.min(1, 28 / Math.hypot(x - fromX, y - fromY));
  pen.strokeStyle = colour;
  pen.lineWidth = Math.max(1.5, width * (0.4 + 0.6 * left) * power);
  pen.beginPath();
  pen.moveTo(fromX + (x - fromX) * start, fromY + (y - fromY) * start);
  pen.lineTo(x, y);
  pen.stroke();
  if (splash) circle(pen, x, y, splash * Math.min(1, 0.4 + age / 200)).stroke();
  else if (tower.kind === "sniper") circle(pen, x, y, 16 + 18 * left).stroke();
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} radius @param {number} gone from 0 to 1 */
function drawSurge(pen, x, y, radius, gone) {
  Object.assign(pen, { fillStyle: `rgb(200 235 255 / ${0.5 * (1 - gone)})`, strokeStyle: "#fff6c9" });
  pen.lineWidth = 1 + 6 * (1 - gone);
  circle(pen, x, y, radius).fill();
  for (let arm = 0; arm < 8; arm++) {
    pen.moveTo(x, y);
    for (let n = 1; n <= 4; n++) {
      const angle = (arm * Math.PI) / 4 + chance(arm + 9 * n + Math.floor(gone * 3)) / 2;
      pen.lineTo(x + (Math.cos(angle) * radius * n) / 4, y + (Math.sin(angle) * radius * n) / 4);
    }
  }
  pen.stroke();
}
