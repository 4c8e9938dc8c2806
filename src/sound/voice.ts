/** A voice plays one tone or recording. */
import { idiv } from "../numbers/integer.js";
import { SUM_BITS } from "./buses.js";

/** Loudness, from 0 for none. */
export type Volume = number;
export const FULL_VOLUME: Volume = 100;

export const Source = Object.freeze({
  Tone: 0,
  MuLaw: 1,
  ResampledMuLaw: 2,
  Adpcm: 3,
});

export class Voice {
  /** How many samples it has still to give; 0 if it is free. */
  left = 0;
  /** Its bus, and that bus's rate. */
  bus = 0;
  rate = 0;
  volume: Volume = 0;
  source: number = Source.Tone;

  /** A recording's first byte in the pack's sounds, and its next sample. */
  start = 0;
  next = 0;
  /** For µ-law at another rate than its bus: how far it is past that sample, and how far it goes with each of the bus's. */
  fraction = 0;
  step = 0;
  /** For ADPCM: the two samples before the next. */
  last = 0;
  older = 0;

  /** A tone's samples in all, and its first pitch and how far that moves. */
  length = 0;
  hertz = 0;
  glide = 0;
  isNoise = false;
  /** Its present half wave: where it ends, its sample, and a number whose low bit is the next one's sign. */
  end = 0;
  sample = 0;
  signs = 0;
}

/** What a recording's samples are multiplied by. At full volume it takes half of full scale, which leaves room for the rest. */
export function gainOf(volume: Volume): number {
  return idiv(volume << (SUM_BITS - 1), FULL_VOLUME);
}

/** The next state of a 16-bit linear-feedback shift register, whose bits are noise. */
export function nextNoise(state: number): number {
  return (state >> 1) ^ ((state & 1) !== 0 ? 0xb400 : 0);
}

export const NOISE_SEED = 0xace1;
