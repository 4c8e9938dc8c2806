/** The layout of a pack's sounds: a count, an entry for each, and their data. See docs/pack-format.md. */
import { lookUpId } from "../numbers/hash.js";

export const SOUNDS = "sounds";

/** A recording or a piece of music in a pack, by its number from 0. */
export type Clip = number;

export const SoundEntry = Object.freeze({
  NameId: 0,
  /** A recording's samples in a second. It is 0 for music. */
  Rate: 1,
  /** The word at which its samples or notes start, from the start of the section. */
  Start: 2,
  /** How many samples or notes it has. */
  Count: 3,
  /** Music starts again after this many pulses. */
  Pulses: 4,
  Words: 5,
});

/** Past these, the mixer's sums could leave 32 bits. */
const MOST_RATE = 48_000;
const MOST_SECONDS = 120;

/** Music is timed in pulses of 5 ms. */
export const PULSES_PER_SECOND = 200;

/**
 * A note is two words. The first is the pulse at which it starts, and above that
 * the pulses for which it is held. The second is a byte each for its instrument,
 * its MIDI key and its loudness from 1 to 127. Notes are in order of their starts.
 */
export const NOTE_WORDS = 2;
export const NOTE_START_BITS = 18;
export const NOTE_START = (1 << NOTE_START_BITS) - 1;
export const MAX_NOTE_PULSES = (1 << (31 - NOTE_START_BITS)) - 1;

export function entryOf(clip: Clip): number {
  return 1 + clip * SoundEntry.Words;
}

export function clipCount(sounds: Int32Array): number {
  return sounds.length > 0 ? sounds[0] : 0;
}

/** Whether every entry is in range, and has its data within the section. */
export function soundsFit(sounds: Int32Array): boolean {
  const count = clipCount(sounds);
  if (count < 0 || (count > 0 && entryOf(count) > sounds.length)) return false;
  for (let clip = 0; clip < count; clip++) {
    const rate = sounds[entryOf(clip) + SoundEntry.Rate];
    const start = sounds[entryOf(clip) + SoundEntry.Start];
    const items = sounds[entryOf(clip) + SoundEntry.Count];
    const words = rate > 0 ? (items >> 2) + 1 : items * NOTE_WORDS;
    if ((rate | start | items) < 0 || start + words > sounds.length)
      return false;
    if (rate > 0 && (rate > MOST_RATE || items > rate * MOST_SECONDS))
      return false;
  }
  return true;
}

/** Throws a RangeError if no sound has the name. */
export function findClip(sounds: Int32Array, name: string): Clip {
  const id = lookUpId(name);
  for (let clip = 0; clip < clipCount(sounds); clip++) {
    if (sounds[entryOf(clip) + SoundEntry.NameId] === id) return clip;
  }
  throw new RangeError(
    `the pack has no sound "${name}": list its file under "sounds" in pococaster.json`,
  );
}
