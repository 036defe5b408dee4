// A siege: the figures, the field, the lanes and the builder's tools.

/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
import { h, kept } from "../../dom.js";
import { button, icon, iconButton, sprite } from "../../parts.js";
import { act } from "../../taps.js";
import { card, pairing } from "./cards.js";
import { Performance } from "./performance.js";
import { towerLook } from "./sprites.js";

/** A second click within so many milliseconds is dropped, or it would upgrade what the first has built. */
const DOUBLE_MS = 300;

/** Keeps a click from taking the focus, with which Space and Enter would press that button again. @param {Event} event */
const keepKeys = (event) => event.preventDefault();

/** @param {T.Views["siege"]} view */
const figures = ({ board: { money, lives, gauges, progress }, pause }) =>
  h(
    "header.figures",
    {},
    h("p.money", {}, h("small", {}, money[0]), h("b", {}, money[1])),
    h("p.lives", {}, h("small", {}, lives[0]), h("b", {}, icon("heart"), lives[1])),
    gauges.map(([name, percent]) =>
      h(
        "p.level",
        { class: percent === 100 ? "full" : "" },
        h("small", {}, name, " ", `${percent}%`),
        h("span", {}, h("span", { style: { scale: `${percent / 100} 1` } })),
      ),
    ),
    iconButton(pause, "pause", { "data-repeats": true }),
    h("span.progress", { style: { scale: `${progress / 100} 1` } }),
  );

/** @param {T.siege.Wave | null} wave @param {T.siege.Scene | undefined} scene */
const nextWave = (wave, scene) =>
  h(
    "div.wave",
    {},
    wave &&
      h("p", { class: wave.seconds < 4 ? "warning" : "" }, h("small", {}, wave.title), h("b", {}, `${wave.seconds} s`)),
    wave?.groups.slice(0, 4).map((group) => pairing(group, scene)),
  );

/** @param {T.Views["siege"]} view @param {Performance} playing @param {Shown} screen */
function field(view, playing, { memory }) {
  /** @param {PointerEvent} event */
  function point(event) {
    const [tile, presses] = [playing.field.tileAt(event), event.type === "pointerdown"];
    if (!view.building || (tile === memory.tile && !presses)) return;
    memory.tile = tile;
    if (presses) {
      const isDouble = tile === memory.pressed?.tile && event.timeStamp - memory.pressed.at < DOUBLE_MS;
      memory.pressed = { tile, at: event.timeStamp };
      if (isDouble) return;
    }
    act(`${presses && !event.button ? "tap" : "point"} ${tile}`, true);
    if (presses && event.button) act(event.button === 1 ? "surge" : "dismiss", true);
  }
  const pointing = { onpointerdown: point, onpointermove: point, oncontextmenu: keepKeys, onmousedown: keepKeys };
  return h(
    "div.field",
    {},
    h("div.frame", { role: "img", "aria-label": view.title, ...pointing }, h("canvas.ground"), h("canvas.air")),
  );
}

/** @param {T.Views["siege"]} view @param {Performance} playing @param {number} number */
function lane(view, playing, number) {
  const { label, value } = playing.scene?.lanes[number] ?? {};
  const release = (/** @type {Event} */ event) => playing.stroke(event, number, false);
  const props = {
    type: "button",
    tabindex: -1,
    "aria-label": label,
    inert: !view.drumming,
    style: { "grid-area": `lane${number}` },
    onpointerdown: (/** @type {Event} */ event) => playing.stroke(event, number, true),
    onpointerup: release,
    onpointercancel: release,
    onpointerleave: (/** @type {PointerEvent} */ event) => event.buttons && release(event),
    onmousedown: keepKeys,
    oncontextmenu: keepKeys,
  };
  return h("button.lane", props, h("canvas"), h("span.pad", {}, h("kbd", {}, value)));
}

/** @param {T.siege.Lanes} lanes */
const verdict = ({ verdict, lateness, figures: [combo, accuracy] }) =>
  h(
    "div.verdict",
    {},
    h("p", {}, h("small", {}, combo[0]), h("b", {}, combo[1])),
    h("p.word", { class: verdict?.tone }, h("b", {}, verdict?.text), h("small", {}, lateness)),
    h("p", {}, h("small", {}, accuracy[0]), h("b", {}, accuracy[1])),
  );

/** @param {T.siege.Tool} tool */
const toolButton = (tool) =>
  button(
    tool,
    { class: tool.lit ? "tool lit" : "tool", title: tool.about, "data-repeats": true, onmousedown: keepKeys },
    tool.icon ? icon(tool.icon) : sprite("siege", towerLook(tool.sprite ?? "")),
    h("span", {}, tool.label),
    tool.value && h("b", {}, tool.value),
    tool.key && h("kbd", {}, tool.key),
  );

/** @param {T.Views["siege"]} view @param {Shown} screen */
export function siege(view, screen) {
  screen.memory.playing ??= new Performance(view);
  const /** @type {Performance} */ playing = screen.memory.playing;
  playing.show(view, screen.covered);
  const [{ memory }, { board, lanes }] = [screen, view];
  if (view.scene) memory.scenes = (memory.scenes ?? 0) + 1;
  const { scenes } = memory;
  const roles = `${view.drumming ? "drumming" : ""} ${view.building ? "building" : ""}`;
  const drawn = (/** @type {HTMLElement} */ root, /** @type {boolean} */ fresh) => fresh && playing.begin(root);
  return [
    h(
      "div.siege",
      { key: "play", class: roles, inert: Boolean(view.card), drawn },
      kept(memory, "figures", [{ ...board, wave: null }, view.pause], () => figures(view)),
      kept(memory, "wave", [board.wave, scenes], () => nextWave(board.wave, playing.scene)),
      field(view, playing, screen),
      h("b.count", { "aria-hidden": true }),
      [0, 1, 2, 3].map((number) =>
        kept(memory, `lane${number}`, [view.drumming, scenes], () => lane(view, playing, number)),
      ),
      kept(memory, "verdict", [lanes.verdict, lanes.lateness, lanes.figures], () => verdict(lanes)),
      h("p.beat", {}, view.lanes.tip),
      h(
        "div.tip",
        {},
        h("p", { class: view.tip.tone }, view.tip.text),
        view.start &&
          button(
            view.start,
            { class: "primary", onmousedown: keepKeys },
            view.start.label,
            h("kbd", {}, view.start.value),
          ),
      ),
      kept(memory, "tools", view.tools, () => h("div.tools", {}, view.tools.map(toolButton))),
    ),
    h("p.unseen", { key: "told", "aria-live": "polite" }, view.told),
    view.card && card(view.card, playing.scene, screen),
  ];
}
