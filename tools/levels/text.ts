/** Reads a level that is written as text: a .cub file, or else a plain grid. */
import { MEGABYTE, extensionOf, readText, stemOf } from "../files.js";
import type { NamedPicture } from "../images/picture.js";
import { locator } from "../lines.js";
import { type Warn, describeAt } from "../problem.js";
import { readCub } from "./cub.js";
import { readGrid } from "./grid.js";
import { type Settings, applyLook } from "./settings.js";
import { createShelf } from "./shelf.js";
import type { LevelSource } from "./source.js";
import { planOf } from "./text-map.js";

export const MAX_TEXT_BYTES = 2 * MEGABYTE;

/** Beyond this many, a file is not a level with slips in it. */
const MAX_WARNINGS = 100;

/** Its warnings come in the order of their lines, even if it is then refused. */
export function readTextLevel(
  file: string,
  settings: Settings,
  art: readonly NamedPicture[],
  report: Warn,
): LevelSource {
  const warnings = new Map<string, Parameters<Warn>>();
  const warn: Warn = (place, message) => {
    if (warnings.size > MAX_WARNINGS) return;
    const isLast = warnings.size === MAX_WARNINGS;
    const text = isLast ? "further warnings are left out" : message;
    warnings.set(describeAt(place, text), [place, text]);
  };
  try {
    return read(file, settings, art, warn);
  } finally {
    const rank = ([{ file: where, line = 1 }]: Parameters<Warn>) =>
      where === file ? line : MAX_TEXT_BYTES + line;
    const sorted = [...warnings.values()].sort((a, b) => rank(a) - rank(b));
    for (const warning of sorted) report(...warning);
  }
}

function read(
  file: string,
  settings: Settings,
  art: readonly NamedPicture[],
  warn: Warn,
): LevelSource {
  const text = readText(file, MAX_TEXT_BYTES);
  const locate = locator(file, text);
  const reader = extensionOf(file) === ".cub" ? readCub : readGrid;
  const written = reader(text, settings, locate, warn);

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
