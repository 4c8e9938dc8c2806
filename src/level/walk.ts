/**
 * The one walk: it follows a ray over the map, from each cell to the next. The
 * view, shots, sight and blasts all take its steps, and each looks at the gaps
 * that it comes to in its own way.
 */
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, imuldiv, max } from "../numbers/integer.js";
import {
  type Gap,
  shapeOf,
  stackAt,
  stackOnSide,
  towardCorner,
} from "./gaps.js";
import { Shape } from "./layout.js";
import { type Level, cellIndex } from "./level.js";
import { Side } from "./plan.js";

/** The way that a face looks: a `Side`, or `DIAGONAL` plus the `Corner` that it looks toward. */
export type Facing = number;
export const DIAGONAL = 4;

/** A ray's direction is cut to this many bits, so that it times a `Fixed` in one cell fits 31. */
const SLOPE_BITS = 18;

export class Walk {
  /** The ray: where it starts, and its direction, in any unit. */
  x: Fixed = 0;
  y: Fixed = 0;
  dx = 0;
  dy = 0;

  /** The index of the cell that it is in, and the lowest gap, or the wall, of the half that it is in. */
  cell = 0;
  stack: Gap = 0;

  /**
   * The line that it crossed last. That is `away` from the start, and each (dx, dy)
   * goes `approach` toward it. So the ray crossed at (x, y) + (dx, dy) × away / approach.
   */
  facing: Facing = 0;
  away: Fixed = 0;
  approach = 1;

  /** From the start to the next grid line of each kind. */
  awayX: Fixed = 0;
  awayY: Fixed = 0;
  /** Below 0 if the line between columns comes first. A step along x adds `slopeY`, and one along y takes `slopeX`. */
  lead = 0;
  slopeX = 0;
  slopeY = 0;
}

/** Puts a walk at the start of a ray, which must be on the map. */
export function startWalk(
  walk: Walk,
  level: Level,
  x: Fixed,
  y: Fixed,
  dx: number,
  dy: number,
): void {
  walk.x = x;
  walk.y = y;
  walk.dx = dx;
  walk.dy = dy;
  walk.cell = cellIndex(level, x >> FIXED_BITS, y >> FIXED_BITS);
  walk.stack = stackAt(level, level.cells[walk.cell], x, y);
  walk.away = 0;
  walk.approach = 1;
  walk.awayX = dx < 0 ? x & (ONE - 1) : ONE - (x & (ONE - 1));
  walk.awayY = dy < 0 ? y & (ONE - 1) : ONE - (y & (ONE - 1));
  const cut = max(32 - SLOPE_BITS - Math.clz32(abs(dx) | abs(dy)), 0);
  walk.slopeX = abs(dx) >> cut;
  walk.slopeY = abs(dy) >> cut;
  walk.lead = leadAt(walk, walk.awayX, walk.awayY);
}

/**
 * Below 0 if the ray goes `awayX` along x before it goes `awayY` along y. The
 * place must be in the walk's cell: then the products may wrap, but not their difference.
 */
export function leadAt(walk: Walk, awayX: Fixed, awayY: Fixed): number {
  const x = Math.imul(awayX, walk.slopeY);
  return ((x - Math.imul(awayY, walk.slopeX)) | 0) >> FIXED_BITS;
}

/** The side by which the walk will enter the next cell. */
export function nextSide(walk: Walk): Side {
  if (walk.lead < 0) return walk.dx < 0 ? Side.East : Side.West;
  return walk.dy < 0 ? Side.South : Side.North;
}

/**
 * Crosses the next line: a diagonal, or a side of the cell. It never goes from
 * corner to corner, so it cannot pass where two walls meet at a point. Stop at a
 * wall: the map has a border of them.
 */
export function stepWalk(walk: Walk, level: Level): void {
  const side = nextSide(walk);
  const last = level.cells[walk.cell];
  if (stackOnSide(level, last, side ^ 2) !== walk.stack) {
    crossDiagonal(walk, level, last);
    return;
  }
  walk.facing = side;
  if (walk.lead < 0) {
    walk.cell += walk.dx < 0 ? -1 : 1;
    walk.away = walk.awayX;
    walk.approach = abs(walk.dx);
    walk.awayX += ONE;
    walk.lead += walk.slopeY;
  } else {
    walk.cell += walk.dy < 0 ? 0 - level.stride : level.stride;
    walk.away = walk.awayY;
    walk.approach = abs(walk.dy);
    walk.awayY += ONE;
    walk.lead -= walk.slopeX;
  }
  walk.stack = stackOnSide(level, level.cells[walk.cell], side);
}

/** Where the ray starts, from the north-west corner of the cell that the walk is in. */
export function startX(walk: Walk): Fixed {
  return walk.dx < 0 ? walk.awayX : ONE - walk.awayX;
}

export function startY(walk: Walk): Fixed {
  return walk.dy < 0 ? walk.awayY : ONE - walk.awayY;
}

/** Where it crossed the last line, from the same corner. */
export function crossingX(walk: Walk): Fixed {
  return startX(walk) + imuldiv(walk.dx, walk.away, walk.approach);
}

export function crossingY(walk: Walk): Fixed {
  return startY(walk) + imuldiv(walk.dy, walk.away, walk.approach);
}

function crossDiagonal(walk: Walk, level: Level, cell: Gap): void {
  const corner = shapeOf(level, cell, Shape.Corner);
  const isOutward = walk.stack === cell;
  walk.stack = isOutward ? shapeOf(level, cell, Shape.Half) : cell;
  walk.facing = DIAGONAL + (isOutward ? corner ^ 2 : corner);
  // Both are halved if the sum of the ray's parts might not fit 31 bits.
  const cut = (abs(walk.dx) | abs(walk.dy)) >> 30;
  const dx = walk.dx >> cut;
  const dy = walk.dy >> cut;
  walk.away = abs(towardCorner(corner, startX(walk), startY(walk))) >> cut;
  walk.approach = max(abs(corner & 1 ? dy - dx : dx + dy), 1);
}
