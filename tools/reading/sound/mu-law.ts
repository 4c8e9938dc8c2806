/** Samples from −1 to 1, as the µ-law that src/sound/mu-law.ts plays. */
import { MU_LAW } from "../../../src/sound/mu-law.js";

/** It ends with one silent byte more, which the mixer reads. */
export function encodeMuLaw(samples: Float32Array): Uint8Array {
  return Uint8Array.from({ length: samples.length + 1 }, (_, i) =>
    byteOf(samples[i] ?? 0),
  );
}

/** The byte for the nearest level. From 255 down to 128, bytes stand for ever higher levels. */
function byteOf(sample: number): number {
  const size = Math.abs(sample) * 0x8000;
  let byte = 255;
  for (let step = 64; step > 0; step >>= 1) {
    const between = (MU_LAW[byte - step] + MU_LAW[byte - step + 1]) / 2;
    if (size > between) byte -= step;
  }
  return sample < 0 && byte < 255 ? byte - 128 : byte;
}
