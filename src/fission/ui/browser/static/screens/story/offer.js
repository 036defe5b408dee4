// Margin notes on offer, as cards. One is selected first, and taken or torn out by another button.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { button, icon, sprite, stars } from "../../parts.js";
import { overflowing } from "./talk.js";

/** @param {T.offers.OfferView} offer @param {number | null} selected */
const cards = ({ notes, partners }, selected) =>
  notes.map((note, index) =>
    button(
      { action: `select ${index + 1}`, label: note.name },
      { class: "card", "aria-pressed": index === selected },
      sprite("notes", note.id),
      h(
        "span.head",
        {},
        h("kbd", { "aria-hidden": true }, index + 1),
        h("strong", {}, note.name),
        note.stars > 0 && stars(note.stars),
      ),
      h("em", {}, note.remark),
      h("span.rule", {}, note.rule),
      partners[index] && h("span.partners", {}, icon("plus"), partners[index]),
      h("span.tick", {}, icon("check")),
    ),
  );

/** @param {T.offers.OfferView} offer @param {string[]} partners */
const margin = ({ held, held_label }, partners) =>
  held.length > 0 &&
  h(
    "p.held",
    {},
    h("span", {}, held_label),
    held.map(({ id, name, rule }) =>
      h("span.note", { class: partners.includes(name) ? "partner" : "", title: rule }, sprite("notes", id), name),
    ),
  );

/** @param {T.Views["story"]} view @param {T.offers.OfferView} offer */
export function offered({ page, selected, actions: { confirm, keep } }, offer) {
  const waiting = { action: "confirm", label: offer.verb, refusal: page.text };
  return h(
    "div.offer",
    { class: offer.tearing ? "tearing" : "", key: `${offer.notes.map(({ id }) => id)}` },
    h("h2", {}, page.text),
    h(
      "div.spread",
      overflowing,
      h("div.cards", { "data-list": true }, cards(offer, selected)),
      margin(offer, offer.notes[selected ?? -1]?.partners ?? []),
    ),
    h(
      "div.verdict",
      {},
      keep && button(keep),
      button(confirm ?? waiting, { class: "primary", "data-first": Boolean(confirm) }),
    ),
  );
}
