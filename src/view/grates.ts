/** The list of the grates that a cast passes. Each has one place in it, so it cannot fill up. */
import { LINK_MASK, LINK_SHIFT } from "../level/layout.js";
import { type Cell, FIXED_BITS, type Pixel } from "../numbers/fixed.js";
import { abs, max, min } from "../numbers/integer.js";
import {
  COLUMNS_END_SHIFT,
  GrateField,
  SPAN_BOX,
  SPAN_END,
  type Scene,
} from "./scene.js";

/** Above the bits of an edge. */
const STEPS_SHIFT = 19;

/**
 * Notes that some columns pass the grate in a cell. A ray takes one step from
 * each cell to the next, and never one back, so the number of steps from the
 * eye puts the grates in the right order for every column.
 */
export function addGrate(
  scene: Scene,
  edge: number,
  x: Cell,
  y: Cell,
  from: Pixel,
  to: Pixel,
): void {
  const { grates } = scene;
  const steps =
    abs(x - (scene.x >> FIXED_BITS)) + abs(y - (scene.y >> FIXED_BITS));
  const order = (steps << STEPS_SHIFT) | edge;
  const end = scene.grateCount * GrateField.Words;
  let at = end;
  while (at > 0 && grates[at - GrateField.Words] <= order) {
    at -= GrateField.Words;
  }
  if (at < end && grates[at] === order) {
    const columns = grates[at + GrateField.Columns];
    from = min(from, columns & SPAN_END);
    to = max(to, columns >> COLUMNS_END_SHIFT);
  } else {
    for (let i = end - 1; i >= at; i--)
      grates[i + GrateField.Words] = grates[i];
    grates[at] = order;
    scene.grateCount++;
  }
  grates[at + GrateField.Columns] = from | (to << COLUMNS_END_SHIFT);
}

/** The face of the grate whose words start at `at`, for `readFace`. */
export function grateSpan(scene: Scene, at: number): number {
  return SPAN_BOX | ((scene.grates[at] & LINK_MASK) << LINK_SHIFT);
}
