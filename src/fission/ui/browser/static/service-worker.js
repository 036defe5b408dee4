// Keeps one export whole for play without a network. Only index.html ever changes under its name.

/** @type {{ version: string, needed: string[], wanted: string[] }} */
const SITE = JSON.parse("{}"); // filled in by `fission export`
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `fission ${worker.registration.scope} `;
const CACHE = FAMILY + SITE.version; // `uploads.js` reads these names
const INDEX = new URL("index.html", worker.registration.scope).href;
const PATIENCE_MS = 4000;

/** @param {string} url */
async function cached(url) {
  const cache = await caches.open(CACHE);
  const own = await cache.match(url, { ignoreVary: true });
  if (own) return own;
  const response = (await caches.match(url, { ignoreVary: true })) ?? (await fetch(url));
  if (response.ok) await cache.put(url, response.clone()).catch(() => {});
  return response;
}

async function install() {
  const index = await fetch(INDEX, { cache: "reload" });
  const responses = await Promise.all(SITE.needed.map(cached));
  if (![index, ...responses].every((each) => each.ok)) throw new Error("a part of the site is missing");
  await (await caches.open(CACHE)).put(INDEX, new Response(index.body, index)); // which forgets any redirect
  for (const url of SITE.wanted) await cached(url).catch(() => {});
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** The host's page if it answers soon, and otherwise the kept one. @param {Request} request */
async function newestPage(request) {
  const kept = await caches.match(INDEX, { cacheName: CACHE });
  const signal = kept && AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch(request.url, { cache: "reload", redirect: "manual", signal }).catch(() => undefined);
  return fresh && fresh.status < 500 ? fresh : (kept ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path =
    url.startsWith(worker.registration.scope) && url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (path === "" || path === "index.html") event.respondWith(newestPage(event.request));
  else if (method === "GET" && path && /^(app-\w+|runtime-[\w.-]+|media)\//.test(path)) event.respondWith(cached(url));
});
