/** Builds a level that has been read, and reports a fault as a `Problem` in its file. */
import { buildLevel } from "../../../src/level/build.js";
import type { Level } from "../../../src/level/level.js";
import { type LevelPlan, type Pose } from "../../../src/level/plan.js";
import { cellOf } from "../../../src/numbers/fixed.js";
import { isWall } from "../tilemap/kinds.js";
import { type Place, Problem } from "../../problem.js";
import { type Stance, poseOf } from "./settings.js";
import type { LevelSource } from "./source.js";

export function placeOfLevel(source: LevelSource): Place {
  return { file: source.files[0] ?? source.name };
}

export function build(
  source: LevelSource,
  plan: LevelPlan = source.plan,
): Level {
  try {
    return buildLevel(plan);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Problem(placeOfLevel(source), error.message);
  }
}

/** A pose as the engine holds it. Refuses one that is off the map or inside a wall. */
export function standIn(level: Level, stance: Stance, place: Place): Pose {
  const { x, y } = stance;
  if (!(x >= 0 && y >= 0 && x < level.width && y < level.height)) {
    throw new Problem(
      place,
      `the position ${x},${y} is off the map, which is ${level.width}×${level.height}`,
    );
  }
  const pose = poseOf(stance);
  const [cellX, cellY] = [cellOf(pose.x), cellOf(pose.y)];
  if (isWall(level.kindAt(cellX, cellY))) {
    throw new Problem(
      place,
      `the position ${x},${y} is inside a wall, in cell (${cellX}, ${cellY})`,
    );
  }
  return pose;
}
