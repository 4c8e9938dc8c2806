import { CORNER_X, CORNER_Y, type Gap } from "../level/gaps.js";
import { STEP_X, STEP_Y, type Side } from "../level/plan.js";
import { DIAGONAL, type Facing } from "../level/walk.js";
import { type Angle, QUARTER_TURN } from "../numbers/angle.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import { keepIn } from "./cells.js";
import { NO_GAP } from "./steps.js";

/** The part of a cell that a ray meets. @enum */
export const Part = Object.freeze({
  /** A wall, a riser, a lintel or a door. */
  Side: 0,
  /** A floor, a ramp or the top of a roof. */
  Floor: 1,
  /** A ceiling, or the underside of a bridge. */
  Ceiling: 2,
  /** Nothing: the ray passed over a wall, and is lost. */
  Sky: 3,
});
export type Part = number;

/** Where a ray ended. Make one at the start, and pass it in to be filled. */
export class Hit {
  /** The point, to the east. */
  x: Fixed = 0;
  /** The point, to the south. */
  y: Fixed = 0;
  /** The point's height. */
  z: Fixed = 0;
  /** The column of the cell that was hit: −1, or the width, at the map's edge. */
  cellX: Cell = 0;
  /** That cell's row. */
  cellY: Cell = 0;
  /** What was met. */
  part: Part = Part.Side;
  /** The way that the face looks. For a diagonal, it is one of the two sides that `normal` lies between. */
  side: Side = 0;
  /** The length of the ray, as the map shows it. */
  distance: Fixed = 0;
  /** @internal The gap or wall whose sides the face has; `NO_GAP` if it met no face of the level. */
  solid: Gap = NO_GAP;
  /** @internal */
  facing: Facing = 0;

  /** The direction straight out of the face, such as for the sparks of a shot. */
  get normal(): Angle {
    const eighth = this.facing < DIAGONAL ? 0 : QUARTER_TURN >> 1;
    return (this.facing & 3) * QUARTER_TURN + eighth;
  }
}

/** Moves a hit off its face, back to the side from which the line came. */
export function standOff(hit: Hit): void {
  const { facing } = hit;
  if (hit.part !== Part.Side) {
    hit.z += hit.part === Part.Floor ? 1 : -1;
  } else if (facing >= DIAGONAL) {
    const left = hit.cellX << FIXED_BITS;
    const along = clamp(hit.x - left, 2, ONE - 2);
    const down = facing & 1 ? along : ONE - along;
    hit.x = left + along + CORNER_X[facing - DIAGONAL];
    hit.y = (hit.cellY << FIXED_BITS) + down + CORNER_Y[facing - DIAGONAL];
  } else if (facing & 1) {
    hit.x = keepIn(hit.cellX, hit.x);
    hit.y += STEP_Y[facing];
  } else {
    hit.y = keepIn(hit.cellY, hit.y);
    hit.x += STEP_X[facing];
  }
}
