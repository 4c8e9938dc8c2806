/**
 * Sound as one unbroken stream of samples, through the SDK's "pins/audioout".
 * A task of the SDK's plays a queue of short blocks, and each frame tops it up.
 */
import { clamp, idiv } from "../../src/numbers/integer.js";
import { allocate } from "../../src/numbers/memory.js";

/** Writes the stream's next samples over the whole of a block: 16 bits, one channel. */
export type Fill = (samples: Int16Array) => void;

export interface Speaker {
  readonly sampleRate: number;
  /** Queues enough to last until the next frame, going by the milliseconds since the last. */
  feed(fill: Fill, milliseconds: number): void;
}

/** "pins/audioout". It plays straight from our memory, which must not move. */
export interface AudioClass {
  readonly RawSamples: number;
  new (options: { streams: number }): {
    readonly sampleRate: number;
    /** The places that are free in a stream's queue. */
    length(stream: number): number;
    enqueue(
      stream: number,
      kind: number,
      buffer: ArrayBufferLike,
      repeat: number,
      offset: number,
      count: number,
    ): void;
    start(): void;
  };
}

const SOUND = 0;
const SILENCE = 1;

const BLOCK_MILLISECONDS = 10;
/** Enough for frames of 130 ms, if the queue has as many places. */
const MOST_BLOCKS = 16;
/** One is partly played, the driver takes about one at a gulp, and one allows for a late frame. */
const SPARE_BLOCKS = 3;
/** After a slow frame, the queue gets this many milliseconds shorter with each quick one. */
const RECOVERY = 4;

export function openSpeaker(Audio: AudioClass): Speaker {
  const audio = new Audio({ streams: 2 });
  const { sampleRate } = audio;
  const { RawSamples } = Audio;
  const size = idiv(sampleRate * BLOCK_MILLISECONDS, 1000);
  const places = audio.length(SOUND);
  const count = clamp(places, 0, MOST_BLOCKS);
  const memory = allocate((count + 1) * size * 2);
  const blocks = Array.from(
    { length: count },
    (_, i) => new Int16Array(memory, i * size * 2, size),
  );

  // The driver turns its output off whenever its queues are empty, and what it
  // has not yet sent is lost. So a second stream repeats the last block, of zeros.
  audio.enqueue(SILENCE, RawSamples, memory, Infinity, count * size, size);
  audio.start();

  let next = 0;
  let frameTime = 0;
  return {
    sampleRate,
    feed(fill, milliseconds) {
      frameTime -= RECOVERY;
      if (frameTime < milliseconds) {
        frameTime = clamp(milliseconds, 0, count * BLOCK_MILLISECONDS);
      }
      const needed = idiv(
        frameTime + BLOCK_MILLISECONDS - 1,
        BLOCK_MILLISECONDS,
      );
      const wanted = clamp(needed + SPARE_BLOCKS, 0, count);
      for (let n = places - audio.length(SOUND); n < wanted; n++) {
        fill(blocks[next]);
        audio.enqueue(SOUND, RawSamples, memory, 1, next * size, size);
        next = next + 1 < count ? next + 1 : 0;
      }
    },
  };
}
