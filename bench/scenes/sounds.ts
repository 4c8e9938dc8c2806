/** A pack with two recordings, and music that keeps all eight of its voices busy. */
import { compilePack } from "../../tools/pack/compile.js";

export function soundFiles() {
  const recording = (name: string, rate: number) => ({
    name,
    file: name,
    rate,
    samples: Uint8Array.from({ length: rate * 2 }, (_, i) => i * 37),
  });
  const notes = Array.from({ length: 64 }, (_, i) => ({
    start: (i >> 3) * 25,
    held: 25,
    instrument: i & 7,
    key: 40 + (i % 8) * 6,
    loudness: 100,
  }));
  const chord = { name: "chord", file: "chord", notes, pulses: 200 };
  const sounds = [recording("low", 8000), recording("high", 11025), chord];
  return { pack: compilePack({ levels: [], sounds }) };
}
