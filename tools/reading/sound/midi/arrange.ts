/**
 * Gives each note one of the synthesiser's voices, and chooses what to give up when there are
 * too few. Of the 98 MIDI files in Freedoom 0.12.1 and OpenMSX 0.4.2, 96 lose no note, and the
 * other two lose under 1%.
 */
import { PULSES_PER_SECOND } from "../../../../src/pack/sounds.js";
import {
  Drum,
  INSTRUMENTS,
  Instrument,
} from "../../../../src/sound/instruments.js";
import { NOTE_VOICES } from "../../../../src/sound/notes.js";
import { type Note, isDrum, peakOf } from "./note.js";

export interface Placed extends Note {
  voice: number;
  /** The pulse at which it loses its voice. It is the note's start if it never has one. */
  cut: number;
  peak: number;
}

/**
 * What a note is to the music at some moment. The lowest is the first to give up
 * its voice. The outer notes, the highest and the lowest, are melody and bass.
 */
const Role = { Ringing: 0, Doubled: 1, Heard: 2, Unheard: 3, Outer: 4 };

/** Shares of a new note's strength. */
const DROWNED = 1 / 16;
const UNHEARD = 1 / 128;
/** With this many notes sounding, none is kept only to ring. */
const MANY = 8;
const NOTICED_STROKE = PULSES_PER_SECOND / 20;

/** `notes` are in order of their starts. */
export function arrange(notes: Note[]): Placed[] {
  const voices: Placed[] = [];
  return notes.map((note) => {
    const next = { ...note, voice: -1, cut: Infinity, peak: peakOf(note) };
    const loser =
      sameSound(voices, next) ??
      drowned(voices, next) ??
      leastMissed(voices, next);
    if (loser) loser.cut = next.start;
    if (loser === next) return next;
    next.voice = loser?.voice ?? voices.length;
    return (voices[next.voice] = next);
  });
}

/** How many distinct notes there are, and how many are lost. Those of one key and start count as one. */
export function countLosses(notes: Placed[]) {
  const isHeard = new Map<string, boolean>();
  for (const note of notes) {
    const name = `${note.start} ${note.key} ${isDrum(note) && note.instrument}`;
    isHeard.set(name, isHeard.get(name) || note.cut >= heardBy(note));
  }
  const lost = [...isHeard.values()].filter((heard) => !heard).length;
  return { lost, distinct: isHeard.size };
}

/** A note is lost unless it sounds for half of its length, or for half a second. A drum needs only its stroke. */
function heardBy(note: Note): number {
  if (isDrum(note)) return note.start + NOTICED_STROKE;
  const half = Math.ceil((note.end - note.start) / 2);
  return note.start + Math.min(half, PULSES_PER_SECOND / 2);
}

/** A string or a drum that is struck again stops its own ringing, if the new stroke covers that. */
function sameSound(voices: Placed[], next: Placed): Placed | undefined {
  return voices.find(
    (one) =>
      one.instrument === next.instrument &&
      one.key === next.key &&
      isRinging(one, next.start) &&
      strengthOf(one, next.start) <= next.peak,
  );
}

/**
 * A note that only rings, and is not missed: it is faint beside the new one, or the
 * faintest of many. To end it saves the mixer's time.
 */
function drowned(voices: Placed[], next: Placed): Placed | undefined {
  const strength = (one: Placed) => strengthOf(one, next.start);
  // Cymbals are mixed all as one, so they may as well ring on.
  const sounding = voices.filter(
    (one) => one.instrument < Drum.Hat && strength(one) > next.peak * UNHEARD,
  );
  const [faintest] = sounding
    .filter((one) => isRinging(one, next.start))
    .sort((a, b) => strength(a) - strength(b));
  if (!faintest) return undefined;
  const isMissed =
    sounding.length < MANY && strength(faintest) > next.peak * DROWNED;
  return isMissed ? undefined : faintest;
}

function isRinging(note: Note, pulse: number): boolean {
  return Math.max(note.end, heardBy(note)) <= pulse;
}

/** The note that must go for another to start, which may be that one. Undefined if a voice is unused. */
function leastMissed(voices: Placed[], next: Placed): Placed | undefined {
  if (voices.length < NOTE_VOICES) return undefined;
  const now = next.start;
  const all = [next, ...voices];
  const held = all.filter((one) => !isDrum(one) && one.end > now);
  const keys = held.map(({ key }) => key);
  const outerKeys = [Math.min(...keys), Math.max(...keys)];

  const roleOf = (note: Placed) => {
    const isHeard = now >= heardBy(note);
    if (!held.includes(note)) return isHeard ? Role.Ringing : Role.Unheard;
    const covers = (one: Placed) =>
      one !== note && one.key === note.key && one.end >= note.end;
    if (held.some(covers)) return Role.Doubled;
    if (outerKeys.includes(note.key)) return Role.Outer;
    return isHeard ? Role.Heard : Role.Unheard;
  };
  // The top of a channel is a line that the ear follows, even under other parts.
  const leads = (note: Placed) =>
    held.includes(note) &&
    held.every((one) => one.channel !== note.channel || one.key <= note.key);

  const [least] = all
    .map((note) => ({
      note,
      role: roleOf(note),
      weight: strengthOf(note, now) * (leads(note) ? 4 : 1),
    }))
    .sort((a, b) => a.role - b.role || a.weight - b.weight);
  return least.note;
}

/** About how loud a note is at a pulse, by its instrument's envelope. */
function strengthOf(note: Placed, pulse: number): number {
  const field = (word: number) =>
    INSTRUMENTS[note.instrument * Instrument.Words + word];
  const sustain = field(Instrument.Sustain) / 100;
  const age = Math.min(pulse, note.end) - note.start - field(Instrument.Attack);
  const decayed = Math.exp(-Math.max(0, age) / field(Instrument.Decay));
  const ringing = Math.max(0, pulse - note.end) / field(Instrument.Release);
  return note.peak * (sustain + (1 - sustain) * decayed) * Math.exp(-ringing);
}
