/** Sound through either of the SDK's audio modules. A new sound replaces the last. */
import type { Sound } from "../../src/app/app.js";
import { MAX_SOUND_MILLISECONDS, synthesise } from "../../src/app/sound.js";
import { idiv } from "../../src/numbers/integer.js";
import { allocate } from "../../src/numbers/memory.js";

export type Play = (sound: Sound) => void;

/** "pins/audioout", which plays from a queue of buffers that must not move. */
interface MixerClass {
  readonly Flush: number;
  readonly RawSamples: number;
  new (options: { streams: number }): {
    readonly sampleRate: number;
    enqueue(stream: number, kind: number, ...rest: unknown[]): void;
    start(): void;
  };
}

/** "embedded:io/audio/out", which asks for bytes when it has room. */
type StreamClass = new (options: { onWritable(bytes: number): void }) => {
  readonly sampleRate: number;
  write(bytes: Uint8Array): void;
  start(): void;
};

export type AudioClass = MixerClass | StreamClass;

export function openSpeaker(Audio: AudioClass): Play {
  return "RawSamples" in Audio ? openMixer(Audio) : openStream(Audio);
}

function mostSamples(sampleRate: number): number {
  return idiv(sampleRate * MAX_SOUND_MILLISECONDS, 1000);
}

function openMixer(Mixer: MixerClass): Play {
  const mixer = new Mixer({ streams: 1 });
  const samples = new Int16Array(allocate(mostSamples(mixer.sampleRate) * 2));
  mixer.start();
  return (sound) => {
    mixer.enqueue(0, Mixer.Flush);
    const count = synthesise(sound, mixer.sampleRate, samples);
    if (count) mixer.enqueue(0, Mixer.RawSamples, samples.buffer, 1, 0, count);
  };
}

/** The ESP32's stream holds back whatever does not fill a DMA buffer of this size. */
const BLOCK_BYTES = 4092;

function wholeBlocks(bytes: number): number {
  return idiv(bytes + BLOCK_BYTES - 1, BLOCK_BYTES) * BLOCK_BYTES;
}

function openStream(Stream: StreamClass): Play {
  let room = 0;
  let next = 0;
  let end = 0;
  const feed = () => {
    const count = end - next < room ? end - next : room;
    if (count === 0) return;
    stream.write(new Uint8Array(samples.buffer, next, count));
    next += count;
    room -= count;
  };
  const stream = new Stream({
    onWritable(bytes) {
      room = bytes - (bytes % BLOCK_BYTES);
      feed();
    },
  });
  const samples = new Int16Array(
    allocate(wholeBlocks(mostSamples(stream.sampleRate) * 2)),
  );
  stream.start();
  return (sound) => {
    const count = synthesise(sound, stream.sampleRate, samples);
    next = 0;
    end = wholeBlocks(count * 2);
    samples.fill(0, count, end >> 1);
    feed();
  };
}
