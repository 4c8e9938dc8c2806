/** A pack's bytes with two recordings and a piece of music, for the mixer on XS. */
import { compilePack } from "../../tools/pack/compile.js";
import { readMidi } from "../../tools/sound/midi.js";
import { readWav } from "../../tools/sound/wav.js";
import { bandMidi, sine, wavOf } from "./sounds.js";

export function packOfSounds(files) {
  const sounds = Object.entries(files).map(([file, bytes]) => ({
    ...(file.endsWith(".wav") ? readWav : readMidi)(file, bytes, () => {}),
    name: file.slice(0, -4),
    file,
  }));
  return compilePack({ levels: [], sounds });
}

export const bandPack = () =>
  packOfSounds({
    "low.wav": wavOf(sine(220), 2, { rate: 8000 }),
    "high.wav": wavOf(sine(1500), 2),
    "band.mid": bandMidi(),
  });
