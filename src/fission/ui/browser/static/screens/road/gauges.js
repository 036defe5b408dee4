// Health, stamina and the two appetites. Every bar is full when all is well, so a hunger is drawn as what is in the belly.

/** @import * as T from "../../types.d.ts" */
/** @import { Child } from "../../dom.js" */
import { h } from "../../dom.js";
import { icon, sprite } from "../../parts.js";

/** @param {string} id @param {T.header.Gauge | undefined | null} gauge @param {Child} sign @param {boolean} isHunger */
function meter(id, gauge, sign, isHunger) {
  if (!gauge) return null;
  const { label, word, percent, note, danger } = gauge;
  const told = isHunger ? `${label}: ${note || word}` : `${word}: ${percent}`;
  const bar = h("span.bar", { style: { "--full": `${isHunger ? 100 - percent : percent}%` } }, !isHunger && percent);
  const props = { class: `${id} ${danger ? "low" : ""}`, role: "img", "aria-label": told, title: told };
  return h("div.gauge", props, h("span.word", {}, note || word), sign, bar);
}

/** Amy's face, which is cut from her figure. */
export const amyFace = () => h("span.face", {}, sprite("figures", "amy"));

/** @param {T.header.Header} header */
export const gauges = ({ gauges: { hp, sp, hunger }, amy }) =>
  h(
    "div.gauges",
    {},
    meter("health", hp, icon("heart"), false),
    meter("stamina", sp, icon("stamina"), false),
    meter("belly", hunger, icon("hunger"), true),
    meter("hers", amy, amyFace(), true),
  );
