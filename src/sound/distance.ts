import { type Fixed, ONE, distance } from "../numbers/fixed.js";
import { imuldiv } from "../numbers/integer.js";
import { FULL_VOLUME, type Volume } from "./voice.js";

/** How loud something at a point is to a listener: full beside them, and silent from `range` on. With a `z`, the height between them counts too. */
export function volumeAt(
  listener: { readonly x: Fixed; readonly y: Fixed; readonly z?: Fixed },
  x: Fixed,
  y: Fixed,
  range: Fixed = 16 * ONE,
  z?: Fixed,
): Volume {
  if (range > 0 && range < ONE >> 4) {
    throw new RangeError(
      `a range is in 4096ths of a tile: write ${range} * ONE`,
    );
  }
  if (range > 1024 * ONE) return FULL_VOLUME;
  let away = distance((x - listener.x) | 0, (y - listener.y) | 0);
  if (z !== undefined) away = distance(away, (z - (listener.z ?? z)) | 0);
  const nearness = (range | 0) - away;
  if (nearness <= 0) return 0;
  // Squared, since the ear hears an even fall as a sudden one at the end.
  return imuldiv(FULL_VOLUME, imuldiv(nearness, nearness, range), range);
}
