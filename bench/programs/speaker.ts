/** A frame of sound as a Cheap Yellow Display makes it: 24,000 samples a second, and the script that queues them. */
import { HASH_SEED, Pack, mixAll } from "../../src/index.js";
import { openUnheard } from "../../tools/running/bench/guest/sound.js";
import type { Rig } from "../../tools/running/rig/rig.js";

export interface SpeakerInput {
  music?: string;
  /** Each lasts two seconds, and is played again as it ends. */
  effects: string[];
  frames: number;
}

export default function (rig: Rig): void {
  const { music, effects, frames } = rig.input as SpeakerInput;
  const pack = new Pack(rig.file("pack"));
  const { play, feed, samples } = openUnheard(pack, 24_000);
  if (music) play(pack.sound(music), 60);
  for (let frame = 0; frame < frames; frame++) {
    if (frame % 60 === 0)
      for (const name of effects) play(pack.sound(name), 60);
    // The first frame after a silence also fills the queue.
    rig.measure(frame === 0 ? "pococaster-first" : "pococaster", feed);
    if (frame % 30 === 29)
      rig.report(`frame ${frame}`, mixAll(HASH_SEED, samples));
  }
}
