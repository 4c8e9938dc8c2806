/** Effects that are made from a few numbers, and need no file. */
import { clamp, idiv, imuldiv, min } from "../numbers/integer.js";
import { SUM_BITS } from "./buses.js";
import { FULL_VOLUME, NOISE_SEED, Source, Voice, nextNoise } from "./voice.js";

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
  const voice = new Voice();
  const sums = new Int32Array(length);
  voice.left = length;
  voice.rate = sampleRate;
  voice.volume = FULL_VOLUME;
  startTone(
    voice,
    sound.fromHertz | 0,
    sound.toHertz | 0,
    Boolean(sound.noise),
  );
  addTone(voice, sums, 0, length);
  for (let i = 0; i < length; i++) samples[i] = sums[i] >> SUM_BITS;
  return length;
}

/** Sets up a voice whose `left` is the sound's length. @internal */
export function startTone(
  voice: Voice,
  fromHertz: number,
  toHertz: number,
  isNoise: boolean,
): void {
  const sampleRate = voice.rate;
  const from = clamp(fromHertz, LOWEST_HERTZ, sampleRate >> 1);
  const to = clamp(toHertz, LOWEST_HERTZ, sampleRate >> 1);
  voice.source = Source.Tone;
  voice.length = voice.left;
  voice.hertz = from;
  voice.glide = to - from;
  voice.isNoise = isNoise;
  voice.end = 0;
  voice.signs = NOISE_SEED;
}

/** Adds a tone's next samples to `sums`, a half wave at a time. @hot @internal */
export function addTone(
  voice: Voice,
  sums: Int32Array,
  to: number,
  count: number,
): void {
  const { rate: sampleRate, length } = voice;
  const played = length - voice.left;
  const peak = idiv(PEAK * voice.volume, FULL_VOLUME);
  let { end, sample, signs } = voice;
  let i = 0;
  while (i < count) {
    const start = played + i;
    if (start >= end >> POSITION_BITS) {
      const glided = imuldiv(voice.glide, start, length);
      const hertz = voice.hertz + glided;
      end += idiv(sampleRate << (POSITION_BITS - 1), hertz);
      sample = idiv(peak * (length - start), length) << SUM_BITS;
      if ((signs & 1) === 0) sample = 0 - sample;
      signs = voice.isNoise ? nextNoise(signs) : signs ^ 1;
    }
    const stop = min((end >> POSITION_BITS) - played, count);
    for (let at = i; at < stop; at++) sums[to + at] += sample;
    i = stop;
  }
  voice.end = end;
  voice.sample = sample;
  voice.signs = signs;
}
