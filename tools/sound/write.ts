/** The sounds' section of a pack, as src/pack/sounds.ts lays it out. */
import { nameId } from "../../src/numbers/hash.js";
import { NOTE_START_BITS, SoundEntry, entryOf } from "../../src/pack/sounds.js";

/** Times are in pulses. */
export interface Note {
  start: number;
  held: number;
  instrument: number;
  key: number;
  /** The loudest of a piece has 127. */
  loudness: number;
}

export interface Music {
  notes: Note[];
  pulses: number;
}

export interface Recording {
  rate: number;
  samples: Uint8Array;
}

export type SoundFile = (Recording | Music) & { name: string; file: string };

/** The µ-law byte for 0. */
const QUIET = 0xff;

export function writeSounds(sounds: readonly SoundFile[]): Int32Array {
  if (sounds.length === 0) return new Int32Array(0);
  const bodies = sounds.map(bodyOf);
  let at = entryOf(sounds.length);
  const words = new Int32Array(
    bodies.reduce((sum, body) => sum + body.length, at),
  );
  words[0] = sounds.length;
  sounds.forEach((sound, clip) => {
    const entry = words.subarray(entryOf(clip));
    entry[SoundEntry.NameId] = nameId(sound.name);
    entry[SoundEntry.Start] = at;
    if ("notes" in sound) {
      entry[SoundEntry.Count] = sound.notes.length;
      entry[SoundEntry.Pulses] = sound.pulses;
    } else {
      entry[SoundEntry.Rate] = sound.rate;
      entry[SoundEntry.Count] = sound.samples.length;
    }
    words.set(bodies[clip], at);
    at += bodies[clip].length;
  });
  return words;
}

function bodyOf(sound: Recording | Music): Int32Array {
  if ("notes" in sound) {
    return Int32Array.from(
      sound.notes.flatMap(({ start, held, instrument, key, loudness }) => [
        start | (held << NOTE_START_BITS),
        instrument | (key << 8) | (loudness << 16),
      ]),
    );
  }
  // The mixer reads one byte past the last sample.
  const bytes = new Uint8Array((sound.samples.length + 4) & ~3).fill(QUIET);
  bytes.set(sound.samples);
  return new Int32Array(bytes.buffer);
}
