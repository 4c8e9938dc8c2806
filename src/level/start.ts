/** A level's gaps by the heights that they start with, which is how its objects name them. */
import { type Fixed, ONE } from "../numbers/fixed.js";
import { type Gap, gapAbove, hasTrait, isGap } from "./gaps.js";
import {
  CELL_TILE,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KIND,
  TRAIT_STACKED,
} from "./layout.js";
import type { Level } from "./level.js";
import { MAX_HEIGHT, TileKind } from "./plan.js";

export function floorAtStart(level: Level, gap: Gap): Fixed {
  return level.floors.length === 0 ? 0 : level.floors[gap & CELL_TILE];
}

/** Under the sky, this is higher than any z. */
export function roofAtStart(level: Level, gap: Gap): Fixed {
  const tile = gap & CELL_TILE;
  const ceiling = level.tiles[tile * TILE_FIELDS + TILE_CEILING];
  if (ceiling !== 0 && ceiling === level.sky) return 4 * MAX_HEIGHT;
  return level.ceilings.length === 0 ? ONE : level.ceilings[tile];
}

/** Whether a gap only parts two solids that look different. It never opens. */
export function isSeam(level: Level, gap: Gap): boolean {
  const traits = level.tiles[(gap & CELL_TILE) * TILE_FIELDS + TILE_TRAITS];
  return (traits & TRAIT_KIND) === TileKind.Wall;
}

/**
 * The gap of a stack that a z names: the lowest whose roof is above z, or that is
 * closed at z. With none, it is the wall that ends the stack.
 */
export function gapAtStart(level: Level, stack: Gap, z: Fixed): Gap {
  let gap = stack;
  for (; isGap(gap); gap = gapAbove(level, gap)) {
    const reaches =
      roofAtStart(level, gap) > z || floorAtStart(level, gap) >= z;
    if (reaches && !isSeam(level, gap)) break;
  }
  return gap;
}

/** As `gapAtStart`; but above them all, it is the top gap. @brief */
export function nearestAtStart(level: Level, stack: Gap, z: Fixed): Gap {
  if (!hasTrait(level, stack, TRAIT_STACKED)) return stack;
  let found = stack;
  for (let gap = stack; isGap(gap); gap = gapAbove(level, gap)) {
    if (isSeam(level, gap)) continue;
    found = gap;
    if (roofAtStart(level, gap) > z) break;
  }
  return found;
}

/** Whether two gaps start with some height in common. */
export function adjoinAtStart(level: Level, gap: Gap, other: Gap): boolean {
  return (
    floorAtStart(level, gap) < roofAtStart(level, other) &&
    floorAtStart(level, other) < roofAtStart(level, gap)
  );
}
