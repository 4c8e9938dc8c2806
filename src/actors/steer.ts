import { STEP_X, STEP_Y } from "../level/plan.js";
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE, centreOf } from "../numbers/fixed.js";
import { imuldiv } from "../numbers/integer.js";
import { UNIT, atan2, cos, sin } from "../numbers/trig.js";
import type { Actor } from "./actor.js";
import type { Actors } from "./actors.js";
import { isClearLine } from "./line.js";
import { NO_WAY } from "./paths.js";

/** Within this along both axes, an actor with a clear line walks straight at the player. */
const NEAR: Fixed = 4 * ONE;
/** So does one within this, for which no way is known yet. */
const IN_SIGHT: Fixed = 16 * ONE;

/** A step of less than 8 tiles as one word, x in the high half: kept, it spares a sine and cosine a tick. */
export function strideOf(angle: Angle, length: Fixed): number {
  return (
    (imuldiv(length, cos(angle), UNIT) << 16) |
    (imuldiv(length, sin(angle), UNIT) & 0xffff)
  );
}

/** Turns an actor toward its next goal, and opens a door there. False if no way is known. */
export function steer(actors: Actors, actor: Actor): boolean {
  if (headStraight(actors, actor, NEAR)) return true;
  const paths = actors.paths;
  const isBlocked = actors.things.isBlocked;
  const cellX = actor.x >> FIXED_BITS;
  const cellY = actor.y >> FIXED_BITS;
  const side = paths.wayFrom(cellX, cellY);
  if (side === NO_WAY) return headStraight(actors, actor, IN_SIGHT);

  let x = cellX + STEP_X[side];
  let y = cellY + STEP_Y[side];
  if (!isBlocked(x, y)) {
    // Where the way bends and the corner is free, cut across it.
    const then = paths.wayFrom(x, y);
    if (
      then !== NO_WAY &&
      (then ^ side) & 1 &&
      !isBlocked(cellX + STEP_X[then], cellY + STEP_Y[then]) &&
      !isBlocked(x + STEP_X[then], y + STEP_Y[then])
    ) {
      x += STEP_X[then];
      y += STEP_Y[then];
    }
  } else if (paths.canPass(x, y)) {
    actors.world.openDoor(x, y, 0);
  } else {
    paths.doubt();
  }
  actor.angle = atan2(centreOf(y) - actor.y, centreOf(x) - actor.x);
  return true;
}

/** `range` is a power of two. */
function headStraight(actors: Actors, actor: Actor, range: Fixed): boolean {
  const player = actors.player;
  const dx = player.x - actor.x;
  const dy = player.y - actor.y;
  if (
    ((dx + range) | (dy + range)) & (0 - range - range) ||
    !isClearLine(actors.things.isBlocked, actor.x, actor.y, player.x, player.y)
  ) {
    return false;
  }
  actor.angle = atan2(dy, dx);
  return true;
}
