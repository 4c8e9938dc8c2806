/** Samples from −1 to 1, as the ADPCM that src/sound/adpcm.ts plays. */
import { PACKET_BYTES, PACKET_SAMPLES } from "../../../src/pack/sounds.js";
import {
  LAST_WEIGHTS,
  OLDER_WEIGHTS,
  STEPS,
  STEP_BITS,
  WEIGHT_BITS,
} from "../../../src/sound/adpcm.js";

/** The steps that are tried, below the least that covers a packet's largest correction. */
const FINER_STEPS = 3;

/** `decoded` is what the mixer will make of the bytes, after two zeros that stand for what came before. */
export function encodeAdpcm(samples: Float32Array) {
  const packets = Math.ceil(samples.length / PACKET_SAMPLES);
  const wanted = new Int32Array(2 + packets * PACKET_SAMPLES);
  samples.forEach((sample, i) => (wanted[2 + i] = Math.round(sample * 0x7fff)));
  const decoded = new Int32Array(wanted.length);
  const bytes = new Uint8Array(packets * PACKET_BYTES);
  const codes = new Int8Array(PACKET_SAMPLES);

  /** Codes a packet, and gives its squared error. It gives up once that reaches `limit`. */
  const attempt = (at: number, header: number, limit: number) => {
    const lastWeight = LAST_WEIGHTS[header >> STEP_BITS];
    const olderWeight = OLDER_WEIGHTS[header >> STEP_BITS];
    const step = STEPS[header % STEPS.length];
    let error = 0;
    for (let i = at; i < at + PACKET_SAMPLES && error < limit; i++) {
      const guess =
        (decoded[i - 1] * lastWeight + decoded[i - 2] * olderWeight) >>
        WEIGHT_BITS;
      const steps = Math.round((wanted[i] - guess) / step);
      codes[i - at] = Math.max(-8, Math.min(steps, 7));
      decoded[i] = guess + codes[i - at] * step;
      error += (wanted[i] - decoded[i]) ** 2;
    }
    return error;
  };

  for (let packet = 0; packet < packets; packet++) {
    const at = 2 + packet * PACKET_SAMPLES;
    let [best, least] = [0, Infinity];
    for (const header of likelyHeaders(wanted, at)) {
      const error = attempt(at, header, least);
      if (error < least) [best, least] = [header, error];
    }
    attempt(at, best, Infinity);
    const body = bytes.subarray(packet * PACKET_BYTES);
    body[0] = best;
    codes.forEach((code, i) => {
      body[1 + (i >> 1)] |= (code & 15) << (i & 1 ? 0 : 4);
    });
  }
  return { bytes, decoded };
}

/** A few steps for each predictor. The finest come first, since they most often win. */
function likelyHeaders(wanted: Int32Array, at: number): number[] {
  const headers: number[] = [];
  LAST_WEIGHTS.forEach((lastWeight, predictor) => {
    const olderWeight = OLDER_WEIGHTS[predictor];
    let largest = 0;
    for (let i = at; i < at + PACKET_SAMPLES; i++) {
      const guess = wanted[i - 1] * lastWeight + wanted[i - 2] * olderWeight;
      largest = Math.max(largest, Math.abs(wanted[i] - (guess >> WEIGHT_BITS)));
    }
    let step = 0;
    while (step < STEPS.length - 1 && STEPS[step] * 7 < largest) step++;
    for (let n = 0; n <= Math.min(FINER_STEPS, step); n++) {
      headers.push((predictor << STEP_BITS) | (step - n));
    }
  });
  return headers.sort((a, b) => (a % STEPS.length) - (b % STEPS.length));
}
