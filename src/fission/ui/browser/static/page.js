// The page: starts the worker, shows its frames, and does for it what a worker cannot.

/** @import { Effect, Frame, Reply, Site } from "./messages.d.ts" */
import { Grid } from "./grid.js";
import { coarse, listenToKeys, listenToPointer } from "./input.js";
import { toServer, toWorker } from "./link.js";
import { Sound } from "./sound.js";
import { keepOffline, reloadIfOutdated } from "./uploads.js";

const LONGEST_TRANSCRIPT = 500;
const LARGEST_SAVE = 64 * 2 ** 20;

/** @template {HTMLElement} T @param {string} id @param {new () => T} kind */
function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page lacks #${id}`);
  return element;
}

/** @param {string} id */
const part = (id) => find(id, HTMLElement);
/** @param {string} id */
const input = (id) => find(id, HTMLInputElement);

/** @type {Site} */
const site = JSON.parse(part("site").textContent);
const [screen, field, command, picker] = [part("screen"), input("field"), input("command"), input("picker")];
const grid = new Grid(part("rows"), part("stage"));
const send = (site.socket ? toServer : toWorker)(site, hear);
/** @type {Sound | undefined} */
let sound;
let language = navigator.language.slice(0, 2);

/** @param {string} name */
const word = (name) => (site.words[language] ?? site.words.en)?.[name] ?? "";

function resize() {
  const typing = coarse.matches && document.activeElement === field;
  const { columns: before, cell: unit } = grid.layout;
  if (typing && Math.abs(document.documentElement.clientWidth - before * unit) < unit) return; // only the keyboard came
  grid.resize();
  const { columns, rows, cell, line } = grid.layout;
  send({ type: "Resized", columns, rows, aspect: line / cell, touch: coarse.matches });
}

/** @param {string} name @param {string} detail */
function notify(name, detail = "") {
  const text = `${word(name)} ${detail}`.trim();
  if (part("warning").textContent === text) return;
  const over = name === "failed" || name === "elsewhere";
  part("warning").textContent = text;
  part("notice").hidden = !text;
  part("notice").className = over ? "over" : "";
  part("heed").textContent = word(name === "failed" ? "retry" : over ? "reload" : "dismiss");
  part("heed").onclick = () => (over ? location.reload() : part("notice").toggleAttribute("hidden", true));
  if (over) sound?.hush(true);
}

/** Safari, and every browser on iOS, keeps the storage of another site's frame only until it closes. */
function warnIfFramed() {
  const webKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);
  if (!webKit || [...location.ancestorOrigins].every((origin) => origin === location.origin)) return;
  part("forgets").textContent = word("framed");
  part("tab").textContent = word("tab");
  part("stay").textContent = word("dismiss");
  part("stay").onclick = () => part("framed").remove();
  part("framed").hidden = false;
}

/** @param {string} name @param {BlobPart} data */
function download(name, data) {
  const href = URL.createObjectURL(new Blob([data]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** A page without TLS, or in another site's frame, has no clipboard. @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    download("guide.txt", text);
  }
}

/** @param {Effect} effect */
function carryOut(effect) {
  if (effect.type === "Upload") return picker.click();
  if (effect.type === "Copy") return void copy(effect.text);
  if (effect.type === "Download") {
    const bytes = Uint8Array.from(atob(effect.data), (each) => each.charCodeAt(0));
    return download(effect.name, bytes);
  }
  sound ??= new Sound();
  if (effect.type === "Play") sound.play(effect);
  else if (effect.type === "Stop") sound.stop(effect);
  else if (effect.type === "Blip") sound.blip(effect);
  else sound.setVolume(effect);
}

/** @param {string[]} lines */
function say(lines) {
  const log = part("transcript");
  log.append(...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  while (log.children.length > LONGEST_TRANSCRIPT) log.firstElementChild?.remove();
  if (lines.length) log.scrollTop = log.scrollHeight;
}

/** @param {Frame} frame */
function show(frame) {
  const [first, plain] = [!part("loading").hidden, frame.said !== null];
  if (first || frame.language !== language || plain !== screen.hidden) {
    language = document.documentElement.lang = frame.language;
    [part("loading").hidden, screen.hidden, part("plain").hidden] = [true, plain, !plain];
    part("switch").hidden = false;
    part("switch").textContent = word(plain ? "cells" : "plain");
    for (const each of [field, command]) each.ariaLabel = word("command");
    (plain ? command : screen).focus();
  }
  if (frame.said) say(frame.said);
  else grid.paint(frame);
  if (field.hidden !== (frame.field === null)) {
    [field.hidden, field.value] = [frame.field === null, ""];
    if (!field.hidden && !coarse.matches) field.focus();
  }
  if (frame.field !== null) field.style.setProperty("--row", `${frame.field}`);
  frame.effects.forEach(carryOut);
  if (first && !site.socket) keepOffline(site).catch(() => {});
}

/** @param {Reply} reply */
function hear(reply) {
  if (reply.type === "Frame") show(reply);
  else if (reply.type === "Progress") find("progress", HTMLProgressElement).value = 0.9 * reply.share;
  else if (reply.type === "Stored") navigator.storage?.persist().catch(() => {});
  else notify(reply.notice, reply.detail);
}

if (!site.socket) {
  warnIfFramed();
  reloadIfOutdated(site).catch(() => {});
}
resize();
listenToKeys(screen, field, send);
listenToPointer(screen, grid, send);
addEventListener("resize", resize);
coarse.addEventListener("change", resize);
field.addEventListener("blur", resize);
screen.addEventListener("click", () => field.hidden || coarse.matches || getSelection()?.toString() || field.focus());
document.addEventListener("visibilitychange", () => {
  sound?.hush(document.hidden);
  send({ type: "Hidden", hidden: document.hidden });
});
part("switch").onclick = () => send({ type: "Switched" });
part("plain").onsubmit = (event) => {
  event.preventDefault();
  say([`> ${command.value}`]);
  send({ type: "Entered", line: command.value });
  command.value = "";
};
picker.onchange = () => {
  const [file, reader] = [picker.files?.[0], new FileReader()];
  if (!file) return;
  reader.onload = () => send({ type: "Opened", name: file.name, data: `${reader.result}`.split(",")[1] ?? "" });
  if (file.size > LARGEST_SAVE) notify("large", file.name);
  else reader.readAsDataURL(file);
  picker.value = "";
};
