/** Composers thicken a part by playing it on several channels. Here that would only use up voices. */
import type { Note, Point } from "./note.js";

/** Notes that start and end this close, in pulses, and stay this close in semitones, are heard as one. */
const NEAR_START = 2;
const NEAR_END = 20;
const NEAR_PITCH = 0.3;

/** Makes one louder note of those with the same instrument, pitch and start. */
export function mergeDoubles(notes: Note[]): Note[] {
  const merged: Note[] = [];
  const latest = new Map<number, Note>();
  for (const note of notes) {
    const sound = note.instrument * 128 + note.key;
    const first = latest.get(sound);
    const isNear = first && note.start - first.start <= NEAR_START;
    const points = isNear && pointsOfBoth(first, note);
    if (points) {
      first.points = points;
      if (note.end > first.end) first.silenced = note.silenced;
      first.end = Math.max(first.end, note.end);
    } else {
      merged.push(note);
      latest.set(sound, note);
    }
  }
  return merged;
}

/** Undefined if they are bent apart. */
function pointsOfBoth(first: Note, second: Note): Point[] | undefined {
  const end = Math.max(first.end, second.end);
  const [a, b] = [first, second].map((note) => [
    { ...note.points[0], pulse: first.start },
    ...note.points.slice(1),
    ...(note.end < end - NEAR_END
      ? [{ pulse: note.end, loudness: 0, bend: 0 }]
      : []),
  ]);
  const pulses = new Set([...a, ...b].map(({ pulse }) => pulse));
  const points = [];
  let [i, j] = [0, 0];
  for (const pulse of [...pulses].sort((x, y) => x - y)) {
    while (a[i + 1]?.pulse <= pulse) i++;
    while (b[j + 1]?.pulse <= pulse) j++;
    const [soft, loud] = [a[i], b[j]].sort((x, y) => x.loudness - y.loudness);
    if (soft.loudness > 0 && Math.abs(soft.bend - loud.bend) > NEAR_PITCH) {
      return undefined;
    }
    // Two players are not in phase, so their powers add.
    const loudness = Math.hypot(soft.loudness, loud.loudness);
    points.push({ pulse, loudness, bend: loud.bend });
  }
  return points;
}
