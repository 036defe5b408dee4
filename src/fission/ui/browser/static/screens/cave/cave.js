// The cave: the air and the senses, around a pool of lamplight.

/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
import { h } from "../../dom.js";
import { button, icon, iconButton, remarks, sheet, sprite } from "../../parts.js";
import { tap } from "../../taps.js";
import { steering } from "../steering.js";
import { lamplit, pencilled } from "./pad.js";

/** The picture on each button. @type {Record<string, string>} */
const PICTURES = { explore: "lamp", home: "entrance", ask: "entrance", thread: "thread" };

/** The hatched part of the bar is what the way home will take. @param {T.Views["cave"]} view */
function tank({ air, home, full, warning }) {
  const share = (/** @type {number} */ value) => `${Math.min(100, (100 * value) / Math.max(1, full))}%`;
  return h(
    "div.tank",
    { class: warning && "short", style: { "--air": share(air.value), "--home": share(home.value) } },
    sprite("cave", "air"),
    h("span", {}, `${air.label} `, h("b", {}, air.value)),
    h("small", {}, `${home.label} ${home.value}`),
    h("i"),
  );
}

/** @param {T.cave_words.Sense} sense */
const sense = ({ id, name, reading, is_felt }) =>
  h(
    "div.sense",
    { class: `${id} ${is_felt ? "felt" : ""}` },
    sprite("cave", id),
    h("b", {}, name),
    h("span", {}, reading),
  );

/** @param {T.Views["cave"]["marks"]} marks */
const legend = (marks) =>
  h(
    "ul.marks",
    {},
    marks.map(([id, text]) => h("li", {}, id === "1" ? h("b", {}, id) : sprite("cave", id), text)),
  );

/** @param {T.presenter.Option} ware */
function ware(ware) {
  const { action, label, value, about } = ware;
  if (action === "leave") return button(ware, { class: "primary" });
  const words = [sprite("items", action.replace("buy ", "")), h("span", {}, label, " ", h("b.good", {}, about))];
  return button(ware, { title: ware.refusal }, words, h("small", {}, value));
}

/** @param {T.Views["cave"]} view @param {T.cave.Sheet} open */
function dialog(view, { kind, title, text, options }) {
  const body = {
    pad: () => [h("div.sketch", {}, pencilled(view.pad)), legend(view.marks)],
    ask: () => [h("p", {}, text), options.map((each) => button(each, { class: "primary", "data-first": true }))],
    wares: () => [
      h("p", { role: "status" }, text),
      h("div.purse", {}, sprite("cave", "gold"), `${view.gold.label} `, h("b", {}, view.gold.value)),
      h("div.stall", { "data-list": true }, options.map(ware)),
    ],
  }[kind];
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && tap(event, "close");
  return h("div.cover.dialog", { onclick }, sheet(title, { class: kind }, body?.()));
}

/** @param {T.Views["cave"]} view @param {Shown} screen */
export function cave(view, screen) {
  const { said, briefing, warning, gold, senses, is_walking } = view;
  const urged = warning ? "home" : briefing.length ? "explore" : "go on";
  const command = (/** @type {T.presenter.Option} */ each) =>
    button(
      each,
      { class: each.action === urged ? "primary" : "", "data-repeats": is_walking, "data-first": view.is_lost },
      PICTURES[each.action] ? sprite("cave", PICTURES[each.action] ?? "") : icon(is_walking ? "stop" : "next"),
      each.label,
      each.value && h("kbd", { "aria-hidden": true }, each.value),
    );
  const felt = senses.filter((each) => each.is_felt).map(({ name, reading }) => `${name}: ${reading}. `);
  return [
    view.sheet && dialog(view, view.sheet),
    h(
      "div.mine",
      { key: "mine", inert: Boolean(view.sheet) },
      h(
        "header",
        {},
        tank(view),
        h(
          "div.purse",
          { key: gold.value, role: "img", "aria-label": `${gold.label} ${gold.value}` },
          sprite("cave", "gold"),
          h("b", {}, gold.value),
        ),
        iconButton(screen.shared.menu, "menu"),
      ),
      h("div.lamplit", { ...steering, "aria-hidden": true }, lamplit(view, screen.memory)),
      h(
        "div.told",
        { "aria-live": "polite" },
        briefing.length > 0 &&
          h(
            "p.briefing",
            { key: "briefing" },
            briefing.map((text) => h("span", {}, text, " ")),
          ),
        said.length > 0 && h("p", { key: said.map(({ text }) => text).join() }, remarks(said)),
        warning && h("p.alarm", { key: "alarm" }, icon("warning"), " ", warning),
        !is_walking && h("span.unseen", {}, felt),
      ),
      button(view.look_at_pad, { class: "sketch" }, pencilled(view.pad), h("span.unseen", {}, view.look_at_pad.label)),
      senses.length > 0 && h("div.senses", {}, senses.map(sense)),
      legend(view.marks),
      h(
        "div.unseen",
        {},
        view.moves.map((each) => button(each, { tabindex: -1, "data-repeats": true })),
      ),
      h("footer", {}, view.buttons.map(command)),
    ),
  ];
}
