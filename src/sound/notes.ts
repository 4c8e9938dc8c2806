/** The synthesiser's voices. A note's level and pitch change once a pulse, and are steady in between. */
import { idiv, min } from "../numbers/integer.js";
import {
  INSTRUMENTS,
  Instrument,
  PHASE_BITS,
  WAVES,
  WAVE_BITS,
  WAVE_FORMS,
  Wave,
  stepOf,
} from "./instruments.js";
import {
  FIRST_NOTE,
  FULL_VOLUME,
  NOISE_SEED,
  VOICES_END,
  VOICE_WORDS,
  type Volume,
  nextNoise,
} from "./voice.js";

const Note = Object.freeze({
  /** From 1 to 127; 0 if the voice is free. */
  Loudness: 0,
  /** The place of its instrument's fields. */
  Instrument: 1,
  /** The pulses until it is let go. */
  Held: 2,
  IsRising: 3,
  /** Its envelope, up to `FULL_LEVEL`. */
  Level: 4,
  Phase: 5,
  Step: 6,
  Noise: 7,
});

const FULL_LEVEL = 1 << 15;
/** Below this a note cannot be heard. */
const LEAST_LEVEL = FULL_LEVEL >> 7;
const PHASE_MASK = (1 << PHASE_BITS) - 1;

/** Starts a note on a free voice, or else in place of the faintest. */
export function startNote(
  voices: Int32Array,
  instrument: number,
  key: number,
  loudness: number,
  pulses: number,
  sampleRate: number,
): void {
  let voice = FIRST_NOTE;
  for (let other = voice; other < VOICES_END; other += VOICE_WORDS) {
    if (weightOf(voices, other) < weightOf(voices, voice)) voice = other;
  }
  voices[voice + Note.Loudness] = loudness;
  voices[voice + Note.Instrument] = instrument * Instrument.Words;
  voices[voice + Note.Held] = pulses;
  voices[voice + Note.IsRising] = 1;
  voices[voice + Note.Level] = 0;
  voices[voice + Note.Phase] = 0;
  voices[voice + Note.Step] = stepOf(key, sampleRate);
  voices[voice + Note.Noise] = NOISE_SEED;
}

/** How much a note would be missed. One that has been let go counts for less than most that are held. */
function weightOf(voices: Int32Array, voice: number): number {
  const isRising = voices[voice + Note.IsRising] !== 0;
  const level = isRising ? FULL_LEVEL : voices[voice + Note.Level];
  const weight = level * voices[voice + Note.Loudness];
  return voices[voice + Note.Held] > 0 ? weight : weight >> 3;
}

/** Moves every note's envelope on by a pulse. */
export function pulseNotes(voices: Int32Array): void {
  for (let voice = FIRST_NOTE; voice < VOICES_END; voice += VOICE_WORDS) {
    if (voices[voice + Note.Loudness] === 0) continue;
    const at = voices[voice + Note.Instrument];
    let level = voices[voice + Note.Level];
    if (voices[voice + Note.Held] === 0) {
      voices[voice + Note.IsRising] = 0;
      level -= idiv(level, INSTRUMENTS[at + Instrument.Release]);
    } else if (voices[voice + Note.IsRising] !== 0) {
      const rise = idiv(FULL_LEVEL, INSTRUMENTS[at + Instrument.Attack]);
      level = min(level + rise, FULL_LEVEL);
      if (level === FULL_LEVEL) voices[voice + Note.IsRising] = 0;
    } else {
      const sustain = INSTRUMENTS[at + Instrument.Sustain];
      const excess = level - idiv(FULL_LEVEL * sustain, 100);
      level -= idiv(excess, INSTRUMENTS[at + Instrument.Decay]);
    }
    if (voices[voice + Note.Held] > 0) voices[voice + Note.Held]--;
    voices[voice + Note.Level] = level;
    if (level < LEAST_LEVEL) voices[voice + Note.Loudness] = 0;
    const step = voices[voice + Note.Step];
    voices[voice + Note.Step] -=
      (step >> 8) * INSTRUMENTS[at + Instrument.Droop];
  }
}

/** Adds every note's next samples to `sums`. The loudest takes an eighth of full scale. */
export function addNotes(
  voices: Int32Array,
  sums: Int32Array,
  count: number,
  volume: Volume,
): void {
  for (let voice = FIRST_NOTE; voice < VOICES_END; voice += VOICE_WORDS) {
    const loudness = voices[voice + Note.Loudness];
    if (loudness === 0) continue;
    const level = (voices[voice + Note.Level] * loudness) >> 9;
    const gain = idiv(level * volume, FULL_VOLUME);
    const wave = INSTRUMENTS[voices[voice + Note.Instrument] + Instrument.Wave];
    if (wave === Wave.Noise) addNoise(voices, voice, sums, count, gain >> 1);
    else addWave(voices, voice, sums, count, gain, wave);
  }
}

/** @hot */
function addWave(
  voices: Int32Array,
  voice: number,
  sums: Int32Array,
  count: number,
  gain: number,
  wave: number,
): void {
  const step = voices[voice + Note.Step];
  const highest = PHASE_MASK >> 1;
  const form = step * 7 < highest ? 0 : step * 3 < highest ? 1 : 2;
  const table = (wave * WAVE_FORMS + form) << WAVE_BITS;
  let phase = voices[voice + Note.Phase];
  for (let i = 0; i < count; i++) {
    const sample = WAVES[table + ((phase >> (PHASE_BITS - WAVE_BITS)) & 0xff)];
    sums[i] += (sample * gain) >> 8;
    phase += step;
  }
  voices[voice + Note.Phase] = phase & PHASE_MASK;
}

/** Noise takes a new sign twice in each cycle of its pitch. */
function addNoise(
  voices: Int32Array,
  voice: number,
  sums: Int32Array,
  count: number,
  peak: number,
): void {
  const step = voices[voice + Note.Step] * 2;
  let phase = voices[voice + Note.Phase];
  let noise = voices[voice + Note.Noise];
  for (let i = 0; i < count; i++) {
    sums[i] += (noise & 1) !== 0 ? peak : 0 - peak;
    phase += step;
    if (phase > PHASE_MASK) noise = nextNoise(noise);
    phase &= PHASE_MASK;
  }
  voices[voice + Note.Phase] = phase;
  voices[voice + Note.Noise] = noise;
}
