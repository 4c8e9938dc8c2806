/** A moving floor shoves a body that is caught on its edge: wholly on to it, or wholly off. */
import { covers } from "../level/objects.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import { Motion, clearMove, makeMove } from "./areas.js";
import { type Figure, putBack } from "./body.js";
import { cellsReached, neighbour } from "./move.js";
import type { World } from "./world.js";

/** An offset that tucks a body into a cell. `isOff` if that is not one of the area's. */
export interface Tuck {
  readonly dx: Fixed;
  readonly dy: Fixed;
  readonly isOff: boolean;
}

/**
 * Has `move` tuck a body, for which the trial move leaves no room, into one of the cells
 * that it overlaps: its own first. False if it `fits` in none: it is then where it was.
 */
export function shove<State>(
  move: (state: State, body: Figure, tuck: Tuck) => void,
  fits: (state: State, body: Figure) => boolean,
  state: State,
  world: World,
  body: Figure,
): boolean {
  const { x, y, radius } = body;
  const from = { x, y, z: body.z };
  const cells = cellsReached(x, y, radius) | 1;
  const speed = world.motions[world.trial * Motion.Words + Motion.Floor + 1];
  if (speed === 0 || cells === 1) return false;
  for (let n = 0; n < 4; n++) {
    if (!(cells & (1 << n))) continue;
    const cellX = neighbour(x, n & 1);
    const cellY = neighbour(y, n & 2);
    // It walks among the heights in which it had room.
    clearMove(world, false);
    move(state, body, {
      dx: wayInto(cellX, x, radius),
      dy: wayInto(cellY, y, radius),
      isOff: !covers(world.level.objects, world.trial, cellX, cellY),
    });
    makeMove(world);
    if (fits(state, body)) return true;
    putBack(body, from);
  }
  return false;
}

/** How far a disc must go along one axis to be within a column or a row of cells. */
function wayInto(cell: Cell, coordinate: Fixed, radius: Fixed): Fixed {
  const inside = coordinate - (cell << FIXED_BITS);
  return clamp(inside, radius, ONE - radius) - inside;
}
