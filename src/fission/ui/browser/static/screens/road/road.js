// The road: the land, with the gauges over its horizon and the ways on at its foot or side.

import { h } from "../../dom.js";
/** @import * as T from "../../types.d.ts" */
/** @import { Shown } from "../../stack.js" */
import { room } from "../../layout.js";
import { button, icon, iconButton, remarks, sprite } from "../../parts.js";
import { word } from "../../site.js";
import { backdrop } from "./backdrop.js";
import { bag } from "./bag.js";
import { cameraFor, toward } from "./camera.js";
import { amyFace, gauges } from "./gauges.js";
import { land } from "./land.js";
import { stop } from "./stop.js";
import { tickets } from "./tickets.js";

/** What is offered only where the party stands. */
const HERE = /^(enter|trade)$/;
/** The warnings that a gauge already gives in the same word. */
const MILD = /hungry$/;

/** The warnings that each tool answers. @type {Record<string, string[]>} */
const NEEDS = { bag: ["hungry", "starving"], feed: ["amy_hungry", "amy_starving"], rest: ["low_sp"] };

/** The notes in the margin, and the retries. A tap on them does what the Guide's button does. @param {T.wasteland.Margin} margin @param {string} retries @param {Shown} screen */
const held = ({ pictures, notes }, retries, { shared: { guide } }) =>
  (retries || notes.length > 0) &&
  h(
    "span.held",
    { "data-act": guide?.action },
    pictures.map((id, index) => sprite("notes", id, { alt: notes[index], title: notes[index] })),
    retries && [icon("undo"), retries],
  );

/** @param {T.wayfaring.Wayfarers} party @param {Shown} screen */
const top = ({ header, scenery, dark, pursuer, margin, retries }, screen) =>
  h(
    "header.top",
    { key: "top" },
    h("div.horizon", {}, backdrop(scenery.slice(0, 2))),
    gauges(header),
    h("div.corner", {}, iconButton(screen.shared.chart, "map"), iconButton(screen.shared.menu, "menu")),
    h(
      "p.chips",
      {},
      h("span", {}, icon(dark ? "moon" : "sun"), [header.when, header.place].filter(Boolean).join(" · ")),
      margin && held(margin, retries, screen),
      header.attack && h("span", {}, icon("attack"), header.attack.join(" ")),
      pursuer && h("span", {}, h("span.face", {}, sprite("figures", "tarry")), pursuer[1]),
      Object.entries(header.warnings).map(([id, text]) => !MILD.test(id) && h("span.alarm", {}, icon("warning"), text)),
    ),
  );

/** @param {T.Views["road"]} view @param {Shown} screen */
function tools({ party: { options, margin, header }, keys }, { shared: { guide } }) {
  /** @param {T.presenter.Option} option @param {string} name @param {string} sign */
  const tool = (option, name, sign = name) =>
    button(
      option,
      { class: `tool ${NEEDS[name]?.some((id) => id in header.warnings) ? "needed" : ""}` },
      h("span.sign", {}, name === "feed" ? amyFace() : icon(sign), option.value),
      h("span.name", {}, option.label),
      keys[name] && h("kbd", { "aria-hidden": true }, keys[name]),
    );
  const own = options.filter(({ action, refusal }) => !(HERE.test(action) || action === "travel" || refusal));
  return h(
    "nav.tools",
    {},
    own.map((each) => tool(each, each.action.replace("look ", ""))),
    guide && margin && tool({ ...guide, label: margin.title, value: `${margin.stars}` }, "guide", "star"),
  );
}

/** What was just said, and what is at the party's feet. @param {T.Views["road"]} view */
function news({ said, party: { options, lying, halt } }) {
  const here = halt ? [] : options.filter(({ action }) => HERE.test(action));
  return h(
    "div.news",
    { key: "news" },
    h(
      "div.said",
      { class: said.length ? "" : "unseen" },
      h("p", { "aria-live": "polite", tabindex: said.length ? 0 : null }, remarks(said)),
      said.length > 0 && iconButton({ action: "read", label: word("close") }, "close"),
    ),
    h(
      "div.here",
      {},
      lying &&
        button(
          lying,
          { class: "lying" },
          lying.gets && Object.keys(lying.gets).map((id) => sprite("items", id)),
          lying.label,
        ),
      here.map((each) =>
        button(
          each,
          { class: "primary" },
          icon(each.action),
          h("span", {}, each.label),
          each.value && h("small", {}, each.value),
        ),
      ),
    ),
  );
}

/** The part of the screen that nothing covers, which the camera follows. @param {Shown} screen */
function frame({ memory, redraw }) {
  /** @param {HTMLElement} element */
  function measure(element) {
    memory.frame = element.getBoundingClientRect();
    memory.window = `${room.width} ${room.height}`;
    requestAnimationFrame(redraw);
  }
  /** @param {HTMLElement} element @param {boolean} fresh */
  const drawn = (element, fresh) => fresh && new ResizeObserver(() => measure(element)).observe(element);
  return h("div.frame", { key: "frame", drawn });
}

/** The camera holds still between the tap that names a thing and the tap that goes there. @param {T.wayfaring.Wayfarers} party @param {Record<string, any>} memory */
function aimCamera({ position, tickets, picked, shown }, memory) {
  const [stance, subject] = [`${position} ${memory.window}`, picked && tickets[shown ?? -1]?.action];
  if (!picked || stance !== memory.shot?.stance || subject === memory.shot.subject) {
    const ends = tickets.flatMap(({ position: end, number }) => (end ? [number ? end : toward(position, end)] : []));
    memory.shot = { stance, subject, camera: cameraFor(memory.frame, position, ends) };
  } else memory.shot.subject = null;
  return memory.shot.camera;
}

/** @param {T.Views["road"]} view @param {Shown} screen */
export function road(view, screen) {
  const { party, said, pace } = view;
  const { memory } = screen;
  const camera = memory.frame && aimCamera(party, memory);
  const latest = party.answered && said.length ? remarks(said) : h("span.minor", {}, party.hungers);
  const above = [gauges(party.header), h("p.latest", { "aria-live": "polite" }, latest)];
  const over = party.stop ? stop(party.stop, above) : bag(party.bag, above);
  const props = { "data-light": party.dark ? "moon" : party.scenery[0], style: { "--pace": `${pace}s` } };
  return [
    h(
      "div.road",
      { ...props, class: party.halt ? "walking" : "", inert: Boolean(over) },
      top(party, screen),
      frame(screen),
      news(view),
      h(
        "div.deck",
        { key: "deck", class: party.at_fork ? "fork" : "", inert: Boolean(party.halt) },
        tickets(view),
        tools(view, screen),
      ),
      camera && land(view, camera, memory.frame, memory),
      party.halt &&
        button(party.halt, { class: "halt", "data-repeats": true }, h("span", {}, icon("stop"), party.halt.label)),
    ),
    over,
  ];
}
