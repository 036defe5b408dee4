// The JavaScript client for cave bots. Use it as: const cave = require("./cave.js");
// What a bot prints with console.log goes to its log. Only moves, the thread and leaving reach the runner.
const fs = require("node:fs");

const [LEFT, RIGHT, UP, DOWN] = [0, 1, 2, 3];
const NAMES = ["left", "right", "up", "down"];
const ROW = 4096; // a cell is y * ROW + x, counted from the start
const STEPS = [-1, 1, -ROW, ROW];

console.log = console.info = console.error;

let here = 0;
const marks = new Set([here, here - ROW]);
/** @type {number[]} */
let thread = [];
/** @type {number[]} OK LEFT RIGHT UP DOWN OXYGEN GOLD THREAD, and in a deep cave four more */
let figures = [];

function listen() {
  const buffer = Buffer.alloc(256);
  let line = "";
  while (!line.endsWith("\n")) {
    const size = fs.readSync(0, buffer);
    if (size === 0) process.exit(0); // the run is over
    line += buffer.toString("ascii", 0, size);
  }
  figures = [...line.trim().split(" ").map(Number), 0, 0, 0, 0];
  return figures[0] === 1;
}

/** @param {string} command */
function ask(command) {
  fs.writeSync(1, `${command}\n`);
  return listen();
}

/** Whether that cell is floor. A wall is marked. @param {number} way */
function look(way) {
  if (!figures[1 + way]) marks.add(here + STEPS[way]);
  return figures[1 + way] === 1;
}

/** One step for one oxygen, taking any gold. False at a wall. @param {number} way */
function move(way) {
  look(way);
  if (!ask(NAMES[way])) return false;
  here += STEPS[way];
  marks.add(here);
  if (thread.length) thread.splice(figures[7], Infinity, here);
  return true;
}

/** Anchor the thread here. False if it is in use. */
function placeThread() {
  if (!ask("place")) return false;
  thread = [here];
  return true;
}

/** Walk back so many steps, or all the way and pick the thread up. @param {number} [steps] */
function retrieveThread(steps) {
  if (!ask(steps === undefined ? "retrieve" : `retrieve ${Math.max(0, Math.min(Math.floor(steps), 1e8))}`))
    return false;
  here = thread[Math.max(0, figures[7])];
  thread.length = figures[7] + 1;
  return true;
}

listen();

module.exports = {
  LEFT,
  RIGHT,
  UP,
  DOWN,
  look,
  move,
  placeThread,
  retrieveThread,
  lookAround: () => [LEFT, RIGHT, UP, DOWN].filter(look).length === 4,
  /** True for a visited cell, a marked wall, or the entrance. @param {number} way */
  marked: (way) => marks.has(here + STEPS[way]),
  breathe: () => figures[5],
  backpack: () => figures[6],
  threadUsed: () => Math.max(0, figures[7]),
  draught: () => figures[8],
  glint: () => figures[9],
  /** How far to the right and how far down the Deputy is, or null. */
  deputy: () => (figures[10] || figures[11] ? [figures[10], figures[11]] : null),
  leave: () => ask("leave"),
};
