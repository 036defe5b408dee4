// A question that is answered with a line of text.

/** @import * as T from "../types.d.ts" */
import { h } from "../dom.js";
import { sheet } from "../parts.js";
import { act } from "../taps.js";

/** @param {SubmitEvent} event */
function answer(event) {
  event.preventDefault();
  act(`answer ${new FormData(/** @type {HTMLFormElement} */ (event.target)).get("answer")}`);
}

/** A field, whose text is sent as the action `answer TEXT`. @param {string} question @param {string} confirm @param {import("../dom.js").Props} props */
export const answerForm = (question, confirm, props = {}) =>
  h(
    "form.answer",
    { onsubmit: answer },
    h("label", { for: "answer" }, question),
    h("input", { id: "answer", name: "answer", autocomplete: "off", enterkeyhint: "go", "data-first": true, ...props }),
    h("button.primary", {}, confirm),
  );

/** @param {T.Views["ask"]} view */
export const ask = (view) =>
  sheet(
    view.title,
    { class: "asking" },
    answerForm(view.question, view.confirm, { placeholder: view.default, maxlength: view.longest }),
    h("p.danger", { role: "alert" }, view.complaint),
  );
