/** Effects from WAV files. A sample is one byte of µ-law (G.711), and is read in place. */
import { idiv, imuldiv } from "../numbers/integer.js";
import { Effect, FULL_VOLUME } from "./voice.js";

/** The 16-bit sample that each byte stands for. */
export const MU_LAW = Int16Array.from({ length: 256 }, (_, byte) => {
  const size = ((((~byte & 15) << 3) + 132) << ((~byte >> 4) & 7)) - 132;
  return byte & 128 ? size : 0 - size;
});

const FRACTION_BITS = 14;

const Recording = Object.freeze({
  /** The byte that it has reached, and how far on it is toward the next. */
  At: Effect.Words,
  Fraction: Effect.Words + 1,
  Step: Effect.Words + 2,
});

/** Sets up a voice to play from a byte on. */
export function startRecording(
  voices: Int32Array,
  voice: number,
  at: number,
  rate: number,
  sampleRate: number,
): void {
  voices[voice + Effect.IsTone] = 0;
  voices[voice + Recording.At] = at;
  voices[voice + Recording.Fraction] = 0;
  voices[voice + Recording.Step] = imuldiv(
    rate,
    1 << FRACTION_BITS,
    sampleRate,
  );
}

/**
 * Adds a recording's next samples to `sums`, on straight lines between its own.
 * At full volume it takes half of full scale, which leaves room for the rest.
 */
export function addRecording(
  voices: Int32Array,
  voice: number,
  sums: Int32Array,
  count: number,
  bytes: Uint8Array,
): void {
  const gain = idiv(voices[voice + Effect.Volume] << 7, FULL_VOLUME);
  const step = voices[voice + Recording.Step];
  let at = voices[voice + Recording.At];
  let fraction = voices[voice + Recording.Fraction];
  for (let i = 0; i < count; i++) {
    const from = MU_LAW[bytes[at]];
    const rise = ((MU_LAW[bytes[at + 1]] - from) * fraction) >> FRACTION_BITS;
    sums[i] += ((from + rise) * gain) >> 8;
    fraction += step;
    at += fraction >> FRACTION_BITS;
    fraction &= (1 << FRACTION_BITS) - 1;
  }
  voices[voice + Recording.At] = at;
  voices[voice + Recording.Fraction] = fraction;
}
