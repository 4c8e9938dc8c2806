/** What all the parts of one level share while it is composed. */
import type { Warn } from "../../problem.js";
import { Keys } from "./keys.js";

import type { Mapping } from "./mapping.js";
import { Names } from "./names.js";
import { Resolver } from "./resolver.js";
import { Sky } from "./sky.js";
import { type Library, TextureTable } from "./textures.js";
import type { TileMap } from "./tile-map.js";

export type Context = ReturnType<typeof contextOf>;

export function contextOf(
  map: TileMap,
  mapping: Mapping,
  library: Library,
  warn: Warn,
) {
  const resolver = new Resolver(map, mapping, warn);
  const level = resolver.ofLevel();
  const textures = new TextureTable(map, library, warn);
  return {
    map,
    resolver,
    /** The properties of the level as a whole. */
    level,

    textures,
    sky: new Sky(level, textures, warn),
    keys: new Keys(warn),
    names: new Names(map, warn),
    warn,
  };
}
