// A scene of the journey, or an author's story. A tap anywhere goes on.

/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
import { h } from "../../dom.js";
import { button, icon, iconButton, remarks } from "../../parts.js";
import { tap } from "../../taps.js";
import { gauges } from "../road/gauges.js";
import { familyOf } from "./fonts.js";
import { type } from "./letters.js";
import { offered } from "./offer.js";
import { tableau } from "./tableau.js";
import { box, choices, question, spelledOut } from "./talk.js";
import { theatre } from "./theatre.js";

/** A reader who taps one spot at least every so many milliseconds, within so many pixels, is only going on. */
const [PACE_MS, SPOT_PIXELS] = [900, 40];

/** Choices come up where the box was, so they are not given a tap that keeps that pace. @param {MouseEvent} event @param {Shown} screen */
function goOn(event, { memory }) {
  const { target, timeStamp: time, clientX: x, clientY: y } = event;
  if (!(target instanceof Element) || target.closest("nav, header, form")) return;
  const last = memory.tapped;
  const keepsPace = event.detail && time - last?.time < PACE_MS && Math.hypot(x - last.x, y - last.y) < SPOT_PIXELS;
  if (target.closest("[data-act], button") && !keepsPace) return;
  memory.tapped = { time, x, y };
  event.stopPropagation();
  tap(event, "next", true);
}

/** These stay put whatever is on offer, so that a finger which goes on tapping one meets nothing else. @param {T.Views["story"]} view @param {Shown} screen */
function tools({ actions: { back, auto, skip, next }, auto: isAuto, look }, { shared }) {
  /** @param {T.presenter.Option | undefined} option @param {string} sign */
  const tool = (option, sign, props = {}) =>
    option &&
    button(option, { "data-repeats": true, title: option.label, ...props }, icon(sign), h("span", {}, option.label));
  return h(
    "nav.tools",
    { onmousedown: (/** @type {Event} */ event) => event.preventDefault() }, // so that Enter still goes on
    next && button(next, { class: "unseen", "data-repeats": true, tabindex: -1 }),
    tool(back, "undo"),
    tool(shared.history, "history", { "data-repeats": false }),
    tool(auto, "auto", { "aria-pressed": isAuto }),
    tool(skip, "skip"),
    look === "work" && tool(shared.menu, "menu", { "data-repeats": false }),
  );
}

/** @param {T.Views["story"]} view @param {Shown} screen */
const top = ({ page, header, look }, { shared }) =>
  h(
    "header",
    {},
    header && !page.offer
      ? gauges(header)
      : h("h1", {}, look === "journey" && !page.middle && !page.offer && page.heading),
    look === "journey" && [page.offer && iconButton(shared.guide, "book"), iconButton(shared.menu, "menu")],
  );

/** @param {T.Views["story"]} view */
function words(view) {
  const { page, stage } = view;
  if (page.offer) return offered(view, page.offer);
  if (stage.box) return question(view);
  return [stage.small && spelledOut(page), box(view), choices(view), question(view)];
}

/** @param {T.Views["story"]} view @param {Shown} screen */
export function story(view, screen) {
  const { page, stage, look, news, font } = view;
  const said = stage.change ? [] : [page.speaker, page.text, page.question, ...news.map(({ text }) => text)];
  const marks = {
    own: stage.box,
    small: stage.small,
    nvl: page.nvl,
    offering: page.offer,
    over: view.over,
    scrolls: stage.scrolls,
  };
  return h(
    "div.story",
    {
      class: [look, ...Object.entries(marks).flatMap(([name, holds]) => (holds ? name : []))].join(" "),
      style: { "--letters": font && familyOf(font) },
      onclick: (/** @type {MouseEvent} */ event) => goOn(event, screen),
      drawn: (root) => type(root, view, screen.memory),
    },
    (look === "journey" || view.land) && tableau(view, screen),
    look === "work" && !view.land && theatre(stage, screen),
    top(view, screen),
    news.length > 0 && h("p.news", { key: view.number, "aria-hidden": true }, remarks(news)),
    h("div.talk", {}, !stage.change && words(view)),
    tools(view, screen),
    view.coming.map((src) => h("img", { key: src, src, alt: "", hidden: true, fetchpriority: "low" })),
    h("p.unseen", { "aria-live": "polite", "aria-atomic": true }, said.filter(Boolean).join("\n")),
  );
}
