/** The packs that the mixer plays. */
import { Form, PACK_RATE } from "../../src/pack/sounds.js";
import { compilePack } from "../../tools/building/pack/compile.js";
import { arrange } from "../../tools/reading/sound/midi/arrange.js";
import { drumOf } from "../../tools/reading/sound/midi/drums.js";
import type { Note } from "../../tools/reading/sound/midi/note.js";
import { eventsOf } from "../../tools/reading/sound/midi/score.js";
import { effectOf, musicOf } from "../../tools/reading/sound/recording.js";

export function soundFiles() {
  const sounds = Object.entries({
    low: muLaw(8000),
    high: muLaw(PACK_RATE),
    compressed: effectOf(sweep(), true, () => {}),
    recorded: musicOf(sweep(), () => {}),
    chord: scoreOf(chord(), 200),
    band: scoreOf(band(), 400),
  }).map(([name, sound]) => ({ ...sound, name, file: name }));
  return { pack: compilePack({ levels: [], sounds }) };
}

function muLaw(rate: number) {
  const count = rate * 2;
  const bytes = Uint8Array.from({ length: count + 1 }, (_, i) => i * 37);
  return { rate, form: Form.MuLawEffect, count, bytes };
}

function sweep() {
  const samples = Float32Array.from(
    { length: PACK_RATE * 2 },
    (_, i) => Math.sin((i * i) / 40_000) / 2,
  );
  return { rate: PACK_RATE, channels: [samples] };
}

function scoreOf(notes: Note[], pulses: number) {
  notes.sort((a, b) => a.start - b.start);
  return { events: eventsOf(arrange(notes), pulses), pulses };
}

/** A part that plays its keys in turn, each for `held` pulses, until `end`. */
function part(instrument: number, keys: number[], held: number, end = 400) {
  return Array.from({ length: end / held }, (_, i) => ({
    channel: instrument,
    instrument,
    key: keys[i % keys.length],
    start: i * held,
    end: (i + 1) * held,
    points: [{ pulse: i * held, loudness: 100, bend: 0 }],
  }));
}

/** Eight instruments, over four octaves. */
function chord(): Note[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((i) =>
    part(i, [40 + i * 6], 25, 200),
  );
}

/** A bar of rock with no rest: bass, two chords, a melody that bends, and drums. */
function band(): Note[] {
  const melody = part(10, [76, 79, 81, 74], 50);
  for (const { start, points } of melody) {
    points.push({ pulse: start + 20, loudness: 90, bend: 0.5 });
  }
  const drums = (keys: number[], every: number) =>
    part(0, keys, every).map((note) => {
      const { instrument, key, scale } = drumOf(note.key);
      note.points[0].loudness *= scale;
      return { ...note, instrument, key, end: note.start + 1 };
    });
  return [
    ...part(4, [33, 33, 40, 36], 50),
    ...[45, 52].flatMap((key) => part(3, [key, key + 3], 50)),
    ...[57, 60, 64].flatMap((key) => part(6, [key, key + 3], 200)),
    ...melody,
    ...drums([36, 38], 100),
    ...drums([42, 42, 42, 46], 25),
  ];
}
