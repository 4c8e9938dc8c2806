/** A note as it is played, from its start until it is let go. Times are in pulses. */
import { Drum } from "../../../../src/sound/instruments.js";

export interface Note {
  channel: number;
  instrument: number;
  key: number;
  start: number;
  end: number;
  /** How it sounds from its start, and from each later change. */
  points: Point[];
  /** When "all sound off" silences it, without letting it ring. */
  silenced?: number;
}

export interface Point {
  pulse: number;
  loudness: number;
  /** In semitones. */
  bend: number;
}

export function isDrum(note: Note): boolean {
  return note.instrument >= Drum.Kick;
}

export function peakOf(note: Note): number {
  return note.points.reduce((most, one) => Math.max(most, one.loudness), 0);
}
