// The plain form: lines of text, and a field.

import { part } from "./dom.js";
import { send } from "./link.js";
import { word } from "./site.js";

const LONGEST_TRANSCRIPT = 500;
const command = /** @type {HTMLInputElement} */ (part("command"));

/** @param {string[]} lines */
function say(lines) {
  const log = part("transcript");
  log.append(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  while (log.children.length > LONGEST_TRANSCRIPT) log.firstElementChild?.remove();
  if (lines.length) log.scrollTop = log.scrollHeight;
}

/** Show new lines, or with null the drawn game. @param {string[] | null} said */
export function showPlain(said) {
  const [label, toggle] = [word(said ? "drawn" : "plain"), part("switch")];
  if (toggle.textContent !== label) {
    [toggle.textContent, toggle.hidden, command.ariaLabel] = [label, false, word("command")];
    [part("screens").hidden, part("plain").hidden] = [Boolean(said), !said];
    if (said) command.focus();
  }
  if (said) say(said);
}

part("switch").onclick = () => send({ type: "Switched" });
part("plain").onsubmit = (event) => {
  event.preventDefault();
  say([`> ${command.value}`]);
  send({ type: "Entered", line: command.value });
  command.value = "";
};
