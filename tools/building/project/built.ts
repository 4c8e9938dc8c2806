/** The levels of a level file, a pack or a project, as the engine reads them. */
import { Pack } from "../../../src/pack/pack.js";
import { build, placeOfLevel } from "../../reading/levels/build.js";
import type { BuiltLevel } from "../../reading/levels/unreachable.js";
import type { Sources } from "./sources.js";

/** Their shapes are right, but their textures are not numbered as in a pack. */
export function builtLevels({ contents, file }: Sources): BuiltLevel[] {
  if (contents instanceof Uint8Array) {
    const pack = new Pack(contents);
    return Array.from({ length: pack.levelCount }, (_, i) => ({
      name: String(i),
      level: pack.level(i),
      place: { file },
      thingPlaces: [],
    }));
  }
  return contents.levels.map((source) => ({
    name: source.name,
    level: build(source),
    place: placeOfLevel(source),
    thingPlaces: source.thingPlaces,
  }));
}
