/** What a decoder gives, and the limits that every decoder keeps to. */
import type { Refuse } from "./refuse.js";

export interface Audio {
  rate: number;
  /** Samples from −1 to 1. */
  channels: Float32Array[];
  /** The samples that the file asks to have repeated, up to but not including `end`. */
  loop?: { start: number; end: number };
}

const MAX_MINUTES = 10;
const LEAST_RATE = 2000;
const MOST_RATE = 384_000;
const MOST_CHANNELS = 8;
/** In all channels: ten minutes of stereo at 96,000 Hz. */
const MOST_SAMPLES = 115_200_000;

/** Call it before decoding, or as it goes on, so that a few bytes cannot ask for gigabytes. */
export function checkSize(
  rate: number,
  channels: number,
  length: number,
  refuse: Refuse,
): void {
  if (rate < LEAST_RATE || rate > MOST_RATE) {
    throw refuse(
      `its rate is ${rate} Hz, and must be from ${LEAST_RATE} to ${MOST_RATE}`,
    );
  }
  if (channels < 1 || channels > MOST_CHANNELS) {
    throw refuse(
      `it has ${channels} channels, and must have from 1 to ${MOST_CHANNELS}`,
    );
  }
  if (length > (MAX_MINUTES * 60 + 1) * rate) {
    throw refuse(`it lasts longer than the limit of ${MAX_MINUTES} minutes`);
  }
  if (length * channels > MOST_SAMPLES) {
    throw refuse(
      `it has more than the limit of ${MOST_SAMPLES} samples: save it at a lower rate, or with fewer channels`,
    );
  }
}
