// Keeps Python's memory as it is once the game has been imported, which spares a later visit all of that work.
// It lies in the cache of its upload, and goes with it. Its gzip has a checksum, so damage cannot pass unseen.

/** @import { Site } from "./messages.d.ts" */
import { fill } from "./unzip.js";

/** @typedef {{ memory: Uint8Array, filled: Promise<unknown>, layout: number }} Snapshot */

/** Saves come first, so a snapshot is only made with so many bytes to spare. */
const ROOM = 100 * 2 ** 20;

/** @param {Site} site @param {string} base */
const addressOf = (site, base) => new URL("snapshot", new URL(site.bundle, base));

/** @param {Site} site @param {string} base @returns {Promise<Snapshot | undefined>} */
export async function readSnapshot(site, base) {
  const kept = await globalThis.caches?.match(addressOf(site, base));
  if (!kept?.body) return;
  const memory = new Uint8Array(Number(kept.headers.get("Size")));
  const filled = fill(memory, kept.body.pipeThrough(new DecompressionStream("gzip")));
  filled.catch(() => {}); // `loadPython` waits for it
  return { memory, filled, layout: Number(kept.headers.get("Layout")) };
}

/** @param {Site} site @param {string} base @param {Uint8Array<ArrayBuffer>} memory @param {number} layout */
export async function keepSnapshot(site, base, memory, layout) {
  const packed = new Response(memory).body?.pipeThrough(new CompressionStream("gzip"));
  const snapshot = new Response(await new Response(packed).blob(), {
    headers: { Size: `${memory.length}`, Layout: `${layout}` },
  });
  for (const cacheName of (await caches.keys()).reverse()) {
    if (!(await caches.match(new URL(site.bundle, base), { cacheName }))) continue;
    return (await caches.open(cacheName)).put(addressOf(site, base), snapshot);
  }
}

/** Returns whether there was one. @param {Site} site @param {string} base */
export async function dropSnapshot(site, base) {
  const drop = async (/** @type {string} */ name) => (await caches.open(name)).delete(addressOf(site, base));
  try {
    return (await Promise.all((await caches.keys()).map(drop))).includes(true);
  } catch {
    return false;
  }
}

/** Have one made by a worker of its own, which never meets the player. @param {Site} site */
export async function orderSnapshot(site) {
  await navigator.serviceWorker.ready;
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  if (quota - usage < ROOM) return;
  const maker = new Worker(new URL("snapshot-maker.js", import.meta.url), { type: "module" });
  maker.postMessage({ site, base: location.href });
}
