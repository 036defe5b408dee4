// The page: starts the game, shows its frames, and does for it what a worker cannot.

/** @import { Effect, Frame, Reply } from "./messages.d.ts" */
import { fetchArt } from "./art.js";
import { part } from "./dom.js";
import { earlyFrame, remember } from "./early.js";
import { listenToKeys } from "./keys.js";
import { allowMotion, watchLayout } from "./layout.js";
import { connect, send } from "./link.js";
import { notify, warnIfFramed } from "./notices.js";
import { showPlain } from "./plain.js";
import { site } from "./site.js";
import { orderSnapshot } from "./snapshot.js";
import { Sound } from "./sound.js";
import { fetchScreens, redraw, show } from "./stack.js";
import { listenToTaps } from "./taps.js";
import { download, upload } from "./transfers.js";
import { keepOffline, reloadIfOutdated } from "./uploads.js";

/** @type {Sound | undefined} */
let sound;
/** @type {Promise<unknown> | undefined} */
let rest;
let showing = Promise.resolve();

/** @param {Effect} effect */
function carryOut(effect) {
  if (effect.type === "Upload") return upload();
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

/** @param {Frame} frame */
function draw(frame) {
  if (document.documentElement.lang !== frame.language) document.documentElement.lang = frame.language;
  allowMotion(frame.animations);
  showPlain(frame.said);
  show(frame);
}

/** @param {Frame} frame */
function showFrame(frame) {
  const first = !part("loading").hidden;
  if (first) part("loading").hidden = true;
  draw(frame);
  if (frame.next_title) remember(frame.next_title);
  frame.effects.forEach(carryOut);
  if (first && !site.socket) keepOffline(site).catch(() => {});
}

/** The other screens and their art. They would slow the runtime down, so they follow it, or the first tap. */
function fetchRest() {
  rest ??= Promise.all([fetchScreens(), fetchArt()]).then(redraw, (error) => notify("failed", `${error}`));
  return rest;
}

/** @param {Frame} frame */
function showInTurn(frame) {
  const [fetched, onlyTitle] = [fetchRest(), frame.screens.every(({ kind }) => kind === "title")];
  showing = Promise.all([showing, onlyTitle || fetched])
    .then(() => showFrame(frame))
    .catch(reportError);
}

/** @param {Reply} reply */
function hear(reply) {
  if (reply.type === "Frame") showInTurn(reply);
  else if (reply.type === "Progress") part("progress").setAttribute("value", `${0.9 * reply.share}`);
  else if (reply.type === "Stored") navigator.storage?.persist().catch(() => {});
  else if (reply.type === "Prepared") orderSnapshot(site).catch(() => {});
  else if (reply.type === "Notice" && notify(reply.notice, reply.detail)) sound?.hush(true);
}

connect(site, hear);
if (!site.socket) {
  warnIfFramed();
  reloadIfOutdated(site).catch(() => {});
}
watchLayout(redraw);
listenToKeys(part("screens"));
listenToTaps(part("screens"));
const early = !site.socket && earlyFrame();
if (early) {
  part("loading").className = "early";
  draw(early);
  for (const type of ["click", "keydown"]) addEventListener(type, fetchRest, { once: true });
} else fetchRest();
document.addEventListener("visibilitychange", () => {
  sound?.hush(document.hidden);
  send({ type: "Hidden", hidden: document.hidden });
});
