/** Tones, recordings and music, mixed in blocks of any length. */
import { HASH_SEED, Mixer, SILENCE, mixAll } from "../../../src/index.js";

export function sound(game) {
  const { random, sounds } = game;
  const mixer = new Mixer(sounds, random.pick([8000, 11025, 24000, 48000]));
  const clips = ["low", "high", "band", "tones", "theme", "bend"].map((name) =>
    sounds.sound(name),
  );
  const samples = new Int16Array(400);
  const tone = () => ({
    fromHertz: random.below(3000),
    toHertz: random.below(3000),
    milliseconds: random.below(700),
    noise: random.chance(40),
  });
  const options = () => ({
    fade: random.pick([0, 0, 40, 300]),
    once: random.pick([undefined, true, false]),
  });
  return {
    tick() {
      const volume = random.pick([0, 30, 100, 100]);
      if (random.chance(12)) mixer.play(tone(), volume);
      if (random.chance(8)) mixer.play(random.pick(clips), volume, options());
      if (random.chance(1)) mixer.play(SILENCE, 0, options());
      const block = samples.subarray(0, random.below(samples.length));
      mixer.mix(block);
      game.note(mixAll(HASH_SEED, block), mixer.isSilent);
      game.count("a sound", !mixer.isSilent);
    },
  };
}
