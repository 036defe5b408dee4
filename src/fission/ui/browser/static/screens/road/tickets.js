// The ways on, each as a ticket with its price, and whatever else has been picked.

/** @import * as T from "../../types.d.ts" */
import { h } from "../../dom.js";
import { button, icon, sprite } from "../../parts.js";
import { backdrop } from "./backdrop.js";

/** @type {Record<T.tickets.Fact["kind"], string>} */
const SIGNS = {
  km: "travel",
  time: "wait",
  ground: "map",
  hunger: "hunger",
  hp: "heart",
  sp: "stamina",
  pursuer: "warning",
};
const REGIONS = /^(ruins|desert|dead_forest|fallout)$/;
const SCENERY = /^(rubble|trees|dunes|crater)$/;
/** @type {Record<string, string>} */
const ICONS = { river: "wet", unseen: "look", wall: "lock", road: "travel", tracks: "travel", ground: "travel" };

/** @param {T.tickets.Ticket} ticket */
export function pictureOf({ kind, picture, sky, number }) {
  if (picture === "tarry") return sprite("figures", picture);
  if (kind === "detour") return sprite("places", picture);
  if (REGIONS.test(picture))
    return h("span", { style: { "--along": `${37 * (number ?? 1)}px` } }, backdrop([sky, picture]));
  if (SCENERY.test(picture)) return sprite("land", `${picture}_0`);
  return picture in ICONS ? icon(ICONS[picture] ?? "") : sprite("places", picture);
}

/** @param {T.tickets.Ticket} ticket */
const wording = ({ label, about, facts }) => [
  h("span.label", {}, h("strong", {}, label), about && h("span", {}, about)),
  h(
    "span.facts",
    {},
    facts.map(({ kind, text, grave }) =>
      h("span", { class: grave ? "grave" : "" }, icon(grave ? "warning" : SIGNS[kind]), text, " "),
    ),
  ),
];

/** Where there is room, a stub says all that its ticket does. @param {T.tickets.Ticket} ticket @param {boolean} shown */
const stub = (ticket, shown) =>
  button(
    ticket,
    { class: `stub ${ticket.kind} ${ticket.options[0]?.refusal ? "lost" : ""}`, "aria-current": shown },
    h("span.picture", {}, pictureOf(ticket)),
    ticket.number && h("span.number", {}, ticket.number),
    h("span.brief", {}, ticket.brief),
    h("span.whole", {}, wording(ticket)),
  );

/** @param {T.tickets.Ticket} ticket @param {boolean} picked @param {string | undefined} key that travels */
const opened = (ticket, picked, key) => [
  h("div.told", {}, h("span.picture", {}, pictureOf(ticket)), wording(ticket)),
  h(
    "div.fares",
    {},
    ticket.options.map((each, index) =>
      each.refusal
        ? h("p.grave", {}, each.refusal)
        : button(
            each,
            { class: index ? "" : "primary", "data-first": picked && !index },
            each.label,
            each.action === "travel" && key && h("kbd", { "aria-hidden": true }, key),
          ),
    ),
  ),
];

/** @param {T.Views["road"]} view */
export function tickets({ party: { tickets, shown, picked }, keys }) {
  const [ticket, ways] = [tickets[shown ?? -1], tickets.filter(({ brief }) => brief)];
  /** @param {string} kind */
  const stubs = (kind) =>
    h(
      "div",
      { class: `${kind}s` },
      ways.filter((each) => each.kind === kind).map((each) => stub(each, each === ticket)),
    );
  return [
    h("div.stubs", {}, stubs("route"), stubs("detour")),
    h("div.ticket", { class: ticket?.kind, "aria-live": "polite" }, ticket && opened(ticket, picked, keys.travel)),
  ];
}
