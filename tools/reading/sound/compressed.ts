/** The samples of an Ogg, MP3 or FLAC file. A decoder is loaded only when a file needs it. */
import { Problem } from "../../problem.js";
import { type Audio, checkSize } from "./audio.js";
import { withoutPadding } from "./padding.js";
import { type Refuse, causeOf } from "./refuse.js";

interface Decoded {
  channelData: Float32Array[];
  sampleRate: number;
  errors?: { message: string }[];
}

interface Decoder {
  decode(bytes: Uint8Array): Decoded;
  flush?(): Decoded;
  free(): void;
}

export interface Codec {
  name: string;
  load(): Promise<{ decoder(): Promise<Decoder> }>;
}

/** By the names that audio-type gives. */
export const CODECS: Partial<Record<string, Codec>> = {
  oga: { name: "Ogg", load: () => import("@audio/decode-vorbis") },
  opus: { name: "Opus", load: () => import("@audio/decode-opus") },
  mp3: { name: "MP3", load: () => import("@audio/decode-mp3") },
  flac: { name: "FLAC", load: () => import("@audio/decode-flac") },
};

/** A decoder is given about this many bytes at a time, so that its output can be stopped at the limits. */
const GULP = 2048;

export async function readCompressed(
  bytes: Buffer,
  codec: Codec,
  refuse: Refuse,
): Promise<Audio> {
  const parts: Float32Array[][] = [];
  let [rate, length] = [0, 0];
  // What cannot be decoded is harmless after the last sample, where tags are kept.
  let fault: string | undefined;
  const keep = ({ channelData, sampleRate, errors }: Decoded) => {
    if (channelData[0]?.length) {
      if (fault && length > 0) throw new Error(fault);
      fault = undefined;
      rate ||= sampleRate;
      parts.push(channelData);
      if (sampleRate !== rate || channelData.length !== parts[0].length) {
        throw refuse("its rate or its number of channels changes on the way");
      }
      length += channelData[0].length;
      checkSize(rate, channelData.length, length, refuse);
    }
    fault ??= errors?.[0]?.message;
  };

  const decoder = await (await codec.load()).decoder();
  // The decoders print each error as well as giving it, with no file's name.
  const print = console.error;
  console.error = () => {};
  try {
    for (const gulp of gulpsOf(bytes, codec)) keep(decoder.decode(gulp));
    if (decoder.flush) keep(decoder.flush());
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw refuse(`the ${codec.name} file cannot be decoded: ${causeOf(error)}`);
  } finally {
    console.error = print;
    decoder.free();
  }
  if (length === 0) {
    throw refuse(`the ${codec.name} file is damaged, or has no samples`);
  }
  if (isCutShort(bytes, length)) {
    throw refuse(`the ${codec.name} file is cut short or damaged`);
  }

  const channels = parts[0].map((_, channel) => {
    const whole = new Float32Array(length);
    let at = 0;
    for (const part of parts) {
      whole.set(part[channel], at);
      at += part[channel].length;
    }
    return whole;
  });
  if (codec === CODECS.mp3) return { rate, channels: withoutPadding(channels) };
  return { rate, channels, loop: loopOf(bytes, length) };
}

function* gulpsOf(bytes: Buffer, codec: Codec): Generator<Uint8Array> {
  // Some taggers end any file with ID3 version 1, which would spoil its last frame.
  const isTagged = bytes.subarray(-128, -125).toString() === "TAG";
  const length = bytes.length - (isTagged ? 128 : 0);
  // FLAC's decoder loses a frame whose header is split, so a gulp ends where one may start.
  const mayEndAt = (at: number) =>
    codec !== CODECS.flac ||
    (bytes[at] === 0xff && bytes[at + 1] >> 1 === 0x7c);
  for (let at = 0; at < length;) {
    let end = Math.min(at + GULP, length);
    while (end < length && !mayEndAt(end)) end++;
    yield new Uint8Array(bytes.subarray(at, end));
    at = end;
  }
}

/** The decoders give what there is, and say nothing. An MP3 has no end to miss. */
function isCutShort(bytes: Buffer, length: number): boolean {
  const mark = bytes.toString("latin1", 0, 4);
  // A FLAC's header has its length, and an Ogg's last page has the sizes of its parts.
  if (mark === "fLaC") return length < bytes.readUInt32BE(22);
  if (mark !== "OggS") return false;
  const page = bytes.subarray(bytes.lastIndexOf("OggS"));
  const sizes = page.subarray(27, 27 + page[26]);
  return page.length < sizes.reduce((sum, size) => sum + size + 1, 27);
}

/** From the comments LOOPSTART, and LOOPLENGTH or LOOPEND, which count samples. The decoders give no comments. */
function loopOf(bytes: Buffer, length: number): Audio["loop"] {
  const text = bytes.toString("latin1", 0, 1 << 20);
  const valueOf = (name: string) => {
    // A comment follows its length, and may be followed at once by a byte that looks like a digit.
    const found = new RegExp(`(.)\0\0\0(${name}=)(\\d+)`, "is").exec(text);
    if (!found) return undefined;
    const digits = found[1].charCodeAt(0) - found[2].length;
    if (digits < 1 || digits > found[3].length) return undefined;
    return Number(found[3].slice(0, digits));
  };
  const start = valueOf("LOOP_?START");
  if (start === undefined) return undefined;
  const span = valueOf("LOOP_?LENGTH");
  return { start, end: span ? start + span : valueOf("LOOP_?END") || length };
}
