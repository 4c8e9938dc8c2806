/** A user's sound file, of either kind. Its first bytes tell which. */
import { MEGABYTE, readInput } from "../files.js";
import { Problem, type Warn } from "../problem.js";
import { readMidi } from "./midi.js";
import { readWav } from "./wav.js";
import type { Music, Recording } from "./write.js";

const MAX_WAV_BYTES = 64 * MEGABYTE;
const MAX_MIDI_BYTES = MEGABYTE;

/** What people have in place of a WAV file, by how each starts. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^(ID3|\xff[\xe2-\xfb])/, "an MP3"],
  [/^OggS/, "an Ogg"],
  [/^fLaC/, "a FLAC"],
  [/^FORM.{4}AIF/s, "an AIFF"],
  [/^.{4}ftyp/s, "an MP4 or M4A"],
  [/^(RIFX|RF64)/, "a big-endian or 64-bit WAV"],
];

export function readSound(file: string, warn: Warn): Recording | Music {
  const bytes = readInput(file, MAX_WAV_BYTES);
  const start = bytes.toString("latin1", 0, 12);
  if (/^RIFF.{4}WAVE/s.test(start)) return readWav(file, bytes);
  if (start.startsWith("MThd")) {
    return readMidi(file, readInput(file, MAX_MIDI_BYTES), warn);
  }
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(start));
  throw new Problem(
    { file },
    other
      ? `this is ${other[1]} file: save it as a plain WAV`
      : "this is not a WAV or MIDI file",
  );
}
