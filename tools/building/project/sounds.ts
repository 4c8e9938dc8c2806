/** Reads the files that a project lists under "sounds" and "music". */
import path from "node:path";
import { extensionOf, stemOf } from "../../reading/files.js";
import type { Warn } from "../../problem.js";
import type { SoundFile } from "../../reading/sound/write.js";
import { filesOf } from "./contents.js";

const PLAIN = [".wav", ".wave", ".mid", ".midi"];
/** The best first. */
const COMPRESSED = [".flac", ".ogg", ".oga", ".opus", ".mp3"];
/** Sounds that people would expect to be packed. */
const OTHERS = [
  ".aif",
  ".aiff",
  ".m4a",
  ".aac",
  ".wma",
  ".mod",
  ".xm",
  ".it",
  ".s3m",
];

/** Each entry is a file or a folder. It adds what it reads to `files`. */
export async function readSounds(
  sounds: string[],
  music: string[],
  files: string[],
  warn: Warn,
): Promise<SoundFile[]> {
  const find = (entry: string) =>
    withoutCopies(
      filesOf(entry, files, [[...PLAIN, ...COMPRESSED], OTHERS], (file) =>
        warn(
          { file },
          "this sound is not packed: sounds must be WAV, Ogg, MP3, FLAC or MIDI",
        ),
      ),
    );
  const pieces = music.flatMap(find);
  // Music may lie in a folder of effects.
  const musicNames = new Set(pieces.map(soundOf));
  const effects = sounds
    .flatMap(find)
    .filter((file) => !musicNames.has(soundOf(file)));

  const all: SoundFile[] = [];
  for (const file of [...effects, ...pieces]) {
    const { readSound } = await import("../../reading/sound/read.js");
    const sound = await readSound(file, all.length >= effects.length, warn);
    all.push({ ...sound, name: stemOf(file), file });
  }
  return all;
}

/** Games often keep one sound in several formats, side by side. Only the best is read. */
function withoutCopies(found: string[]): string[] {
  const rankOf = (file: string) => COMPRESSED.indexOf(extensionOf(file));
  const best = new Map<string, number>();
  for (const file of found) {
    const sound = soundOf(file);
    best.set(sound, Math.min(rankOf(file), best.get(sound) ?? Infinity));
  }
  return found.filter((file) => rankOf(file) === best.get(soundOf(file)));
}

/** The same for a file and its copies in other formats. */
function soundOf(file: string): string {
  return path.resolve(path.dirname(file), stemOf(file).toLowerCase());
}
