/** Runs on XS: a board's own mixer and speaker, over a queue that nobody hears. */
import { openSpeaker } from "../../../host/device/speaker.js";
import { type Machine, TICKS_PER_SECOND } from "../../../src/app/app.js";
import { idiv } from "../../../src/numbers/integer.js";
import type { Pack } from "../../../src/pack/pack.js";
import { Mixer } from "../../../src/sound/mixer.js";

/** `queueLength` in host/manifest-boards.json. */
const PLACES = 16;

const FRAME_MILLISECONDS = idiv(1000, TICKS_PER_SECOND);

/** `feed` mixes what one tick's time has used up. With no rate, there is no speaker. */
export function openSound(pack: Pack, rate: number | undefined) {
  if (!rate) return { play() {}, feed: () => {} };
  let queued = 0;
  let blockSamples = 1;
  const speaker = openSpeaker(
    class {
      static readonly RawSamples = 1;
      readonly sampleRate = rate!;
      length = () => PLACES - idiv(queued + blockSamples - 1, blockSamples);
      enqueue() {}
      start() {}
    },
  );
  const mixer = new Mixer(pack, rate);
  const play: Machine["play"] = (sound, volume) => mixer.play(sound, volume);
  const fill = (block: Int16Array) => {
    mixer.mix(block);
    queued += blockSamples = block.length;
  };
  const tickSamples = idiv(rate, TICKS_PER_SECOND);
  return {
    play,
    feed(): void {
      speaker.feed(fill, FRAME_MILLISECONDS);
      queued -= tickSamples;
    },
  };
}
