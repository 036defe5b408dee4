// Our own box: the line, and the choices or the question that it leads to.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { button, icon } from "../../parts.js";
import { answerForm } from "../ask.js";
import { line } from "./letters.js";
import { portrait } from "./theatre.js";

/** @param {Element} list */
const markMore = (list) =>
  list.toggleAttribute("data-more", list.scrollHeight - list.scrollTop > list.clientHeight + 8);

/** For a list that scrolls, so that it shows whether more lies below. */
export const overflowing = {
  drawn: (/** @type {Element} */ list) => requestAnimationFrame(() => markMore(list)), // once the line is in its box
  onscroll: (/** @type {Event} */ { target }) => target instanceof Element && markMore(target),
};

/** Who speaks, on a page of NVL. @param {T.scene.Line} line */
const voice = ({ speaker, colour }) => speaker && h("b", { style: { color: colour } }, `${speaker} `);

/** A reader who cannot see has the line from the screen's live text, whole. @param {T.Views["story"]} view */
export function box({ page, stage, number }) {
  if (!page.text.trim()) return null;
  if (page.middle && !page.choices.some((each) => !each.button)) {
    return h("div.middle", { key: number, "aria-hidden": true }, h("p", { dir: "auto" }, line(page)));
  }
  /** @param {HTMLElement} element */
  function drawn(element) {
    if (page.nvl) requestAnimationFrame(() => element.lastElementChild?.scrollIntoView({ block: "nearest" }));
  }
  return h(
    "div.box",
    { class: page.speaker ? "spoken" : "", style: { "--voice": page.colour } },
    stage.portrait.length > 0 && portrait(stage.portrait),
    page.speaker && !page.nvl && h("strong.name", { "aria-hidden": true }, page.speaker),
    h(
      "div.lines",
      { key: number, drawn, tabindex: page.nvl || page.text.length > 300 ? 0 : null },
      page.above.map((each) => h("p.earlier", { dir: "auto" }, voice(each), each.text)),
      h("p", { dir: "auto", "aria-hidden": true }, page.nvl && voice(page), line(page)),
    ),
    page.goes_on && page.question === null && h("span.more"),
  );
}

/** @param {T.scene.ChoiceView} choice @param {number} index */
const option = (choice, index) =>
  button(
    choice,
    { class: choice.danger ? "choice risky" : "choice" },
    h("kbd", { "aria-hidden": true }, index < 9 && index + 1),
    h("span.label", { dir: "auto" }, choice.label),
    choice.cost && h("span.price", {}, choice.cost),
    choice.danger && h("span.price.peril", {}, icon("warning"), choice.danger),
  );

/** @param {T.Views["story"]} view */
export function choices({ page, number }) {
  const rows = page.choices.filter((each) => !each.button).map(option);
  for (const [place, label] of page.disabled.toReversed()) {
    rows.splice(place, 0, h("button.choice", { type: "button", disabled: true }, h("span.label", {}, label)));
  }
  return (
    rows.length > 0 &&
    h("div.choices", { ...overflowing, key: number, "data-list": true, class: rows.length > 3 ? "many" : "" }, rows)
  );
}

/** The texts and buttons of an author's screens, for a stage that is too small for them. @param {T.scene.PageView} page */
export function spelledOut({ shown, choices }) {
  const buttons = choices.filter((each) => each.button);
  return (
    shown.length + buttons.length > 0 &&
    h(
      "div.spelled",
      { ...overflowing, tabindex: buttons.length ? null : 0 },
      shown.map((text) => h("p", { dir: "auto" }, text)),
      h(
        "div",
        {},
        buttons.map((each) => button(each, { "aria-pressed": each.value ? true : null })),
      ),
    )
  );
}

/** @param {T.Views["story"]} view */
export const question = ({ page, actions, longest_answer, number }) =>
  page.question !== null &&
  h(
    "div.question",
    { key: number },
    answerForm(page.question, actions.answer?.label ?? "", { maxlength: longest_answer }),
  );
