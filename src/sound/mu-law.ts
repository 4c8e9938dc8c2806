/** Effects from WAV files. A sample is one byte of µ-law (G.711), and is read in place. */
import { imuldiv } from "../numbers/integer.js";
import { Source, type Voice } from "./voice.js";

/** The 16-bit sample that each byte stands for. */
export const MU_LAW = Int16Array.from({ length: 256 }, (_, byte) => {
  const size = ((((~byte & 15) << 3) + 132) << ((~byte >> 4) & 7)) - 132;
  return byte & 128 ? size : 0 - size;
});

const FRACTION_BITS = 14;
const WHOLE = 1 << FRACTION_BITS;

/** Sets up a voice to play the samples at its `start`, which have a rate. */
export function startMuLaw(voice: Voice, rate: number): void {
  voice.source = rate === voice.rate ? Source.MuLaw : Source.ResampledMuLaw;
  voice.next = voice.fraction = 0;
  voice.step = imuldiv(rate, 1 << FRACTION_BITS, voice.rate);
}

/** Adds a recording's next samples to a bus of its own rate. @hot */
export function addMuLaw(
  voice: Voice,
  bytes: Uint8Array,
  gain: number,
  sums: Int32Array,
  to: number,
  count: number,
): void {
  const at = voice.start + voice.next;
  for (let i = 0; i < count; i++) sums[to + i] += MU_LAW[bytes[at + i]] * gain;
  voice.next += count;
}

/** The same for any other rate, on straight lines between the recording's samples. @hot */
export function addResampledMuLaw(
  voice: Voice,
  bytes: Uint8Array,
  gain: number,
  sums: Int32Array,
  to: number,
  count: number,
): void {
  const { start, step } = voice;
  let { next, fraction } = voice;
  let from = MU_LAW[bytes[start + next]];
  let until = MU_LAW[bytes[start + next + 1]];
  for (let i = 0; i < count; i++) {
    if (fraction >= WHOLE) {
      next += fraction >> FRACTION_BITS;
      from = fraction < 2 * WHOLE ? until : MU_LAW[bytes[start + next]];
      until = MU_LAW[bytes[start + next + 1]];
      fraction &= WHOLE - 1;
    }
    const rise = ((until - from) * fraction) >> FRACTION_BITS;
    sums[to + i] += (from + rise) * gain;
    fraction += step;
  }
  voice.next = next;
  voice.fraction = fraction;
}
