/** The height from which light shines and a map is seen. */
import type { Gap } from "../level/gaps.js";
import { CELL_TILE, TRAIT_PARAPET } from "../level/layout.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { min } from "../numbers/integer.js";
import {
  adjoins,
  isOverWall,
  middleOf,
  roofOf,
  traitsOf,
} from "../world/cells.js";
import type { World } from "../world/world.js";

/** The eye is this far above its gap's floor, and looks for the same height above the others'. */
export const EYE_HEIGHT: Fixed = ONE >> 1;

/** The height of an eye in a gap. */
export function eyeIn(world: World, gap: Gap): Fixed {
  const floor = middleOf(world, gap);
  return floor + min(EYE_HEIGHT, (roofOf(world, gap) - floor) >> 1);
}

/** Whether a gap is as good as a wall, from another: it is on another storey, or is the top of a high wall. */
export function isOutOfView(world: World, gap: Gap, from: Gap): boolean {
  const hasStoreys = world.level.nodes.length > 0;
  if (hasStoreys && !adjoins(world, gap, from)) return true;
  return (
    (hasStoreys || isOverWall(world, gap)) &&
    (traitsOf(world, gap) & TRAIT_PARAPET) !== 0 &&
    world.floors[gap & CELL_TILE] > eyeIn(world, from)
  );
}
