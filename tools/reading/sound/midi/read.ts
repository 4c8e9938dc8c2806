/** A MIDI file, as a score for the synthesiser. */
import { EventKind, PULSES_PER_SECOND } from "../../../../src/pack/sounds.js";
import { NOTE_VOICES } from "../../../../src/sound/notes.js";
import { Problem, type Warn } from "../../../problem.js";
import type { Score } from "../write.js";
import { arrange, countLosses } from "./arrange.js";
import { mergeDoubles } from "./doubles.js";
import { readEvents } from "./file.js";
import { findLoop } from "./loop.js";
import { perform } from "./perform.js";
import { eventsOf } from "./score.js";

const MAX_MINUTES = 20;

export function readMidi(file: string, bytes: Buffer, warn: Warn): Score {
  const refuse = (reason: string) => new Problem({ file }, reason);
  const timed = readEvents(bytes, refuse);
  const loop = findLoop(timed);
  const lastStrike = timed.findLast(({ event }) => event.type === "noteOn");
  const pulses =
    loop.end ??
    Math.max(timed.at(-1)?.pulse ?? 0, (lastStrike?.pulse ?? 0) + 1);
  if (!(pulses <= MAX_MINUTES * 60 * PULSES_PER_SECOND)) {
    throw refuse(
      `the music lasts longer than the limit of ${MAX_MINUTES} minutes`,
    );
  }

  const notes = arrange(mergeDoubles(perform(timed, pulses, refuse)));
  const { lost, distinct } = countLosses(notes);
  if (lost > 0) {
    const share = Math.ceil((lost * 1000) / distinct) / 10;
    warn(
      { file },
      `${share}% of its notes (${lost} of ${distinct}) are left out or cut short, since ${NOTE_VOICES} can play at once: its melody and bass are kept`,
    );
  }

  const events = eventsOf(notes, pulses);
  if (loop.start) {
    // A loop with no notes in it is how a jingle says that it plays once.
    const repeats = notes.at(-1)!.start >= loop.start;
    const pulse = repeats ? loop.start : pulses - 1;
    const kind = repeats ? EventKind.Loop : EventKind.Last;
    const before = events.filter((event) => event.pulse < pulse).length;
    const mark = { pulse, held: 0, kind, key: 0, loudness: 0, voice: 0 };
    events.splice(before, 0, mark);
  }
  return { events, pulses };
}
