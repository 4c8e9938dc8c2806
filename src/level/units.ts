/** Checks of the numbers that a game passes, which catch tiles given where a `Fixed` belongs. */
import type { Cell, Fixed } from "../numbers/fixed.js";
import { ONE } from "../numbers/fixed.js";
import type { Point } from "./plan.js";

/** A length this small is under a 256th of a tile: it was surely meant in tiles. */
const MEANT_IN_TILES = 16;

/** Farther than any line in the largest level. */
export const ANY_RANGE: Fixed = 1024 * ONE;

export function notFixed(what: string, value: unknown): RangeError {
  return new RangeError(
    `${what} must be a Fixed, in 4096ths of a tile, not ${value}: use toFixed(tiles)`,
  );
}

/** Throws a RangeError for what is not a number: an array would store it as 0. */
export function checkNumber(what: string, value: unknown): void {
  if (!Number.isFinite(value)) {
    throw new RangeError(`${what} must be a number, not ${value}`);
  }
}

/** Throws a RangeError unless a length is from `low` to `high`, and not too small to be meant. */
export function checkLength(
  what: string,
  length: Fixed,
  low: Fixed,
  high: Fixed,
): void {
  if (typeof length !== "number" || !(length >= low && length <= high)) {
    throw new RangeError(
      `${what} must be a Fixed from ${low / ONE} to ${high / ONE} tiles (${low} to ${high}), not ${length}`,
    );
  }
  if (length !== 0 && length <= MEANT_IN_TILES && length >= -MEANT_IN_TILES) {
    throw notFixed(what, length);
  }
}

/**
 * Throws a RangeError for a place that is not two numbers, or that would be on
 * the map if it were in tiles: as a `Fixed`, that is the map's very corner.
 */
export function checkPoint(
  what: string,
  { x, y }: Point,
  width: Cell,
  height: Cell,
): void {
  if (!Number.isFinite(x)) checkNumber(`${what}'s x`, x);
  if (!Number.isFinite(y)) checkNumber(`${what}'s y`, y);
  if (x >= 0 && y >= 0 && x + y > 0 && x < width && y < height) {
    throw notFixed(`${what}'s place`, `(${x}, ${y})`);
  }
}
