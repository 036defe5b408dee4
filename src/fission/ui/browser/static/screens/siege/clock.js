// The song's time. It runs on the clock that stamps events, and is steered to what the ear is hearing.

/** @import * as T from "../../types.d.ts" */

/** So much of any difference from the sound card is closed in each frame. */
const EASE = 0.05;
/** Seconds: how far ahead a sound is started, and how much of a recording may hold its click. */
const [AHEAD, SILENT] = [0.05, 0.6];

/** @typedef {{ buffer: AudioBuffer, delay: number }} Music `delay` is the seconds that its decoder put before it. */

class Clock {
  /** The `timeStamp` of an event at the song's time 0. */
  origin = 0;
  /** @type {AudioContext | undefined} */
  #opened;
  /** @type {{ source: AudioBufferSourceNode, zero: number } | undefined} `zero` is the origin in the context's time. */
  #playing;

  /** The song's milliseconds at a time stamp. @param {number} stamp */
  at = (stamp) => stamp - this.origin;

  get context() {
    if (!this.#opened) {
      this.#opened = new AudioContext({ latencyHint: "interactive" });
      for (const type of ["click", "touchend", "keydown"]) addEventListener(type, () => this.#wake());
    }
    return this.#opened;
  }

  #wake() {
    if (this.context.state !== "running") this.context.resume().catch(() => {});
  }

  /** @param {number} ms */
  start(ms) {
    this.stop();
    this.#wake();
    // Otherwise iOS takes this for a page's chimes, which its silent switch turns off.
    if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" });
    this.origin = performance.now() - ms;
  }

  stop() {
    this.#playing?.source.stop();
    this.#playing = undefined;
  }

  /** The time stamp at which the context's time 0 reached the ear. */
  #heardFrom() {
    const { currentTime, outputLatency = 0 } = this.context;
    const { contextTime = 0, performanceTime = 0 } = this.context.getOutputTimestamp();
    const isSound = performanceTime && Math.abs(contextTime - currentTime) < 1;
    return isSound ? performanceTime - 1000 * contextTime : performance.now() - 1000 * (currentTime - outputLatency);
  }

  /**
   * Called in each frame. Music that is late, or was interrupted, joins in at the right place.
   * @param {Music | undefined} music @param {number} gain
   */
  follow(music, gain, loop = false) {
    const { context } = this;
    if (!music || context.state !== "running") return this.stop();
    if (this.#playing) {
      this.origin += EASE * (this.#heardFrom() + 1000 * this.#playing.zero - this.origin);
      return;
    }
    const zero = (this.origin - this.#heardFrom()) / 1000;
    const when = Math.max(context.currentTime + AHEAD, zero);
    const source = new AudioBufferSourceNode(context, { buffer: music.buffer, loop });
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.start(when, (when - zero + music.delay) % (loop ? music.buffer.duration : Infinity));
    this.#playing = { source, zero };
  }

  /** The sound of a key, which cannot wait for its judgement. @param {number} gain */
  tick(gain) {
    const { context } = this;
    if (context.state !== "running") return;
    const [tone, level] = [new OscillatorNode(context, { frequency: 1760 }), new GainNode(context)];
    level.gain.setValueAtTime(gain / 8, context.currentTime).linearRampToValueAtTime(0, context.currentTime + 0.04);
    tone.connect(level).connect(context.destination);
    tone.start();
    tone.stop(context.currentTime + 0.04);
  }
}

export const clock = new Clock();

/** @param {T.siege.Song} song @returns {Promise<Music>} */
export async function decode({ url, data, mark }) {
  const own = data && Uint8Array.from(atob(data), (each) => each.charCodeAt(0)).buffer;
  const buffer = await clock.context.decodeAudioData(own || (await (await fetch(url)).arrayBuffer()));
  if (mark === null) return { buffer, delay: 0 };
  const start = buffer.getChannelData(0).subarray(0, SILENT * buffer.sampleRate);
  const click = start.indexOf(start.reduce((most, each) => Math.max(most, each)));
  start.fill(0);
  return { buffer, delay: Math.max(0, click / buffer.sampleRate - mark) };
}
