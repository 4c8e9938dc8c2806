/** A moving floor shoves a body that is caught on its edge: wholly on to it, or wholly off. */
import { CORNER_X, CORNER_Y } from "../level/gaps.js";
import { covers } from "../level/objects.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import { Motion, clearMove, makeMove } from "./areas.js";
import { type Figure, putBack } from "./body.js";
import {
  Footprint,
  WHOLE_CELL,
  nextPiece,
  startFootprint,
} from "./footprint.js";
import type { World } from "./world.js";

/** Half a cell has most room this far from the cell's middle, along each axis: (√2 − 1) / 2. */
const INCENTRE: Fixed = 848;

/** An offset that tucks a body into a cell. `isOff` if that is not one of the area's. */
export interface Tuck {
  readonly dx: Fixed;
  readonly dy: Fixed;
  readonly isOff: boolean;
}

/**
 * Has `move` tuck a body, for which the trial move leaves no room, into one of the pieces
 * that it overlaps: its own first. False if it `fits` in none: it is then where it was.
 */
export function shove<State>(
  move: (state: State, body: Figure, tuck: Tuck) => void,
  fits: (state: State, body: Figure) => boolean,
  state: State,
  world: World,
  body: Figure,
): boolean {
  const { x, y, radius, zSpeed } = body;
  const from = { x, y, z: body.z };
  const speed = world.motions[world.trial * Motion.Words + Motion.Floor + 1];
  if (speed === 0) return false;
  const piece = new Footprint();
  for (startFootprint(piece, body); nextPiece(piece, world);) {
    const { cellX, cellY, corner } = piece;
    const insideX = x - (cellX << FIXED_BITS);
    const insideY = y - (cellY << FIXED_BITS);
    const tuck = {
      dx: clamp(insideX, radius, ONE - radius) - insideX,
      dy: clamp(insideY, radius, ONE - radius) - insideY,
      isOff: !covers(world.level.objects, world.trial, cellX, cellY),
    };
    if (corner !== WHOLE_CELL) {
      tuck.dx = (ONE >> 1) + CORNER_X[corner] * INCENTRE - insideX;
      tuck.dy = (ONE >> 1) + CORNER_Y[corner] * INCENTRE - insideY;
    }
    if ((tuck.dx | tuck.dy) === 0) continue;
    for (let tries = 0; tries < 2; tries++) {
      // A step on its way may lift it into a ceiling, which stops it dead. So it
      // tries again as if it were in the air: it then slides round every step.
      if (tries > 0) body.zSpeed = -1;
      // It walks among the heights in which it had room.
      clearMove(world, false);
      move(state, body, tuck);
      makeMove(world);
      body.zSpeed = zSpeed;
      if (fits(state, body)) return true;
      putBack(body, from);
    }
  }
  return false;
}
