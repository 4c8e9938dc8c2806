/** A game's sound effects, as a speaker's stream. A new sound replaces the last. */
import type { Sound } from "../../src/app/app.js";
import { MAX_SOUND_MILLISECONDS, synthesise } from "../../src/app/sound.js";
import { idiv } from "../../src/numbers/integer.js";
import { allocate } from "../../src/numbers/memory.js";
import type { Fill } from "./speaker.js";

export interface Effects {
  readonly play: (sound: Sound) => void;
  readonly fill: Fill;
}

export function openEffects(sampleRate: number, blockSamples: number): Effects {
  const blocksOf = (count: number) =>
    idiv(count + blockSamples - 1, blockSamples);
  const length = blocksOf(idiv(sampleRate * MAX_SOUND_MILLISECONDS, 1000));
  const samples = new Int16Array(allocate(length * blockSamples * 2));
  // These are made once, so that copying a block allocates nothing.
  const blocks = Array.from({ length }, (_, i) =>
    samples.subarray(i * blockSamples, (i + 1) * blockSamples),
  );
  let next = 0;
  let end = 0;
  return {
    play(sound) {
      const count = synthesise(sound, sampleRate, samples);
      next = 0;
      end = blocksOf(count);
      samples.fill(0, count, end * blockSamples);
    },
    fill(block) {
      if (next < end) block.set(blocks[next++]);
      else block.fill(0);
    },
  };
}
