// What the page, its worker and `app.py` say to each other. `messages.py` is the other side.

/** Written into index.html by `page.py`. */
export interface Site {
  title: string;
  /** The work's identity, which outlasts a new upload and a new title. */
  id: string;
  /** For `fission serve`, in place of the runtime and the bundle. */
  socket?: string;
  runtime: string;
  bundle: string;
  bytes: number;
  words: Record<string, Record<string, string>>;
}

export type Request =
  | { type: "Resized"; columns: number; rows: number; aspect: number; touch: boolean }
  | { type: "Pressed"; key: string }
  | { type: "Clicked"; x: number; y: number }
  | { type: "Scrolled"; rows: number }
  | { type: "Pasted"; text: string }
  | { type: "Entered"; line: string }
  | { type: "Opened"; name: string; data: string }
  | { type: "Hidden"; hidden: boolean }
  | { type: "Switched" | "Ticked" | "Idled" };

export interface Start {
  type: "Start";
  site: Site;
  base: string;
  language: string;
}

/** Text, its width in cells, a class and a style. */
export type Run = [string, number, string, string];

/** Lengths are shares of the stage. */
export interface Layer {
  url: string;
  colour: string;
  box: [number, number, number, number];
  opacity: number;
  flipped: boolean;
  /** The part of the picture that fills the box, in shares of the picture. */
  crop: [number, number, number, number] | null;
}

/** Lengths are in cells. `shown` rows of it are not covered. */
export interface Stage {
  box: [number, number, number, number];
  shown: number;
  layers: Layer[];
}

/** A part of a sound, in seconds. Without a `url` it is silence. Later rounds of a loop start at `again`. */
export interface Clip {
  url: string;
  start: number;
  end: number | null;
  again: number;
  volume: number;
}

export type Effect =
  | { type: "Play"; channel: string; clips: Clip[]; loop: boolean; fade: number }
  | { type: "Stop"; channel: string; fade: number }
  | { type: "Blip"; pitch: number; seconds: number; loudness: number }
  | { type: "Volume"; percent: number }
  | { type: "Download"; name: string; data: string }
  | { type: "Copy"; text: string }
  | { type: "Upload" };

export interface Frame {
  type: "Frame";
  language: string;
  rows: Record<string, Run[]>;
  height: number;
  field: number | null;
  stage: Stage | null;
  interval: number | null;
  effects: Effect[];
  /** New lines of the plain form, or null outside it. */
  said: string[] | null;
}

/** A notice names one of `Site.words`, or is empty to take the last one back. */
export type Reply =
  | Frame
  | { type: "Progress"; share: number }
  | { type: "Notice"; notice: string; detail?: string }
  | { type: "Stored" };
