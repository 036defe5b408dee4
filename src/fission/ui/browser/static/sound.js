// Plays the game's sounds. A browser keeps them waiting until the first tap or key.

/** @typedef {{ level: GainNode, ends: Promise<number>, sources: AudioBufferSourceNode[] }} Channel */

export class Sound {
  #context = new AudioContext();
  #volume = new GainNode(this.#context);
  /** @type {Map<string, Channel>} */
  #channels = new Map();

  constructor() {
    this.#volume.connect(this.#context.destination);
    for (const type of ["click", "keydown"]) addEventListener(type, () => this.hush(false));
  }

  /** @param {boolean} hushed */
  hush(hushed) {
    (hushed ? this.#context.suspend() : this.#context.resume()).catch(() => {});
  }

  /** @param {{ percent: number }} effect */
  setVolume({ percent }) {
    this.#volume.gain.value = percent / 100;
  }

  /** @param {{ channel: string, url: string, loop: boolean, fade: number, queued: boolean, volume: number }} effect */
  play({ channel: name, url, loop, fade, queued, volume }) {
    if (!queued) this.stop({ channel: name, fade: 0 });
    const context = this.#context;
    const channel = this.#channels.get(name) ?? { level: new GainNode(context), ends: Promise.resolve(0), sources: [] };
    this.#channels.set(name, channel);
    channel.level.connect(this.#volume);
    const decoded = fetch(url).then(async (response) => context.decodeAudioData(await response.arrayBuffer()));
    channel.ends = Promise.all([decoded, channel.ends]).then(
      ([buffer, after]) => {
        if (this.#channels.get(name) !== channel) return 0;
        const start = Math.max(context.currentTime, after);
        for (const earlier of channel.sources) earlier.stop(start);
        const source = new AudioBufferSourceNode(context, { buffer, loop });
        source.connect(new GainNode(context, { gain: volume })).connect(channel.level);
        source.start(start);
        if (fade) channel.level.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + fade);
        channel.sources = [...channel.sources.slice(-1), source];
        return start + buffer.duration;
      },
      () => 0, // the story goes on without a sound that this browser cannot play
    );
  }

  /** @param {{ channel: string, fade: number }} effect */
  stop({ channel: name, fade }) {
    const channel = this.#channels.get(name);
    const now = this.#context.currentTime;
    this.#channels.delete(name);
    channel?.level.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + fade);
    for (const source of channel?.sources ?? []) source.stop(now + fade);
  }

  /** @param {{ pitch: number, seconds: number, loudness: number }} effect */
  blip({ pitch, seconds, loudness }) {
    if (this.#context.state !== "running") return;
    const now = this.#context.currentTime;
    const tone = new OscillatorNode(this.#context, { frequency: pitch });
    const level = new GainNode(this.#context);
    level.gain.setValueAtTime(loudness / 4, now).linearRampToValueAtTime(0, now + seconds);
    tone.connect(level).connect(this.#volume);
    tone.start();
    tone.stop(now + seconds);
  }
}
