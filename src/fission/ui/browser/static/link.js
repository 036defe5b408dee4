// Reaches the game: in a worker for an exported site, or over a socket for `fission serve`.

/** @import { Reply, Request, Site } from "./messages.d.ts" */

import { part } from "./dom.js";
import { keep, keptRequest } from "./early.js";
import { listenToWorker, worker } from "./launch.js";

const RETRY_MS = 2000;
/** The code with which the server closes a socket when its visitor has opened another. */
const REPLACED = 4000;

/** An answer that takes more milliseconds than this is shown to be on its way. */
const PROMPT_MS = 400;

/** @type {(request: Request) => void} */
export let send = () => {};

/** @param {Site} site @param {(reply: Reply) => void} hear */
export function connect(site, hear) {
  send = worker ? toWorker(worker, hear) : toServer(site, hear);
}

/** @param {Worker} worker @param {(reply: Reply) => void} hear @returns {(request: Request) => void} */
function toWorker(worker, hear) {
  let [loaded, unanswered, timer] = [false, 0, 0];

  /** @param {Request} request */
  function post(request) {
    worker.postMessage(request);
    if ((request.type === "Acted" || request.type === "Pressed") && !unanswered++) {
      timer = window.setTimeout(() => (part("waiting").hidden = false), PROMPT_MS);
    }
  }

  listenToWorker((data) => {
    if (data.type === "Frame" && !loaded) {
      loaded = true;
      const kept = keptRequest();
      if (kept) post(kept);
    }
    if (data.type === "Answered" && !--unanswered) {
      clearTimeout(timer);
      part("waiting").toggleAttribute("hidden", true);
      part("screens").querySelector("[aria-busy]")?.removeAttribute("aria-busy");
    }
    hear(data);
  });
  return (request) => {
    if (loaded || !keep(request)) post(request);
  };
}

/** @param {Site} site @param {(reply: Reply) => void} hear @returns {(request: Request) => void} */
function toServer(site, hear) {
  const url = new URL(site.socket ?? "", location.href.replace(/^http/, "ws"));
  let size = "";
  let socket = open();

  function open() {
    const fresh = new WebSocket(url);
    fresh.onopen = () => {
      hear({ type: "Notice", notice: "" });
      fresh.send(size);
    };
    fresh.onmessage = ({ data }) => hear(JSON.parse(data));
    fresh.onclose = ({ code }) => {
      hear({ type: "Notice", notice: code === REPLACED ? "elsewhere" : "offline" });
      if (code !== REPLACED) setTimeout(() => (socket = open()), RETRY_MS);
    };
    return fresh;
  }

  return (request) => {
    if (request.type === "Resized") size = JSON.stringify(request);
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  };
}
