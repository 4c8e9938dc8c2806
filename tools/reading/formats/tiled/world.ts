/** A Tiled world: a list of maps, each of which is a level. */
import { z } from "zod";
import type { Parser } from "../../tilemap/tile-map.js";
import { findFile } from "../../find-file.js";
import { readJson } from "../../json.js";
import { quote } from "../../lines.js";
import { Problem } from "../../../problem.js";
import { readMap } from "./map.js";

const schema = z.object({
  maps: z.array(z.object({ fileName: z.string() })).default([]),
  patterns: z.array(z.unknown()).default([]),
});

export const parseWorld: Parser = function* (file) {
  const { value: world, placeOf } = readJson(file, schema);
  if (world.patterns.length > 0 || world.maps.length === 0) {
    throw new Problem(
      placeOf("patterns"),
      'a Tiled world is read only if it lists each of its "maps": name the maps themselves',
    );
  }
  for (const [i, { fileName }] of world.maps.entries()) {
    const found = findFile(fileName, file);
    if (!found) {
      throw new Problem(
        placeOf("maps", i, "fileName"),
        `the map ${quote(fileName)} of this Tiled world was not found`,
      );
    }
    const map = readMap(found);
    yield { ...map, files: [...map.files, file] };
  }
};
