/**
 * The one walk: it follows a ray over the map, from each cell to the next. The
 * view, shots, sight and blasts all take its steps, and each looks at the gaps
 * that it comes to in its own way.
 */
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, idiv, imuldiv, max } from "../numbers/integer.js";
import {
  type Gap,
  isDiagonal,
  shapeOf,
  stackAt,
  halfOnSide,
  towardCorner,
} from "./gaps.js";
import { Shape } from "./layout.js";
import { type Level, cellIndex } from "./level.js";
import { Side } from "./plan.js";
import { MAX_SQUARE, SQUARE_BITS, quarterOf } from "./squares.js";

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
  /** Whether a diagonal parts that cell. */
  isInHalf = false;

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
  /** 0 or −1, which settles a tie as if the ray started a hair to the south-east. */
  tie = 0;
  /** What a step along each adds to `cell`. */
  stepX = 0;
  stepY = 0;
  /** The `facing` and the `approach` of the lines between columns, and of those between rows. */
  facingX: Facing = 0;
  facingY: Facing = 0;
  approachX = 0;
  approachY = 0;
}

/** Puts a walk at the start of a ray, which must be on the map. @inline */
export function startWalk(
  walk: Walk,
  level: Level,
  x: Fixed,
  y: Fixed,
  dx: number,
  dy: number,
): void {
  walk.cell = cellIndex(level, x >> FIXED_BITS, y >> FIXED_BITS);
  const cell = level.cells[walk.cell];
  walk.isInHalf = level.shapes.length > 0 && isDiagonal(level, cell);
  walk.stack = walk.isInHalf ? stackAt(level, cell, x, y) : cell;
  walk.stepX = dx < 0 ? -1 : 1;
  walk.stepY = dy < 0 ? 0 - level.stride : level.stride;
  aimWalk(walk, x, y, dx, dy);
}

/** The part of `startWalk` that needs no level. @inline */
export function aimWalk(
  walk: Walk,
  x: Fixed,
  y: Fixed,
  dx: number,
  dy: number,
): void {
  walk.x = x;
  walk.y = y;
  walk.dx = dx;
  walk.dy = dy;
  walk.away = 0;
  walk.approach = 1;
  walk.awayX = firstAway(x, dx);
  walk.awayY = firstAway(y, dy);
  walk.facingX = dx < 0 ? Side.East : Side.West;
  walk.facingY = dy < 0 ? Side.South : Side.North;
  walk.approachX = abs(dx);
  walk.approachY = abs(dy);
  const size = abs(dx) | abs(dy);
  let cut = size >> (SLOPE_BITS + 8) === 0 ? 0 : 9;
  while (size >> (SLOPE_BITS + cut) !== 0) cut++;
  walk.slopeX = abs(dx) >> cut;
  walk.slopeY = abs(dy) >> cut;
  const southEast =
    (dx < 0 ? walk.slopeY : 0 - walk.slopeY) +
    (dy < 0 ? 0 - walk.slopeX : walk.slopeX);
  walk.tie = southEast >> 31;
  walk.lead = leadAt(walk, walk.awayX, walk.awayY);
}

/**
 * Below 0 if the ray goes `awayX` along x before it goes `awayY` along y. The
 * place must be in the walk's cell: then the products may wrap, but not their difference.
 */
export function leadAt(walk: Walk, awayX: Fixed, awayY: Fixed): number {
  const x = (Math.imul(awayX, walk.slopeY) + walk.tie) | 0;
  return ((x - Math.imul(awayY, walk.slopeX)) | 0) >> FIXED_BITS;
}

/** The side by which the walk will enter the next cell. */
export function nextSide(walk: Walk): Side {
  return walk.lead < 0 ? walk.facingX : walk.facingY;
}

/**
 * Crosses the next line: a diagonal, or a side of the cell. It never goes from
 * corner to corner, so it cannot pass where two walls meet at a point. Stop at a
 * wall: the map has a border of them.
 */
export function stepWalk(walk: Walk, level: Level): void {
  if (walk.isInHalf) {
    const cell = level.cells[walk.cell];
    if (halfOnSide(level, cell, nextSide(walk) ^ 2) !== walk.stack) {
      crossDiagonal(walk, level, cell);
      return;
    }
  }
  const isX = crossGrid(walk);
  walk.cell += isX ? walk.stepX : walk.stepY;
  noteCrossing(walk, level, isX, level.cells[walk.cell]);
}

/** Where a walk is on its ray. A loop works on a copy, which then stays in registers. */
export type Place = Pick<Walk, "cell" | "lead" | "awayX" | "awayY">;

/** @inline */
export function movePlace(to: Place, from: Place): void {
  to.cell = from.cell;
  to.lead = from.lead;
  to.awayX = from.awayX;
  to.awayY = from.awayY;
}

/** Steps on to the first cell, or half of one, that is not as this one is. @inline */
export function crossAlike(walk: Walk, level: Level): void {
  if (walk.isInHalf) {
    stepWalk(walk, level);
    return;
  }
  const stack = crossCells(walk, level, walk, walk.stack);
  noteCrossing(walk, level, cameAlongX(walk, walk.lead), stack);
}

/** Takes a place on to the first cell that does not have some stack. Returns what that cell has. @inline */
export function crossCells(
  walk: Walk,
  level: Level,
  place: Place,
  stack: Gap,
): Gap {
  const { cells, squares } = level;
  const { slopeX, slopeY, stepX, stepY } = walk;
  let { cell, lead, awayX, awayY } = place;
  if (squares.length === 0) {
    do {
      if (lead < 0) {
        cell += stepX;
        awayX += ONE;
        lead += slopeY;
      } else {
        cell += stepY;
        awayY += ONE;
        lead -= slopeX;
      }
    } while (cells[cell] === stack);
  } else {
    // Each stride leaves the square of like cells that lies ahead, by its far column or its far row.
    const way = quarterOf(walk.dx, walk.dy) * SQUARE_BITS;
    do {
      const more = (squares[cell] >> way) & MAX_SQUARE;
      let columns = more + 1;
      let rows = more + 1;
      if (lead + more * (slopeY - slopeX) < 0) {
        const ahead = lead + more * slopeY;
        rows = ahead < 0 ? 0 : idiv(ahead, slopeX) + 1;
      } else {
        const behind = more * slopeX - lead - 1;
        columns = behind < 0 ? 0 : idiv(behind, slopeY) + 1;
      }
      cell += columns * stepX + rows * stepY;
      awayX += columns << FIXED_BITS;
      awayY += rows << FIXED_BITS;
      lead += columns * slopeY - rows * slopeX;
    } while (cells[cell] === stack);
  }
  const found = cells[cell];
  place.cell = cell;
  place.lead = lead;
  place.awayX = awayX;
  place.awayY = awayY;
  return found;
}

/** Whether the step that left a walk with some `lead` was along x. One along y leaves less. */
function cameAlongX(walk: Walk, lead: number): boolean {
  return lead >= walk.slopeY - walk.slopeX;
}

/** Takes a copy of a walk's place back by a cell. Returns whether that was along x. @inline */
export function stepBack(walk: Walk, place: Place): boolean {
  const isX = cameAlongX(walk, place.lead);
  if (isX) {
    place.cell -= walk.stepX;
    place.awayX -= ONE;
    place.lead -= walk.slopeY;
  } else {
    place.cell -= walk.stepY;
    place.awayY -= ONE;
    place.lead += walk.slopeX;
  }
  return isX;
}

/** The cell on the near side of the line that a walk crossed last. */
export function cellBefore(walk: Walk): number {
  if (walk.facing >= DIAGONAL) return walk.cell;
  return walk.cell - (walk.facing & 1 ? walk.stepY : walk.stepX);
}

/** Fills in the line that a walk has just crossed, between two columns of cells or two rows. @inline */
function noteCrossing(walk: Walk, level: Level, isX: boolean, cell: Gap): void {
  walk.facing = isX ? walk.facingX : walk.facingY;
  walk.away = (isX ? walk.awayX : walk.awayY) - ONE;
  walk.approach = isX ? walk.approachX : walk.approachY;
  walk.isInHalf = level.shapes.length > 0 && isDiagonal(level, cell);
  walk.stack = walk.isInHalf ? halfOnSide(level, cell, walk.facing) : cell;
}

/** How far a walk has come, in this many bits: the columns and rows that it has crossed, and its half of the cell. */
export const PLACE_BITS = 21;

export function placeOfWalk(walk: Walk, level: Level): number {
  const columns = (walk.awayX - firstAway(walk.x, walk.dx)) >> FIXED_BITS;
  const rows = (walk.awayY - firstAway(walk.y, walk.dy)) >> FIXED_BITS;
  const half = walk.stack === level.cells[walk.cell] ? 0 : 1;
  return (columns << 11) | (rows << 1) | half;
}

/** Puts a walk back where it once was on its ray. */
export function resumeWalk(walk: Walk, level: Level, place: number): void {
  const { x, y, dx, dy } = walk;
  const columns = place >> 11;
  const rows = (place >> 1) & 0x3ff;
  walk.awayX = firstAway(x, dx) + (columns << FIXED_BITS);
  walk.awayY = firstAway(y, dy) + (rows << FIXED_BITS);
  walk.lead = leadAt(walk, walk.awayX, walk.awayY);
  walk.cell = cellIndex(
    level,
    (x >> FIXED_BITS) + (dx < 0 ? 0 - columns : columns),
    (y >> FIXED_BITS) + (dy < 0 ? 0 - rows : rows),
  );
  const cell = level.cells[walk.cell];
  walk.isInHalf = isDiagonal(level, cell);
  walk.stack = place & 1 ? shapeOf(level, cell, Shape.Half) : cell;
}

/** From a coordinate to the first grid line that a ray comes to. */
function firstAway(from: Fixed, toward: number): Fixed {
  return toward < 0 ? from & (ONE - 1) : ONE - (from & (ONE - 1));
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

/** The part of `stepWalk` that needs no level. Returns whether the step was along x. @inline */
export function crossGrid(walk: Walk): boolean {
  const isX = walk.lead < 0;
  if (isX) {
    walk.awayX += ONE;
    walk.lead += walk.slopeY;
  } else {
    walk.awayY += ONE;
    walk.lead -= walk.slopeX;
  }
  return isX;
}
