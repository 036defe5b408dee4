// Starts Pyodide with the bundle in its file system, from nothing or from a snapshot of its memory.

/** @import { Site } from "./messages.d.ts" */
import { unzip } from "./unzip.js";

export const HOME = "/home/player";
export const CODE = "/game";
/** The same on every visit, since its size moves all that comes after it in memory. */
const ENVIRONMENT = { FISSION_HOME: HOME, LANG: "C.UTF-8", PYTHONPATH: CODE, PYTHONDONTWRITEBYTECODE: "1" };

/** @param {Site} site @param {string} base */
export async function fetchBundle(site, base) {
  const [inner] = await unzip(await (await fetch(new URL(site.bundle, base))).arrayBuffer());
  return unzip(inner.data.buffer);
}

/** @param {Site} site @param {string} base */
export const importRuntime = (site, base) =>
  Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(new URL(site.runtime + name, base).href)));

/**
 * A snapshot holds no files and no compiled libraries. So the libraries are loaded before Python starts, where they
 * get the same addresses every time. `layout` is the first address after them.
 * @param {Site} site @param {string} base @param {ReturnType<typeof unzip>} bundle
 * @param {import("./snapshot.js").Snapshot} [snapshot]
 * @returns {Promise<{ python: any, layout: number }>}
 */
export async function loadPython(site, base, bundle, snapshot, makesSnapshot = false) {
  const indexURL = new URL(site.runtime, base).href;
  const [loader, core] = await importRuntime(site, base);
  /** @type {string[]} */
  const libraries = [];
  let layout = 0;

  /** @param {any} files */
  async function fsInit(files) {
    const folders = new Set();
    for (const { name, data } of await bundle) {
      const path = `${CODE}/${name}`;
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (!folders.has(folder)) files.mkdirTree(folder);
      folders.add(folder);
      files.writeFile(path, data);
      if (name.endsWith(".so")) libraries.push(path);
    }
  }

  /** @this {any} */
  function onRuntimeInitialized() {
    for (const path of libraries) this.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
    layout = this._malloc(2 ** 12);
    if (snapshot) this._malloc(snapshot.memory.length); // Pyodide makes no room for it
  }

  /** @param {object} settings */
  async function createPyodideModule(settings) {
    const [module] = await Promise.all([core.default({ ...settings, onRuntimeInitialized }), snapshot?.filled]);
    if (snapshot && snapshot.layout !== layout) throw new Error("the libraries have moved");
    return module;
  }

  const options = { env: { ...ENVIRONMENT }, _loadSnapshot: snapshot?.memory, _makeSnapshot: makesSnapshot };
  return { python: await loader.loadPyodide({ indexURL, createPyodideModule, fsInit, ...options }), layout };
}
