import { type Sound, soundLength, synthesise } from "../../src/index.js";

/** As on the better of the boards' speakers. */
const SAMPLE_RATE = 24_000;

let context: AudioContext | undefined;
let playing: AudioBufferSourceNode | undefined;

/** Plays a board's own samples. As there, a new sound cuts the last one short. */
export function playSound(sound: Sound): void {
  const samples = new Int16Array(soundLength(sound, SAMPLE_RATE));
  // Before its first gesture a page is silent, and would play its backlog later.
  if (samples.length === 0 || !navigator.userActivation.hasBeenActive) return;
  synthesise(sound, SAMPLE_RATE, samples);

  context ??= new AudioContext();
  void context.resume();
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(Float32Array.from(samples, (s) => s / 0x8000));
  playing?.stop();
  playing = new AudioBufferSourceNode(context, { buffer });
  playing.connect(context.destination);
  playing.start();
}
