/** Shots that arrive at once. */
import { Side } from "../level/plan.js";
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp, imuldiv, isqrt } from "../numbers/integer.js";
import { type Ratio, UNIT, cos, sin } from "../numbers/trig.js";
import type { Hit } from "../world/hit.js";
import { ANY_RANGE, castRay } from "../world/ray.js";
import type { Body } from "./actor.js";
import type { Actors } from "./actors.js";

/**
 * Shoots from a body's centre, and returns the first other body that the shot
 * meets. `hit` has where it ended: on that body, just in front of a wall, door
 * or grate, or at `range`.
 */
export function hitscan(
  actors: Actors,
  shooter: Body,
  angle: Angle,
  hit: Hit,
  range: Fixed = ANY_RANGE,
): Body | undefined {
  const { x, y } = shooter;
  if (castRay(actors.world, x, y, angle, hit, range)) standOff(hit);
  return meetBody(actors, x, y, cos(angle), sin(angle), 0, idOf(shooter), hit);
}

/** An actor's `id`, or 0 for the player. One that has been removed is −1, and so not taken for the player. */
export function idOf(body: Body): number {
  return body.solid === undefined ? 0 : body.id || -1;
}

/** Moves a hit off its face, so that a spark or a blast there is on the shooter's side. */
export function standOff(hit: Hit): void {
  if (hit.distance === 0) return;
  const out = hit.side === Side.East || hit.side === Side.South ? 1 : -1;
  if (hit.side & 1) {
    const left = hit.cellX << FIXED_BITS;
    hit.x = clamp(hit.x, left, left + ONE - 1);
    hit.y += out;
  } else {
    const top = hit.cellY << FIXED_BITS;
    hit.y = clamp(hit.y, top, top + ONE - 1);
    hit.x += out;
  }
}

/**
 * The first solid body, other than `owner`, that a shot of some radius meets on
 * its way to `hit`. If there is one, `hit` is moved back to where they meet.
 */
export function meetBody(
  actors: Actors,
  x: Fixed,
  y: Fixed,
  aheadX: Ratio,
  aheadY: Ratio,
  radius: Fixed,
  owner: number,
  hit: Hit,
): Body | undefined {
  const { crowd, player } = actors;
  const left = (x < hit.x ? x : hit.x) - radius;
  const right = (x < hit.x ? hit.x : x) + radius;
  const top = (y < hit.y ? y : hit.y) - radius;
  const bottom = (y < hit.y ? hit.y : y) + radius;
  let first: Body | undefined;
  let nearest = hit.distance + 1;
  // prettier-ignore
  let set = crowd.within(left >> FIXED_BITS, top >> FIXED_BITS, right >> FIXED_BITS, bottom >> FIXED_BITS);
  for (let last = false; !last; set &= set - 1) {
    last = set === 0;
    const body: Body = last ? player : crowd.first(set);
    if (body.x + body.radius < left || body.x - body.radius > right) continue;
    if (body.y + body.radius < top || body.y - body.radius > bottom) continue;
    if (body.solid === false || idOf(body) === owner) continue;
    const dx = body.x - x;
    const dy = body.y - y;
    const reach = body.radius + radius;
    const aside = imuldiv(dy, aheadX, UNIT) - imuldiv(dx, aheadY, UNIT);
    if (aside > reach || aside + reach < 0) continue;
    const along = imuldiv(dx, aheadX, UNIT) + imuldiv(dy, aheadY, UNIT);
    const half = isqrt(reach * reach - aside * aside);
    const entry = along > half ? along - half : 0;
    if (along + half < 0 || entry >= nearest) continue;
    nearest = entry;
    first = body;
  }
  if (first && nearest < hit.distance) {
    hit.distance = nearest;
    hit.x = x + imuldiv(nearest, aheadX, UNIT);
    hit.y = y + imuldiv(nearest, aheadY, UNIT);
    hit.cellX = hit.x >> FIXED_BITS;
    hit.cellY = hit.y >> FIXED_BITS;
  }
  return first;
}
