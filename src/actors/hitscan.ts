/** Shots that arrive at once. */
import { ANY_RANGE, checkAngle, extentOf, offsetOf } from "../level/units.js";
import type { Angle } from "../numbers/angle.js";
import type { Fixed } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import type { Walker } from "../world/body.js";
import { type Hit, Part } from "../world/hit.js";
import { MAX_SLOPE } from "../world/ray.js";
import { Actor, type Body, eyeOf } from "./actor.js";
import type { Actors } from "./actors.js";
import { type Shot, aimShot, endAt, traceShot } from "./shot.js";

/**
 * Shoots from a body's eye, and returns the first other body that the shot
 * meets. `hit` has where it ended: on that body, just in front of whatever else
 * stopped it, or at `range`. Without a `slope`, its rise for each tile, it is
 * aimed up or down at the nearest body in its direction.
 */
export function hitscan(
  actors: Actors,
  shooter: Body,
  angle: Angle,
  hit: Hit,
  range: Fixed = ANY_RANGE,
  slope?: Fixed,
): Body | undefined {
  const { crowd } = actors;
  const shot = prepareShot(actors, shooter, angle, range, 0, slope);
  const target = traceShot(crowd, shot, hit);
  if (hit.part === Part.Sky) endAt(shot, hit, shot.range);
  return crowd.bodyOf(target);
}

/** Fills the actors' one `Shot`, and aims it if it has no slope. */
export function prepareShot(
  actors: Actors,
  shooter: Body,
  angle: Angle,
  range: Fixed,
  girth: Fixed,
  slope: Fixed | undefined,
): Shot {
  const { shot } = actors;
  checkAngle(angle);
  shot.angle = angle & 0xffff;
  shot.range = extentOf("a range", range);
  shot.girth = girth;
  // An actor that has been removed is −1, and so is not taken for the player.
  shot.owner = shooter instanceof Actor ? shooter.id || -1 : 0;
  startShot(
    shot,
    shooter,
    slope === undefined ? 0 : offsetOf("a slope", slope),
  );
  if (slope === undefined) aimShot(actors.crowd, shot);
  return shot;
}

/** @kernel */
function startShot(shot: Shot, shooter: Walker, slope: Fixed): void {
  shot.x = shooter.x;
  shot.y = shooter.y;
  shot.z = eyeOf(shooter);
  shot.slope = clamp(slope, -MAX_SLOPE, MAX_SLOPE);
  shot.aimed = 0;
}
