/** What can be seen from a cell: all round, or in a cone. */
import type { VisitCell } from "../circle/circle.js";
import { limitOf, wholeCell } from "../circle/measure.js";
import { STEP_X, STEP_Y } from "../level/plan.js";
import { type Angle, QUARTER_TURN, TURN } from "../numbers/angle.js";
import { clamp, imuldiv } from "../numbers/integer.js";
import { cos, sin } from "../numbers/trig.js";
import {
  type IsOpaque,
  FAR_ROW,
  LAST_DIRECTION,
  MAX_SIGHT_STEPS,
  WHOLE_WEDGE,
  scanBeam,
  wedgeOf,
} from "./beam.js";

/**
 * Visits once each cell of a disc that can be seen from its centre: floor whose
 * centre is in sight, walls of which any part is, and the corners of rooms.
 * If floor cell A sees B, then B sees A.
 */
export function fieldOfView(
  x: number,
  y: number,
  radius: number,
  isOpaque: IsOpaque,
  visit: VisitCell,
): void {
  x = wholeCell(x);
  y = wholeCell(y);
  const limit = limitOf(radius);
  if (limit < 0 || x !== x || y !== y) return;
  const plain = radius < MAX_SIGHT_STEPS ? radius | 0 : MAX_SIGHT_STEPS;
  visit(x, y);
  for (let side = 0; side < 4; side++) {
    // prettier-ignore
    scanBeam(x, y, STEP_X[side], STEP_Y[side], limit, plain, WHOLE_WEDGE, isOpaque, visit, undefined, 1, 0, 1, LAST_DIRECTION, FAR_ROW);
  }
}

/**
 * As `fieldOfView`, but only the eye's own cell and those whose centres lie in
 * a cone, edges included. `spread` is its whole width: `TURN` is all round.
 * A wall that shows only outside the cone is left out.
 */
export function fieldOfViewCone(
  x: number,
  y: number,
  radius: number,
  facing: Angle,
  spread: Angle,
  isOpaque: IsOpaque,
  visit: VisitCell,
): void {
  if (spread >= TURN) return fieldOfView(x, y, radius, isOpaque, visit);
  x = wholeCell(x);
  y = wholeCell(y);
  const limit = limitOf(radius);
  if (limit < 0 || x !== x || y !== y || !(spread >= 0)) return;
  const plain = radius < MAX_SIGHT_STEPS ? radius | 0 : MAX_SIGHT_STEPS;
  visit(x, y);

  // The cone may start in a quadrant, go round, and end in the same one.
  const start = (facing - (spread >> 1)) & (TURN - 1);
  const end = start + (spread & ~1);
  const firstAxis = start & ~(QUARTER_TURN - 1);
  // One unit wider each way, so that a cell on the very edge has some beam to be seen by.
  const opening = clamp(directionOf(start - firstAxis) - 1, 0, LAST_DIRECTION);
  for (let axis = firstAxis; axis <= end; axis += QUARTER_TURN) {
    const from = axis === firstAxis ? opening : 0;
    let to =
      end - axis < QUARTER_TURN ? directionOf(end - axis) + 1 : LAST_DIRECTION;
    if (axis === firstAxis + TURN && to >= opening) to = opening - 1;
    if (to <= from) continue;
    const side = (axis >> 14) & 3;
    // prettier-ignore
    scanBeam(x, y, STEP_X[side], STEP_Y[side], limit, plain, wedgeOf(from, to), isOpaque, visit, undefined, 1, from, FAR_ROW, to, FAR_ROW);
  }
}

/** Where an angle of less than a quarter turn from the axis passes `FAR_ROW`. */
function directionOf(angle: Angle): number {
  const aside = sin(angle);
  return imuldiv(aside, FAR_ROW * 2, aside + cos(angle));
}
