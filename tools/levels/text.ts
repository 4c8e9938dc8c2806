/** Reads a level that is written as text: a .cub file, or else a plain grid. */
import { MEGABYTE, extensionOf, readText, statOf, stemOf } from "../files.js";
import { Darkroom } from "../images/darkroom.js";
import { locator } from "../lines.js";
import { Problem, type Warn } from "../problem.js";
import { checkStart } from "./build.js";
import { readCub } from "./cub.js";
import { readGrid } from "./grid.js";
import { type LevelOptions, type Settings, applyLook } from "./settings.js";
import { createShelf } from "./shelf.js";
import type { LevelSource } from "./source.js";
import { planOf } from "./text-map.js";
import { withOrderedWarnings } from "./warnings.js";

export const MAX_TEXT_BYTES = 2 * MEGABYTE;

/** A wall's header with a path, which tells a .cub file under any name. */
const CUB_HEADER = /^[ \t]*(NO|SO|WE|EA)[ \t]+\S*[./]\w/m;
const PICTURE_EXTENSION = /^\.(png|xpm|gif|jpe?g|bmp)$/;
const TILED_TAG = /<(map|tileset)\s[^<>]{0,999}tilewidth=/;

export function readTextLevel(
  file: string,
  settings: Settings,
  options: LevelOptions,
  report: Warn,
): LevelSource {
  const { art = [], darkroom = new Darkroom() } = options;
  if (PICTURE_EXTENSION.test(extensionOf(file)) && statOf(file)?.isFile()) {
    throw new Problem(
      { file },
      "this is a picture: name the level that uses it",
    );
  }
  const text = readText(file, MAX_TEXT_BYTES);
  if (TILED_TAG.test(text)) {
    throw new Problem(
      { file },
      "this is from Tiled: a map's name must end in .tmx",
    );
  }
  const locate = locator(file, text);
  const isCub = extensionOf(file) === ".cub" || CUB_HEADER.test(text);

  return withOrderedWarnings(file, report, (warn) => {
    const written = (isCub ? readCub : readGrid)(text, settings, locate, warn);
    const { map, start } = written;
    const contents = { pictures: [], files: [file] };
    const shelf = createShelf(contents, art, darkroom, warn);
    const level = {
      name: stemOf(file),
      ...planOf(map, start, locate, shelf),
      ...contents,
    };
    const cell = map[Math.floor(start.y)]?.[Math.floor(start.x)];
    checkStart(level.plan, start, locate(cell?.at ?? map[0][0].at));
    applyLook(level, written.settings, shelf);
    if (!options.darkroom) darkroom.develop();
    return level;
  });
}
