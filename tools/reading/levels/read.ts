/** Reads a level file of any format, with its mapping. */
import type { Parser } from "../tilemap/tile-map.js";
import { type Mapping, readMapping } from "../tilemap/mapping.js";
import { statOf } from "../files.js";
import { parseLdtk } from "../formats/ldtk/parse.js";
import { parsePicture } from "../formats/picture.js";
import { type LevelFormat, formatOf } from "../formats/recognise.js";
import { parseText } from "../formats/text.js";
import { parseTiled } from "../formats/tiled/map.js";
import { parseWorld } from "../formats/tiled/world.js";
import { quote } from "../lines.js";
import { Problem, type Warn } from "../../problem.js";
import { assemble, isWanted, mappingsBeside } from "./assemble.js";
import type { LevelOptions } from "./settings.js";
import type { LevelSource } from "./source.js";

const PARSERS: Record<LevelFormat, Parser> = {
  text: parseText,
  tiled: parseTiled,
  world: parseWorld,
  ldtk: parseLdtk,
  picture: parsePicture,
};

const LAYER_SETTINGS = ["layers", "properties", "rules", "empty"] as const;
const SYMBOL_SETTINGS = ["legend", "cubSides"] as const;

/** Every level in a file. Bad input throws a `Problem`. */
export function readLevels(
  file: string,
  options: LevelOptions = {},
  warn: Warn = () => {},
): LevelSource[] {
  const format = formatOf(file);
  const [own, folders] = mappingsBeside(file);
  const found = options.mapping ?? [own, folders].find(statOf);
  const mapping: Mapping = found === undefined ? {} : readMapping(found);

  const hasSymbols = format === "text" || format === "picture";
  mapping.isShared = found === folders;
  for (const key of hasSymbols ? LAYER_SETTINGS : SYMBOL_SETTINGS) {
    if (key in mapping && !mapping.isShared) {
      const others = hasSymbols ? "Tiled and LDtk maps" : "maps of symbols";
      warn(mapping.placeOf!(key), `"${key}" is not used: it is for ${others}`);
    }
    delete mapping[key];
  }
  return assemble(file, PARSERS[format], mapping, options, warn);
}

/** The level that `options.level` names, or else the file's first. */
export function readLevel(
  file: string,
  options: LevelOptions = {},
  warn?: Warn,
): LevelSource {
  const levels = readLevels(file, options, warn);
  const level = levels.find(({ name }, i) => isWanted(name, i, options.level));
  if (level) return level;
  throw new Problem(
    { file },
    `there is no level ${quote(options.level!)}: the levels are ${levels.map(({ name }) => quote(name)).join(", ")}`,
  );
}
