/** Joins the engine's mixer to a board's speaker. */
import type { Machine } from "../../src/app/app.js";
import type { Pack } from "../../src/pack/pack.js";
import { Mixer } from "../../src/sound/mixer.js";
import type { Speaker } from "./speaker.js";

export interface SoundOutput {
  play: Machine["play"];
  /** Call it in each frame, with the milliseconds since the last. */
  feed(elapsed: number): void;
}

export function openSound(pack: Pack, speaker?: Speaker): SoundOutput {
  if (!speaker) return { play() {}, feed() {} };
  const mixer = new Mixer(pack, speaker.sampleRate);
  return {
    play: (sound, volume, options) => mixer.play(sound, volume, options),
    feed(elapsed) {
      // A speaker whose queue runs out is silent by itself.
      if (!mixer.isSilent) speaker.feed(mixer, elapsed);
    },
  };
}
