/** Placed notes, as the events that the synthesiser plays. */
import {
  EventKind,
  FINE_STEPS,
  MAX_HELD_PULSES,
} from "../../../../src/pack/sounds.js";
import type { ScoreEvent } from "../write.js";
import type { Placed } from "./arrange.js";

/** A smaller change of pitch, in `FINE_STEPS`, is not heard. */
const LEAST_BEND = 3;
/** No instrument rings for longer than this many pulses. */
const LONGEST_RING = 400;

/** In order of time. The loudest moment of any note has loudness 127. */
export function eventsOf(notes: Placed[], end: number): ScoreEvent[] {
  const played = notes.filter(({ start, cut }) => cut > start);
  const loudest = played.reduce((most, { peak }) => Math.max(most, peak), 0);
  return played
    .flatMap((note) => eventsOfNote(note, loudest, end))
    .sort((a, b) => a.pulse - b.pulse);
}

function eventsOfNote(note: Placed, loudest: number, end: number) {
  const events: ScoreEvent[] = [];
  const add = (pulse: number, kind: number, key: number, loudness: number) => {
    const held = Math.max(0, Math.min(note.end - pulse, MAX_HELD_PULSES));
    events.push({ pulse, held, kind, key, loudness, voice: note.voice });
  };
  const change = (pulse: number, pitch: number, loudness: number) => {
    const kind = EventKind.Change + (pitch % FINE_STEPS);
    add(pulse, kind, Math.floor(pitch / FINE_STEPS), loudness);
  };

  let last = { pitch: 0, loudness: 0 };
  /** An event holds a note for only so long, so a long one takes more. */
  const holdUntil = (pulse: number) => {
    for (;;) {
      const due = events.at(-1)!.pulse + MAX_HELD_PULSES;
      if (due >= pulse) return;
      change(due, last.pitch, last.loudness);
    }
  };

  for (const { pulse, bend, ...point } of note.points) {
    if (pulse >= note.cut) break;
    const exact = Math.max(0, Math.min(note.key + bend, 127));
    const pitch = Math.round(exact * FINE_STEPS);
    const loudness = Math.ceil((point.loudness * 127) / loudest - 1e-9) || 0;
    if (pulse === note.start) {
      add(pulse, note.instrument, Math.round(exact), loudness);
      last = { pitch: Math.round(exact) * FINE_STEPS, loudness };
    }
    const isBent = Math.abs(pitch - last.pitch) >= LEAST_BEND;
    if (!isBent && loudness === last.loudness) continue;
    holdUntil(pulse);
    change(pulse, pitch, loudness);
    last = { pitch, loudness };
  }
  holdUntil(Math.min(note.end, note.cut));

  const { silenced = Infinity } = note;
  if (silenced < Math.min(note.cut, note.end + LONGEST_RING, end)) {
    change(silenced, last.pitch, 0);
  }
  return events;
}
