/** Reads a level that is written as text: a .cub file, or else a plain grid. */
import { MEGABYTE, extensionOf, readText, stemOf } from "../files.js";
import type { NamedPicture } from "../images/picture.js";
import { locator } from "../lines.js";
import type { Warn } from "../problem.js";
import { readCub } from "./cub.js";
import { readGrid } from "./grid.js";
import { type Settings, applyLook } from "./settings.js";
import { createShelf } from "./shelf.js";
import type { LevelSource } from "./source.js";
import { planOf } from "./text-map.js";

export const MAX_TEXT_BYTES = 2 * MEGABYTE;

export function readTextLevel(
  file: string,
  settings: Settings,
  art: readonly NamedPicture[],
  warn: Warn,
): LevelSource {
  const text = readText(file, MAX_TEXT_BYTES);
  const locate = locator(file, text);
  const read = extensionOf(file) === ".cub" ? readCub : readGrid;
  const written = read(text, settings, locate, warn);

  const contents = { pictures: [], files: [file] };
  const shelf = createShelf(contents, art, warn);
  const level = {
    name: stemOf(file),
    ...planOf(written.map, written.start, locate, shelf),
    ...contents,
  };
  applyLook(level, written.settings, shelf);
  return level;
}
