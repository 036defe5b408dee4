// Plays two runs side by side. A run is unpacked only when it is chosen, so a large contest opens at once.

/** @typedef {{columns: number, floor: string[], gold: number[], holes: number[], entrance: number}} Cave */
/** @typedef {[track: string, score: number, death: string | null, fault: string | null]} Run */
/** @typedef {{log: string, cells: number[], oxygen: number[], gold: number[], deputy: number[]}} Track */

const STEPS_A_SECOND = 20;
const TAIL = 30;
const INK = {
  floor: "#4a4a3e",
  trodden: "#5f86a8",
  bot: "#ffffff",
  gold: "#ffd23f",
  hole: "#000000",
  danger: "#ff5c47",
  entrance: "#9bd46a",
  oxygen: "#7cc7e8",
};

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

/** @type {{bots: string[], caves: Cave[], runs: Run[][], words: Record<string, string>}} */
const contest = JSON.parse(find("runs", HTMLScriptElement).text);
const caveList = find("cave", HTMLSelectElement);
const time = find("time", HTMLInputElement);
const play = find("play", HTMLButtonElement);

/**
 * @param {string} name
 * @param {Record<string, unknown>} values
 */
function say(name, values = {}) {
  return contest.words[name].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}

/**
 * @param {string} packed empty for a run whose files were lost
 * @returns {Promise<Track>}
 */
async function unpack(packed) {
  if (!packed) return { log: "", cells: [-1], oxygen: [0], gold: [0], deputy: [-1] };
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  /** @type {[string, ...number[][]]} */
  const [log, ...changes] = await new Response(inflated).json();
  for (const figures of changes) {
    for (let step = 1; step < figures.length; step++) figures[step] += figures[step - 1];
  }
  const [cells, oxygen, gold, deputy] = changes;
  return { log, cells, oxygen, gold, deputy };
}

/** Draws on a canvas in cells, and not in pixels. */
class Pen {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Cave} cave
   */
  constructor(canvas, cave) {
    const scale = Math.max(2, Math.floor(1500 / Math.max(cave.columns, cave.floor.length)));
    [canvas.width, canvas.height] = [cave.columns * scale, cave.floor.length * scale];
    this.columns = cave.columns;
    this.context = contextOf(canvas);
    this.context.scale(scale, scale);
    this.context.lineJoin = "round";
  }

  /** @param {number} cell */
  place(cell) {
    return [cell % this.columns, Math.floor(cell / this.columns)];
  }

  /**
   * @param {number} cell
   * @param {Path2D} shape about the origin
   * @param {string | null} fill
   * @param {string | null} [outline]
   */
  mark(cell, shape, fill, outline = null, lineWidth = 0.16) {
    const { context } = this;
    const [x, y] = this.place(cell);
    context.save();
    context.translate(x + 0.5, y + 0.5);
    Object.assign(context, { fillStyle: fill, strokeStyle: outline, lineWidth });
    if (fill) context.fill(shape);
    if (outline) context.stroke(shape);
    context.restore();
  }

  /**
   * @param {number[]} cells
   * @param {string} ink
   * @param {number} lineWidth
   */
  trail(cells, ink, lineWidth) {
    const { context } = this;
    Object.assign(context, { strokeStyle: ink, lineWidth });
    context.beginPath();
    for (const [x, y] of cells.map((cell) => this.place(cell))) context.lineTo(x + 0.5, y + 0.5);
    context.stroke();
  }
}

const SHAPES = {
  gold: new Path2D("M0 -.6L.6 0L0 .6L-.6 0Z"),
  hole: new Path2D("M-.45 0a.45 .45 0 1 0 .9 0a.45 .45 0 1 0 -.9 0"),
  bot: new Path2D("M-.75 0a.75 .75 0 1 0 1.5 0a.75 .75 0 1 0 -1.5 0"),
  entrance: new Path2D("M-.9 -1L.9 -1L0 .5Z"),
  deputy: new Path2D("M-.6 -.8H0a.8 .8 0 0 1 0 1.6H-.6Z"),
  end: new Path2D("M-1.3 -1.3L1.3 1.3M1.3 -1.3L-1.3 1.3"),
};

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw");
  return context;
}

/** @param {Cave} cave */
function floorOf(cave) {
  const path = new Path2D();
  cave.floor.forEach((row, y) => {
    const bits = [...BigInt(`0x${row}`).toString(2)].reverse().join("");
    for (const run of bits.matchAll(/1+/g)) path.rect(run.index, y, run[0].length, 1);
  });
  return path;
}

/** One bot's run, as it is shown. */
class Showing {
  /**
   * @param {number} side
   * @param {Cave} cave
   * @param {Run} run
   * @param {Track} track
   */
  constructor(side, cave, [, score, death, fault], track) {
    this.cave = cave;
    this.track = track;
    this.last = track.cells.length - 1;
    this.lost = death !== null || fault !== null;
    this.floor = floorOf(cave);
    this.pen = new Pen(find(`map${side}`, HTMLCanvasElement), cave);
    this.graph = find(`graph${side}`, HTMLCanvasElement);
    this.figures = find(`figures${side}`, HTMLElement);
    this.fate = find(`fate${side}`, HTMLButtonElement);
    const ending = fault ? "fault" : death ? "died" : "left";
    this.fate.textContent = say(ending, { step: this.last, score, reason: fault ?? death });
    this.fate.classList.toggle("lost", this.lost);
    this.fate.onclick = () => seek(this.last);
    find(`log${side}`, HTMLElement).textContent = track.log;
  }

  /** @param {number} now */
  draw(now) {
    const { cave, track, pen } = this;
    const step = Math.min(now, this.last);
    const walked = track.cells.slice(0, step + 1);
    const trodden = new Set(walked);
    pen.context.clearRect(0, 0, cave.columns, cave.floor.length);
    pen.context.fillStyle = INK.floor;
    pen.context.fill(this.floor);
    pen.trail(walked, INK.trodden, 0.5);
    pen.trail(walked.slice(-TAIL), INK.bot, 0.25);
    for (const cell of cave.holes) pen.mark(cell, SHAPES.hole, INK.hole, trodden.has(cell) ? INK.danger : "#999");
    for (const cell of cave.gold) pen.mark(cell, SHAPES.gold, trodden.has(cell) ? null : INK.gold, INK.gold);
    pen.mark(cave.entrance, SHAPES.entrance, INK.entrance);
    if (track.deputy[step] >= 0) pen.mark(track.deputy[step], SHAPES.deputy, INK.hole, INK.danger, 0.35);
    pen.mark(walked[step], SHAPES.bot, INK.bot, INK.hole);
    if (this.lost && step === this.last) pen.mark(walked[step], SHAPES.end, null, INK.danger, 0.6);
    const figures = { oxygen: track.oxygen[step], gold: track.gold[step], total: cave.gold.length };
    this.figures.textContent = say("figures", figures);
    this.fate.classList.toggle("reached", step === this.last);
    this.drawGraph(now);
  }

  /** @param {number} now */
  drawGraph(now) {
    const { graph, track } = this;
    const [width, height] = [graph.clientWidth * 2, graph.clientHeight * 2];
    Object.assign(graph, { width, height });
    const context = contextOf(graph);
    const across = (/** @type {number} */ step) => (step / Math.max(1, Number(time.max))) * (width - 4) + 2;
    const plot = (/** @type {number[]} */ figures, /** @type {number} */ top) => {
      context.beginPath();
      for (const [step, figure] of figures.entries()) context.lineTo(across(step), height * (1 - figure / top));
    };
    plot(track.gold, this.cave.gold.length);
    context.lineTo(across(this.last), height);
    context.fillStyle = `${INK.gold}aa`;
    context.fill();
    plot(track.oxygen, track.oxygen[0] || 1);
    Object.assign(context, { strokeStyle: INK.oxygen, lineWidth: 4, fillStyle: INK.danger });
    context.stroke();
    if (this.lost) context.fillRect(across(this.last) - 6, 0, 12, height);
    context.fillStyle = INK.bot;
    context.fillRect(across(now) - 2, 0, 4, height);
  }
}

const botLists = [0, 1].map((side) => find(`bot${side}`, HTMLSelectElement));
/** @type {Showing[]} */
let showings = [];
let choices = 0; // counted, so that a slow unpacking never replaces a later one
/** @type {number | undefined} */
let animation;

/** @param {number} step */
function seek(step) {
  time.valueAsNumber = step;
  find("step", HTMLOutputElement).value = time.value;
  for (const showing of showings) showing.draw(time.valueAsNumber);
}

async function choose() {
  const choice = ++choices;
  const [first, second] = botLists.map((list) => contest.runs[list.selectedIndex]);
  for (const [index, option] of [...caveList.options].entries()) {
    option.text = say("cave", { number: index + 1, first: first[index][1], second: second[index][1] });
  }
  const runs = [first, second].map((each) => each[caveList.selectedIndex]);
  const tracks = await Promise.all(runs.map(([packed]) => unpack(packed)));
  if (choice !== choices) return;
  const cave = contest.caves[caveList.selectedIndex % contest.caves.length];
  const wasAtEnd = time.value === time.max || !showings.length;
  showings = runs.map((run, side) => new Showing(side, cave, run, tracks[side]));
  time.max = String(Math.max(...showings.map((showing) => showing.last)));
  seek(wasAtEnd ? Number(time.max) : time.valueAsNumber);
}

function pause() {
  if (animation !== undefined) cancelAnimationFrame(animation);
  animation = undefined;
  play.textContent = say("play");
}

function start() {
  let step = time.value === time.max ? 0 : time.valueAsNumber;
  let before = performance.now();
  const advance = () => {
    const now = performance.now();
    step += ((now - before) / 1000) * STEPS_A_SECOND * Number(find("speed", HTMLSelectElement).value);
    before = now;
    seek(Math.floor(step));
    animation = requestAnimationFrame(advance);
    if (time.value === time.max) pause();
  };
  play.textContent = say("pause");
  advance();
}

/** @param {number} by */
function turnTo(by) {
  caveList.selectedIndex = (caveList.selectedIndex + by + caveList.length) % caveList.length;
  choose();
}

/** @param {number} step */
function scrubTo(step) {
  pause();
  seek(step);
}

for (const [side, list] of botLists.entries()) {
  list.append(...contest.bots.map((name) => new Option(name)));
  list.selectedIndex = Math.min(side, list.length - 1);
  list.onchange = choose;
  const graph = find(`graph${side}`, HTMLCanvasElement);
  graph.onclick = (event) => scrubTo(Math.round((event.offsetX / graph.clientWidth) * Number(time.max)));
}
caveList.append(...contest.runs[0].map(() => new Option()));
caveList.onchange = choose;
time.oninput = () => scrubTo(time.valueAsNumber);
play.onclick = () => (animation === undefined ? start() : pause());
find("previous", HTMLButtonElement).onclick = () => turnTo(-1);
find("next", HTMLButtonElement).onclick = () => turnTo(1);
const enlarge = find("enlarge", HTMLButtonElement);
enlarge.hidden = !document.fullscreenEnabled;
enlarge.onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : find("viewer", HTMLElement).requestFullscreen();
addEventListener("resize", () => seek(time.valueAsNumber));
choose();
