/** One tick of a projectile's flight. It is a ray, so no speed is too great. */
import { ANY_RANGE } from "../level/units.js";
import { TURN } from "../numbers/angle.js";
import { type Fixed, ONE, distance } from "../numbers/fixed.js";
import { clamp, imuldiv, max } from "../numbers/integer.js";
import { UNIT, atan2, cos, sin } from "../numbers/trig.js";
import { type Flight, Flown, MAX_Z_SPEED, flyOn } from "../world/flight.js";
import { type Hit, Part } from "../world/hit.js";
import { type Crowd, NOBODY } from "./crowd.js";
import type { Projectile } from "./projectile.js";
import { MAX_SLOPE, type Shot, endAt, meetBody, traceShot } from "./shot.js";

/** A ray looks this much past a tick's flight, so that rounding cannot put a projectile through a face. */
const LOOK_AHEAD: Fixed = 16;

/** To bodies, a projectile has this radius. To walls it is a point. */
export const GIRTH: Fixed = ONE >> 4;

/** A shot has a slope, so one that goes straight up or down is taken to go this far on the map. */
const LEAST_RUN: Fixed = 64;

/** In place of a body's number. */
export const IN_FLIGHT = -3;
export const LOST = -4;

/** What the kernels work with. */
export interface Airspace {
  readonly crowd: Crowd;
  readonly shot: Shot;
  readonly hit: Hit;
  readonly flight: Flight;
}

/** Returns `IN_FLIGHT`, `LOST`, or the number of the body that ended the flight. @kernel */
export function fly(air: Airspace, projectile: Projectile): number {
  const { shot } = air;
  shot.x = projectile.x | 0;
  shot.y = projectile.y | 0;
  shot.z = projectile.z | 0;
  shot.angle = projectile.angle & (TURN - 1);
  shot.slope = clamp(projectile.slope | 0, -MAX_SLOPE, MAX_SLOPE);
  shot.girth = GIRTH;
  shot.owner = projectile.owner | 0;
  const range = clamp(projectile.range | 0, 0, ANY_RANGE);
  const length = clamp(projectile.speed | 0, 0, range);
  const target =
    (projectile.gravity | projectile.bounce | projectile.zSpeed) === 0
      ? flyStraight(air, length)
      : flyThrown(air, projectile, length);
  if (target === LOST) return LOST;

  const { hit } = air;
  projectile.x = hit.x;
  projectile.y = hit.y;
  projectile.z = hit.z;
  projectile.range = max(range - hit.distance, 0);
  const fuse = projectile.fuse | 0;
  projectile.fuse = max(fuse, 1) - 1;
  if (target !== IN_FLIGHT) return target;
  return fuse === 1 || length >= range ? NOBODY : IN_FLIGHT;
}

/** As `fly`; but this and `flyThrown` leave the new place in `air.hit`. */
function flyStraight(air: Airspace, length: Fixed): number {
  const { shot, hit } = air;
  shot.range = length + LOOK_AHEAD + (length >> 12);
  const target = traceShot(air.crowd, shot, hit);
  if (hit.part === Part.Sky) return LOST;
  if (target !== NOBODY || shot.isStopped) return target;
  endAt(shot, hit, length);
  return IN_FLIGHT;
}

function flyThrown(
  air: Airspace,
  projectile: Projectile,
  length: Fixed,
): number {
  const { crowd, shot, hit, flight } = air;
  shot.cosine = cos(shot.angle);
  shot.sine = sin(shot.angle);
  flight.x = shot.x;
  flight.y = shot.y;
  flight.z = shot.z;
  flight.dx = imuldiv(length, shot.cosine, UNIT);
  flight.dy = imuldiv(length, shot.sine, UNIT);
  flight.dz =
    imuldiv(length, shot.slope, ONE) +
    clamp(projectile.zSpeed | 0, -MAX_Z_SPEED, MAX_Z_SPEED);
  flight.gravity = clamp(projectile.gravity | 0, -MAX_Z_SPEED, MAX_Z_SPEED);
  flight.bounce = clamp(projectile.bounce | 0, 0, ONE);
  const flown = flyOn(crowd.world, flight, hit);
  if (flown === Flown.Lost) return LOST;

  const run = distance(flight.x - shot.x, flight.y - shot.y);
  shot.range = max(run, LEAST_RUN);
  shot.slope = imuldiv(flight.z - shot.z, ONE, shot.range);
  hit.distance = shot.range;
  const target = meetBody(crowd, shot, hit);
  const reached = hit.distance;
  hit.x = shot.x + imuldiv(flight.x - shot.x, reached, shot.range);
  hit.y = shot.y + imuldiv(flight.y - shot.y, reached, shot.range);
  hit.z = shot.z + imuldiv(flight.z - shot.z, reached, shot.range);
  hit.distance = imuldiv(run, reached, shot.range);
  if (target !== NOBODY) return target;
  if (flown === Flown.Touched && flight.bounce === 0) return NOBODY;

  projectile.slope = 0;
  projectile.zSpeed = flight.dz;
  if (flown === Flown.Free) return IN_FLIGHT;
  projectile.speed = distance(flight.dx, flight.dy);
  if (projectile.speed > 0) projectile.angle = atan2(flight.dy, flight.dx);
  const isAtRest = (projectile.speed | flight.dz) === 0;
  return isAtRest && (projectile.fuse | 0) <= 0 ? NOBODY : IN_FLIGHT;
}
