// A finished journey as a picture, and as a message with its link.

/** @import * as T from "../types.d.ts" */
import { art } from "../art.js";
import { download } from "../transfers.js";
import { backdrop } from "./title.js";

const [WIDTH, MARGIN, LINE, VIEW] = [1080, 96, 1.35, 380];
/** What a row never breaks within: a word, or a Chinese letter with the marks after it. */
const WORD = /[^\s\p{Script=Han}]*\p{Script=Han}[^\s\p{L}\p{N}]*\s*|\S+\s*/gu;
const [INK, PAPER, RED, PEN, FADED] = ["#1c1418", "#f4ecd0", "#a33b2c", "#24468c", "#62564a"];

/** The page's address without its query, which may hold a server's token. @param {string} link */
const addressOf = (link) => location.origin + location.pathname + (link && `#${link}`);

/** @param {string | undefined} src */
async function picture(src = "") {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** The rows of a text, in the pen's font. @param {CanvasRenderingContext2D} pen @param {string} text */
function wrapped(pen, text) {
  const fits = (/** @type {string} */ row) => pen.measureText(row.trimEnd()).width <= WIDTH - 2 * MARGIN;
  const rows = [""];
  for (const word of text.match(WORD) ?? []) {
    for (const piece of fits(word) ? [word] : word) {
      if (!fits(rows.at(-1) + piece)) rows.push("");
      rows[rows.length - 1] += piece;
    }
  }
  return rows;
}

/** Write the card from the top, and return its height. @param {CanvasRenderingContext2D} pen @param {T.closing.Sharing} sharing @param {HTMLImageElement[]} doodles */
function write(pen, { card, link, is_work }, doodles) {
  const family = getComputedStyle(document.documentElement).getPropertyValue("--serif");
  let y = 70 + (is_work ? 0 : VIEW);
  /** @param {string} text @param {string} style @param {number} size @param {string} colour @param {number} gap */
  function say(text, style, size, colour, gap) {
    Object.assign(pen, { font: `${style} ${size}px ${family}`, fillStyle: colour, textBaseline: "top" });
    for (const row of text ? wrapped(pen, text) : []) {
      pen.fillText(row, MARGIN, y);
      y += size * LINE;
    }
    y += gap;
  }
  say(card.title.toUpperCase(), "700", 34, RED, 12);
  say(card.headline, "700", 68, INK, 4);
  say(card.figures, "italic", 34, FADED, 44);
  for (const { stars, place, line } of card.reviews) {
    say(`${"★".repeat(stars)}${"☆".repeat(5 - stars)}  ${place}`, "700", 38, RED, 2);
    say(line, "400", 36, INK, 34);
  }
  const size = Math.min(150, (WIDTH - 2 * MARGIN) / doodles.length);
  for (const [index, doodle] of doodles.entries()) pen.drawImage(doodle, MARGIN + size * index, y, size, size);
  y += doodles.length && size + 10;
  say(card.named_notes, "italic", 32, PEN, 36);
  say(addressOf(link), "400", 24, FADED, 60);
  return y;
}

/** @param {T.closing.Sharing} sharing */
async function drawn(sharing) {
  const doodles = await Promise.all(sharing.card.notes.map((id) => picture(art("notes", id))));
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  [canvas.height, canvas.width] = [write(pen, sharing, doodles), WIDTH];
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  if (!sharing.is_work) pen.drawImage(await picture(backdrop("wide")), 0, 200, 1600, 563, 0, 0, WIDTH, VIEW);
  pen.fillStyle = RED;
  pen.fillRect(0, 0, 36, canvas.height);
  write(pen, sharing, doodles);
  /** @type {Blob} */
  const blob = await new Promise((resolve) => canvas.toBlob((made) => made && resolve(made)));
  return new File([blob], `${sharing.card.title}.png`, { type: blob.type });
}

/** @param {T.closing.Sharing} sharing */
export async function savePicture(sharing) {
  const file = await drawn(sharing);
  download(file.name, file);
}

/**
 * Hand the journey to the device's own sharing, or else to its clipboard. Returns what to tell the player, which is the
 * link itself where the page may use neither.
 * @param {T.closing.Sharing} sharing
 */
export async function share(sharing) {
  const address = addressOf(sharing.link);
  const text = [...sharing.lines, address].join("\n");
  try {
    if (!navigator.share) return await navigator.clipboard.writeText(text).then(() => sharing.copied);
    const files = [await drawn(sharing)];
    return await navigator.share(navigator.canShare({ files }) ? { text, files } : { text }).then(() => "");
  } catch {
    return address;
  }
}
