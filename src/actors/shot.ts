/** Aims a shot up or down, and follows it to the first wall or body. Hitscan and projectiles share this. */
import { sideToward } from "../level/plan.js";
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, imuldiv, max, min, root } from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import type { Walker } from "../world/body.js";
import { Hit, Part, standOff } from "../world/hit.js";
import { MAX_SLOPE, traceRay } from "../world/ray.js";
import { NO_GAP } from "../world/steps.js";
import { eyeOf } from "./actor.js";
import { type Crowd, NOBODY, PLAYER } from "./crowd.js";

/** A straight flight. Its lengths are measured on the map. */
export class Shot {
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
  angle: Angle = 0;
  slope: Fixed = 0;
  range: Fixed = 0;
  /** To bodies, it has this radius. To walls it is a point. */
  girth: Fixed = 0;
  /** The `id` of the actor that it does not hit, or 0 for the player. */
  owner = 0;

  // Scratch space: its direction, and where it is over or under the last body that `crosses` found.
  cosine = 0;
  sine = 0;
  enters: Fixed = 0;
  leaves: Fixed = 0;
  /** Whether `traceShot` found a wall, a floor or a ceiling in range. */
  isStopped = false;
  /** How far off the body is that `aimShot` chose, or 0. */
  aimed: Fixed = 0;
}

/** Whether a shot passes over, through or under a body. */
function crosses(shot: Shot, body: Walker): boolean {
  const dx = body.x - shot.x;
  const dy = body.y - shot.y;
  const reach = body.radius + shot.girth;
  if (max(abs(dx), abs(dy)) > shot.range + reach) return false;
  const aside = imuldiv(dy, shot.cosine, UNIT) - imuldiv(dx, shot.sine, UNIT);
  if (abs(aside) > reach) return false;
  const along = imuldiv(dx, shot.cosine, UNIT) + imuldiv(dy, shot.sine, UNIT);
  const half = root(reach * reach - aside * aside);
  shot.enters = max(along - half, 0);
  shot.leaves = along + half;
  return shot.leaves >= 0 && shot.enters <= shot.range;
}

/** How far a shot goes to a body, or −1 if it misses. */
function distanceTo(shot: Shot, body: Walker): Fixed {
  if (!crosses(shot, body)) return -1;
  const { slope } = shot;
  const below = body.z - shot.girth - shot.z;
  const above = body.z + body.height + shot.girth - shot.z;
  const rise = imuldiv(shot.enters, slope, ONE);
  if (rise >= below && rise <= above) return shot.enters;
  // It may still come down on the body's head, or up to its feet.
  const level = rise > above ? above : below;
  const lastRise = imuldiv(shot.leaves, slope, ONE);
  if (rise > above ? lastRise > level : lastRise < level) return -1;
  return imuldiv(level, ONE, slope);
}

/** Follows a shot, and leaves in `hit` where it ends. Returns the body that it meets. @kernel */
export function traceShot(crowd: Crowd, shot: Shot, hit: Hit): number {
  shot.cosine = cos(shot.angle);
  shot.sine = sin(shot.angle);
  shot.isStopped = traceRay(crowd.world, shot, hit);
  if (shot.isStopped && hit.distance > 0 && hit.part !== Part.Sky)
    standOff(hit);
  return meetBody(crowd, shot, hit);
}

/** Returns the first body that a shot meets within `hit.distance`, and ends `hit` there. */
export function meetBody(crowd: Crowd, shot: Shot, hit: Hit): number {
  let first = NOBODY;
  let nearest = hit.distance + 1;
  const toPlayer = shot.owner === 0 ? -1 : distanceTo(shot, crowd.player);
  if (toPlayer >= 0 && toPlayer < nearest) {
    first = PLAYER;
    nearest = toPlayer;
  }
  for (const actor of crowd.actors) {
    if (actor.id === 0 || actor.id === shot.owner || !actor.solid) continue;
    const length = distanceTo(shot, actor);
    if (length < 0 || length >= nearest) continue;
    first = actor.slot;
    nearest = length;
  }
  if (nearest < hit.distance) endAt(shot, hit, nearest);
  if (first === NOBODY) return first;
  hit.part = Part.Side;
  hit.solid = NO_GAP;
  hit.side = hit.facing = sideToward(shot.angle) ^ 2;
  return first;
}

/** Puts in `hit` the point that a shot reaches after `length`. */
export function endAt(shot: Shot, hit: Hit, length: Fixed): void {
  hit.distance = length;
  hit.x = shot.x + imuldiv(length, shot.cosine, UNIT);
  hit.y = shot.y + imuldiv(length, shot.sine, UNIT);
  hit.z = shot.z + imuldiv(length, shot.slope, ONE);
  hit.cellX = hit.x >> FIXED_BITS;
  hit.cellY = hit.y >> FIXED_BITS;
}

/**
 * Sets a shot's slope for the nearest body in its direction that it can reach.
 * With nobody to aim at, it stays as it was.
 * @kernel
 */
export function aimShot(crowd: Crowd, shot: Shot): void {
  const hit = new Hit();
  const { range } = shot;
  shot.cosine = cos(shot.angle);
  shot.sine = sin(shot.angle);
  if (shot.owner !== 0) aimAt(crowd, shot, hit, crowd.player);
  for (const actor of crowd.actors) {
    if (actor.id === 0 || actor.id === shot.owner || !actor.solid) continue;
    aimAt(crowd, shot, hit, actor);
  }
  shot.range = range;
}

/** How many heights of a body are tried, from its eye to its feet and then its crown. */
const AIMS = 8;

/** If part of a body is in the clear, aims at that, and shortens the range so that only nearer bodies count. */
function aimAt(crowd: Crowd, shot: Shot, hit: Hit, body: Walker): void {
  if (!crosses(shot, body)) return;
  const { x, y, z, angle } = shot;
  const middle = max((shot.enters + shot.leaves) >> 1, 1);
  const eye = eyeOf(body);
  for (let i = 0; i < AIMS; i++) {
    const height =
      i < AIMS - 1
        ? eye - imuldiv(eye - body.z, i, AIMS - 1)
        : body.z + body.height - (body.height >> 5);
    if (abs(height - z) > middle * (MAX_SLOPE >> FIXED_BITS)) continue;
    const slope = imuldiv(height - z, ONE, middle);
    const range = min(middle, shot.range);
    if (traceRay(crowd.world, { x, y, z, angle, slope, range }, hit)) {
      if (!crowd.world.hasHeights) return;
      continue;
    }
    shot.slope = slope;
    shot.aimed = middle;
    shot.range = shot.enters;
    return;
  }
}
