// Draws a list of layers on a stage of any size: pictures, colours, texts, and the buttons among them.

/** @import * as T from "../../types.d.ts" */
/** @import { Child, Props } from "../../dom.js" */
/** @typedef {T.presenter.Layer} Layer */
/**
 * `names` has what can be pressed, by action. `point` is told which action the pointer or the focus has come to.
 * @typedef {{ names: Record<string, string>, first?: string, lit?: string, point?: (action: string, byKey: boolean) => void }} Buttons
 */
import { h } from "../../dom.js";
import { familyOf } from "./fonts.js";
import { run } from "./letters.js";

/** So many of the stage's pixels. @param {number} count */
const px = (count) => `calc(${count} * var(--px))`;

/** @param {{ x: number, y: number, width: number, height: number }} box */
const placed = ({ x, y, width, height }) => ({ left: px(x), top: px(y), width: px(width), height: px(height) });

/** @param {NonNullable<T.presenter.Words["outlines"]>} outlines */
function shadows(outlines) {
  const ring = (/** @type {number} */ width) => [...Array(width ? 12 : 1).keys()].map((step) => (step * Math.PI) / 6);
  return outlines
    .toReversed()
    .flatMap(([width, colour, x, y]) =>
      ring(width).map((turn) => `${px(x + width * Math.cos(turn))} ${px(y + width * Math.sin(turn))} ${colour}`),
    )
    .join();
}

/** @param {T.presenter.Words} words */
function rows({ rows, indents, starts, size, row_height, colour, font, outlines = [] }) {
  const style = {
    color: colour,
    "font-family": familyOf(font),
    "font-size": px(size),
    "line-height": px(row_height),
    "text-shadow": shadows(outlines),
  };
  return rows.map((runs, index) => {
    const lengths = runs.map(([text]) => [...text].length);
    const at = (/** @type {number} */ count) =>
      starts && lengths.slice(0, count).reduce((sum, each) => sum + each, starts[index] ?? 0);
    return h(
      "div.text",
      { dir: "auto", style: { ...style, height: px(row_height), "margin-left": px(indents[index] ?? 0) } },
      runs.map(([text, look], count) => run(text, look, at(count))),
    );
  });
}

/** The part of a file that a layer shows. @param {Layer} layer */
function picture({ file, crop }) {
  const [x, y, wide, high] = crop ?? [0, 0, 1, 1];
  const style = {
    left: `${(-100 * x) / wide}%`,
    top: `${(-100 * y) / high}%`,
    width: `${100 / wide}%`,
    height: `${100 / high}%`,
  };
  return h("img", { src: file, alt: "", draggable: "false", decoding: "sync", style });
}

/** @param {Layer} layer @param {string} key @param {boolean} hidden */
function drawn(layer, key, hidden) {
  const { file, words, colour, opacity, flipped, action } = layer;
  const style = { ...placed(layer), opacity, background: colour, scale: flipped && file ? "-1 1" : "" };
  const props = { key, style, hidden, class: file && "cut", "aria-hidden": action || words?.starts ? true : null };
  return h("div.layer", props, file ? picture(layer) : words && rows(words));
}

/**
 * The button is as large as a finger needs, and its `areas` lie above every button, so that each keeps its own.
 * @param {string} action @param {Layer[]} areas @param {Buttons} buttons
 */
function target(action, areas, { names, first, point }) {
  const [x, y] = [Math.min(...areas.map((each) => each.x)), Math.min(...areas.map((each) => each.y))];
  const width = Math.max(...areas.map((each) => each.x + each.width)) - x;
  const height = Math.max(...areas.map((each) => each.y + each.height)) - y;
  const name = names[action];
  const props = {
    key: action,
    class: areas.length > 1 ? "shaped" : "",
    style: { "--x": px(x + width / 2), "--y": px(y + height / 2), "--wide": px(width), "--high": px(height) },
    "data-act": action,
    onpointerenter: () => point?.(action, false),
    onpointerleave: () => point?.("", false),
  };
  const parts = areas.map((each) =>
    h("span", { style: placed({ ...each, x: each.x - x - width / 2, y: each.y - y - height / 2 }) }),
  );
  if (name === undefined) return h("div.target", props, parts);
  const focus = { onfocus: () => point?.(action, true), onblur: () => point?.("", true) };
  return h(
    "button.target",
    { ...props, ...focus, type: "button", "aria-label": name, "data-first": action === first },
    parts,
  );
}

/** From back to front. @param {Layer[]} list @param {Buttons} buttons @returns {Child} */
export function layers(list, buttons = { names: {} }) {
  /** @type {Map<string | undefined, number>} */
  const counts = new Map();
  /** @type {Map<string, Layer[]>} */
  const areas = new Map();
  const looks = list.map((layer) => {
    const { action = "", lit = null, tag, file, colour, words } = layer;
    if (action && lit === null) areas.set(action, [...(areas.get(action) ?? []), layer]);
    counts.set(tag, (counts.get(tag) ?? 0) + 1);
    const hidden = lit !== null && lit !== (action === buttons.lit);
    return (file || colour || words) && drawn(layer, `${tag} ${counts.get(tag)}`, hidden);
  });
  return [looks, [...areas].map(([action, each]) => target(action, each, buttons))];
}

/** A stage that is as large as fits its parent, or with the class `cover` fills it. @param {[number, number]} size @param {Props} props @param {Child[]} content */
export const stage = ([wide, high], props, ...content) =>
  h(
    "div.stage-room",
    { ...props, style: { ...props.style, "--stage-wide": wide, "--stage-high": high } },
    h("div.stage", {}, content),
  );

/** A picture of a stage, which fills its parent. @param {T.stills.Still} still */
export const still = (still) => stage(still.size, { class: "cover", "aria-hidden": true }, layers(still.layers));
