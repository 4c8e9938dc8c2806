/** Tells what a level file needs, so that a plain one is read without loading the libraries for the rest. */
import path from "node:path";
import { extensionOf, statOf, stemOf } from "../files.js";
import type { Warn } from "../problem.js";
import { type LevelOptions, centred } from "./settings.js";
import type { LevelSource } from "./source.js";
import { readTextLevel } from "./text.js";

/** With those of tilesets and templates, so that they are refused as what they are. */
const TILED_EXTENSIONS = /^\.(t[ms]?[xj]|json|xml)$/;

export function mayBeTiled(file: string): boolean {
  return TILED_EXTENSIONS.test(extensionOf(file));
}

/** Where a level's mapping is looked for: its own, and then its folder's. */
export function mappingsBeside(file: string): string[] {
  return [`${stemOf(file)}.mapping.json`, "mapping.json"].map((name) =>
    path.join(path.dirname(file), name),
  );
}

export function mappingOf(file: string, options: LevelOptions) {
  return options.mapping ?? mappingsBeside(file).find(statOf);
}

/** As `readLevel`, but quicker to start. */
export async function openLevel(
  file: string,
  options: LevelOptions,
  warn: Warn,
): Promise<LevelSource> {
  if (mayBeTiled(file) || options.walls || mappingOf(file, options)) {
    const { readLevel } = await import("./read.js");
    return readLevel(file, options, warn);
  }
  const start = options.spawn && centred(options.spawn);
  const level = readTextLevel(file, { start }, options, warn);
  level.files.push(...mappingsBeside(file));
  return level;
}
