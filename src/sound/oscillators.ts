/** Turns the synthesiser's notes into samples. */
import { root } from "../numbers/integer.js";
import type { Records } from "../numbers/records.js";
import { Bus, type Buses, countOf, raiseLowBus } from "./buses.js";
import { NOISE, NOISE_STARTS, WAVES, WAVE_BITS } from "./instruments.js";
import type { Note } from "./notes.js";

const PHASE_SHIFT = 32 - WAVE_BITS;

/**
 * Adds a block of every note to buses that are still empty. At a gain of 128,
 * the loudest takes an eighth of full scale.
 */
export function addNotes(
  notes: Records<Note>,
  buses: Buses,
  gain: number,
): void {
  // The voices on each bus, a bit for each.
  let low = 0;
  let middle = 0;
  let high = 0;
  let hissPower = 0;
  let hissTable = NOISE;
  for (let voice = 0; voice < notes.length; voice++) {
    const note = notes.at(voice);
    if (note.level === 0) continue;
    const { table, bus } = note;
    const peak = (note.level * note.loudness * gain) >> 16;
    if (peak === 0) continue;
    note.peak = peak;
    // Noise leaps to another stretch of its wave, or it would repeat and have a pitch.
    if (table >= NOISE) {
      note.table = NOISE + ((table * 141 + voice * 2 + 1) % NOISE_STARTS);
    }
    if (bus === Bus.Low) low |= 1 << voice;
    else if (bus === Bus.Middle) middle |= 1 << voice;
    else if (bus === Bus.High) high |= 1 << voice;
    else {
      hissPower += peak * peak;
      hissTable = table;
    }
  }
  addVoices(notes, low, buses, Bus.Low);
  raiseLowBus(buses.sums);
  addVoices(notes, middle, buses, Bus.Middle);
  if (hissPower > 0) writeHiss(hissTable, root(hissPower), buses);
  addVoices(notes, high, buses, Bus.High);
}

/** Voices go two at a time, which saves a fifth of the work. */
function addVoices(
  notes: Records<Note>,
  voices: number,
  buses: Buses,
  bus: number,
): void {
  const count = countOf(buses, bus);
  let waiting = -1;
  for (let voice = 0; voices !== 0; voice++, voices >>= 1) {
    if ((voices & 1) === 0) continue;
    if (waiting >= 0)
      addTwo(notes.at(waiting), notes.at(voice), buses.sums, bus, count);
    waiting = waiting >= 0 ? -1 : voice;
  }
  if (waiting >= 0) addOne(notes.at(waiting), buses.sums, bus, count);
}

/** Starts the high bus off with noise. @hot */
function writeHiss(table: number, peak: number, buses: Buses): void {
  const { sums, count } = buses;
  const from = table + count > WAVES.length ? table - count : table;
  for (let i = 0; i < count; i++) sums[Bus.High + i] = WAVES[from + i] * peak;
}

/** @hot */
function addOne(note: Note, sums: Int32Array, to: number, count: number): void {
  const { table, step, peak } = note;
  let { phase } = note;
  for (let i = 0; i < count; i++) {
    sums[to + i] += WAVES[table + (phase >>> PHASE_SHIFT)] * peak;
    phase = (phase + step) | 0;
  }
  note.phase = phase;
}

/** @hot */
function addTwo(
  a: Note,
  b: Note,
  sums: Int32Array,
  to: number,
  count: number,
): void {
  const { table: tableA, step: stepA, peak: peakA } = a;
  const { table: tableB, step: stepB, peak: peakB } = b;
  let phaseA = a.phase;
  let phaseB = b.phase;
  for (let i = 0; i < count; i++) {
    sums[to + i] +=
      WAVES[tableA + (phaseA >>> PHASE_SHIFT)] * peakA +
      WAVES[tableB + (phaseB >>> PHASE_SHIFT)] * peakB;
    phaseA = (phaseA + stepA) | 0;
    phaseB = (phaseB + stepB) | 0;
  }
  a.phase = phaseA;
  b.phase = phaseB;
}
