// Keeps a siege going: starts and stops the clock, tells the game the time, and draws each frame.

/** @import * as T from "../../types.d.ts" */
/** @import { Music } from "./clock.js" */
import { act } from "../../taps.js";
import { clock, decode } from "./clock.js";
import { FieldPainter } from "./field.js";
import { LanesPainter } from "./lanes.js";

/** Milliseconds: the least between two reports of the time, and the longest that one may go unanswered. */
const [STEP, PATIENCE] = [66, 3000];
/** A drummer's strokes tell the time too. */
const DRUMMERS_STEP = 100;
/** The link is slow if so many answers in a row are. */
const SLOW_ANSWERS = 6;

export class Performance {
  field = new FieldPainter();
  lanes = new LanesPainter();
  /** @type {T.siege.Scene | undefined} */
  scene;
  /** @type {Music | undefined} */
  #music;
  #song = "";
  /** The latest run that was started here, and whether it goes on. */
  #run = 0;
  #running = false;
  /** The game's time at which it began. */
  #from = 0;
  /** The time last reported, and the stamps of that report and of the last frame. */
  #told = { ms: 0, at: 0, waits: false };
  #lastFrame = 0;
  #slowAnswers = 0;
  #serial = 0;

  /** @param {T.Views["siege"]} view */
  constructor(view) {
    this.view = view;
  }

  /** @param {T.Views["siege"]} view @param {boolean} covered */
  show(view, covered) {
    const { run, ms, lead_in, heard, slowest } = view.clock;
    this.view = view;
    this.scene = view.scene ?? this.scene;
    this.#load(this.scene?.song);
    if (view.serial !== this.#serial) for (const each of [this.field, this.lanes]) each.notice(view);
    this.#serial = view.serial;
    if (!run || covered) return this.#stop(Boolean(view.card?.results?.outcome.won));
    if (this.scene && run !== this.#run) {
      [this.#run, this.#running, this.#told.waits, this.#slowAnswers] = [run, true, false, 0];
      this.#from = ms;
      clock.start(ms - lead_in + this.scene.offset);
    } else if (this.#told.waits && heard === this.#told.ms) {
      this.#told.waits = false;
      this.#slowAnswers = performance.now() - this.#told.at > (slowest ?? Infinity) ? this.#slowAnswers + 1 : 0;
      if (this.#slowAnswers === SLOW_ANSWERS) act("slow", true);
    }
  }

  /** @param {T.siege.Song | null | undefined} song */
  async #load(song) {
    if (!song || song.url === this.#song) return;
    this.#song = song.url;
    this.#music = await decode(song).catch(() => undefined);
    act(this.#music ? "decoded" : "undecodable", true);
  }

  /** @param {boolean} playsOn */
  #stop(playsOn = false) {
    if (this.#running && !playsOn) clock.stop();
    this.#running = false;
    this.lanes.down.fill(false);
  }

  /** The game's time at a time stamp. @param {number} stamp */
  #at = (stamp) => clock.at(stamp) - (this.scene?.offset ?? 0);

  pause() {
    if (this.#running) act("pause", true);
    this.#stop();
    clock.stop();
  }

  /** @param {Event} event @param {number} lane @param {boolean} down */
  stroke(event, lane, down) {
    if (!this.#running || !this.view.drumming || this.lanes.down[lane] === down) return;
    this.lanes.down[lane] = down;
    act(`${down ? "press" : "release"} ${lane} ${Math.round(this.#at(event.timeStamp))}`, true);
    if (down) clock.tick(this.scene?.gains[1] ?? 0);
  }

  /**
   * A browser hands over its waiting input before each frame. So all that happened before the last frame has been
   * sent, however long that frame took, and `lag` allows for the way from the finger to the browser.
   * @param {number} now
   */
  #tellTheTime(now) {
    const { ms, at, waits } = this.#told;
    if (!this.#running && this.view.clock.run && now - at > PATIENCE) {
      this.#told.at = now;
      act("pause", true); // the page has been loaded again, or its link was down
    } else if (this.#running && waits && this.#lastFrame - at > PATIENCE) this.pause();
    else if (this.#running && !waits && now - at >= (this.view.drumming ? DRUMMERS_STEP : STEP)) {
      const safe = Math.floor(this.#at(this.#lastFrame)) - this.view.clock.lag;
      this.#told = { ms: safe, at: now, waits: safe !== ms };
      act(`until ${safe}`, true);
    }
    this.#lastFrame = now;
  }

  /** Draw frames for as long as the element is in the page. @param {HTMLElement} root */
  begin(root) {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const hush = () => this.pause();
    addEventListener("blur", (event) => event.target === window && hush(), options);
    document.addEventListener("visibilitychange", hush, options);
    document.addEventListener("keydown", (event) => this.#key(event), options);
    document.addEventListener("keyup", (event) => this.#key(event), options);
    const count = /** @type {HTMLElement} */ (root.querySelector(".count"));
    this.field.attach(root);
    this.lanes.attach(root);
    const frame = (/** @type {number} */ now) => {
      if (!root.isConnected) {
        listening.abort();
        return clock.stop();
      }
      requestAnimationFrame(frame);
      if (this.#running && root.closest("[hidden]")) this.pause(); // behind the plain form
      if (this.#running) clock.follow(this.#music, this.scene?.gains[0] ?? 0);
      this.#tellTheTime(now);
      if (!this.scene) return;
      const ms = this.#running ? this.#at(now) : this.view.clock.ms;
      const figure =
        this.#running && ms < this.#from && this.view.drumming ? `${Math.ceil((this.#from - ms) / 1000)}` : "";
      if (count.dataset.seconds !== figure) count.dataset.seconds = figure;
      this.field.draw(this.scene, this.view, ms, now);
      this.lanes.draw(this.scene, this.view, ms, now);
    };
    requestAnimationFrame(frame);
  }

  /** The lanes' and the towers' keys go by their places. @param {KeyboardEvent} event */
  #key(event) {
    const down = event.type === "keydown";
    if (this.view.card || (down && (event.ctrlKey || event.metaKey || event.altKey))) return;
    const place = placeOf(event);
    const lane = this.view.drumming ? (this.scene?.lanes.findIndex(({ value }) => value === place) ?? -1) : -1;
    const tool = this.view.tools.find(({ key }) => key && key === place);
    if (lane >= 0 && !event.repeat) this.stroke(event, lane, down);
    else if (tool && down) act(tool.action, true);
    if (lane >= 0 || tool) event.preventDefault();
  }
}

const PLACES =
  "Minus- Equal= BracketLeft[ BracketRight] Backslash\\ Semicolon; Quote' Backquote` Comma, Period. Slash/ IntlBackslash<";

/** What a US layout has where this key is, as the settings name it. @param {KeyboardEvent} event */
function placeOf({ code }) {
  const sign = PLACES.split(" ").find((each) => each.slice(0, -1) === code);
  return sign?.at(-1) ?? code.replace(/^(Key|Digit|Arrow)/, "").toLowerCase();
}
