// What the page and its worker say to each other. What they say to the game is in `types.d.ts`.

import type { messages } from "./types.d.ts";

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
  /** What a new visitor sees first in each language, if that is the title. */
  titles?: Record<string, messages.Screen | null>;
  words: Record<string, Record<string, string>>;
}

export type Request = messages.Request;
export type Frame = messages.Frame;
export type Effect = messages.Effect;
export type Clip = messages.Clip;

export interface Start {
  type: "Start";
  site: Site;
  base: string;
  language: string;
}

/** A notice names one of `Site.words`, or is empty to take the last one back. */
export type Reply =
  | Frame
  | { type: "Progress"; share: number }
  | { type: "Notice"; notice: string; detail?: string }
  | { type: "Stored" | "Answered" | "Prepared" };
