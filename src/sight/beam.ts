/**
 * Shadow casting over one quadrant; docs/sight.md has the picture.
 *
 * Row n is the diagonal of cells n steps from the eye, numbered from 0 on the
 * axis ahead to n on the axis to its right. A square cell hides exactly its own
 * stretch of that diagonal, and two walls that meet at a point are neighbours
 * in it, so nothing passes between them.
 */
import type { VisitCell } from "../circle/circle.js";
import type { Cell } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";

export type IsOpaque = (x: Cell, y: Cell) => boolean;

/** Asked before each row, with its number of cells. True puts the beam off. */
export type Postpone = (
  cells: number,
  row: number,
  low: number,
  lowRow: number,
  high: number,
  highRow: number,
) => boolean;

/** A direction in a quadrant is given by where it passes this row, in half cells. */
export const FAR_ROW = 1 << 14;

/** Just short of the axis to the right, whose cells the next quadrant reports. */
export const LAST_DIRECTION = FAR_ROW * 2 - 1;

/** The most that |dx| + |dy| may come to. */
export const MAX_SIGHT_STEPS: Cell = FAR_ROW - 1;

/** The directions in which the centre of a wall must lie for it to be reported. */
export function wedgeOf(from: number, to: number): number {
  return from | (to << 15);
}

export const WHOLE_WEDGE = wedgeOf(0, LAST_DIRECTION);

export function tooFarError(): RangeError {
  return new RangeError(
    `sight may go at most ${MAX_SIGHT_STEPS} steps, across and down together`,
  );
}

/**
 * Follows a beam outward from `row`, over the cells with dx² + dy² ≤ `limit`.
 * Its edges pass `low` half cells along row `lowRow`, and `high` along
 * `highRow`. Up to row `plain`, neither `limit` nor `postpone` is consulted.
 *
 * Where walls split the beam, it calls itself for the narrower part, so calls
 * nest only as deep as the logarithm of the radius. It is one long function
 * because on XS a call costs as much as testing a cell, and most rows have few.
 */
export function scanBeam(
  eyeX: Cell,
  eyeY: Cell,
  aheadX: number,
  aheadY: number,
  limit: number,
  plain: number,
  wedge: number,
  isOpaque: IsOpaque,
  visit: VisitCell,
  postpone: Postpone | undefined,
  row: number,
  low: number,
  lowRow: number,
  high: number,
  highRow: number,
): void {
  // The cells that the edges are in, and how far past those cells' centres they pass.
  let first = (idiv(row * low, lowRow) + 1) >> 1;
  let last = (idiv(row * high - 1, highRow) + 1) >> 1;
  let lowError = row * low - 2 * first * lowRow;
  let highError = row * high - 2 * last * highRow;

  const stepX = 0 - aheadY - aheadX;
  const stepY = aheadX - aheadY;
  let firstX = eyeX + row * aheadX + first * stepX;
  let firstY = eyeY + row * aheadY + first * stepY;
  let x: Cell, y: Cell, cell: number, wall: number;

  for (;;) {
    if (row > plain) {
      // A cell outside the disc ends the beam as a wall does, unseen.
      while ((row - first) * (row - first) + first * first > limit) {
        if (first === last) return;
        low = ++first * 2 - 1;
        lowError = 0 - (lowRow = row);
        firstX += stepX;
        firstY += stepY;
      }
      while ((row - last) * (row - last) + last * last > limit) {
        high = last-- * 2 - 1;
        highError = highRow = row;
      }
      if (row > MAX_SIGHT_STEPS) throw tooFarError();
      if (postpone?.(last - first + 1, row, low, lowRow, high, highRow)) return;
    }

    cell = first;
    // Each turn takes a run of floor, if there is one, and then a run of wall.
    runs: for (
      let open = !isOpaque((x = firstX), (y = firstY));
      ;
      open = true
    ) {
      if (open) {
        do {
          if (cell === last) {
            if (highError >= 0 && (cell > first || lowError <= 0)) visit(x, y);
            break runs;
          }
          if (cell++ > first || lowError <= 0) visit(x, y);
        } while (!isOpaque((x += stepX), (y += stepY)));
      }

      wall = cell;
      do {
        if (wedge === WHOLE_WEDGE ? cell < row : inWedge(wedge, row, cell)) {
          visit(x, y);
        }
        // Behind the join of two walls, a third is the corner of a room.
        if (
          cell > wall &&
          (row + 1 - cell) * (row + 1 - cell) + cell * cell <= limit &&
          (wedge === WHOLE_WEDGE || inWedge(wedge, row + 1, cell)) &&
          isOpaque(x + aheadX, y + aheadY)
        ) {
          visit(x + aheadX, y + aheadY);
        }
      } while (cell++ < last && isOpaque((x += stepX), (y += stepY)));

      if (wall > first) {
        if (cell > last || wall + wall > first + last + 1) {
          if (cell <= last) {
            // prettier-ignore
            scanBeam(eyeX, eyeY, aheadX, aheadY, limit, plain, wedge, isOpaque, visit, postpone, row, cell * 2 - 1, row, high, highRow);
          }
          last = wall - 1;
          high = wall + last;
          highError = highRow = row;
          break;
        }
        // prettier-ignore
        scanBeam(eyeX, eyeY, aheadX, aheadY, limit, plain, wedge, isOpaque, visit, postpone, row + 1, low, lowRow, wall * 2 - 1, row);
      } else if (cell > last) {
        return;
      }
      first = cell;
      firstX = x;
      firstY = y;
      low = cell * 2 - 1;
      lowError = 0 - (lowRow = row);
    }

    row++;
    if ((lowError += low) < lowRow) {
      firstX += aheadX;
      firstY += aheadY;
    } else {
      lowError -= lowRow * 2;
      first++;
      firstX -= aheadY;
      firstY += aheadX;
    }
    if ((highError += high) > highRow) {
      highError -= highRow * 2;
      last++;
    }
  }
}

function inWedge(wedge: number, row: number, cell: number): boolean {
  const place = cell * FAR_ROW * 2;
  return (
    place >= (wedge & LAST_DIRECTION) * row && place <= (wedge >> 15) * row
  );
}
