/**
 * The rule for roofs. Seen from under the open sky, a cell whose top gap has a
 * ceiling is a solid block from there up to its eaves, and is open above them.
 * On that roof, the eaves stand for both the floor and the height of the walls.
 * Bodies do not walk there: a roof to stand on is a slab.
 */
import type { Fixed } from "../numbers/fixed.js";
import { max } from "../numbers/integer.js";

/** `skyline` is the height of the walls in the open gap, or of the roof, that a ray comes from. */
export function eavesOf(skyline: Fixed, ceiling: Fixed): Fixed {
  return max(skyline, ceiling);
}

/**
 * Whether a gap that has a ceiling is solid to a ray that comes from a roof. It is
 * part of the same building, unless it is an upper storey that opens on that roof.
 */
export function isUnderRoof(
  eaves: Fixed,
  floor: Fixed,
  isStacked: boolean,
): boolean {
  return !isStacked || floor < eaves;
}
