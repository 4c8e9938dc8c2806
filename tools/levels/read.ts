/** Reads a level of any format, with its mapping. */
import { extensionOf, readText, statOf } from "../files.js";
import { Darkroom } from "../images/darkroom.js";
import type { Warn } from "../problem.js";
import { tiledMappingShape } from "../tiled/mapping.js";
import { readTiled } from "../tiled/read.js";
import { readMapping } from "./mapping.js";
import { mappingOf, mappingsBeside, mayBeTiled } from "./open.js";
import { type LevelOptions, applyLook, centred } from "./settings.js";
import { createShelf } from "./shelf.js";
import type { LevelSource } from "./source.js";
import { MAX_TEXT_BYTES, readTextLevel } from "./text.js";

/** Reads a plain grid, a .cub file or a Tiled map. Bad input throws a `Problem`. */
export function readLevel(
  file: string,
  options: LevelOptions = {},
  warn: Warn = () => {},
): LevelSource {
  const { spawn, walls, art = [], darkroom = new Darkroom() } = options;
  const mappingFile = mappingOf(file, options);
  const read = mappingFile === undefined ? undefined : readMapping(mappingFile);
  const start = spawn ? centred(spawn) : read?.settings.start;
  const settings = { ...read?.settings, start };

  const isTiled = mayBeTiled(file) && !isJsonArray(file);
  // A folder's mapping may serve levels of both kinds.
  if (read && mappingFile !== mappingsBeside(file)[1]) {
    for (const key of isTiled ? ["legend"] : Object.keys(tiledMappingShape)) {
      if (!(key in read.mapping)) continue;
      const kind = isTiled ? "text" : "Tiled";
      warn(read.placeOf(key), `"${key}" is not used: it is for ${kind} maps`);
    }
  }

  let level: LevelSource;
  if (isTiled) {
    const mapping = {
      ...read?.mapping,
      start,
      art,
      darkroom,
      placeOf: read?.placeOf,
    };
    level = readTiled(file, walls ? { ...mapping, walls } : mapping, warn);
    applyLook(level, settings, createShelf(level, art, darkroom, warn));
    if (!options.darkroom) darkroom.develop();
  } else {
    if (walls)
      warn({ file }, "--walls is not used: only Tiled maps have layers");
    level = readTextLevel(file, settings, options, warn);
  }
  level.files.push(
    ...(options.mapping ? [options.mapping] : mappingsBeside(file)),
  );
  return level;
}

/** A Tiled map is an object, and a grid is an array. */
function isJsonArray(file: string): boolean {
  const stats = statOf(file);
  return (
    extensionOf(file) === ".json" &&
    stats !== undefined &&
    stats.size <= MAX_TEXT_BYTES &&
    readText(file, MAX_TEXT_BYTES).trimStart().startsWith("[")
  );
}
