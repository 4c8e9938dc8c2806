import type { Side } from "../level/plan.js";
import type { Cell, Fixed } from "../numbers/fixed.js";

/** Where a ray ended. Make one at the start, and pass it in to be filled. */
export class Hit {
  x: Fixed = 0;
  y: Fixed = 0;
  /** The cell that was hit: −1, or the width or height, at the map's edge. */
  cellX: Cell = 0;
  cellY: Cell = 0;
  side: Side = 0;
  /** The length of the ray. */
  distance: Fixed = 0;
}
