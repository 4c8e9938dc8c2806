/** The levels of what a command is pointed at. */
import type { Pose } from "../../src/level/plan.js";
import { toDegrees } from "../../src/numbers/angle.js";
import { fromFixed } from "../../src/numbers/fixed.js";
import type { Stance } from "../reading/levels/settings.js";
import type { BuiltLevel } from "../reading/levels/unreachable.js";
import { Problem } from "../problem.js";
import { builtLevels } from "../building/project/built.js";
import type { Sources } from "../building/project/sources.js";

export function chosenLevel(sources: Sources): BuiltLevel {
  const chosen = builtLevels(sources)[sources.chosen];
  if (chosen) return chosen;
  throw new Problem({ file: sources.file }, "the project lists no level");
}

export function stanceOf({ x, y, angle }: Pose): Stance {
  return { x: fromFixed(x), y: fromFixed(y), angle: toDegrees(angle) };
}
