/** The sounds' section of a pack, as src/pack/sounds.ts lays it out. */
import { nameId } from "../../../src/numbers/hash.js";
import { PULSE_BITS, SoundEntry, entryOf } from "../../../src/pack/sounds.js";

/** Times are in pulses. */
export interface ScoreEvent {
  pulse: number;
  held: number;
  /** An instrument, or an `EventKind`. */
  kind: number;
  key: number;
  loudness: number;
  /** From 0. */
  voice: number;
}

export interface Score {
  events: ScoreEvent[];
  pulses: number;
}

export interface Recording {
  rate: number;
  /** A `Form`, which says what `bytes` hold. */
  form: number;
  /** How many samples it has. */
  count: number;
  bytes: Uint8Array;
}

export type SoundFile = (Recording | Score) & { name: string; file: string };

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
    if ("events" in sound) {
      entry[SoundEntry.Count] = sound.events.length;
      entry[SoundEntry.Pulses] = sound.pulses;
    } else {
      entry[SoundEntry.Rate] = sound.rate;
      entry[SoundEntry.Count] = sound.count;
      entry[SoundEntry.Form] = sound.form;
    }
    words.set(bodies[clip], at);
    at += bodies[clip].length;
  });
  return words;
}

function bodyOf(sound: Recording | Score): Int32Array {
  if ("events" in sound) {
    return Int32Array.from(
      sound.events.flatMap(({ pulse, held, kind, key, loudness, voice }) => [
        pulse | (held << PULSE_BITS),
        kind | (key << 8) | (loudness << 16) | ((voice + 1) << 24),
      ]),
    );
  }
  const words = new Int32Array(Math.ceil(sound.bytes.length / 4));
  new Uint8Array(words.buffer).set(sound.bytes);
  return words;
}
