// The game's small pictures, which arrive as one file. `docs/art.md` has their families.

/** @type {Record<string, string>} */
let sources = {};
/** @type {Map<string, string>} */
const addresses = new Map();

export async function fetchArt() {
  sources = await (await fetch(new URL("art.json", import.meta.url))).json();
}

/** The address of a picture, or of its family's stand-in. @param {string} family @param {string} id */
export function art(family, id) {
  const name = Object.hasOwn(sources, `${family}/${id}`) ? `${family}/${id}` : `${family}/other`;
  const source = sources[name];
  if (source && !addresses.has(name)) {
    addresses.set(name, URL.createObjectURL(new Blob([source], { type: "image/svg+xml" })));
  }
  return addresses.get(name);
}
