/** A WAV file, as a recording for the pack: one channel of µ-law, at a board's rate. */
import decode from "@audio/decode-wav";
import { MU_LAW } from "../../src/sound/recording.js";
import { Problem } from "../problem.js";
import { resample } from "./resample.js";
import type { Recording } from "./write.js";

/** As the boards with the simplest speakers play. A file with a lower rate keeps it. */
const PACK_RATE = 11_025;
const MAX_SECONDS = 60;
const LEAST_RATE = 2000;
const MOST_RATE = 384_000;
const MOST_CHANNELS = 8;
const ADPCM_FORMATS = [2, 0x11];

export function readWav(file: string, bytes: Buffer): Recording {
  const refuse = (reason: string) => new Problem({ file }, reason);
  const { format, data } = chunksOf(bytes, refuse);
  const channels = format.readUInt16LE(10);
  const rate = format.readUInt32LE(12);
  const blockBytes = format.readUInt16LE(20);
  if (rate < LEAST_RATE || rate > MOST_RATE) {
    throw refuse(
      `its rate is ${rate} Hz, and must be from ${LEAST_RATE} to ${MOST_RATE}`,
    );
  }
  if (channels < 1 || channels > MOST_CHANNELS) {
    throw refuse(
      `it has ${channels} channels, and must have from 1 to ${MOST_CHANNELS}`,
    );
  }
  // The length is checked first, so that a few bytes cannot ask for gigabytes.
  const isAdpcm = ADPCM_FORMATS.includes(format.readUInt16LE(8));
  const adpcmFrames = format.length >= 28 ? format.readUInt16LE(26) : 0;
  const blockFrames = isAdpcm ? adpcmFrames : 1;
  const blockBits = blockFrames * channels * format.readUInt16LE(22);
  if (blockBits === 0 || blockBits > blockBytes * 8) {
    throw refuse("the WAV file is damaged: its samples do not fit its blocks");
  }
  const seconds = ((data.length - 8) / blockBytes) * (blockFrames / rate);
  if (seconds > MAX_SECONDS + 0.001) {
    throw refuse(
      `it lasts ${Math.ceil(seconds)} seconds, and the limit is ${MAX_SECONDS}: use a MIDI file for music`,
    );
  }

  let tracks: Float32Array[];
  try {
    const plain = Buffer.concat([bytes.subarray(0, 12), format, data]);
    tracks = decode(new Uint8Array(plain)).channelData;
  } catch (error) {
    throw refuse(
      `it cannot be decoded (${(error as Error).message}): save it again as PCM`,
    );
  }
  if (!tracks[0]?.length) throw refuse("the WAV file has no samples");
  const mono = tracks[0].map(
    (_, i) => tracks.reduce((sum, track) => sum + clip(track[i]), 0) / channels,
  );
  const packRate = Math.min(rate, PACK_RATE);
  const samples = Uint8Array.from(resample(mono, rate, packRate), toMuLaw);
  return { rate: packRate, samples };
}

/** The two chunks that matter, with their headers. The decoder neither skips a chunk of odd size, nor notices a short file. */
function chunksOf(bytes: Buffer, refuse: (reason: string) => Problem) {
  let format: Buffer | undefined;
  for (let at = 12; at + 8 <= bytes.length;) {
    const name = bytes.toString("latin1", at, at + 4);
    const size = bytes.readUInt32LE(at + 4);
    // A program that writes to a pipe cannot go back and fill in the size.
    const isOpen = name === "data" && (size === 0 || size >= 0x7fff0000);
    const end = isOpen ? bytes.length : at + 8 + size;
    if (end > bytes.length) break;
    if (name === "fmt " && size >= 16) format = bytes.subarray(at, end);
    if (name === "data" && format)
      return { format, data: bytes.subarray(at, end) };
    at = end + (size & 1);
  }
  throw refuse(
    "the WAV file is cut short or damaged: it lacks its format or some of its samples",
  );
}

/** Floating-point files may hold NaN, or pass full scale. */
function clip(sample: number): number {
  return Math.max(-1, Math.min(1, sample || 0));
}

/** The byte for the nearest level. From 255 down to 128, bytes stand for ever higher levels. */
function toMuLaw(sample: number): number {
  const size = Math.abs(sample) * 0x8000;
  let byte = 255;
  for (let step = 64; step > 0; step >>= 1) {
    const between = (MU_LAW[byte - step] + MU_LAW[byte - step + 1]) / 2;
    if (size > between) byte -= step;
  }
  return sample < 0 && byte < 255 ? byte - 128 : byte;
}
