/** Runs on XS: a board's own mixer and speaker, over a queue that nobody hears. */
import { openSound } from "../../../../host/device/sound.js";
import {
  BLOCKS_PER_SECOND,
  openSpeaker,
} from "../../../../host/device/speaker.js";
import { TICKS_PER_SECOND } from "../../../../src/app/app.js";
import { idiv } from "../../../../src/numbers/integer.js";
import type { Pack } from "../../../../src/pack/pack.js";

/** `queueLength` in host/manifest-boards.json. */
const PLACES = 16;

const FRAME_MILLISECONDS = idiv(1000, TICKS_PER_SECOND);
const FRAME_BLOCKS = idiv(BLOCKS_PER_SECOND, TICKS_PER_SECOND);

/** `feed` mixes what one tick's time has used up, into `samples`. With no rate, there is no speaker. */
export function openUnheard(pack: Pack, rate: number | undefined) {
  if (!rate) return { play() {}, feed: () => {}, samples: new Int16Array(0) };
  let free = PLACES;
  let memory!: ArrayBufferLike;
  const speaker = openSpeaker(
    class {
      static readonly RawSamples = 1;
      readonly sampleRate = rate!;
      length = () => free;
      enqueue(_stream: number, _kind: number, buffer: ArrayBufferLike) {
        memory = buffer;
        free--;
      }
      start() {}
    },
  );
  // What it has queued so far is on the other stream.
  free = PLACES;
  const { play, feed } = openSound(pack, speaker);
  return {
    play,
    samples: new Int16Array(memory),
    feed(): void {
      feed(FRAME_MILLISECONDS);
      free = free < PLACES - FRAME_BLOCKS ? free + FRAME_BLOCKS : PLACES;
    },
  };
}
