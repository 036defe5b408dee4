// Moves files and text between the game and the player's device.

import { part } from "./dom.js";
import { send } from "./link.js";
import { notify } from "./notices.js";

const LARGEST_FILE = 64 * 2 ** 20;
const picker = /** @type {HTMLInputElement} */ (part("picker"));

/** @param {string} name @param {BlobPart} data */
export function download(name, data) {
  const href = URL.createObjectURL(new Blob([data]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

export const upload = () => picker.click();

picker.onchange = () => {
  const [file, reader] = [picker.files?.[0], new FileReader()];
  if (!file) return;
  reader.onload = () => send({ type: "Opened", name: file.name, data: `${reader.result}`.split(",")[1] ?? "" });
  if (file.size > LARGEST_FILE) notify("large", file.name);
  else reader.readAsDataURL(file);
  picker.value = "";
};
