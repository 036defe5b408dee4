// The pieces that screens are made of.

/** @import * as T from "./types.d.ts" */
/** @import { Child, Props } from "./dom.js" */
import { art } from "./art.js";
import { h } from "./dom.js";
import { word } from "./site.js";

/** A sign in the colour of the text around it. @param {string} id */
export function icon(id) {
  const address = art("icons", id);
  return h("span.icon", { "aria-hidden": true, style: { "mask-image": address && `url(${address})` } });
}

/** A picture that adds nothing to the words beside it. @param {string} family @param {string} id @param {Props} props */
export const sprite = (family, id, props = {}) =>
  h("img.sprite", { src: art(family, id), alt: "", draggable: "false", ...props });

/**
 * A button that sends an option's action. With `data-repeats`, a second quick tap counts too.
 * @param {T.presenter.Option} option @param {Props} props @param {Child[]} content in place of the label
 */
export const button = (option, props = {}, ...content) =>
  h(
    "button",
    {
      type: "button",
      key: option.action,
      "data-act": option.action,
      "aria-disabled": option.refusal ? true : null,
      ...props,
    },
    content.length ? content : option.label,
  );

/** A button that shows only a sign. @param {T.presenter.Option | undefined} option @param {string} id @param {Props} props */
export const iconButton = (option, id, props = {}) =>
  option && button(option, { class: "round", "aria-label": option.label, title: option.label, ...props }, icon(id));

/** Messages of the log, each in its tone. @param {T.remarks.Remark[]} said */
export const remarks = (said) => said.map(({ text, tone }) => h("span.remark", { class: tone }, text, " "));

/** So many of five. @param {number} count */
export const stars = (count) =>
  h("span.stars", { role: "img", "aria-label": `${count}/5` }, "★".repeat(count), h("span", {}, "☆".repeat(5 - count)));

/** A heading with a way back, over a body that scrolls. @param {string} title @param {Props} props @param {Child[]} body */
export const sheet = (title, props, ...body) =>
  h(
    "div.sheet",
    { role: "dialog", "aria-modal": true, "aria-label": title, ...props },
    h("header", {}, h("h2", {}, title), iconButton({ action: "close", label: word("close") }, "close")),
    h("div.body", { tabindex: 0, role: "group", "aria-label": title }, body),
  );
