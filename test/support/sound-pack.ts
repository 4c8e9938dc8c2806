/** Packs of sounds, and ways to listen to them. */
import fs from "node:fs";
import path from "node:path";
import { Mixer, Pack } from "../../src/index.js";
import { compilePack } from "../../tools/building/pack/compile.js";
import { readSound } from "../../tools/reading/sound/read.js";
import { folderWith } from "./command.js";
import { bandMidi, midiOf, note, sine, strengthOf, wavOf } from "./sounds.js";

export const fixture = (name) =>
  fs.readFileSync(`test/fixtures/sounds/${name}`);

let folder;

/** A file's bytes as a sound for a pack, with its warnings. */
export async function soundOf(bytes, { isMusic = false, name = "sound" } = {}) {
  folder = folder && fs.existsSync(folder) ? folder : folderWith();
  const file = path.join(folder, name);
  const warnings = [];
  fs.writeFileSync(file, bytes);
  const sound = await readSound(file, isMusic, (_, text) =>
    warnings.push(text),
  );
  return { ...sound, name: path.parse(name).name, file, warnings };
}

/** A pack's bytes, from files by name. Those whose names start with "theme" are music. */
export async function packOfSounds(files) {
  const sounds = [];
  for (const [name, bytes] of Object.entries(files)) {
    sounds.push(await soundOf(bytes, { name, isMusic: /^theme/.test(name) }));
  }
  return compilePack({ levels: [], sounds });
}

/** It has a sound of every kind that the mixer plays. */
export const bandPack = () =>
  packOfSounds({
    "low.wav": wavOf(sine(220), 0.5, { rate: 8000 }),
    "high.wav": wavOf(sine(8000), 0.2),
    "band.mid": bandMidi(),
    "tones.ogg": fixture("tones.ogg"),
    "theme.ogg": fixture("looped.ogg"),
    "bend.mid": midiOf(note(60, 20), [
      [5, 0xe0, 0, 0x70],
      [5, 0xb0, 7, 40],
    ]),
  });

export function listen(mixer, seconds) {
  const samples = new Int16Array(Math.round(seconds * mixer.sampleRate));
  mixer.mix(samples);
  return samples;
}

/** The first seconds of a sound, as a board plays them. */
export function hear(sound, seconds, { rate = 24_000, ...options } = {}) {
  const pack = new Pack(compilePack({ levels: [], sounds: [sound] }));
  const mixer = new Mixer(pack, rate);
  mixer.play(0, 100, options);
  const samples = listen(mixer, seconds);
  const part = (from = 0, to = seconds) =>
    samples.subarray(Math.round(from * rate), Math.round(to * rate));
  return {
    samples,
    strength: (hertz, from, to) => strengthOf(part(from, to), hertz, rate),
    peak: (from, to) =>
      part(from, to).reduce((most, one) => Math.max(most, Math.abs(one)), 0),
  };
}
