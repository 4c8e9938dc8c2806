/** Sight between two cells, on the rows of beam.ts. */
import { wholeCell } from "../circle/measure.js";
import type { Cell } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import { MAX_SIGHT_STEPS, tooFarError } from "./beam.js";
import type { IsOpaque } from "./field.js";

/** Whether `fieldOfView` from the first cell, with radius enough, visits the second. */
export function lineOfSight(
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  isOpaque: IsOpaque,
): boolean {
  const x = wholeCell(x0);
  const y = wholeCell(y0);
  const dx = wholeCell(x1) - x;
  const dy = wholeCell(y1) - y;
  if (dx !== dx || dy !== dy) return false;
  const stepX = dx < 0 ? -1 : 1;
  const stepY = dy < 0 ? -1 : 1;
  const across = dx < 0 ? 0 - dx : dx;
  const down = dy < 0 ? 0 - dy : dy;
  if (across + down > MAX_SIGHT_STEPS) throw tooFarError();
  return (
    seesCentre(x, y, stepX, stepY, across, down, isOpaque) ||
    (across > 0 &&
      down > 0 &&
      !!isOpaque(x + dx, y + dy) &&
      seesWall(x, y, stepX, stepY, across + down, down, isOpaque))
  );
}

/** The line from centre to centre may graze corners on one of its sides, but not on both. */
function seesCentre(
  x: Cell,
  y: Cell,
  stepX: number,
  stepY: number,
  across: Cell,
  down: Cell,
  isOpaque: IsOpaque,
): boolean {
  let grazed = 0;
  // Below zero while the next line of x is nearer than that of y.
  let error = down - across;
  for (let steps = across + down - 1; steps > 0; steps--) {
    if (error < 0) {
      x += stepX;
      error += down + down;
    } else if (error > 0) {
      y += stepY;
      error -= across + across;
    } else {
      if (isOpaque(x + stepX, y)) grazed |= 1;
      if (isOpaque(x, y + stepY)) grazed |= 2;
      if (grazed === 3) return false;
      x += stepX;
      error += down + down;
      continue;
    }
    if (isOpaque(x, y)) return false;
  }
  return true;
}

/** Narrows a beam as wide as the wall. It touches at most two cells of a row, so it never splits. */
function seesWall(
  x: Cell,
  y: Cell,
  stepX: number,
  stepY: number,
  wallRow: number,
  wall: number,
  isOpaque: IsOpaque,
): boolean {
  let low = wall + wall - 1;
  let high = low + 2;
  let lowRow = wallRow;
  let highRow = wallRow;
  for (let row = 1; row < wallRow; row++) {
    const first = (idiv(row * low, lowRow) + 1) >> 1;
    const last = (idiv(row * high - 1, highRow) + 1) >> 1;
    const lowBlocked = isOpaque(x + (row - first) * stepX, y + first * stepY);
    if (first === last) {
      if (lowBlocked) return false;
    } else if (isOpaque(x + (row - last) * stepX, y + last * stepY)) {
      // Just behind the join of two walls, it is the corner of a room.
      if (lowBlocked) return row === wallRow - 1;
      high = last + last - 1;
      highRow = row;
    } else if (lowBlocked) {
      low = last + last - 1;
      lowRow = row;
    }
  }
  return true;
}
