/** What can be seen from a cell: all round, or in a cone. */
import type { VisitCell } from "../circle/circle.js";
import { callCell, mayTakeAll } from "../circle/callbacks.js";
import { limitOf, wholeCell } from "../circle/measure.js";
import type { Side } from "../level/plan.js";
import { type Angle, QUARTER_TURN, TURN } from "../numbers/angle.js";
import type { Cell } from "../numbers/fixed.js";
import { clamp, imuldiv } from "../numbers/integer.js";
import { cos, sin } from "../numbers/trig.js";
import {
  FAR_ROW,
  LAST_DIRECTION,
  WEDGE_SHIFT,
  WHOLE_WEDGE,
  type Wedge,
  scanBeam,
  tooFarError,
  wedgeOf,
} from "./beam.js";

export type IsOpaque = (x: Cell, y: Cell) => boolean;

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
  visit(x, y);
  scanQuadrants(x, y, 0, 3, limit, WHOLE_WEDGE, isOpaque, visit);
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
    scanQuadrants(x, y, side, side, limit, wedgeOf(from, to), isOpaque, visit);
  }
}

/** Runs the shadowcaster with a game's callbacks, on the same wedge of each of some quadrants. */
function scanQuadrants(
  x: Cell,
  y: Cell,
  first: Side,
  last: Side,
  limit: number,
  wedge: Wedge,
  isOpaque: IsOpaque,
  visit: VisitCell,
): void {
  const map = mayTakeAll(isOpaque) ? isOpaque : undefined;
  const state = mayTakeAll(visit) ? visit : undefined;
  const ask = map ? callCell<boolean> : isOpaque;
  const report = state ? callCell<void> : visit;
  const low = wedge & LAST_DIRECTION;
  const high = wedge >> WEDGE_SHIFT;
  for (let side = first; side <= last; side++) {
    // prettier-ignore
    if (!scanBeam(x, y, side, limit, wedge, ask, map!, report, state!, 1, low, FAR_ROW, high, FAR_ROW)) {
      throw tooFarError();
    }
  }
}

/** Where an angle of less than a quarter turn from the axis passes `FAR_ROW`. */
function directionOf(angle: Angle): number {
  const aside = sin(angle);
  return imuldiv(aside, FAR_ROW * 2, aside + cos(angle));
}
