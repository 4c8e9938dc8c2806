import type { Side } from "../level/plan.js";
import type { Cell, Fixed } from "../numbers/fixed.js";

/** The part of a cell that a ray meets. A wall, riser, lintel or door is a `Side`. A ray that passes over a wall is lost in the `Sky`. */
export const Part = Object.freeze({ Side: 0, Floor: 1, Ceiling: 2, Sky: 3 });
export type Part = number;

/** Where a ray ended. Make one at the start, and pass it in to be filled. */
export class Hit {
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
  /** The cell that was hit: −1, or the width or height, at the map's edge. */
  cellX: Cell = 0;
  cellY: Cell = 0;
  part: Part = Part.Side;
  side: Side = 0;
  /** The length of the ray, as the map shows it. */
  distance: Fixed = 0;
}
