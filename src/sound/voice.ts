/** A voice plays one effect or one note. Its state is some words in an array that all the voices share. */

/** Loudness, from 0 for none. */
export type Volume = number;
export const FULL_VOLUME: Volume = 100;

export const EFFECT_VOICES = 6;
export const NOTE_VOICES = 8;

export const VOICE_WORDS = 10;

/** The effects come first, and then the notes. */
export const FIRST_NOTE = EFFECT_VOICES * VOICE_WORDS;
export const VOICES_END = FIRST_NOTE + NOTE_VOICES * VOICE_WORDS;

/** The words that every effect has. A tone or a recording gives a meaning to the rest. */
export const Effect = Object.freeze({
  /** How many samples it has still to give; 0 if the voice is free. */
  Left: 0,
  Volume: 1,
  IsTone: 2,
  Words: 3,
});

/** A voice of either kind is free when its first word is 0. */
export function freeVoices(
  voices: Int32Array,
  from: number,
  end: number,
): void {
  for (let voice = from; voice < end; voice += VOICE_WORDS) voices[voice] = 0;
}

/** The next state of a 16-bit linear-feedback shift register, whose bits are noise. */
export function nextNoise(state: number): number {
  return (state >> 1) ^ ((state & 1) !== 0 ? 0xb400 : 0);
}

export const NOISE_SEED = 0xace1;
