/**
 * Compressed recordings, read in place. Each sample is predicted from the two
 * before it, and four bits correct the prediction by a number of steps. A packet's
 * header chooses the predictor with its top three bits, and the step with the rest.
 */
import { idiv, min } from "../numbers/integer.js";
import { PACKET_BYTES, PACKET_SAMPLES } from "../pack/sounds.js";
import { Source, type Voice } from "./voice.js";

/** Each predictor's weights for the last sample and the one before it, in 64ths. */
export const LAST_WEIGHTS = Int8Array.of(0, -48, 32, 60, 80, 92, 104, 120);
export const OLDER_WEIGHTS = Int8Array.of(0, -32, -44, -8, -32, -52, -48, -58);
export const WEIGHT_BITS = 6;

export const STEP_BITS = 5;
// prettier-ignore
export const STEPS = Int16Array.of(
  1, 2, 3, 4, 6, 8, 10, 13, 17, 22, 28, 36, 46, 59, 75, 96,
  122, 155, 197, 250, 317, 402, 510, 646, 818, 1036, 1312, 1661, 2103, 2662, 3370, 4266,
);

/** Sets up a voice to play the packets at its `start`. */
export function startAdpcm(voice: Voice): void {
  voice.source = Source.Adpcm;
  voice.next = voice.last = voice.older = 0;
}

/** Adds an even number of a recording's next samples to the middle bus. @hot */
export function addAdpcm(
  voice: Voice,
  bytes: Uint8Array,
  gain: number,
  sums: Int32Array,
  to: number,
  count: number,
): void {
  const { start } = voice;
  let { next, last, older } = voice;
  const end = next + count;
  while (next < end) {
    const packet = start + idiv(next, PACKET_SAMPLES) * PACKET_BYTES;
    const within = next % PACKET_SAMPLES;
    const header = bytes[packet];
    const lastWeight = LAST_WEIGHTS[header >> STEP_BITS];
    const olderWeight = OLDER_WEIGHTS[header >> STEP_BITS];
    const step = STEPS[header & ((1 << STEP_BITS) - 1)];
    const at = packet + 1 + (within >> 1);
    const pairs = min(end - next, PACKET_SAMPLES - within) >> 1;
    for (let i = 0; i < pairs; i++) {
      const pair = bytes[at + i];
      const first =
        ((last * lastWeight + older * olderWeight) >> WEIGHT_BITS) +
        ((pair << 24) >> 28) * step;
      last =
        ((first * lastWeight + last * olderWeight) >> WEIGHT_BITS) +
        ((pair << 28) >> 28) * step;
      older = first;
      sums[to + i + i] += first * gain;
      sums[to + i + i + 1] += last * gain;
    }
    next += pairs * 2;
    to += pairs * 2;
  }
  voice.next = next;
  voice.last = last;
  voice.older = older;
}
