/** Tells whether a level's stacks can be followed. Other damage gives a wrong picture or a RangeError, but no endless loop. */
import { type Gap, MAX_GAPS, hasTrait, isGap, shapeOf } from "./gaps.js";
import { CELL_TILE, Shape, TRAIT_DIAGONAL, TRAIT_STACKED } from "./layout.js";
import type { Level } from "./level.js";

/** Whether each gap leads only to a wall, or to a gap with a higher number. @kernel */
export function areShapesSound(level: Level): boolean {
  for (let tile = 0; tile * Shape.Fields < level.shapes.length; tile++) {
    const isSound =
      shapeOf(level, tile, Shape.Number) < MAX_GAPS &&
      shapeOf(level, tile, Shape.Corner) < 4 &&
      shapeOf(level, tile, Shape.Toward) < 4 &&
      (!hasTrait(level, tile, TRAIT_STACKED) ||
        leadsOn(level, tile, Shape.Above)) &&
      (!hasTrait(level, tile, TRAIT_DIAGONAL) ||
        leadsOn(level, tile, Shape.Half));
    if (!isSound) return false;
  }
  return true;
}

function leadsOn(level: Level, gap: Gap, field: number): boolean {
  const next = shapeOf(level, gap, field);
  if ((next & CELL_TILE) * Shape.Fields >= level.shapes.length) return false;
  if (!isGap(next)) return true;
  return (
    !hasTrait(level, next, TRAIT_DIAGONAL) &&
    shapeOf(level, next, Shape.Number) > shapeOf(level, gap, Shape.Number)
  );
}
