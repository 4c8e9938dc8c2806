/**
 * A cell is a stack of open gaps, each with a floor and a ceiling. A wall has
 * none, a room has one, and a cell under a bridge has two:
 *
 *     for (let gap = cellAt(level, x, y); isGap(gap); gap = gapAbove(level, gap))
 *
 * Each gap has a tile, which gives its heights, its textures and any door in it.
 * What is solid under a gap has the sides of that gap's tile. What is solid over
 * the last gap has the sides of the wall that ends the stack.
 *
 * A diagonal parts a cell into two halves, each with a stack of its own.
 */
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import {
  CELL_TILE,
  CELL_WALL,
  Shape,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_DIAGONAL,
  TRAIT_RAMP,
  TRAIT_STACKED,
} from "./layout.js";
import type { Level } from "./level.js";
import { Corner, Side } from "./plan.js";

/** A tile's number and the flags of a cell. With `CELL_WALL` it is no gap, but the wall that ends a stack. */
export type Gap = number;

/** The most gaps in a cell, in both its halves together. */
export const MAX_GAPS = 16;

export function isGap(gap: Gap): boolean {
  return gap < CELL_WALL;
}

/** Whether the tile of a gap or a wall was built with any of some traits. @inline */
export function hasTrait(level: Level, gap: Gap, traits: number): boolean {
  const at = (gap & CELL_TILE) * TILE_FIELDS + TILE_TRAITS;
  return (level.tiles[at] & traits) !== 0;
}

/** One of the `Shape` fields, in a level that has them. */
export function shapeOf(level: Level, gap: Gap, field: number): number {
  return level.shapes[(gap & CELL_TILE) * Shape.Fields + field];
}

/** The next gap up, or the wall that ends the stack. A plain tile is its own wall. */
export function gapAbove(level: Level, gap: Gap): Gap {
  if (hasTrait(level, gap, TRAIT_STACKED)) {
    return shapeOf(level, gap, Shape.Above);
  }
  return CELL_WALL | (gap & CELL_TILE);
}

/** @inline */
export function isDiagonal(level: Level, cell: Gap): boolean {
  return hasTrait(level, cell, TRAIT_DIAGONAL);
}

/** How far a point is toward a corner from the diagonal, times √2. It is given from its cell's north-west corner. */
export function towardCorner(corner: Corner, x: Fixed, y: Fixed): Fixed {
  const way = corner & 1 ? y - x : x + y - ONE;
  return corner < Corner.NorthWest ? way : 0 - way;
}

/** The lowest gap, or the wall, at a point of a cell: that of the half that it is in. */
export function stackAt(level: Level, cell: Gap, x: Fixed, y: Fixed): Gap {
  if (!isDiagonal(level, cell)) return cell;
  const corner = shapeOf(level, cell, Shape.Corner);
  const isPast = towardCorner(corner, x & (ONE - 1), y & (ONE - 1)) > 0;
  return isPast ? shapeOf(level, cell, Shape.Half) : cell;
}

/** The same, along one of the cell's sides. */
export function stackOnSide(level: Level, cell: Gap, side: Side): Gap {
  return isDiagonal(level, cell) ? halfOnSide(level, cell, side) : cell;
}

/** The same, in a cell that is known to have a diagonal. @inline */
export function halfOnSide(level: Level, cell: Gap, side: Side): Gap {
  const isPast = ((side - shapeOf(level, cell, Shape.Corner)) & 3) < 2;
  return isPast ? shapeOf(level, cell, Shape.Half) : cell;
}

/** How far a ramp is above its gap's floor, at a point that is given from its cell's north-west corner. */
export function riseAt(level: Level, gap: Gap, x: Fixed, y: Fixed): Fixed {
  if (!hasTrait(level, gap, TRAIT_RAMP)) return 0;
  const toward = shapeOf(level, gap, Shape.Toward);
  const across = toward & 1 ? y : x;
  const along = toward < Side.West ? across : ONE - across;
  return (shapeOf(level, gap, Shape.Rise) * along) >> FIXED_BITS;
}

/** Which way each `Corner` lies from its cell's middle. */
export const CORNER_X = Object.freeze([1, -1, -1, 1]);
export const CORNER_Y = Object.freeze([1, 1, -1, -1]);

/** The lowest gap, or the wall, of the half of a cell that has one of its gaps. */
export function stackWith(level: Level, cell: Gap, gap: Gap): Gap {
  if (!isDiagonal(level, cell)) return cell;
  const half = shapeOf(level, cell, Shape.Half);
  const first = shapeOf(level, half, Shape.Number);
  return isGap(half) && shapeOf(level, gap, Shape.Number) >= first
    ? half
    : cell;
}
