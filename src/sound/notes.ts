/** The synthesiser's voices. A note's level and pitch change once a pulse, and are steady in between. */
import { idiv } from "../numbers/integer.js";
import type { Records } from "../numbers/records.js";
import { FINE_STEPS, PACK_RATE } from "../pack/sounds.js";
import { Bus, type Buses, rateOf } from "./buses.js";
import {
  HIGHEST_LOW_KEYS,
  HIGHEST_MIDDLE_KEYS,
  INSTRUMENTS,
  Instrument,
  NOISE,
  PHASE_BITS,
  WAVE_BITS,
  WAVE_FORMS,
  Wave,
  stepOf,
} from "./instruments.js";

export const NOTE_VOICES = 18;

const FULL_LEVEL = 1 << 15;
/** Below this a note cannot be heard. */
const LEAST_LEVEL = FULL_LEVEL >> 7;
const FULL_LOUDNESS = 127;

/** Noise this high, as of a cymbal, has no pitch. All of it is mixed as one voice. */
const LOWEST_HISS_KEY = 120;
const HISS = 0;

export class Note {
  /** Its envelope, up to `FULL_LEVEL`; 0 if the voice is free. */
  level = 0;
  /** Each pulse takes the level one `pace`th of the way to the goal. While it rises, `pace` is 0. */
  goal = 0;
  pace = 0;
  /** The pulses until it is let go; less than 0 after that. */
  held = 0;
  loudness = 0;
  /** The place of its instrument's fields, and one of them. */
  instrument = 0;
  droop = 0;
  /** A `Bus`, or `HISS`. */
  bus = 0;
  /** Where in `WAVES` its wave starts. Its phase goes once round that in 32 bits. */
  table = 0;
  phase = 0;
  step = 0;
  /** What its wave is multiplied by in this block. */
  peak = 0;
}

export function stopNotes(notes: Records<Note>): void {
  for (const note of notes) note.level = 0;
}

export function hasNotes(notes: Records<Note>): boolean {
  for (const note of notes) if (note.level > 0) return true;
  return false;
}

/** The voice that would be missed least, for a score that names none. */
export function faintestVoice(notes: Records<Note>): number {
  let faintest = 0;
  for (let i = 1; i < notes.length; i++) {
    if (weightOf(notes.at(i)) < weightOf(notes.at(faintest))) faintest = i;
  }
  return faintest;
}

function weightOf(note: Note): number {
  const { level, pace, held, loudness } = note;
  const weight = (level > 0 && pace === 0 ? FULL_LEVEL : level) * loudness;
  return held > 0 ? weight : weight >> 3;
}

/** A note that replaces another goes on from its phase and its strength, so that there is no click. */
export function startNote(
  note: Note,
  instrument: number,
  key: number,
  loudness: number,
  held: number,
  buses: Buses,
): void {
  const at = instrument * Instrument.Words;
  const strength = note.level * note.loudness;
  if (strength === 0) note.phase = 0;
  note.level = Math.max(idiv(strength, loudness + 1), LEAST_LEVEL);
  note.pace = 0;
  note.held = held;
  note.loudness = loudness;
  note.instrument = at;
  note.droop = INSTRUMENTS[at + Instrument.Droop];
  note.bus = busOf(INSTRUMENTS[at + Instrument.Wave], key, buses);
  tune(note, key * FINE_STEPS, buses);
}

function busOf(wave: number, key: number, buses: Buses): number {
  if (wave === Wave.Noise && key >= LOWEST_HISS_KEY) return HISS;
  if (key <= HIGHEST_LOW_KEYS[wave]) return Bus.Low;
  const isMiddle = key <= HIGHEST_MIDDLE_KEYS[wave];
  return isMiddle && buses.sampleRate >= PACK_RATE ? Bus.Middle : Bus.High;
}

/** Changes a note that is held. One that has been let go can only be silenced. */
export function changeNote(
  note: Note,
  pitch: number,
  loudness: number,
  held: number,
  buses: Buses,
): void {
  if (note.level === 0) return;
  if (note.held >= 0) {
    note.held = held;
    note.loudness = loudness;
    // A drum's pitch is falling, and must not be put back.
    if (note.droop === 0) tune(note, pitch, buses);
  } else if (loudness === 0) {
    note.level = 0;
  }
}

function tune(note: Note, pitch: number, buses: Buses): void {
  const step = stepOf(pitch, rateOf(buses, note.bus));
  const wave = INSTRUMENTS[note.instrument + Instrument.Wave];
  if (wave === Wave.Noise) {
    // Noise takes a new sign twice in each cycle of its pitch.
    note.step = step * 2;
    note.table = Math.max(note.table, NOISE);
    return;
  }
  const highest = 1 << (PHASE_BITS - 1);
  const form = step * 7 < highest ? 0 : step * 3 < highest ? 1 : 2;
  note.step = step << (32 - PHASE_BITS);
  note.table = (wave * WAVE_FORMS + form) << WAVE_BITS;
}

/** Moves every note's envelope on by a pulse. */
export function pulseNotes(notes: Records<Note>): void {
  for (const note of notes) {
    let { level } = note;
    if (level === 0) continue;
    const held = note.held--;
    if (held === 0 || note.pace === 0) level = turnEnvelope(note, held === 0);
    else level -= idiv(level - note.goal, note.pace);
    // A note that is held may grow louder again, but one that is let go cannot.
    const loudness = held > 0 ? FULL_LOUDNESS : note.loudness;
    note.level = level * loudness < LEAST_LEVEL * FULL_LOUDNESS ? 0 : level;
    if (note.droop > 0) note.step -= (note.step >> 8) * note.droop;
  }
}

/** The next level of a note that is rising or being let go. It sets the goal that follows. */
function turnEnvelope(note: Note, isLetGo: boolean): number {
  const { level, instrument: at } = note;
  if (isLetGo) {
    note.goal = 0;
    note.pace = INSTRUMENTS[at + Instrument.Release];
    return level - idiv(level, note.pace);
  }
  const risen = level + idiv(FULL_LEVEL, INSTRUMENTS[at + Instrument.Attack]);
  if (risen < FULL_LEVEL) return risen;
  note.goal = idiv(FULL_LEVEL * INSTRUMENTS[at + Instrument.Sustain], 100);
  note.pace = INSTRUMENTS[at + Instrument.Decay];
  return FULL_LEVEL;
}
