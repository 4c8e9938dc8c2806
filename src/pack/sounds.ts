/** The layout of a pack's sounds: a count, an entry for each, and their data. See docs/contributing/pack-format.md. */
import { lookUpId } from "../numbers/hash.js";
import { idiv } from "../numbers/integer.js";

export const SOUNDS = "sounds";

/** An effect or a piece of music in a pack, by its number from 0. */
export type Clip = number;

export const SoundEntry = Object.freeze({
  NameId: 0,
  /** A recording's samples in a second. It is 0 for a score, which is music as notes. */
  Rate: 1,
  /** The word at which its data starts, from the start of the section. */
  Start: 2,
  /** How many samples or events it has. */
  Count: 3,
  /** A score ends after this many pulses. */
  Pulses: 4,
  /** In the same place, a recording has its `Form`. */
  Form: 4,
  Words: 5,
});

export const Form = Object.freeze({
  MuLawEffect: 0,
  AdpcmEffect: 1,
  /** Its data starts with a `Loop`. */
  AdpcmMusic: 2,
});

/** The sample that recorded music goes back to, and the two that were decoded before it. */
export const Loop = Object.freeze({ Sample: 0, Last: 1, Older: 2, Words: 3 });

/** The rate of all ADPCM, and of most µ-law. */
export const PACK_RATE = 11_025;

/** ADPCM comes in packets: a byte of header, and then two samples in each byte. */
export const PACKET_SAMPLES = 124;
export const PACKET_BYTES = 1 + (PACKET_SAMPLES >> 1);

/** Past these, an effect's sums could leave 32 bits. */
const MOST_RATE = 48_000;
const MOST_SECONDS = 120;

/** A score is timed in pulses of 5 ms. */
export const PULSES_PER_SECOND = 200;

/**
 * A score's event is two words. The first is its pulse, and above that the pulses
 * for which its note is held from then. The second is a byte each for its kind,
 * a MIDI key, a loudness up to 127, and a voice from 1. Version 2 has no voices.
 */
export const EVENT_WORDS = 2;
export const PULSE_BITS = 18;
export const PULSE_MASK = (1 << PULSE_BITS) - 1;
export const MAX_HELD_PULSES = (1 << (31 - PULSE_BITS)) - 1;

/** Any lower kind is an instrument, and starts a note. */
export const EventKind = Object.freeze({
  /** The score does not repeat. */
  Last: 126,
  /** The score repeats from here. */
  Loop: 127,
  /** A voice's note takes a new key and loudness. The low bits are the `FINE_STEPS` above that key. */
  Change: 128,
});

/** The parts of a semitone. */
export const FINE_STEPS = 128;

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
    if (!clipFits(sounds, entryOf(clip))) return false;
  }
  return true;
}

function clipFits(sounds: Int32Array, entry: number): boolean {
  const rate = sounds[entry + SoundEntry.Rate];
  const start = sounds[entry + SoundEntry.Start];
  const count = sounds[entry + SoundEntry.Count];
  const form = sounds[entry + SoundEntry.Form];
  const room = (sounds.length - start) * 4;
  if ((rate | start | count) < 0) return false;
  if (rate === 0) return count * EVENT_WORDS * 4 <= room;
  const isShort = rate <= MOST_RATE && count <= rate * MOST_SECONDS;
  if (form === Form.MuLawEffect) return isShort && count < room;

  const bytes = idiv(count + PACKET_SAMPLES - 1, PACKET_SAMPLES) * PACKET_BYTES;
  if (rate !== PACK_RATE || count & 1 || bytes <= 0) return false;
  if (form === Form.AdpcmEffect) return isShort && bytes <= room;
  if (form !== Form.AdpcmMusic || Loop.Words * 4 + bytes > room) return false;
  const loop = sounds[start + Loop.Sample];
  return loop >= 0 && loop < count && (loop & 1) === 0;
}

/** Throws a RangeError if no sound has the name. */
export function findClip(sounds: Int32Array, name: string): Clip {
  const id = lookUpId(name);
  for (let clip = 0; clip < clipCount(sounds); clip++) {
    if (sounds[entryOf(clip) + SoundEntry.NameId] === id) return clip;
  }
  throw new RangeError(
    `the pack has no sound "${name}": list its file under "sounds" or "music" in pococaster.json`,
  );
}
