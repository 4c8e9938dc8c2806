/** The log of where a world has changed, so that light need be mended only there. */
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
