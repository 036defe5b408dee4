// Draws the field. Between two views, each enemy goes on along its way.

/** @import * as T from "../../types.d.ts" */
/** @import { Picture } from "./canvas.js" */
import { animated } from "../../layout.js";
import { circle, Surface, stamp } from "./canvas.js";
import { Effects } from "./effects.js";
import { COLUMNS, drawBase, drawLand, drawRoute, isLoaded, middle, ROWS, TILE } from "./ground.js";
import { enemyLook, Sprites, towerLook } from "./sprites.js";

/** The field is drawn no more than so many milliseconds ahead of the rules. */
const FURTHEST = 500;
const [FOE_SIZE, BOSS_SIZE, LAMP_STEPS] = [72, 150, 5];
/** A swarm would hide itself in single file. */
const SCATTER = [0, -18, 9, -9, 18];

/** @typedef {{ x: number, y: number, health: number, size: number }} Bar */

export class FieldPainter {
  /** On a tall screen the columns run down, so that the way still leads from the top left to the bottom right. */
  turned = false;
  scale = 1;
  sprites = new Sprites(1);
  #effects = new Effects();
  /** @type {{ ground: Surface, air: Surface } | undefined} */
  #surfaces;
  /** @type {HTMLCanvasElement | undefined} */
  #land;
  /** What the land was drawn for, what the ground was, and what the air was while nothing moved. */
  #drawn = { land: 0, ground: "", air: /** @type {unknown} */ (null) };
  /** @type {Map<number, number[]>} The heading that leaves each tile of the route. */
  #turns = new Map();
  /** @type {Map<number, number[]>} The place at which each tower last aimed. */
  #aims = new Map();
  /** @type {Map<string, Picture | undefined>[]} By heading, and by kind. */
  #figures = [];
  /** @type {{ picture: Picture | undefined, x: number, y: number }[]} The towers, as they are turned in the latest view. */
  #turrets = [];
  /** @type {T.siege.Field | undefined} */
  #field;

  /** @param {HTMLElement} root */
  attach(root) {
    const ground = new Surface(root.querySelector(".ground"), { alpha: false });
    this.#surfaces = { ground, air: new Surface(root.querySelector(".air")) };
  }

  /** The tile under a pointer. @param {PointerEvent} event */
  tileAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#surfaces?.air.canvas.getBoundingClientRect() ?? new DOMRect();
    const shares = [(clientX - left) / width, (clientY - top) / height];
    const [x, y] = this.turned ? shares.reverse() : shares;
    return `${Math.floor(x * COLUMNS)} ${Math.floor(y * ROWS)}`;
  }

  /** @param {T.Views["siege"]} view */
  notice(view) {
    this.#effects.notice(view);
    const aim = (/** @type {number[]} */ [x, y], /** @type {number[]} */ at) => this.#aims.set(x + y * COLUMNS, at);
    for (const [, tower, x, y] of view.traces.toReversed()) aim(tower.position, [x, y]);
    for (const [tower, x, y] of view.field.shots) aim(tower.position, [x, y]);
  }

  /** From now on the pen draws in the field's pixels. @param {CanvasRenderingContext2D} pen */
  #enter(pen) {
    const [along, across] = this.turned ? [0, this.scale] : [this.scale, 0];
    pen.setTransform(along, across, across, along, 0, 0);
    return pen;
  }

  /** Copy a picture with its middle at a place of the field. @param {CanvasRenderingContext2D} pen @param {Picture | undefined} picture @param {number} x @param {number} y */
  put(pen, picture, x, y) {
    if (!picture) return;
    const left = (this.turned ? y : x) * this.scale - picture.width / 2;
    pen.drawImage(picture, Math.round(left), Math.round((this.turned ? x : y) * this.scale - picture.height / 2));
  }

  /** The angle of a heading on the screen. @param {number} dx @param {number} dy */
  #angle = (dx, dy) => (this.turned ? Math.atan2(dx, dy) : Math.atan2(dy, dx));

  /** @param {T.siege.Scene} scene @param {T.Views["siege"]} view @param {number} ms @param {number} now */
  draw(scene, view, ms, now) {
    const { ground, air } = this.#surfaces ?? {};
    if (!ground || !air?.width) return;
    if (ground.version !== this.#drawn.land) {
      if (!isLoaded(scene)) return;
      this.#drawLand(ground, scene);
    }
    const isStale = view.field !== this.#field || !this.sprites.complete;
    if (isStale) this.#drawGround(ground.pen, scene, view.field);
    const state = this.#effects.isBusy(now) || view.clock.run || !this.sprites.complete ? now : view;
    if (state === this.#drawn.air) return;
    this.#drawn.air = state;
    const { pen } = air;
    this.sprites.complete = true;
    pen.clearRect(0, 0, air.width, air.height);
    if (isStale) this.#turrets = view.field.towers.flatMap((tower) => this.#turret(scene, tower));
    for (const { picture, x, y } of this.#turrets) this.put(pen, picture, x, y);
    this.#drawFoes(pen, scene, view.field, Math.min(FURTHEST, Math.max(0, ms - view.clock.ms)));
    this.#effects.drawShots(this.#enter(pen), scene, view.field, now);
    if (view.field.mark) this.#drawMark(pen, view.field.mark);
    pen.resetTransform();
    this.#effects.drawSigns(pen, this, now, animated());
    const { cell, ghost } = view.field.mark ?? {};
    if (cell && ghost)
      this.put(
        pen,
        this.sprites.get(towerLook(ghost), ghost === "bolt" ? 0 : -Math.PI / 2),
        middle(cell[0]),
        middle(cell[1]),
      );
  }

  /** A tower's sprite, and the badge of its last upgrade. @param {T.siege.Scene} scene @param {T.state.Tower} tower */
  #turret(scene, { kind, position, speciality }) {
    const [x, y] = position.map(middle);
    const aim = this.#aims.get(position[0] + position[1] * COLUMNS);
    const angle = aim ? this.#angle(aim[0] - x, aim[1] - y) : -Math.PI / 2;
    const turret = { picture: this.sprites.get(towerLook(kind), angle), x, y };
    if (!speciality) return [turret];
    return [turret, { picture: this.sprites.get(scene.badges[kind][speciality], 0, 32), x: x + 19, y: y - 19 }];
  }

  /** @param {Surface} ground @param {T.siege.Scene} scene */
  #drawLand({ width, height, version }, scene) {
    this.turned = height > width;
    this.scale = Math.max(width, height) / (COLUMNS * TILE);
    [this.sprites, this.#figures, this.#field] = [new Sprites(this.scale), [], undefined];
    this.#land = stamp(width, height, (pen) => drawLand(this.#enter(pen), scene));
    this.#drawn = { land: version, ground: "", air: null };
  }

  /** Only after building, or when the power has moved a step. @param {CanvasRenderingContext2D} pen @param {T.siege.Scene} scene @param {T.siege.Field} field */
  #drawGround(pen, scene, field) {
    const lamp = field.power && Math.round(field.power * LAMP_STEPS) / LAMP_STEPS;
    const state = `${lamp} ${field.towers.map(({ position, level }) => [position, level])}`;
    this.#field = field;
    if (state === this.#drawn.ground || !this.#land) return;
    this.#drawn.ground = state;
    const way = field.route.map(([x, y], n) => {
      const [toX, toY] = field.route[n + 1] ?? [x, y];
      return /** @type {const} */ [x + y * COLUMNS, [toX - x, toY - y]];
    });
    this.#turns = new Map(/** @type {[number, number[]][]} */ (way));
    pen.drawImage(this.#land, 0, 0);
    drawRoute(this.#enter(pen), field, scene.scenery.arrows);
    pen.resetTransform();
    const side = Math.ceil(TILE * this.scale);
    const bases = [1, 2, 3].map((level) =>
      stamp(side, side, (own) => {
        own.setTransform(this.scale, 0, 0, this.scale, side / 2, side / 2);
        drawBase(own, level, lamp);
      }),
    );
    for (const { position, level } of field.towers)
      this.put(pen, bases[level - 1], middle(position[0]), middle(position[1]));
  }

  /** An enemy's sprite. @param {T.siege.Scene} scene @param {string} kind @param {number} dx @param {number} dy */
  #figure(scene, kind, dx, dy, shadow = false) {
    const slot = 4 + Math.sign(dx) + 3 * Math.sign(dy) + (shadow ? 9 : 0);
    this.#figures[slot] ??= new Map();
    const made = this.#figures[slot];
    if (!made.get(kind)) {
      const size = scene.breeds[kind].boss ? BOSS_SIZE : FOE_SIZE;
      made.set(kind, this.sprites.get(enemyLook(scene, kind), this.#angle(dx, dy), size, shadow));
    }
    return made.get(kind);
  }

  /** @param {CanvasRenderingContext2D} pen @param {T.siege.Scene} scene @param {T.siege.Field} field @param {number} ahead in milliseconds */
  #drawFoes(pen, scene, field, ahead) {
    /** @type {(() => void)[]} */
    const above = [];
    /** @type {Bar[]} */
    const bars = [];
    for (let [key, kind, x, y, dx, dy, health, stunned] of field.foes) {
      const { trait, boss, pace } = scene.breeds[kind];
      let way = stunned ? 0 : pace * ahead;
      const room = ((((TILE / 2 - (dx ? x : y)) * (dx || dy)) % TILE) + TILE) % TILE;
      if (trait !== "flying" && way > room) {
        [x, y, way] = [x + dx * room, y + dy * room, Math.min(TILE, way - room)];
        const turn = this.#turns.get(Math.floor(x / TILE) + COLUMNS * Math.floor(y / TILE));
        if (turn?.some(Boolean)) [dx, dy] = turn;
        else way = 0;
      }
      const aside = trait === "swarming" ? SCATTER[Math.abs(key) % SCATTER.length] : 0;
      x += dx * way + aside;
      y += dy * way + aside;
      const flies = trait === "flying";
      this.put(pen, this.#figure(scene, kind, dx, dy, flies), flies ? x - 8 : x, flies ? y + 20 : y);
      if (flies) above.push(() => this.put(pen, this.#figure(scene, kind, dx, dy), x, y));
      if (stunned) above.push(() => this.put(pen, this.sprites.get("bolt", 0, 30), x + 16, y - 16));
      if (boss && field.shielded) above.push(() => this.#drawShield(pen, x, y));
      if (health < 12 || boss) bars.push({ x, y, health, size: boss ? 3 : 1 });
    }
    for (const draw of above) draw();
    this.#drawBars(pen, bars, "#14121c", () => 12);
    this.#drawBars(pen, bars, "#9bd46a", (health) => (health > 4 ? health : 0));
    this.#drawBars(pen, bars, "#ff6b57", (health) => (health > 4 ? 0 : health));
  }

  /**
   * One colour of every health bar, since changing the colour costs more than drawing.
   * @param {CanvasRenderingContext2D} pen @param {Bar[]} bars @param {string} colour @param {(health: number) => number} twelfths
   */
  #drawBars(pen, bars, colour, twelfths) {
    const [unit, thick] = [Math.max(1, Math.round(3 * this.scale)), Math.max(2, Math.round(5 * this.scale))];
    pen.fillStyle = colour;
    for (const { x, y, health, size } of bars) {
      const left = Math.round((this.turned ? y : x) * this.scale) - 6 * unit * size;
      const top = Math.max(0, Math.round(((this.turned ? x : y) - 30 * size) * this.scale));
      const width = twelfths(health) * unit * size;
      if (width) pen.fillRect(left, top, width, thick * size);
    }
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y */
  #drawShield(pen, x, y) {
    Object.assign(this.#enter(pen), { fillStyle: "#78c8ff46", strokeStyle: "#78c8ff", lineWidth: 4 });
    circle(pen, x, y, 92).fill();
    pen.stroke();
    pen.resetTransform();
  }

  /** @param {CanvasRenderingContext2D} pen @param {T.siege.Mark} mark */
  #drawMark(pen, { cell, radius, ghost, allowed }) {
    const [x, y] = cell.map(middle);
    const colour = ghost === "bolt" ? "#7cc7e8" : allowed ? "#f4ecd0" : "#ff6b57";
    Object.assign(pen, { strokeStyle: colour, fillStyle: `${colour}14`, lineWidth: 3 });
    circle(pen, x, y, radius).fill();
    pen.stroke();
    pen.lineWidth = 6;
    pen.beginPath();
    pen.roundRect(x - 32, y - 32, TILE, TILE, 12);
    pen.stroke();
    if (!allowed) pen.stroke(new Path2D(`M${x - 30} ${y - 30}l60 60m0-60l-60 60`));
  }
}
