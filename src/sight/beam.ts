/**
 * Shadow casting over one quadrant; docs/circle.md has the picture.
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
export const WEDGE_SHIFT = 15;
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
 * Follows a beam outward, row by row. False if it goes past `MAX_SIGHT_STEPS`.
 * Kernels and `fieldOfView` share it.
 *
 * Where walls split the beam, it calls itself for the narrower part, so calls
 * nest only as deep as the logarithm of the radius. It is one long function
 * because on XS a call costs as much as testing a cell. It takes no record,
 * because `fieldOfView` may not allocate one, and a preloaded module can keep none.
 *
 * @param side The axis ahead.
 * @param limit Only cells with dx² + dy² up to this are looked at.
 * @param wedge A wall is visited only if its centre is in this.
 * @param map Handed to `isOpaque`.
 * @param state Handed to `visit`.
 * @param row The row to start from.
 * @param low The edge nearer the axis passes this many half cells along `lowRow`.
 * @param high The other edge passes this many half cells along `highRow`.
 */
export function scanBeam<Map, State>(
  eyeX: Cell,
  eyeY: Cell,
  side: Side,
  limit: number,
  wedge: Wedge,
  isOpaque: (x: Cell, y: Cell, map: Map) => boolean,
  map: Map,
  visit: (x: Cell, y: Cell, state: State) => void,
  state: State,
  row: number,
  low: number,
  lowRow: number,
  high: number,
  highRow: number,
): boolean {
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
    for (let isFloor = !isOpaque(x, y, map); ; isFloor = true) {
      if (isFloor) {
        // Floor is seen if its centre is between the edges.
        while (cell < last) {
          if (cell++ > first || lowError <= 0) visit(x, y, state);
          x += stepX;
          y += stepY;
          if (isOpaque(x, y, map)) {
            isFloor = false;
            break;
          }
        }
        if (isFloor) {
          if (highError >= 0 && (cell > first || lowError <= 0)) {
            visit(x, y, state);
          }
          break;
        }
      }

      wall = cell;
      do {
        if (wedge === WHOLE_WEDGE ? cell < row : isInWedge(wedge, row, cell)) {
          visit(x, y, state);
        }
        // Behind the join of two walls, a third is the corner of a room.
        if (
          cell > wall &&
          (row + 1 - cell) * (row + 1 - cell) + cell * cell <= limit &&
          (wedge === WHOLE_WEDGE || isInWedge(wedge, row + 1, cell)) &&
          isOpaque(x + aheadX, y + aheadY, map)
        ) {
          visit(x + aheadX, y + aheadY, state);
        }
        x += stepX;
        y += stepY;
      } while (++cell <= last && isOpaque(x, y, map));

      if (wall > first) {
        if (cell > last || wall + wall > first + last + 1) {
          // The part before the walls is the wider, and goes on here.
          // prettier-ignore
          if (cell <= last && !scanBeam(eyeX, eyeY, side, limit, wedge, isOpaque, map, visit, state, row, cell * 2 - 1, row, high, highRow)) return false;
          last = wall - 1;
          high = wall + last;
          highError = highRow = row;
          break;
        }
        // prettier-ignore
        if (!scanBeam(eyeX, eyeY, side, limit, wedge, isOpaque, map, visit, state, row + 1, low, lowRow, wall * 2 - 1, row)) return false;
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

function isInWedge(wedge: Wedge, row: number, cell: number): boolean {
  const place = cell * FAR_ROW * 2;
  return (
    place >= (wedge & LAST_DIRECTION) * row &&
    place <= (wedge >> WEDGE_SHIFT) * row
  );
}
