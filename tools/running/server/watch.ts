/** Waits for a file to be saved. */
import path from "node:path";
import { watch } from "chokidar";
import { statOf } from "../../reading/files.js";

/** A file's time lags the clock by up to one of the system's ticks. */
const CLOCK_GRAIN_MS = 20;

/** An editor may save in several writes, or several files at once. */
export const SETTLE_MS = 80;

/**
 * Resolves once any of some files has been written, made or deleted since a
 * time, or once `signal` aborts. A folder among them stands for the names in it.
 */
export async function fileSaved(
  files: Iterable<string>,
  sinceMs: number,
  signal: AbortSignal,
): Promise<void> {
  const wanted = new Set(Array.from(files, (file) => path.resolve(file)));
  // Folders are watched, not files: an editor may save by renaming, and a file may not exist yet.
  const steps = new Set([...wanted].map(firstMissingStep));
  const folders = new Set([...steps].map((step) => path.dirname(step)));
  for (const file of wanted) if (statOf(file)?.isDirectory()) folders.add(file);
  const matters = (file: string) =>
    steps.has(file) || wanted.has(path.dirname(file));
  const isFresh = (file: string) => {
    const changedMs = Number(statOf(file)?.ctimeMs ?? 0);
    return (
      changedMs > sinceMs - CLOCK_GRAIN_MS &&
      changedMs < Date.now() + CLOCK_GRAIN_MS
    );
  };

  const watcher = watch([...folders], {
    depth: 0,
    ignoreInitial: true,
    ignorePermissionErrors: true,
    // Otherwise it holds back the news of a deletion, and ignores names that end in "~".
    atomic: false,
    ignored: (name) => {
      const file = path.resolve(name);
      return !folders.has(file) && !matters(file);
    },
  });
  try {
    await new Promise<void>((resolve, reject) => {
      if (signal.aborted) resolve();
      signal.addEventListener("abort", () => resolve());
      watcher.on("error", reject);
      watcher.on("all", (_, name) => matters(path.resolve(name)) && resolve());
      watcher.on("ready", () => [...wanted].some(isFresh) && resolve());
    });
  } finally {
    await watcher.close();
  }
}

/** The file itself if its folder exists, and otherwise the first folder on the way to it that does not. */
function firstMissingStep(file: string): string {
  const folder = path.dirname(file);
  const isThere = folder === file || statOf(folder)?.isDirectory();
  return isThere ? file : firstMissingStep(folder);
}
