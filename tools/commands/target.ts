/** The levels of what a command is pointed at. */
import type { Level } from "../../src/level/level.js";
import type { Pose } from "../../src/level/plan.js";
import { toDegrees } from "../../src/numbers/angle.js";
import { fromFixed } from "../../src/numbers/fixed.js";
import { Pack } from "../../src/pack/pack.js";
import { build, placeOfLevel } from "../levels/build.js";
import type { Stance } from "../levels/settings.js";
import { type Place, Problem } from "../problem.js";
import type { Sources } from "../project/sources.js";

export interface BuiltLevel {
  /** In a pack, which keeps no names, its number. */
  name: string;
  level: Level;
  place: Place;
  thingPlaces: readonly Place[];
}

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

export function chosenLevel(sources: Sources): BuiltLevel {
  const chosen = builtLevels(sources)[sources.chosen];
  if (chosen) return chosen;
  throw new Problem({ file: sources.file }, "the project lists no level");
}

export function stanceOf({ x, y, angle }: Pose): Stance {
  return { x: fromFixed(x), y: fromFixed(y), angle: toDegrees(angle) };
}
