// Starts an exported site's worker, without waiting for the rest of the page's scripts.

/** @import { Reply } from "./messages.d.ts" */
import { site } from "./site.js";

/** @type {Reply[]} */
const unheard = [];
/** @type {(reply: Reply) => void} */
let hear = (reply) => unheard.push(reply);

export const worker = site.socket ? undefined : new Worker(new URL("worker.js", import.meta.url), { type: "module" });

if (worker) {
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => hear({ type: "Notice", notice: "failed", detail: message });
  worker.postMessage({ type: "Start", site, base: location.href, language: navigator.language.replace("-", "_") });
}

/** @param {(reply: Reply) => void} listener which also gets what the worker has said so far */
export function listenToWorker(listener) {
  hear = listener;
  queueMicrotask(() => unheard.splice(0).forEach(listener));
}
