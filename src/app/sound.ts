import { clamp, idiv, imuldiv } from "../numbers/integer.js";
import type { Sound } from "./app.js";

/** A sound is cut to this length, so that one buffer serves them all. */
export const MAX_SOUND_MILLISECONDS = 500;

/** A quarter of full scale: a square wave is loud. */
const PEAK = 8192;
const LOWEST_HERTZ = 20;
/** Positions in the sound are in 256ths of a sample, to keep the pitch true. */
const POSITION_BITS = 8;

/** How many samples `synthesise` writes for a sound, given room. */
export function soundLength(sound: Sound, sampleRate: number): number {
  const milliseconds = clamp(sound.milliseconds | 0, 0, MAX_SOUND_MILLISECONDS);
  return idiv(milliseconds * sampleRate, 1000);
}

/**
 * Writes a sound at the start of `samples`, and returns how many it wrote. The
 * script works once for each half wave, and not for each sample.
 */
export function synthesise(
  sound: Sound,
  sampleRate: number,
  samples: Int16Array,
): number {
  const length = clamp(soundLength(sound, sampleRate), 0, samples.length);
  const from = clamp(sound.fromHertz | 0, LOWEST_HERTZ, sampleRate >> 1);
  const glide = clamp(sound.toHertz | 0, LOWEST_HERTZ, sampleRate >> 1) - from;
  const halfSecond = sampleRate << (POSITION_BITS - 1);
  const noise = sound.noise;
  let wave = 0xace1;
  for (let start = 0, position = 0; start < length;) {
    position += idiv(halfSecond, from + imuldiv(glide, start, length));
    const next = position >> POSITION_BITS;
    const level = imuldiv(PEAK, length - start, length);
    samples.fill(
      wave & 1 ? level : 0 - level,
      start,
      next < length ? next : length,
    );
    // Noise takes its signs from a 16-bit linear-feedback shift register.
    wave = noise ? (wave >> 1) ^ (wave & 1 ? 0xb400 : 0) : wave ^ 1;
    start = next;
  }
  return length;
}
