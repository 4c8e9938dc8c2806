/** General MIDI's drum kit, on the synthesiser's five drums. */
import { Drum } from "../../../../src/sound/instruments.js";

const KICKS = [35, 36];
const SNARES = [37, 38, 39, 40];
const CYMBALS = [46, 49, 51, 52, 53, 55, 57, 59];
/** Toms, and then bongos, congas and timbales, each with its pitch as a key. */
// prettier-ignore
const TOMS = new Map([[41, 48], [43, 51], [45, 54], [47, 57], [48, 60], [50, 63], [60, 72], [61, 67], [62, 65], [63, 62], [64, 57], [65, 70], [66, 64]]);

/** What plays a key of a drum channel. Whatever is not listed ticks, as a hi-hat does. */
export function drumOf(key: number) {
  if (KICKS.includes(key)) return { instrument: Drum.Kick, key: 52, scale: 1 };
  const tom = TOMS.get(key);
  if (tom) return { instrument: Drum.Tom, key: tom, scale: 1 };
  // Noise sounds louder than a note of the same height.
  if (SNARES.includes(key)) {
    return { instrument: Drum.Snare, key: 103, scale: 0.6 };
  }
  const instrument = CYMBALS.includes(key) ? Drum.Cymbal : Drum.Hat;
  return { instrument, key: 124, scale: 0.3 };
}
