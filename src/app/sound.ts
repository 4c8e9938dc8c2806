import { clamp, idiv, imuldiv } from "../numbers/integer.js";
import type { Sound } from "./app.js";

/** A sound is cut to this length. */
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

/** Writes a sound at the start of `samples`, and returns how many it wrote. */
export function synthesise(
  sound: Sound,
  sampleRate: number,
  samples: Int16Array,
): number {
  const voice = new Voice(sampleRate);
  voice.play(sound, samples.length);
  return voice.write(samples);
}

/** Makes one sound at a time, in blocks. The script works once for each half wave, and not for each sample. */
export class Voice {
  private readonly sampleRate: number;
  private length = 0;
  private from = 0;
  private glide = 0;
  private noise = false;
  private wave = 0;
  /** Where the present half wave ends, in 256ths of a sample, and its level. */
  private position = 0;
  private level = 0;
  private written = 0;

  constructor(sampleRate: number) {
    this.sampleRate = sampleRate;
  }

  /** Replaces what is playing with a sound, of at most `limit` samples. */
  play(sound: Sound, limit = this.sampleRate): void {
    const highest = this.sampleRate >> 1;
    this.length = clamp(soundLength(sound, this.sampleRate), 0, limit);
    this.from = clamp(sound.fromHertz | 0, LOWEST_HERTZ, highest);
    this.glide = clamp(sound.toHertz | 0, LOWEST_HERTZ, highest) - this.from;
    this.noise = Boolean(sound.noise);
    this.wave = 0xace1;
    this.position = this.written = 0;
  }

  /** Writes the sound's next samples at the start of a block, and returns how many there were. */
  write(samples: Int16Array): number {
    const { length, from, glide, noise, written: first } = this;
    const end = clamp(first + samples.length, 0, length);
    const halfSecond = this.sampleRate << (POSITION_BITS - 1);
    let { position, level, wave } = this;
    for (let start = first; start < end;) {
      if (start === position >> POSITION_BITS) {
        position += idiv(halfSecond, from + imuldiv(glide, start, length));
        level = imuldiv(PEAK, length - start, length);
        if (!(wave & 1)) level = 0 - level;
        // Noise takes its signs from a 16-bit linear-feedback shift register.
        wave = noise ? (wave >> 1) ^ (wave & 1 ? 0xb400 : 0) : wave ^ 1;
      }
      const next = position >> POSITION_BITS;
      samples.fill(level, start - first, (next < end ? next : end) - first);
      start = next;
    }
    this.position = position;
    this.level = level;
    this.wave = wave;
    this.written = end;
    return end - first;
  }
}
