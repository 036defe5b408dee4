// A worker that prepares a second Python, with no home and no language, keeps its memory and ends.

import { CODE, fetchBundle, loadPython } from "./python.js";
import { keepSnapshot } from "./snapshot.js";

/** @param {MessageEvent<{ site: import("./messages.d.ts").Site, base: string }>} event */
self.onmessage = async ({ data: { site, base } }) => {
  try {
    const { python, layout } = await loadPython(site, base, fetchBundle(site, base), undefined, true);
    python.runPython(`from fission.ui.browser import app, preparation
list(preparation.steps("${CODE}", every_language=True))`);
    await keepSnapshot(site, base, python.makeMemorySnapshot(), layout);
  } catch (error) {
    console.warn("no snapshot was kept", error);
  }
  close();
};
