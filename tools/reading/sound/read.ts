/** A user's sound file, of any kind. Its first bytes tell which. */
import { createHash } from "node:crypto";
// @ts-expect-error -- it has no types
import audioType from "audio-type";
import { MEGABYTE, extensionOf, readInput } from "../files.js";
import { Problem, type Warn } from "../../problem.js";
import { CODECS, readCompressed } from "./compressed.js";
import { readMidi } from "./midi/read.js";
import { effectOf, musicOf } from "./recording.js";
import { readWav } from "./wav.js";
import type { Recording, Score } from "./write.js";

const MAX_BYTES = 128 * MEGABYTE;
const MAX_MIDI_BYTES = MEGABYTE;
/** A longer recording is music, wherever it is listed. */
const MAX_EFFECT_SECONDS = 60;

/** A minute of music takes about a second to convert, and `sim` reads a project again at every save. */
const lastRead = new Map<
  string,
  { key: string; sound: Recording | Score; warnings: string[] }
>();

export async function readSound(
  file: string,
  isMusic: boolean,
  warn: Warn,
): Promise<Recording | Score> {
  const bytes = readInput(file, MAX_BYTES);
  const key = `${isMusic} ${createHash("sha1").update(bytes).digest("hex")}`;
  let read = lastRead.get(file);
  if (read?.key !== key) {
    const warnings: string[] = [];
    const sound = await convert(file, bytes, isMusic, (_, message) =>
      warnings.push(message),
    );
    lastRead.set(file, (read = { key, sound, warnings }));
  }
  for (const message of read.warnings) warn({ file }, message);
  return read.sound;
}

async function convert(
  file: string,
  bytes: Buffer,
  isMusic: boolean,
  warn: Warn,
): Promise<Recording | Score> {
  const refuse = (reason: string) => new Problem({ file }, reason);
  // An MP3 has no mark of its own, and may start with padding.
  const type: string =
    audioType(new Uint8Array(bytes)) ??
    (extensionOf(file) === ".mp3" ? "mp3" : "");
  if (type === "mid") {
    return readMidi(file, readInput(file, MAX_MIDI_BYTES), warn);
  }
  const codec = CODECS[type];
  if (!codec && type !== "wav") {
    throw refuse(
      type
        ? `its format is ${type.toUpperCase()}: save it as WAV, Ogg, MP3 or FLAC`
        : "this is not a WAV, Ogg, MP3, FLAC or MIDI file",
    );
  }

  const audio = codec
    ? await readCompressed(bytes, codec, refuse)
    : readWav(bytes, refuse);
  const length = audio.channels[0]?.length;
  if (!length) throw refuse("the file has no samples");
  const say = (message: string) => warn({ file }, message);
  return isMusic || length / audio.rate > MAX_EFFECT_SECONDS + 0.001
    ? musicOf(audio, say)
    : effectOf(audio, Boolean(codec), say);
}
