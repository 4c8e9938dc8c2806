/** What a centre and a radius mean in whole cells. Integers make no double here. */
import type { Cell } from "../numbers/fixed.js";

/** The largest radius that can be walked: its square is still exact in a double. */
export const MAX_RADIUS: Cell = 1 << 26;

/** The cell that a coordinate in tiles is in; NaN if it is not finite. */
export function wholeCell(tiles: number): Cell {
  if ((tiles | 0) === tiles) return tiles | 0;
  return Number.isFinite(tiles) ? Math.floor(tiles) : NaN;
}

/** The greatest dx² + dy² within a radius; −1, so that nothing is, if it is negative or NaN. */
export function limitOf(radius: number): number {
  if (!(radius >= 0)) return -1;
  const square = radius * radius;
  return square <= 0x7fffffff ? square | 0 : Math.floor(square);
}

/**
 * How far the row at `offset` from the centre reaches to each side, but no more
 * than `most`; −1 if the row is outside. It finds one bit at a time.
 */
export function reachOf(limit: number, offset: Cell, most: Cell): Cell {
  const room = limit - offset * offset;
  if (room < 0) return -1;
  if (most * most <= room) return most;
  let reach = 0;
  let bit = most < MAX_RADIUS ? 1 << (31 - Math.clz32(most)) : MAX_RADIUS;
  for (; bit > 0; bit >>= 1) {
    if ((reach + bit) * (reach + bit) <= room) reach += bit;
  }
  return reach;
}

export function radiusError(radius: number): RangeError {
  return new RangeError(
    `a circle's radius must be at most ${MAX_RADIUS}, not ${radius}`,
  );
}
