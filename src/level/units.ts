/**
 * Checks of the numbers that a game passes. The usual slip is to give tiles where
 * a `Fixed` belongs, such as 0.5 for `ONE / 2`. That is refused only where no game
 * could mean it or come to it by a sum; any other fraction is cut off.
 */
import type { Angle } from "../numbers/angle.js";
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, clamp } from "../numbers/integer.js";
import type { Level } from "./level.js";
import { TINY_EXTENT, type Texture, TileKind } from "./plan.js";

/** No height or lift is meant to be this small. */
const TINY_LENGTH: Fixed = ONE >> 8;

/** Farther than any line in the largest level. */
export const ANY_RANGE: Fixed = 1024 * ONE;

export function notFixed(what: string, value: unknown): RangeError {
  return new RangeError(
    `${what} must be a Fixed, in 4096ths of a tile, not ${value}: use toFixed(tiles)`,
  );
}

/** Throws a RangeError for what is not a number: an array would store it as 0. @forScript */
export function checkNumber(what: string, value: unknown): void {
  if (!Number.isFinite(value)) {
    throw new RangeError(`${what} must be a number, not ${value}`);
  }
}

/** A texture's number. Its name is a slip: that would be cut to 0, which is no picture. */
export function wholeTexture(value: Texture = 0): Texture {
  if (typeof value !== "string") return value | 0;
  throw new RangeError(
    `a texture is a number, and not a name: use pack.texture("${value}")`,
  );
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
  if (length !== 0 && abs(length) < TINY_LENGTH) throw notFixed(what, length);
}

/**
 * Throws a RangeError for a place that is not two numbers, or that would be on
 * the map if it were in tiles: as a `Fixed`, that is the map's very corner.
 */
export function checkPlace(
  what: string,
  x: Fixed,
  y: Fixed,
  map: { readonly width: Cell; readonly height: Cell },
): void {
  if (!Number.isFinite(x)) throw notFixed(`${what}'s x`, x);
  if (!Number.isFinite(y)) throw notFixed(`${what}'s y`, y);
  if (x >= 0 && y >= 0 && x + y > 0 && x < map.width && y < map.height) {
    throw notFixed(`${what}'s place`, `(${x}, ${y})`);
  }
}

/** As `checkPlace`, in play: there a shot may truly end in the map's corner, if that is open. */
export function checkPoint(level: Level, x: Fixed, y: Fixed): void {
  const isWhole = (x | 0) === x && (y | 0) === y;
  if (isWhole && (x >= level.width || y >= level.height)) return;
  if (isWhole && level.kindAt(0, 0) !== TileKind.Wall) return;
  checkPlace("a point", x, y, level);
}

/** A step, a slope or a coordinate, which may be as small as it likes: a whole number within `ANY_RANGE`. */
export function offsetOf(what: string, value: Fixed): Fixed {
  if (value <= ANY_RANGE && value >= 0 - ANY_RANGE) return value | 0;
  if (!(value > 0 || value < 0)) throw notFixed(what, value);
  return clamp(value, 0 - ANY_RANGE, ANY_RANGE);
}

/** As `offsetOf`; but a speed that would be cut to nothing is a slip. */
export function speedOf(what: string, value: Fixed): Fixed {
  if (value >= 1 && value <= ANY_RANGE) return value | 0;
  const speed = offsetOf(what, value);
  if (speed === 0 && value !== 0) throw notFixed(what, value);
  return speed;
}

/** As `offsetOf`; but a small fraction is a slip. */
export function liftOf(what: string, value: Fixed): Fixed {
  if (value === 0) return 0;
  const lift = offsetOf(what, value);
  if (lift !== value && abs(lift) < TINY_LENGTH) throw notFixed(what, value);
  return lift;
}

/** A size or a range, for which a small whole number is also a slip. Less than 0 is 0. */
export function extentOf(what: string, value: Fixed): Fixed {
  if (value >= TINY_EXTENT) return value < ANY_RANGE ? value | 0 : ANY_RANGE;
  if (value <= 0) return 0;
  throw notFixed(what, value);
}

/** A share of something, from none at 0 to all at `ONE`. A fraction, or 1 for all, is a slip. */
export function shareOf(what: string, value: Fixed): Fixed {
  if (value === 0 || (value > 1 && value <= ONE)) return value | 0;
  throw new RangeError(
    `${what} must be a share of ONE, such as ONE >> 1 for half, not ${value}`,
  );
}

/** A narrower cone is a number of degrees. */
export const NARROWEST_CONE: Angle = 361;

export function checkAngle(angle: Angle): void {
  if ((angle | 0) === angle || Number.isFinite(angle)) return;
  throw new RangeError(`an angle must be in 65,536ths of a turn, not ${angle}`);
}

/** `extentOf` for a kernel's range, which is whole already. */
export function rangeOf(range: Fixed): Fixed {
  if (range > 0 && range < TINY_EXTENT) {
    throw new RangeError(
      `a range must be a Fixed, in 4096ths of a tile, not ${range}: use toFixed(tiles)`,
    );
  }
  return clamp(range, 0, ANY_RANGE);
}
