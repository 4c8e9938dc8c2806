/** The synthesiser's instruments: each is a waveform and an envelope. */
import { TURN } from "../numbers/angle.js";
import { abs, idiv, imuldiv, max } from "../numbers/integer.js";
import { sin } from "../numbers/trig.js";
import { FINE_STEPS } from "../pack/sounds.js";
import { NOISE_SEED, nextNoise } from "./voice.js";

export const Wave = Object.freeze({
  Sine: 0,
  Triangle: 1,
  Square: 2,
  Saw: 3,
  Organ: 4,
  Noise: 5,
});

/** The strength of the first seven harmonics of each wave but noise. */
const HARMONICS = [
  [100],
  [100, 12, -11, 0, 4, 0, -2],
  [100, 0, 33, 0, 20, 0, 14],
  [100, 50, 33, 25, 20, 17, 14],
  [100, 70, 40, 45, 0, 20],
];

export const WAVE_BITS = 8;

/** Each wave comes with 7, 3 and 1 harmonics. A high note takes fewer, or they would fold back as false notes. */
export const WAVE_FORMS = 3;

/** Noise is a long wave of random signs, which comes last. A voice may start at any of its first `NOISE_STARTS`. */
export const NOISE = (Wave.Noise * WAVE_FORMS) << WAVE_BITS;
export const NOISE_STARTS = 2048;

export const WAVES = Int8Array.from(
  HARMONICS.flatMap((all) =>
    [7, 3, 1].flatMap((n) => cycle(all.slice(0, n))),
  ).concat(noise(NOISE_STARTS + (1 << WAVE_BITS))),
);

/**
 * Each wave's highest key on the middle bus and on the low one. Above it, harmonics
 * that can be heard would pass about a third of that bus's rate, and be dulled.
 */
export const HIGHEST_MIDDLE_KEYS = Uint8Array.of(84, 79, 72, 72, 72, 108);
export const HIGHEST_LOW_KEYS = Uint8Array.of(70, 65, 58, 58, 58, 0);

function noise(length: number): number[] {
  let state = NOISE_SEED;
  return Array.from({ length }, () =>
    (state = nextNoise(state)) & 1 ? 127 : -127,
  );
}

function cycle(harmonics: number[]): number[] {
  const samples = Array.from({ length: 1 << WAVE_BITS }, (_, i) =>
    harmonics.reduce(
      (sum, strength, n) =>
        sum + strength * sin((n + 1) * i * (TURN >> WAVE_BITS)),
      0,
    ),
  );
  const peak = samples.reduce((most, sample) => max(most, abs(sample)), 0);
  return samples.map((sample) => imuldiv(sample, 127, peak));
}

/** The first 16 instruments are General MIDI's families of eight programs. These follow. */
export const Drum = Object.freeze({
  Kick: 16,
  Tom: 17,
  Snare: 18,
  Hat: 19,
  Cymbal: 20,
});

/** An instrument's fields. Times are in pulses. */
export const Instrument = Object.freeze({
  Wave: 0,
  /** The time that it takes to rise. */
  Attack: 1,
  /** It then falls about two thirds of the way to `Sustain`, a percentage, in each `Decay`. */
  Decay: 2,
  Sustain: 3,
  /** The same, toward silence, once the note is let go. */
  Release: 4,
  /** The 256ths of its pitch that it loses with each pulse. */
  Droop: 5,
  Words: 6,
});

// prettier-ignore
export const INSTRUMENTS = Uint8Array.of(
  Wave.Triangle,  1, 140,   0, 12,  0, // piano
  Wave.Sine,      1,  70,   0, 50,  0, // bells and mallets
  Wave.Organ,     2,  20,  70,  6,  0, // organ
  Wave.Saw,       1,  80,   0, 12,  0, // guitar
  Wave.Saw,       1,  70,  45,  6,  0, // bass
  Wave.Saw,      12,  60,  75, 20,  0, // strings
  Wave.Saw,      24,  60,  65, 40,  0, // ensemble and choir
  Wave.Saw,       5,  30,  75, 10,  0, // brass
  Wave.Square,    4,  30,  55,  8,  0, // reeds
  Wave.Triangle,  6,  30,  85, 10,  0, // flutes and pipes
  Wave.Square,    1,  30,  55,  5,  0, // synthesiser lead
  Wave.Triangle, 50,  90,  80, 70,  0, // pad
  Wave.Organ,    20, 150,  30, 60,  0, // synthesiser effects
  Wave.Saw,       1,  50,   0, 20,  0, // plucked folk instruments
  Wave.Sine,      1,  25,   0, 25,  0, // tuned percussion
  Wave.Noise,    20,  90,  25, 30,  0, // sound effects
  Wave.Triangle,  1,  14,   0, 14, 16, // kick drum
  Wave.Triangle,  1,  22,   0, 22,  3, // tom
  Wave.Noise,     1,  11,   0, 11,  2, // snare
  Wave.Noise,     1,   4,   0,  4,  0, // hi-hat
  Wave.Noise,     1,  45,   0, 45,  0, // cymbal
);

/** A step of one whole cycle has this many bits. */
export const PHASE_BITS = 24;

/** The pitches of MIDI keys 120 to 132, in thousandths of a hertz. */
const TOP_OCTAVE = Int32Array.of(
  8372018,
  8869844,
  9397273,
  9956063,
  10548082,
  11175303,
  11839822,
  12543854,
  13289750,
  14080000,
  14917240,
  15804266,
  16744036,
);

/**
 * How far the phase goes in a sample, for a pitch in `FINE_STEPS` from key 0.
 * A pitch too high for the rate drops by octaves.
 */
export function stepOf(pitch: number, sampleRate: number): number {
  const key = idiv(pitch, FINE_STEPS);
  const below = TOP_OCTAVE[key % 12];
  const rise = (TOP_OCTAVE[(key % 12) + 1] - below) * (pitch % FINE_STEPS);
  const turn = 1 << (PHASE_BITS - 10 + idiv(key, 12));
  let step = imuldiv(below + idiv(rise, FINE_STEPS), turn, sampleRate * 1000);
  while (step >= 1 << (PHASE_BITS - 1)) step >>= 1;
  return step;
}
