/** A single ray through the world in three dimensions. */
import { LOWEST } from "../level/placings.js";
import { ANY_RANGE, checkNumber } from "../level/units.js";
import type { Angle } from "../numbers/angle.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { clamp, imuldiv, min } from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import type { Place } from "./body.js";
import { floorOf, gapAt } from "./cells.js";
import { type Hit, Part } from "./hit.js";
import { Passage, traceLine } from "./line.js";
import type { World } from "./world.js";

/** The steepest that a ray or a shot can be: within a degree of straight up or down. Times any range, it fits 31 bits. */
export const MAX_SLOPE: Fixed = 64 * ONE;

/** As a height: half a tile above the lowest floor. */
const AT_EYE_LEVEL: Fixed = 1 << 31;

/** From a point toward an angle. It rises by `slope` in each tile, and its `range` is measured on the map. */
export interface Ray extends Place {
  readonly angle: Angle;
  readonly slope: Fixed;
  readonly range: Fixed;
}

/**
 * Follows a ray to the first thing that stops it within `range`, and returns
 * true. If there is none, `hit` has the point at that range, or where the ray
 * was lost in the sky. By default it is level, half a tile above the lowest
 * floor; `slope` is how far it rises in a tile.
 */
export function castRay(
  world: World,
  x: Fixed,
  y: Fixed,
  angle: Angle,
  hit: Hit,
  range: Fixed = ANY_RANGE,
  z: Fixed = AT_EYE_LEVEL,
  slope: Fixed = 0,
): boolean {
  checkNumber("a ray's place, angle and slope", x + y + angle + z + slope);
  hit.x = bounded(x);
  hit.y = bounded(y);
  hit.z = z === AT_EYE_LEVEL ? z : bounded(z);
  range = range > 0 ? bounded(range) : 0;
  return castFromHit(world, hit, angle, bounded(slope), range);
}

function bounded(length: Fixed): Fixed {
  return clamp(length, 0 - ANY_RANGE, ANY_RANGE);
}

/** The start comes in `hit`, since script can make no `Ray` without garbage. @kernel */
function castFromHit(
  world: World,
  hit: Hit,
  angle: Angle,
  slope: Fixed,
  range: Fixed,
): boolean {
  const { x, y } = hit;
  let { z } = hit;
  if (z === AT_EYE_LEVEL) {
    z = floorOf(world, gapAt(world, x, y, LOWEST), x, y) + (ONE >> 1);
  }
  const ends = traceRay(world, { x, y, z, angle, slope, range }, hit);
  return ends && hit.part !== Part.Sky;
}

/** `traceLine` for a shot along a ray, whose numbers are within `ANY_RANGE`. */
export function traceRay(world: World, ray: Ray, hit: Hit): boolean {
  const { x, y, z, angle, range } = ray;
  const dx = imuldiv(range, cos(angle), UNIT);
  const dy = imuldiv(range, sin(angle), UNIT);
  const dz = imuldiv(range, clamp(ray.slope, 0 - MAX_SLOPE, MAX_SLOPE), ONE);
  const line = { x, y, z, dx, dy, dz };
  const isStopped = traceLine(world, line, Passage.Shot, hit);
  hit.distance = isStopped ? min(hit.distance, range) : range;
  return isStopped;
}
