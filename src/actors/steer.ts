import { STEP_X, STEP_Y } from "../level/rectangles.js";
import { FIXED_BITS, ONE, centreOf } from "../numbers/fixed.js";
import { atan2 } from "../numbers/trig.js";
import type { Actor } from "./actor.js";
import type { Actors } from "./actors.js";
import { isClearLine } from "./line.js";
import { NO_WAY } from "./paths.js";

/** Within this along both axes, an actor with a clear line walks straight at the player. */
const STRAIGHT = 4 * ONE;

/** Turns an actor toward its next goal, and opens a door there. False if no way is known. */
export function steer(actors: Actors, actor: Actor): boolean {
  const { player, paths, world } = actors;
  const { isBlocked } = actors.things;
  const { x, y } = actor;
  let goalX = player.x;
  let goalY = player.y;
  const far =
    ((goalX - x + STRAIGHT) | (goalY - y + STRAIGHT)) & -(STRAIGHT * 2);
  if (far || !isClearLine(isBlocked, x, y, goalX, goalY)) {
    const cellX = x >> FIXED_BITS;
    const cellY = y >> FIXED_BITS;
    const side = paths.wayFrom(cellX, cellY);
    if (side === NO_WAY) return false;
    let nextX = cellX + STEP_X[side];
    let nextY = cellY + STEP_Y[side];
    if (isBlocked(nextX, nextY)) {
      world.openDoor(nextX, nextY, 0);
    } else {
      // Where the way bends and the corner is free, cut across it.
      const then = paths.wayFrom(nextX, nextY);
      if (then !== NO_WAY && (then ^ side) & 1) {
        const dx = STEP_X[then];
        const dy = STEP_Y[then];
        if (
          !isBlocked(cellX + dx, cellY + dy) &&
          !isBlocked(nextX + dx, nextY + dy)
        ) {
          nextX += dx;
          nextY += dy;
        }
      }
    }
    goalX = centreOf(nextX);
    goalY = centreOf(nextY);
  }
  actor.angle = atan2(goalY - y, goalX - x);
  return true;
}
