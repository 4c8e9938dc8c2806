/** A game's sound effects, as a speaker's stream. A new sound replaces the last. */
import type { Sound } from "../../src/app/app.js";
import { Voice } from "../../src/app/sound.js";
import type { Fill } from "./speaker.js";

export interface Effects {
  readonly play: (sound: Sound) => void;
  readonly fill: Fill;
}

export function openEffects(sampleRate: number): Effects {
  const voice = new Voice(sampleRate);
  return {
    play: (sound) => voice.play(sound),
    fill: (block) => void block.fill(0, voice.write(block)),
  };
}
