/**
 * Shadow casting over one quadrant; docs/contributing/circle.md has the picture.
 *
 * Row n is the diagonal of cells n steps from the eye, numbered from 0 on the
 * axis ahead to n on the axis to its right. A square cell hides exactly its own
 * stretch of that diagonal, and two walls that meet at a point are neighbours
 * in it, so nothing passes between them.
 */
import { STEP_X, STEP_Y, type Side } from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";

/** A direction in a quadrant is given by where it passes this row, in half cells. */
export const FAR_ROW = 1 << 14;

/** Just short of the axis to the right, whose cells the next quadrant reports. */
export const LAST_DIRECTION = FAR_ROW * 2 - 1;

/** The most that |dx| + |dy| may come to. */
export const MAX_SIGHT_STEPS: Cell = FAR_ROW - 1;

/** The directions of a quadrant from one to another: the first in the low bits, and the last above them. */
export type Wedge = number;
const WEDGE_SHIFT = 15;
export const WHOLE_WEDGE: Wedge = LAST_DIRECTION << WEDGE_SHIFT;

export function wedgeOf(from: number, to: number): Wedge {
  return from | (to << WEDGE_SHIFT);
}

export function tooFarError(): RangeError {
  return new RangeError(
    `sight may go at most ${MAX_SIGHT_STEPS} steps, across and down together`,
  );
}

/**
 * One edge of a beam: it passes so many half cells along some row. The first is in
 * the low bits, and the row above them, so that script makes no object for one.
 */
type Edge = number;
const ROW_SHIFT = 16;
const PLACE = (1 << ROW_SHIFT) - 1;

/** One quadrant to be looked over. Kernels and `fieldOfView` each have their own kind. */
export interface Sight {
  readonly eyeX: Cell;
  readonly eyeY: Cell;
  /** The axis ahead. */
  readonly side: Side;
  /** Only cells with dx² + dy² up to this are looked at. */
  readonly limit: number;
  /** The directions that are looked in. A wall is visited only if its centre is among them. */
  readonly wedge: Wedge;
  readonly isOpaque: (x: Cell, y: Cell) => boolean;
  readonly visit: (x: Cell, y: Cell) => void;
}

/** Visits what can be seen. False if that goes past `MAX_SIGHT_STEPS`. */
export function scanQuadrant(sight: Sight): boolean {
  const { wedge } = sight;
  const far = FAR_ROW << ROW_SHIFT;
  return scanBeam(
    sight,
    1,
    far | (wedge & LAST_DIRECTION),
    far | (wedge >> WEDGE_SHIFT),
  );
}

/**
 * Follows a beam outward from a row. Its low edge is the one nearer the axis.
 *
 * Where walls split the beam, it calls itself for the narrower part, so calls
 * nest only as deep as the logarithm of the radius.
 *
 * The steps that every row takes are written in place, because `fieldOfView` runs
 * this as script: a function for a run of walls makes a view of rooms a third dearer.
 */
function scanBeam(
  sight: Sight,
  row: number,
  lowEdge: Edge,
  highEdge: Edge,
): boolean {
  const { eyeX, eyeY, side, limit, wedge, isOpaque, visit } = sight;
  let low = lowEdge & PLACE;
  let lowRow = lowEdge >> ROW_SHIFT;
  let high = highEdge & PLACE;
  let highRow = highEdge >> ROW_SHIFT;

  // The cells that the edges are in, and how far past those cells' centres they pass.
  let first = (idiv(row * low, lowRow) + 1) >> 1;
  let last = (idiv(row * high - 1, highRow) + 1) >> 1;
  let lowError = row * low - 2 * first * lowRow;
  let highError = row * high - 2 * last * highRow;

  const aheadX = STEP_X[side];
  const aheadY = STEP_Y[side];
  const stepX = 0 - aheadY - aheadX;
  const stepY = aheadX - aheadY;
  let firstX = eyeX + row * aheadX + first * stepX;
  let firstY = eyeY + row * aheadY + first * stepY;
  let x: Cell;
  let y: Cell;
  let cell: number;
  let wall: number;
  let isFloor: boolean;

  for (;;) {
    if (row * row > limit || row > MAX_SIGHT_STEPS) {
      // A cell outside the disc ends the beam as a wall does, unseen.
      while ((row - first) * (row - first) + first * first > limit) {
        if (first === last) return true;
        low = ++first * 2 - 1;
        lowRow = row;
        lowError = 0 - row;
        firstX += stepX;
        firstY += stepY;
      }
      while ((row - last) * (row - last) + last * last > limit) {
        high = --last * 2 + 1;
        highError = highRow = row;
      }
      if (row > MAX_SIGHT_STEPS) return false;
    }

    x = firstX;
    y = firstY;
    cell = first;
    // Each turn takes a run of floor, if there is one, and then a run of wall.
    for (isFloor = !isOpaque(x, y); ; isFloor = true) {
      if (isFloor) {
        // Floor is seen if its centre is between the edges.
        while (cell < last) {
          if (cell++ > first || lowError <= 0) visit(x, y);
          x += stepX;
          y += stepY;
          if (isOpaque(x, y)) {
            isFloor = false;
            break;
          }
        }
        if (isFloor) {
          if (highError >= 0 && (cell > first || lowError <= 0)) {
            visit(x, y);
          }
          break;
        }
      }

      wall = cell;
      do {
        if (wedge === WHOLE_WEDGE ? cell < row : isInWedge(wedge, row, cell)) {
          visit(x, y);
        }
        // Behind the join of two walls, a third is the corner of a room.
        if (
          cell > wall &&
          isLookedAt(limit, wedge, row + 1, cell) &&
          isOpaque(x + aheadX, y + aheadY)
        ) {
          visit(x + aheadX, y + aheadY);
        }
        x += stepX;
        y += stepY;
      } while (++cell <= last && isOpaque(x, y));

      // The walls split the beam, or cut off one side of it, or end it.
      if (wall > first) {
        if (cell > last || wall + wall > first + last + 1) {
          // The part before the walls is the wider, and goes on here.
          if (cell <= last) {
            const after = (row << ROW_SHIFT) | (cell * 2 - 1);
            const beyond = (highRow << ROW_SHIFT) | high;
            if (!scanBeam(sight, row, after, beyond)) return false;
          }
          last = wall - 1;
          high = wall + last;
          highError = highRow = row;
          break;
        }
        const start = (lowRow << ROW_SHIFT) | low;
        const before = (row << ROW_SHIFT) | (wall * 2 - 1);
        if (!scanBeam(sight, row + 1, start, before)) return false;
      } else if (cell > last) {
        return true;
      }
      first = cell;
      firstX = x;
      firstY = y;
      low = cell * 2 - 1;
      lowRow = row;
      lowError = 0 - row;
    }

    // Both edges go on to the next row, as lines do in Bresenham's algorithm.
    row++;
    lowError += low;
    if (lowError < lowRow) {
      firstX += aheadX;
      firstY += aheadY;
    } else {
      lowError -= lowRow * 2;
      first++;
      firstX -= aheadY;
      firstY += aheadX;
    }
    highError += high;
    if (highError > highRow) {
      highError -= highRow * 2;
      last++;
    }
  }
}

/** Whether a cell is in the disc and in the wedge. @inline */
function isLookedAt(
  limit: number,
  wedge: Wedge,
  row: number,
  cell: number,
): boolean {
  return (
    (row - cell) * (row - cell) + cell * cell <= limit &&
    (wedge === WHOLE_WEDGE || isInWedge(wedge, row, cell))
  );
}

function isInWedge(wedge: Wedge, row: number, cell: number): boolean {
  const place = cell * FAR_ROW * 2;
  return (
    place >= (wedge & LAST_DIRECTION) * row &&
    place <= (wedge >> WEDGE_SHIFT) * row
  );
}
