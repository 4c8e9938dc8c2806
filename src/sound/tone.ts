/** Effects that are made from a few numbers, and need no file. */
import { clamp, idiv, imuldiv, min } from "../numbers/integer.js";
import {
  Effect,
  FULL_VOLUME,
  NOISE_SEED,
  VOICE_WORDS,
  nextNoise,
} from "./voice.js";

/** A short effect: a square wave or noise that glides between two pitches and fades. */
export interface Sound {
  readonly fromHertz: number;
  readonly toHertz: number;
  readonly milliseconds: number;
  readonly noise?: boolean;
}

/** A `Sound` is cut to this length. */
export const MAX_SOUND_MILLISECONDS = 500;

/** A quarter of full scale: a square wave is loud. */
const PEAK = 8192;
const LOWEST_HERTZ = 20;
/** Positions in the sound are in 256ths of a sample, to keep the pitch true. */
const POSITION_BITS = 8;

const Tone = Object.freeze({
  Length: Effect.Words,
  Hertz: Effect.Words + 1,
  Glide: Effect.Words + 2,
  IsNoise: Effect.Words + 3,
  /** The present half wave: where it ends, its sample, and a number whose low bit is the next one's sign. */
  End: Effect.Words + 4,
  Sample: Effect.Words + 5,
  Signs: Effect.Words + 6,
});

/** How many samples a sound has. */
export function soundLength(sound: Sound, sampleRate: number): number {
  const milliseconds = clamp(sound.milliseconds | 0, 0, MAX_SOUND_MILLISECONDS);
  return idiv(milliseconds * sampleRate, 1000);
}

/** Writes a sound alone at the start of `samples`, and returns how many it wrote. */
export function synthesise(
  sound: Sound,
  sampleRate: number,
  samples: Int16Array,
): number {
  const length = min(soundLength(sound, sampleRate), samples.length);
  const voice = new Int32Array(VOICE_WORDS);
  const sums = new Int32Array(length);
  voice[Effect.Left] = length;
  voice[Effect.Volume] = FULL_VOLUME;
  startTone(voice, 0, sound, sampleRate);
  addTone(voice, 0, sums, length, sampleRate);
  samples.set(sums);
  return length;
}

/** Sets up a voice whose `Effect.Left` is the sound's length. @internal */
export function startTone(
  voices: Int32Array,
  voice: number,
  sound: Sound,
  sampleRate: number,
): void {
  const from = clamp(sound.fromHertz | 0, LOWEST_HERTZ, sampleRate >> 1);
  const to = clamp(sound.toHertz | 0, LOWEST_HERTZ, sampleRate >> 1);
  voices[voice + Effect.IsTone] = 1;
  voices[voice + Tone.Length] = voices[voice + Effect.Left];
  voices[voice + Tone.Hertz] = from;
  voices[voice + Tone.Glide] = to - from;
  voices[voice + Tone.IsNoise] = sound.noise ? 1 : 0;
  voices[voice + Tone.End] = 0;
  voices[voice + Tone.Signs] = NOISE_SEED;
}

/** Adds a tone's next samples to `sums`, a half wave at a time. @internal */
export function addTone(
  voices: Int32Array,
  voice: number,
  sums: Int32Array,
  count: number,
  sampleRate: number,
): void {
  const length = voices[voice + Tone.Length];
  const played = length - voices[voice + Effect.Left];
  const peak = idiv(PEAK * voices[voice + Effect.Volume], FULL_VOLUME);
  let end = voices[voice + Tone.End];
  let sample = voices[voice + Tone.Sample];
  let signs = voices[voice + Tone.Signs];
  let i = 0;
  while (i < count) {
    const start = played + i;
    if (start >= end >> POSITION_BITS) {
      const glided = imuldiv(voices[voice + Tone.Glide], start, length);
      const hertz = voices[voice + Tone.Hertz] + glided;
      end += idiv(sampleRate << (POSITION_BITS - 1), hertz);
      sample = idiv(peak * (length - start), length);
      if ((signs & 1) === 0) sample = 0 - sample;
      signs = voices[voice + Tone.IsNoise] !== 0 ? nextNoise(signs) : signs ^ 1;
    }
    const stop = min((end >> POSITION_BITS) - played, count);
    for (; i < stop; i++) sums[i] += sample;
  }
  voices[voice + Tone.End] = end;
  voices[voice + Tone.Sample] = sample;
  voices[voice + Tone.Signs] = signs;
}
