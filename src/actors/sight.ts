/** Whether an actor can see the player. */
import { type Angle, TURN, turnBetween } from "../numbers/angle.js";
import { type Fixed, distance } from "../numbers/fixed.js";
import { atan2 } from "../numbers/trig.js";
import { Hit } from "../world/hit.js";
import { Passage, traceLine } from "../world/line.js";
import { type Actor, eyeOf } from "./actor.js";
import type { Crowd } from "./crowd.js";

/** Whether the player's centre is within `range` of an actor's, on the map. */
export function isInRange(crowd: Crowd, actor: Actor, range: Fixed): boolean {
  const dx = crowd.player.x - actor.x;
  const dy = crowd.player.y - actor.y;
  return (
    Math.abs(dx) <= range && Math.abs(dy) <= range && distance(dx, dy) <= range
  );
}

/** Whether the player is also in a cone `width` wide, with a clear line from eye to eye. */
export function isInSight(
  crowd: Crowd,
  actor: Actor,
  range: Fixed,
  width: Angle,
): boolean {
  if (!isInRange(crowd, actor, range)) return false;
  const { world, player } = crowd;
  const { x, y } = actor;
  const dx = player.x - x;
  const dy = player.y - y;
  const turn = turnBetween(actor.angle & (TURN - 1), atan2(dy, dx));
  if (Math.abs(turn) > width >> 1) return false;
  const z = eyeOf(actor);
  const line = { x, y, z, dx, dy, dz: eyeOf(player) - z };
  return !traceLine(world, line, Passage.Sight, new Hit());
}
