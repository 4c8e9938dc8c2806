/** What can be seen from a cell: all round, or in a cone. */
import type { VisitCell } from "../circle/circle.js";
import { limitOf, wholeCell } from "../circle/measure.js";
import { type Angle, QUARTER_TURN, TURN } from "../numbers/angle.js";
import type { Cell } from "../numbers/fixed.js";
import { clamp, imuldiv } from "../numbers/integer.js";
import { type Spare, borrow, giveBack } from "../numbers/spare.js";
import { cos, sin } from "../numbers/trig.js";
import {
  FAR_ROW,
  LAST_DIRECTION,
  type Sight,
  WHOLE_WEDGE,
  scanQuadrant,
  tooFarError,
  wedgeOf,
} from "./beam.js";

/** Whether a cell stops sight. It may be asked about a cell just outside the map. @inline */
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
  const sight = borrowSight(x, y, limit, isOpaque, visit);
  sight.wedge = WHOLE_WEDGE;
  for (let side = 0; side < 4; side++) {
    sight.side = side;
    if (!scanQuadrant(sight)) throw tooFarError();
  }
  giveBack(SPARE, sight);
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
  const sight = borrowSight(x, y, limit, isOpaque, visit);
  for (let axis = firstAxis; axis <= end; axis += QUARTER_TURN) {
    const from = axis === firstAxis ? opening : 0;
    let to =
      end - axis < QUARTER_TURN ? directionOf(end - axis) + 1 : LAST_DIRECTION;
    if (axis === firstAxis + TURN && to >= opening) to = opening - 1;
    if (to <= from) continue;
    sight.side = (axis >> 14) & 3;
    sight.wedge = wedgeOf(from, to);
    if (!scanQuadrant(sight)) throw tooFarError();
  }
  giveBack(SPARE, sight);
}

/** Beyond the square of any distance that sight may go. */
const MOST_LIMIT = 1 << 30;

const SPARE = Symbol("sight");

function borrowSight(
  x: Cell,
  y: Cell,
  limit: number,
  isOpaque: IsOpaque,
  visit: VisitCell,
): Spare<Sight> {
  const sight = borrow<Sight>(SPARE);
  sight.isOpaque = isOpaque;
  sight.visit = visit;
  sight.eyeX = x;
  sight.eyeY = y;
  sight.limit = limit < MOST_LIMIT ? limit : MOST_LIMIT;
  if ((x | 0) !== x || (y | 0) !== y) lookFromAfar(sight);
  return sight;
}

/** A `Sight` holds 32-bit numbers, so a farther eye is added in the callbacks. */
function lookFromAfar(sight: Spare<Sight>): void {
  const { eyeX, eyeY, isOpaque, visit } = sight;
  sight.eyeX = sight.eyeY = 0;
  sight.isOpaque = (x, y) => isOpaque(eyeX + x, eyeY + y);
  sight.visit = (x, y) => visit(eyeX + x, eyeY + y);
}

/** Where an angle of less than a quarter turn from the axis passes `FAR_ROW`. */
function directionOf(angle: Angle): number {
  const aside = sin(angle);
  return imuldiv(aside, FAR_ROW * 2, aside + cos(angle));
}
