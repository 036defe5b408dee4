// Draws the field. Between two views, each enemy goes on along its way.

/** @import * as T from "../../types.d.ts" */
/** @import { Picture } from "./canvas.js" */
import { animated } from "../../layout.js";
import { circle, frozen, Surface, stamp } from "./canvas.js";
import { Effects } from "./effects.js";
import { Foes } from "./foes.js";
import { COLUMNS, drawBase, drawLand, drawRoute, isLoaded, middle, ROWS, TILE } from "./ground.js";
import { Sprites, towerLook } from "./sprites.js";

/** The field is drawn no more than so many milliseconds ahead of the rules. */
const FURTHEST = 500;
const LAMP_STEPS = 5;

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
  #foes = new Foes(this);
  /** @type {HTMLCanvasElement | undefined} The land with the route and the towers' bases. */
  #bases;
  /** @type {Map<number, Picture | undefined>} Each tower's sprite, as it is turned on the ground. */
  #turrets = new Map();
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
  enter(pen) {
    const [along, across] = this.turned ? [0, this.scale] : [this.scale, 0];
    pen.setTransform(along, across, across, along, 0, 0);
    return pen;
  }

  /** Copy a picture with its middle at a place of the field. @param {CanvasRenderingContext2D} pen @param {Picture | undefined} picture @param {number} x @param {number} y */
  put(pen, picture, x, y) {
    if (!picture) return;
    const left = (this.turned ? y : x) * this.scale - picture.width / 2;
    pen.drawImage(picture.image, Math.round(left), Math.round((this.turned ? x : y) * this.scale - picture.height / 2));
  }

  /** The angle of a heading on the screen. @param {number} dx @param {number} dy */
  angle = (dx, dy) => (this.turned ? Math.atan2(dx, dy) : Math.atan2(dy, dx));

  /** @param {T.siege.Scene} scene @param {T.Views["siege"]} view @param {number} ms @param {number} now */
  draw(scene, view, ms, now) {
    const { ground, air } = this.#surfaces ?? {};
    if (!ground || !air?.width) return;
    if (ground.version !== this.#drawn.land) {
      if (!isLoaded(scene)) return;
      this.#drawLand(ground, scene);
    }
    if (!this.sprites.complete) this.#turrets.clear();
    const isStale = view.field !== this.#field || !this.sprites.complete;
    const state = this.#effects.isBusy(now) || view.clock.run || !this.sprites.complete ? now : view;
    if (state === this.#drawn.air) return;
    this.#drawn.air = state;
    const { pen } = air;
    this.sprites.complete = true;
    if (isStale) {
      this.#drawGround(ground.pen, scene, view.field);
      this.#foes.follow(scene, view.field, this.#turns);
    }
    pen.clearRect(0, 0, air.width, air.height);
    this.#foes.draw(pen, Math.min(FURTHEST, Math.max(0, ms - view.clock.ms)));
    this.#effects.drawShots(this.enter(pen), scene, view.field, now);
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

  /** @param {CanvasRenderingContext2D} pen @param {T.siege.Scene} scene @param {T.siege.Field} field */
  #drawGround(pen, scene, field) {
    const lamp = field.power && Math.round(field.power * LAMP_STEPS) / LAMP_STEPS;
    const state = `${lamp} ${field.towers.map(({ position, level, speciality }) => `${position} ${level}${speciality}`)}`;
    this.#field = field;
    if (state !== this.#drawn.ground) {
      this.#drawn.ground = state;
      this.#bases = stamp(pen.canvas.width, pen.canvas.height, (own) => this.#drawBases(own, scene, field, lamp));
      pen.drawImage(this.#bases, 0, 0);
      this.#turrets.clear();
    }
    for (const tower of field.towers) this.#drawTurret(pen, scene, tower);
  }

  /** Only when it has turned. @param {CanvasRenderingContext2D} pen @param {T.siege.Scene} scene @param {T.state.Tower} tower */
  #drawTurret(pen, scene, { kind, position, speciality }) {
    const [x, y, tile] = [middle(position[0]), middle(position[1]), position[0] + position[1] * COLUMNS];
    const aim = this.#aims.get(tile);
    const picture = this.sprites.get(towerLook(kind), aim ? this.angle(aim[0] - x, aim[1] - y) : -Math.PI / 2);
    if (!this.#bases || picture === this.#turrets.get(tile)) return;
    this.#turrets.set(tile, picture);
    const [left, top] = (this.turned ? [y, x] : [x, y]).map((each) => Math.round((each - TILE / 2) * this.scale));
    const side = Math.round(TILE * this.scale);
    pen.drawImage(this.#bases, left, top, side, side, left, top, side, side);
    this.put(pen, picture, x, y);
    if (speciality) this.put(pen, this.sprites.get(scene.badges[kind][speciality], 0, 32), x + 15, y - 15);
  }

  /** @param {Surface} ground @param {T.siege.Scene} scene */
  #drawLand({ width, height, version }, scene) {
    this.turned = height > width;
    this.scale = Math.max(width, height) / (COLUMNS * TILE);
    [this.sprites, this.#foes, this.#field] = [new Sprites(this.scale), new Foes(this), undefined];
    this.#land = stamp(width, height, (pen) => drawLand(this.enter(pen), scene));
    this.#drawn = { land: version, ground: "", air: null };
  }

  /**
   * Only after building, or when the power has moved a step.
   * @param {CanvasRenderingContext2D} pen @param {T.siege.Scene} scene @param {T.siege.Field} field @param {number | null} lamp
   */
  #drawBases(pen, scene, field, lamp) {
    if (!this.#land) return;
    const way = field.route.map(([x, y], n) => {
      const [toX, toY] = field.route[n + 1] ?? [x, y];
      return /** @type {const} */ [x + y * COLUMNS, [toX - x, toY - y]];
    });
    this.#turns = new Map(/** @type {[number, number[]][]} */ (way));
    pen.drawImage(this.#land, 0, 0);
    drawRoute(this.enter(pen), field, scene.scenery.arrows);
    pen.resetTransform();
    const side = Math.ceil(TILE * this.scale);
    const bases = [1, 2, 3]
      .map((level) =>
        stamp(side, side, (own) => {
          own.setTransform(this.scale, 0, 0, this.scale, side / 2, side / 2);
          drawBase(own, level, lamp);
        }),
      )
      .map(frozen);
    for (const { position, level } of field.towers)
      this.put(pen, bases[level - 1], middle(position[0]), middle(position[1]));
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
