import { HASH_SEED, Mixer, Pack, mixAll } from "../../../src/index.js";

const BEEP = { fromHertz: 300, toHertz: 900, milliseconds: 200 };
const HISS = { ...BEEP, noise: true };
const FADE = { fade: 100 };
const AGAIN = { once: false };

export default function (rig) {
  const pack = new Pack(rig.file("pack"));
  const cues = ["band", "low", "high", "tones"].map((name) => pack.sound(name));
  cues.push(BEEP, HISS, BEEP, HISS, BEEP, cues[0], pack.sound("bend"), BEEP);
  cues.push(...Array(6).fill(pack.sound("theme")));
  for (const rate of [11025, 24000]) {
    const mixer = new Mixer(pack, rate);
    const samples = new Int16Array(800);
    cues.forEach((cue, i) => {
      rig.measure("sound", () => {
        mixer.play(cue, 100 - i * 5, i & 2 ? FADE : AGAIN);
        mixer.mix(samples);
      });
      rig.report(`cue ${i} at ${rate}`, mixAll(HASH_SEED, samples));
    });
  }
}
