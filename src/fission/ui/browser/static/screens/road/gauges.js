// Health, stamina and the two appetites. Every bar is full when all is well, so a hunger is drawn as what is in the belly.

/** @import * as T from "../../types.d.ts" */
/** @import { Child } from "../../dom.js" */
import { h } from "../../dom.js";
import { icon, sprite } from "../../parts.js";

/** @param {string} id @param {T.header.Gauge} gauge @param {Child} sign */
function meter(id, { label, name, percent, feeling, note, danger }, sign) {
  const reading = note || feeling || (label === name ? percent : `${percent} ${label}`);
  const told = `${name}: ${reading}`;
  return h(
    "div.gauge",
    { class: `${id} ${danger ? "low" : ""}`, role: "img", "aria-label": told, title: told },
    h("span.word", {}, sign, name),
    h("span.bar", { style: { "--full": `${feeling ? 100 - percent : percent}%` } }, reading),
  );
}

/** Amy's face, which is cut from her figure. */
export const amyFace = () => h("span.face", {}, sprite("figures", "amy"));

/** @param {T.header.Header} header */
export const gauges = ({ gauges: { hp, sp, hunger }, amy }) =>
  h(
    "div.gauges",
    {},
    hp && meter("health", hp, icon("heart")),
    sp && meter("stamina", sp, icon("stamina")),
    hunger && meter("belly", hunger, icon("hunger")),
    amy && meter("hers", amy, amyFace()),
  );
