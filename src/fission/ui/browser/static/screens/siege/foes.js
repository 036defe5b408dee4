// Draws the enemies. All that a view decides is worked out once, so that a frame only moves and copies.

/** @import * as T from "../../types.d.ts" */
/** @import { Picture } from "./canvas.js" */
/** @import { FieldPainter } from "./field.js" */
import { circle } from "./canvas.js";
import { COLUMNS, TILE } from "./ground.js";
import { enemyLook } from "./sprites.js";

const [FOE_SIZE, BOSS_SIZE] = [72, 150];
/** A swarm would hide itself in single file. */
const SCATTER = [0, -18, 9, -9, 18];

/**
 * A straight way from a place, with the sprite that faces along it, or the shadow of one that flies.
 * @typedef {{ x: number, y: number, dx: number, dy: number, picture: Picture | undefined }} Leg
 */
/**
 * It takes the `first` leg for `room` pixels, and then the `second`. `x` and `y` are where it is in this frame.
 * @typedef {{ first: Leg, second: Leg, room: number, pace: number, x: number, y: number, health: number,
 *   size: number, flyer: Picture | undefined, stunned: boolean, shielded: boolean }} Foe
 */

export class Foes {
  #painter;
  /** @type {Map<string, Picture | undefined>[]} By heading, and by kind. */
  #figures = [];
  /** @type {Foe[]} */
  #all = [];
  /** @type {Foe[]} Those with something to draw over the others. */
  #marked = [];
  /** @type {Foe[]} */
  #wounded = [];

  /** @param {FieldPainter} painter */
  constructor(painter) {
    this.#painter = painter;
  }

  /** @param {T.siege.Scene} scene @param {string} kind @param {number} dx @param {number} dy */
  #figure(scene, kind, dx, dy, shadow = false) {
    const slot = 4 + Math.sign(dx) + 3 * Math.sign(dy) + (shadow ? 9 : 0);
    this.#figures[slot] ??= new Map();
    const made = this.#figures[slot];
    if (!made.get(kind)) {
      const size = scene.breeds[kind].boss ? BOSS_SIZE : FOE_SIZE;
      made.set(kind, this.#painter.sprites.get(enemyLook(scene, kind), this.#painter.angle(dx, dy), size, shadow));
    }
    return made.get(kind);
  }

  /** @param {T.siege.Scene} scene @param {T.siege.Field} field @param {Map<number, number[]>} turns the heading that leaves each tile of the route */
  follow(scene, field, turns) {
    this.#all = field.foes.map(([key, kind, x, y, dx, dy, health, stunned]) => {
      const { trait, boss, pace } = scene.breeds[kind];
      const flies = trait === "flying";
      const aside = trait === "swarming" ? SCATTER[Math.abs(key) % SCATTER.length] : 0;
      const first = { x: x + aside, y: y + aside, dx, dy, picture: this.#figure(scene, kind, dx, dy, flies) };
      const room = flies ? Infinity : ((((TILE / 2 - (dx ? x : y)) * (dx || dy)) % TILE) + TILE) % TILE;
      let second = first;
      if (!flies) {
        const turn = turns.get(Math.floor((x + dx * room) / TILE) + COLUMNS * Math.floor((y + dy * room) / TILE));
        const [toX, toY] = [turn?.[0] ?? 0, turn?.[1] ?? 0];
        const picture = toX || toY ? this.#figure(scene, kind, toX, toY) : first.picture;
        second = { x: first.x + dx * room, y: first.y + dy * room, dx: toX, dy: toY, picture };
      }
      const flyer = flies ? this.#figure(scene, kind, dx, dy) : undefined;
      const shielded = boss && field.shielded;
      return {
        first,
        second,
        room,
        pace: stunned ? 0 : pace,
        x,
        y,
        health,
        size: boss ? 3 : 1,
        flyer,
        stunned,
        shielded,
      };
    });
    this.#marked = this.#all.filter((foe) => foe.flyer || foe.stunned || foe.shielded);
    this.#wounded = this.#all.filter((foe) => foe.health < 12 || foe.size > 1);
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} ahead of the view, in milliseconds */
  draw(pen, ahead) {
    const painter = this.#painter;
    for (const foe of this.#all) {
      const beyond = foe.pace * ahead - foe.room;
      const leg = beyond > 0 ? foe.second : foe.first;
      const way = beyond > 0 ? Math.min(TILE, beyond) : foe.pace * ahead;
      foe.x = leg.x + leg.dx * way;
      foe.y = leg.y + leg.dy * way;
      painter.put(pen, leg.picture, foe.flyer ? foe.x - 8 : foe.x, foe.flyer ? foe.y + 20 : foe.y);
    }
    for (const { x, y, flyer, stunned, shielded } of this.#marked) {
      painter.put(pen, flyer, x, y);
      if (stunned) painter.put(pen, painter.sprites.get("bolt", 0, 30), x + 16, y - 16);
      if (shielded) drawShield(painter.enter(pen), x, y);
    }
    this.#drawBars(pen, "#14121c", 0, 12, true);
    this.#drawBars(pen, "#9bd46a", 5, 12, false);
    this.#drawBars(pen, "#ff6b57", 0, 4, false);
  }

  /**
   * One colour of the bars whose health is from `least` to `most`, since changing colour costs more than drawing.
   * @param {CanvasRenderingContext2D} pen @param {string} colour @param {number} least @param {number} most @param {boolean} whole
   */
  #drawBars(pen, colour, least, most, whole) {
    const { scale, turned } = this.#painter;
    const unit = Math.max(1, Math.round(3 * scale));
    const thick = Math.max(2, Math.round(5 * scale));
    pen.fillStyle = colour;
    for (const { x, y, health, size } of this.#wounded) {
      if (health < least || health > most) continue;
      const left = Math.round((turned ? y : x) * scale) - 6 * unit * size;
      const top = Math.max(0, Math.round(((turned ? x : y) - 30 * size) * scale));
      pen.fillRect(left, top, (whole ? 12 : health) * unit * size, thick * size);
    }
  }
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y */
function drawShield(pen, x, y) {
  Object.assign(pen, { fillStyle: "#78c8ff46", strokeStyle: "#78c8ff", lineWidth: 4 });
  circle(pen, x, y, 92).fill();
  pen.stroke();
  pen.resetTransform();
}
