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

export const WEDGE_BITS = 14;
export const WEDGE_ONE = 1 << WEDGE_BITS;

/** The most that |dx| + |dy| may come to, so that products of rows fit 31 bits. */
export const MAX_SIGHT_STEPS: Cell = WEDGE_ONE;

/**
 * The directions in which cells are reported, both included, as 16,384ths of
 * the way along a row.
 */
export function wedgeOf(from: number, to: number): number {
  return from | (to << 16);
}

/** All but the axis to the right, which the next quadrant reports. */
export const WHOLE_WEDGE = wedgeOf(0, WEDGE_ONE - 1);

export function tooFarError(): RangeError {
  return new RangeError(
    `sight may go at most ${MAX_SIGHT_STEPS} steps, across and down together`,
  );
}

/**
 * Follows a beam outward from `row`. Its edges pass `low` half cells along row
 * `lowRow`, and `high` along `highRow`: a whole quadrant is 0, 1, 2, 1.
 *
 * Where walls split the beam, this call keeps the middle part, and calls itself
 * for the others. Each is less than half as wide, so calls nest only as deep as
 * the logarithm of the radius.
 */
export function scanBeam(
  eyeX: Cell,
  eyeY: Cell,
  aheadX: number,
  aheadY: number,
  limit: number,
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
  const stepX = 0 - aheadY - aheadX;
  const stepY = aheadX - aheadY;
  for (; row <= MAX_SIGHT_STEPS; row++) {
    // The cells that the beam touches.
    let first = (idiv(row * low, lowRow) + 1) >> 1;
    let last = (idiv(row * high - 1, highRow) + 1) >> 1;
    if (row * row > limit) {
      while ((row - first) * (row - first) + first * first > limit) {
        if (++first > last) return;
        low = first + first - 1;
        lowRow = row;
      }
      while ((row - last) * (row - last) + last * last > limit) {
        high = last + last - 1;
        highRow = row;
        last--;
      }
    }

    // Those to report. Nothing more than a cell outside them can hide them.
    let wallFrom = 0;
    let wallTo = row - 1;
    if (wedge !== WHOLE_WEDGE) {
      wallFrom = ((wedge & 0xffff) * row + WEDGE_ONE - 1) >> WEDGE_BITS;
      wallTo = ((wedge >> 16) * row) >> WEDGE_BITS;
      if (first < wallFrom - 1) first = wallFrom - 1;
      if (last > wallTo + 1) last = wallTo + 1;
    }
    if (postpone?.(last - first + 1, row, low, lowRow, high, highRow)) return;

    // A floor cell counts only if its centre is in the beam.
    let from = (first + first) * lowRow < row * low ? first + 1 : first;
    let to = (last + last) * highRow > row * high ? last - 1 : last;
    if (from < wallFrom) from = wallFrom;
    if (to > wallTo) to = wallTo;

    let x = eyeX + row * aheadX + first * stepX;
    let y = eyeY + row * aheadY + first * stepY;
    let keptStart = 0;
    let keptEnd = 0;
    for (let cell = first; cell <= last; cell++, x += stepX, y += stepY) {
      let start = cell;
      while (!isOpaque(x, y)) {
        if (cell >= from && cell <= to) visit(x, y);
        if (++cell > last) break;
        x += stepX;
        y += stepY;
      }
      if (cell <= last && cell >= wallFrom && cell <= wallTo) visit(x, y);

      if (cell === start) {
        // Two walls meet here. A third behind the join is the corner of a room.
        if (
          cell > first &&
          isReported(row + 1, cell, limit, wedge) &&
          isOpaque(x + aheadX, y + aheadY)
        ) {
          visit(x + aheadX, y + aheadY);
        }
      } else if (keptEnd === 0) {
        keptStart = start;
        keptEnd = cell;
      } else {
        let end = cell;
        if (start + start - 2 <= first + last) {
          end = keptEnd;
          keptEnd = cell;
          const earlier = keptStart;
          keptStart = start;
          start = earlier;
        }
        scanBeam(
          eyeX,
          eyeY,
          aheadX,
          aheadY,
          limit,
          wedge,
          isOpaque,
          visit,
          postpone,
          row + 1,
          start > first ? start + start - 1 : low,
          start > first ? row : lowRow,
          end > last ? high : end + end - 1,
          end > last ? highRow : row,
        );
      }
    }

    if (keptEnd === 0) return;
    if (keptStart > first) {
      low = keptStart + keptStart - 1;
      lowRow = row;
    }
    if (keptEnd <= last) {
      high = keptEnd + keptEnd - 1;
      highRow = row;
    }
  }
  throw tooFarError();
}

function isReported(
  row: number,
  cell: number,
  limit: number,
  wedge: number,
): boolean {
  return (
    (row - cell) * (row - cell) + cell * cell <= limit &&
    cell << WEDGE_BITS >= (wedge & 0xffff) * row &&
    cell << WEDGE_BITS <= (wedge >> 16) * row
  );
}
