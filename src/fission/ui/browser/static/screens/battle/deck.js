// The buttons under the field. The deeds keep their places, and the tools give way to a selection's other aims.

/** @import * as T from "../../types.d.ts" */
/** @import { Child, Props } from "../../dom.js" */
import { h } from "../../dom.js";
import { button, icon, iconButton, sprite } from "../../parts.js";
import { classes } from "./bodies.js";

/** @param {T.battle.Choice | null | undefined} choice */
const hurts = (choice) => choice && (choice.loses || choice.harm > 0 || choice.amy_harm > 0);

/** @param {T.Views["battle"]} view @param {string} name @param {Child} sign @param {Props} props @param {string} [aside] */
function command({ buttons, keys }, name, sign, props = {}, aside = buttons[name]?.value) {
  const option = buttons[name];
  const words = h("span.words", {}, option?.label, aside && h("small", {}, aside));
  return option && button(option, props, sign, words, keys[name] && h("kbd", { "aria-hidden": true }, keys[name]));
}

/** @param {T.Views["battle"]} view */
function deeds(view) {
  const {
    selected,
    choices,
    weapons: [weapon],
  } = view;
  /** @param {string} name @param {Child} sign @param {string} [aside] */
  const deed = (name, sign, aside, costly = false) =>
    command(
      view,
      name,
      sign,
      { class: classes({ [name]: true, costly }), "aria-pressed": selected?.deed === name },
      aside,
    );
  return h(
    "div.deeds",
    {},
    deed("attack", weapon ? sprite("items", weapon.id) : icon("attack"), weapon && `${weapon.name} ${weapon.shots}`),
    deed("shove", icon("shove")),
    deed("call", icon("call")),
    deed("wait", icon("wait"), undefined, Boolean(hurts(choices.find((each) => each.deed === "wait")))),
  );
}

/** @param {T.Views["battle"]} view */
function tools(view) {
  const spare = view.weapons[1];
  return h(
    "div.tools",
    { key: "tools" },
    command(view, "undo", icon("undo")),
    spare &&
      command(view, "swap", h("span", {}, icon("swap"), sprite("items", spare.id)), {
        title: `${spare.name}: ${spare.facts}`,
      }),
    ["bag", "feed", "escape"].map((name) => command(view, name, icon(name))),
  );
}

/** One aim of a deed, or one ally, with what it would cost. @param {T.battle.Choice} choice @param {boolean} selected */
function variant(choice, selected) {
  const { way, ally_id, label, harm, loses, about } = choice;
  const turned = { rotate: `${Math.atan2(way[1], way[0])}rad` };
  return button(
    choice,
    {
      "aria-pressed": selected,
      "aria-label": about,
      title: label,
      drawn: (element) => selected && ally_id && element.scrollIntoView({ block: "nearest", inline: "nearest" }),
    },
    ally_id ? sprite("figures", ally_id) : h("span.way", { style: turned }, icon("arrow")),
    !ally_id && h("small", {}, loses ? icon("skull") : harm > 0 ? [icon("heart"), `−${harm}`] : icon("check")),
  );
}

/** @param {T.Views["battle"]} view */
function offer(view) {
  const { selected, choices, buttons } = view;
  const others = selected?.deed === "move" ? [] : choices.filter(({ deed }) => deed === selected?.deed);
  return h(
    "div.offer",
    { key: "offer" },
    iconButton(buttons.cancel, "close"),
    others.length > 1 &&
      h(
        "div.variants",
        {},
        others.map((each) => variant(each, each.action === selected?.action)),
      ),
    command(view, "confirm", icon(selected?.loses ? "skull" : "check"), {
      class: `confirm ${classes({ costly: hurts(selected), risky: view.field.commands_left })}`,
    }),
  );
}

/** While the blows are shown it stays as it was, out of use. @param {T.Views["battle"]} view @param {{ before?: T.Views["battle"] }} memory */
export function deck(view, memory) {
  if (!view.playing) memory.before = view;
  const shown = memory.before;
  return h(
    "div.deck",
    { inert: view.playing },
    shown && [shown.buttons.confirm ? offer(shown) : tools(shown), deeds(shown)],
  );
}
