/**
 * Checks the lengths that a game passes in. The usual slip is to give one in
 * tiles, such as 0.5 for `ONE / 2`; a fraction of a larger length is rounded.
 */
import type { Level } from "../level/level.js";
import { TileKind } from "../level/plan.js";
import { ANY_RANGE, notFixed } from "../level/units.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";

/** No size or range is meant to be under a 64th of a tile. */
const TINY: Fixed = ONE >> 6;

/** A length of either sign, as a whole number no farther than `ANY_RANGE`. */
export function lengthOf(what: string, value: Fixed): Fixed {
  if ((value | 0) === value && value <= ANY_RANGE && value >= -ANY_RANGE)
    return value;
  if (!(value >= TINY || value <= -TINY)) throw notFixed(what, value);
  return Math.round(clamp(value, -ANY_RANGE, ANY_RANGE)) | 0;
}

/** A size or a range, for which a small whole number is also a slip. */
export function extentOf(what: string, value: Fixed): Fixed {
  if ((value | 0) === value && value >= TINY && value <= ANY_RANGE)
    return value;
  if (value <= 0) return 0;
  if (value >= TINY) return lengthOf(what, value);
  throw notFixed(what, value);
}

/** Throws unless a point is finite, and cannot be one that was given in tiles. */
export function checkPlace(level: Level, x: Fixed, y: Fixed): void {
  const isWhole = (x | 0) === x && (y | 0) === y;
  if (isWhole && (x > level.width || y > level.height)) return;
  const isInTiles =
    x > 0 &&
    y > 0 &&
    x <= level.width &&
    y <= level.height &&
    (!isWhole || level.kindAt(0, 0) === TileKind.Wall);
  if (isInTiles || !Number.isFinite(x) || !Number.isFinite(y)) {
    throw notFixed("a place", `(${x}, ${y})`);
  }
}
