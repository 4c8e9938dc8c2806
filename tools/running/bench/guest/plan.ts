/** What `pococaster bench` and the program that it runs on XS agree on. */
import type { Controls } from "../../../../src/input/controls.js";

export interface Plan {
  width: number;
  height: number;
  controls: Controls;
  /** The speaker's samples a second, if there is one. */
  sampleRate?: number;
  stackSlots: number;
  ticks: number;
  /** Whether there is a file "replay", of 32-bit words. Without it, the program walks. */
  hasReplay: boolean;
}

/** A frame is one sample of each of these, in this order. */
export const PARTS = ["tick", "sound", "draw"] as const;
export type Part = (typeof PARTS)[number];

/** The labels of the game's start, and of the last sample of a frame that loaded a level. */
export const START = "start";
export const LOADING = "loading";
