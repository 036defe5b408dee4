// Plays the game's sounds. A browser keeps them waiting until the first tap or key.

/** @typedef {import("./messages.js").Clip} Clip */
/** @typedef {Clip & { buffer: Promise<AudioBuffer | null>, fade: number }} Track */

/** Seconds. Nothing shorter is repeated, so that a loop cannot spin. */
const SHORTEST = 0.01;
/** Seconds. A sound that is no longer is decoded only once. */
const LONGEST_KEPT = 3;

/** Plays tracks in turn, until it is stopped. */
class Channel {
  /** @type {Track[]} */
  #queue = [];
  /** @type {Track[]} */
  #loop = [];
  /** @type {AudioBufferSourceNode | undefined} */
  #source;
  /** @type {{ ends: number, round: number } | undefined} Of a source that repeats by itself. */
  #repeating;
  #running = false;
  #context;
  #level;
  /** Nothing starts before this time. */
  #freeAt;

  /** @param {AudioContext} context @param {number} freeAt */
  constructor(context, freeAt) {
    this.#context = context;
    this.#level = new GainNode(context);
    this.#freeAt = freeAt;
  }

  /** @param {Track[]} tracks @param {boolean} loop @param {AudioNode} output */
  add(tracks, loop, output) {
    this.#level.disconnect();
    this.#level.connect(output);
    if (this.#repeating) {
      const { ends, round } = this.#repeating;
      this.#source?.stop(ends + round * Math.max(0, Math.ceil((this.#context.currentTime - ends) / round)));
      this.#repeating = undefined;
    }
    this.#queue.push(...tracks);
    this.#loop = loop ? tracks.map((track) => ({ ...track, start: track.again, fade: 0 })) : [];
    if (!this.#running) this.#run();
  }

  async #run() {
    this.#running = true;
    for (let track = this.#queue[0]; track; track = this.#queue[0]) {
      const buffer = await track.buffer;
      if (track !== this.#queue.shift()) break; // it was stopped meanwhile
      if (buffer) await this.#play(track, buffer);
      else this.#loop = this.#loop.filter((each) => each.buffer !== track.buffer);
      if (!this.#queue.length) this.#queue = [...this.#loop];
    }
    this.#running = false;
  }

  /** Resolves as the track ends. @param {Track} track @param {AudioBuffer} buffer */
  #play({ url, start, end, again, volume, fade, buffer: same }, buffer) {
    const context = this.#context;
    const begins = Math.max(context.currentTime, this.#freeAt);
    const until = url ? Math.min(end ?? buffer.duration, buffer.duration) : (end ?? 0);
    const ends = begins + Math.max(SHORTEST, until - start);
    const alone = !this.#queue.length && this.#loop.length === 1 && this.#loop[0]?.buffer === same;
    const loop = alone && Boolean(url) && until - again > SHORTEST;
    const source = new AudioBufferSourceNode(context, { buffer, loop: loop || !url, loopStart: again, loopEnd: until });
    const level = new GainNode(context, { gain: volume });
    if (fade) level.gain.setValueAtTime(0, begins).linearRampToValueAtTime(volume, begins + fade);
    source.connect(level).connect(this.#level);
    source.start(begins, start);
    if (loop) this.#repeating = { ends, round: until - again };
    else source.stop(ends);
    this.#source = source;
    return new Promise((resolve) => source.addEventListener("ended", resolve)).then(() => {
      this.#source = undefined;
    });
  }

  /** Returns the time from which it is silent. @param {number} fade */
  stop(fade) {
    const now = this.#context.currentTime;
    this.#queue = [];
    this.#loop = [];
    this.#level.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + fade);
    this.#source?.stop(now + fade);
    return this.#source ? now + fade : this.#freeAt;
  }
}

export class Sound {
  #context = new AudioContext();
  /** @type {Map<string, GainNode>} */
  #mixers = new Map();
  /** @type {Map<string, AudioBuffer>} */
  #kept = new Map();
  /** @type {Map<string, Channel>} */
  #channels = new Map();

  constructor() {
    for (const type of ["click", "touchend", "keydown"]) addEventListener(type, () => this.hush(false));
  }

  /** @param {boolean} hushed */
  hush(hushed) {
    (hushed ? this.#context.suspend() : this.#context.resume()).catch(() => {});
  }

  /** @param {string} name */
  #mixer(name) {
    const mixer = this.#mixers.get(name) ?? new GainNode(this.#context);
    mixer.connect(this.#context.destination);
    this.#mixers.set(name, mixer);
    return mixer;
  }

  /** @param {{ gains: Record<string, number> }} effect */
  setVolume({ gains }) {
    for (const [name, gain] of Object.entries(gains)) this.#mixer(name).gain.value = gain;
  }

  /** @param {{ channel: string, clips: Clip[], loop: boolean, fade: number, mixer: string }} effect */
  play({ channel: name, clips, loop, fade, mixer }) {
    // Otherwise iOS takes this for a page's chimes, which its silent switch turns off.
    if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" });
    const channel = this.#channels.get(name) ?? new Channel(this.#context, 0);
    this.#channels.set(name, channel);
    const tracks = clips.map((clip, index) => ({ ...clip, buffer: this.#decode(clip.url), fade: index ? 0 : fade }));
    channel.add(tracks, loop, this.#mixer(mixer));
  }

  /** The story goes on without a sound that this browser cannot play. @param {string} url */
  async #decode(url) {
    if (!url) return new AudioBuffer({ length: 128, sampleRate: this.#context.sampleRate });
    while (this.#context.state === "suspended") {
      await new Promise((resolve) => this.#context.addEventListener("statechange", resolve, { once: true }));
    }
    // Beside each Ogg, a site has an MP3 for the Safari that needs it.
    const spare = async () => (/\.(ogg|oga|opus)$/.test(url) ? this.#fetch(`${url}.mp3`) : null);
    const buffer = this.#kept.get(url) ?? (await this.#fetch(url)) ?? (await spare());
    if (buffer && buffer.duration <= LONGEST_KEPT) this.#kept.set(url, buffer);
    return buffer;
  }

  /** @param {string} url */
  async #fetch(url) {
    try {
      return await this.#context.decodeAudioData(await (await fetch(url)).arrayBuffer());
    } catch {
      return null;
    }
  }

  /** What is played next waits for the fade. @param {{ channel: string, fade: number }} effect */
  stop({ channel: name, fade }) {
    const freeAt = this.#channels.get(name)?.stop(fade) ?? 0;
    this.#channels.set(name, new Channel(this.#context, freeAt));
  }

  /** @param {{ pitch: number, seconds: number, loudness: number }} effect */
  blip({ pitch, seconds, loudness }) {
    if (this.#context.state !== "running") return;
    const now = this.#context.currentTime;
    const tone = new OscillatorNode(this.#context, { frequency: pitch });
    const level = new GainNode(this.#context);
    level.gain.setValueAtTime(loudness / 4, now).linearRampToValueAtTime(0, now + seconds);
    tone.connect(level).connect(this.#mixer("effects"));
    tone.start();
    tone.stop(now + seconds);
  }
}
