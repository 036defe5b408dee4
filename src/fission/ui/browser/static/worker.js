// Runs the game's Python, keeps its time and stores its files.

/** @import { Frame, Reply, Request, Site, Start } from "./messages.d.ts" */
import { CODE, fetchBundle, HOME, importRuntime, loadPython } from "./python.js";
import { dropSnapshot, readSnapshot } from "./snapshot.js";
import { copyOlderSites, Storage, TakenOver } from "./storage.js";
import { placeOf } from "./uploads.js";

const OLDER_SITES = "/older-sites";
const IDLE_MS = 2000;
const KEEP_MS = 150;
const PROGRESS_STEPS = 40;
/** Time for a tap that the page has kept to arrive, before any other work begins. */
const FIRST_TAP_MS = 100;

/** @param {Reply} reply */
const tell = (reply) => postMessage(reply);

/** Count what Pyodide and we download, and mend the type that some hosts give WebAssembly. @param {number} total */
function watchDownloads(total) {
  const plainFetch = fetch;
  let [loaded, told] = [0, 0];
  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      loaded += chunk.value.length;
      const share = Math.ceil((PROGRESS_STEPS * loaded) / total) / PROGRESS_STEPS;
      if (share !== told) tell({ type: "Progress", share });
      told = share;
    }
  }
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(fail);
    if (!response.ok) fail(`${response.status} ${response.url}`);
    count(response.clone()).catch(fail);
    const headers = { "Content-Type": "application/wasm" };
    const mistyped = response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    return mistyped ? new Response(response.body, { headers }) : response;
  };
}

/** @param {unknown} error @returns {never} */
function fail(error) {
  tell({ type: "Notice", notice: "failed", detail: String(error) });
  throw error;
}

/** A snapshot that fails in any way is dropped, and only costs time. @param {Site} site @param {string} base */
async function startPython(site, base) {
  const bundle = fetchBundle(site, base);
  Promise.all([bundle, importRuntime(site, base)]).catch(fail);
  try {
    const snapshot = await readSnapshot(site, base);
    if (snapshot) return { ...(await loadPython(site, base, bundle, snapshot)), restored: true };
  } catch (error) {
    console.warn("the snapshot could not be used", error);
    await dropSnapshot(site, base);
  }
  return { ...(await loadPython(site, base, bundle)), restored: false };
}

/** @param {Start} start @returns {Promise<(request: Request) => void>} */
async function boot({ site, base, language }) {
  watchDownloads(site.bytes);
  const { python, restored } = await startPython(site, base);
  const storage = new Storage(python.FS, HOME, `fission-work ${site.id}`);
  await storage.open();
  const olderSites = await copyOlderSites(python.FS, HOME, placeOf(base), OLDER_SITES).then(
    () => OLDER_SITES,
    () => "", // they are looked for again on the next visit
  );
  const handle = python.pyimport("fission.ui.browser.app").start(CODE, olderSites, language);
  const steps = restored ? undefined : python.pyimport("fission.ui.browser.preparation").steps(CODE);
  const makeRoom = (/** @type {unknown} */ error) =>
    error instanceof DOMException && error.name === "QuotaExceededError" && dropSnapshot(site, base);
  return drive(handle, steps, () =>
    storage.keep().catch(async (error) => ((await makeRoom(error)) ? storage.keep() : Promise.reject(error))),
  );
}

/**
 * @param {(request: string) => string} handle @param {Iterator<void> | undefined} steps of `preparation.py`
 * @param {() => Promise<number>} store
 */
function drive(handle, steps, store) {
  let [interval, ticker, waiting, stored, told, atTitle] = [0, 0, false, false, "", true];
  let keeping = Promise.resolve();

  async function keep() {
    let notice = "";
    waiting = false;
    try {
      if ((await store()) && !stored) {
        stored = true;
        tell({ type: "Stored" });
      }
    } catch (error) {
      const newer = error instanceof DOMException && error.name === "VersionError";
      notice = error instanceof TakenOver ? "elsewhere" : newer ? "newer" : "unsaved";
    }
    if (notice !== told) tell({ type: "Notice", notice });
    if (notice === "elsewhere") close();
    told = notice;
  }

  /** @param {Request} request */
  function run(request) {
    /** @type {Frame} */
    const frame = JSON.parse(handle(JSON.stringify(request)));
    tell(frame);
    if (request.type === "Acted" || request.type === "Pressed") tell({ type: "Answered" });
    atTitle = frame.screens[0]?.kind === "title";
    if ((frame.interval ?? 0) !== interval) {
      interval = frame.interval ?? 0;
      clearInterval(ticker);
      if (interval) ticker = self.setInterval(() => run({ type: "Ticked" }), 1000 * interval);
    }
    if (request.type === "Hidden" || request.type === "Opened") {
      keeping = keeping.then(keep);
    } else if (!waiting && request.type !== "Ticked") {
      waiting = true;
      setTimeout(() => (keeping = keeping.then(keep)), KEEP_MS);
    }
  }

  /** At full speed while the title is read, and in a game only now and then, when nothing moves. */
  function prepare() {
    if ((atTitle || !interval) && steps?.next().done) tell({ type: "Prepared" });
    else setTimeout(prepare, atTitle ? 0 : IDLE_MS);
  }

  if (steps) setTimeout(prepare, FIRST_TAP_MS);
  setInterval(() => run({ type: "Idled" }), IDLE_MS);
  return run;
}

/** @type {Promise<(request: Request) => void>} */
let running;

/** @param {MessageEvent<Start | Request>} event */
self.onmessage = ({ data }) => {
  if (data.type === "Start") running = boot(data).catch(fail);
  else running.then((run) => run(data)).catch(fail);
};
