/**
 * Notices saved files by asking after them by name. Unlike `fs.watch`, that
 * survives a save by rename, and sees a file or folder that was missing appear.
 */
import { statOf } from "../../tools/files.js";

/** How each of some files stood at one moment. */
export type Stamps = ReadonlyMap<string, string>;

/** Some file systems keep times this coarsely. */
const CLOCK_GRAIN_MS = 2000;

export function stampFiles(files: Iterable<string>): Stamps {
  return new Map(Array.from(files, (file) => [file, stampOf(statOf(file))]));
}

/**
 * The stamps of the files that a build read, as they stood when it started.
 * One that was not known then, and may have been saved since, counts as changed.
 */
export function stampsAfter(
  files: Iterable<string>,
  before: Stamps,
  startedMs: number,
): Stamps {
  const stampNew = (file: string) => {
    const stats = statOf(file);
    const isFresh = stats && stats.ctimeMs > startedMs - CLOCK_GRAIN_MS;
    return isFresh ? "unknown" : stampOf(stats);
  };
  return new Map(
    Array.from(files, (file) => [file, before.get(file) ?? stampNew(file)]),
  );
}

export function anyChanged(stamps: Stamps): boolean {
  return [...stamps].some(([file, stamp]) => stampOf(statOf(file)) !== stamp);
}

function stampOf(stats: ReturnType<typeof statOf>): string {
  return stats
    ? [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join()
    : "missing";
}
