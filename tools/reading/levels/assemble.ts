/** Takes a file through its format's parser, and composes each level in it. */
import path from "node:path";
import { nameId } from "../../../src/numbers/hash.js";
import { compose } from "../tilemap/compose.js";
import type { Parser } from "../tilemap/tile-map.js";
import type { Mapping } from "../tilemap/mapping.js";
import { stemOf } from "../files.js";
import { Darkroom } from "../images/darkroom.js";
import type { Warn } from "../../problem.js";
import { type LevelOptions, centred } from "./settings.js";
import type { LevelSource } from "./source.js";
import { withOrderedWarnings } from "./warnings.js";

/** Where a level's mapping is looked for: its own, and then its folder's. */
export function mappingsBeside(file: string): string[] {
  return [`${stemOf(file)}.mapping.json`, "mapping.json"].map((name) =>
    path.join(path.dirname(file), name),
  );
}

/** Whether `wanted` is the name or the number of a file's level. By default it is the first. */
export function isWanted(name: string, index: number, wanted = "0"): boolean {
  return wanted === String(index) || nameId(wanted) === nameId(name);
}

export function assemble(
  file: string,
  parse: Parser,
  written: Mapping,
  options: LevelOptions,
  report: Warn,
): LevelSource[] {
  const mapping: Mapping = {
    ...written,
    walls: options.walls ?? written.walls,
    floors: options.floors ?? written.floors,
    ceilings: options.ceilings ?? written.ceilings,
    start: options.spawn ? centred(options.spawn) : written.start,
  };
  const mappings = options.mapping ? [options.mapping] : mappingsBeside(file);

  return withOrderedWarnings(file, report, (warn) => {
    const { art = [], darkroom = new Darkroom(warn) } = options;
    const levels = Array.from(parse(file, mapping, warn), (map, i) => {
      const start =
        options.spawn && isWanted(map.name, i, options.level)
          ? mapping.start
          : i === 0
            ? written.start
            : undefined;
      const own = { ...mapping, start };
      const level = compose(map, own, { art, darkroom }, warn);
      return { ...level, files: [...level.files, ...mappings] };
    });
    if (!options.darkroom) darkroom.develop();
    return levels;
  });
}
