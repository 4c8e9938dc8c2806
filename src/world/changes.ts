/** The log of where a world has changed, so that light and ways need be mended only there. */
import type { Cell } from "../numbers/fixed.js";
import type { World } from "./world.js";

/** Change number n is at `(n % LOGGED_CHANGES) * 4` in `World.changed`. */
export const LOGGED_CHANGES = 16;

/** Counts a change to a box of cells, all four sides included. @kernel */
export function noteChange(
  world: World,
  left: Cell,
  top: Cell,
  right: Cell,
  bottom: Cell,
): void {
  const { changed } = world;
  const at = (world.changes & (LOGGED_CHANGES - 1)) * 4;
  changed[at] = left;
  changed[at + 1] = top;
  changed[at + 2] = right;
  changed[at + 3] = bottom;
  world.changes = (world.changes + 1) | 0;
}

/** Whether a box of cells may have changed since `world.changes` was `since`. */
export function hasChangedIn(
  world: World,
  since: number,
  left: Cell,
  top: Cell,
  right: Cell,
  bottom: Cell,
): boolean {
  const { changed } = world;
  const count = (world.changes - since) | 0;
  if (count < 0 || count > LOGGED_CHANGES) return true;
  for (let i = 0; i < count; i++) {
    const at = ((since + i) & (LOGGED_CHANGES - 1)) * 4;
    const isApart =
      changed[at] > right ||
      changed[at + 1] > bottom ||
      changed[at + 2] < left ||
      changed[at + 3] < top;
    if (!isApart) return true;
  }
  return false;
}

/** The same, within `radius` of a cell along both axes. */
export function hasChangedNear(
  world: World,
  since: number,
  x: Cell,
  y: Cell,
  radius: Cell,
): boolean {
  const left = x - radius;
  return hasChangedIn(world, since, left, y - radius, x + radius, y + radius);
}
