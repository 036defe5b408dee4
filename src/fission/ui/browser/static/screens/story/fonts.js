// An author's fonts. Each is fetched when it is first drawn, and measured, so that the game can break its rows.

import { send } from "../../link.js";

/** Ren'Py's own font, and what is most like it. */
const USUAL = '"DejaVu Sans", Verdana, sans-serif';
/** Latin, Greek, Cyrillic and punctuation. The game estimates the rest. */
const RANGES = [0x20, 0x250, 0x370, 0x460, 0x1ea0, 0x1f00, 0x2010, 0x2040];
const SIZE = 200;
/** @type {Map<string, string>} */
const families = new Map();

/** @param {string} font @param {string} family */
function measure(font, family) {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return;
  const codes = [...Array(Math.max(...RANGES)).keys()].filter((code) => RANGES.findIndex((edge) => edge > code) % 2);
  const letters = codes.map((code) => String.fromCodePoint(code));
  const [bold = [], plain = []] = ["bold", "normal"].map((weight) => {
    pen.font = `${weight} ${SIZE}px ${family}`;
    return letters.map((letter) => Math.min(4, pen.measureText(letter).width / SIZE));
  });
  const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText("x");
  /** @type {Record<string, [number, number]>} */
  const widths = Object.fromEntries(letters.map((letter, at) => [letter, [plain[at] ?? 0, bold[at] ?? 0]]));
  send({ type: "Measured", font, height: Math.min(4, (above + below) / SIZE || 1.2), widths });
}

/** The `font-family` for a font's address, or without one the usual. @param {string} font */
export function familyOf(font) {
  if (!families.has(font)) {
    const name = `own${families.size}`;
    const family = font ? `${name}, ${USUAL}` : USUAL;
    const face = font ? new FontFace(name, `url(${JSON.stringify(font)})`) : null;
    if (face) document.fonts.add(face);
    families.set(font, family);
    Promise.allSettled([face?.load()]).then(() => measure(font, family));
  }
  return families.get(font);
}
