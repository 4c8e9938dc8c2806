/**
 * Sound as one unbroken stream of samples, through the SDK's "pins/audioout".
 * A task of the SDK's plays a queue of short blocks, and each frame tops it up.
 */
import { clamp, idiv } from "../../src/numbers/integer.js";
import { allocate } from "../../src/numbers/memory.js";

/** Such as the engine's `Mixer`. */
export interface Source {
  /** Writes the stream's next samples over a part of an array: 16 bits, one channel. */
  mix(samples: Int16Array, from: number, end: number): void;
}

export interface Speaker {
  readonly sampleRate: number;
  /** Queues enough to last until the next frame, going by the milliseconds since the last. */
  feed(source: Source, milliseconds: number): void;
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

/** Three to a tick, so that each frame has as much to mix as the last. */
export const BLOCKS_PER_SECOND = 90;
/** Enough for frames of 130 ms, if the queue has as many places. */
const MOST_BLOCKS = 15;
/** One is partly played, the driver takes about one at a gulp, and one allows for a late frame. */
const SPARE_BLOCKS = 3;
/** After a slow frame, the queue gets this many milliseconds shorter with each quick one. */
const RECOVERY = 4;

export function openSpeaker(Audio: AudioClass): Speaker {
  const audio = new Audio({ streams: 2 });
  const { sampleRate } = audio;
  const { RawSamples } = Audio;
  const size = idiv(sampleRate + BLOCKS_PER_SECOND - 1, BLOCKS_PER_SECOND);
  const places = audio.length(SOUND);
  const count = clamp(places, 0, MOST_BLOCKS);
  const memory = allocate((count + 1) * size * 2);
  const samples = new Int16Array(memory);
  const longest = idiv((count - SPARE_BLOCKS) * 1000, BLOCKS_PER_SECOND);

  // The driver turns its output off whenever its queues are empty, and what it
  // has not yet sent is lost. So a second stream repeats the last block, of zeros.
  audio.enqueue(SILENCE, RawSamples, memory, Infinity, count * size, size);
  audio.start();

  let next = 0;
  let frameTime = 0;
  return {
    sampleRate,
    feed(source, milliseconds) {
      frameTime -= RECOVERY;
      if (frameTime < milliseconds) {
        frameTime = milliseconds < longest ? milliseconds : longest;
      }
      const needed = idiv(frameTime * BLOCKS_PER_SECOND + 999, 1000);
      let lacking = needed + SPARE_BLOCKS - places + audio.length(SOUND);
      // Blocks that lie together are mixed by one call, since a call is dear.
      while (lacking > 0) {
        const end = next + lacking < count ? next + lacking : count;
        source.mix(samples, next * size, end * size);
        lacking -= end - next;
        for (; next < end; next++) {
          audio.enqueue(SOUND, RawSamples, memory, 1, next * size, size);
        }
        if (next === count) next = 0;
      }
    },
  };
}
