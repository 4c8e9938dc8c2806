/** One tick of a projectile's flight. It is a ray, so no speed is too great. */
import { ANY_RANGE } from "../level/units.js";
import { TURN } from "../numbers/angle.js";
import { type Fixed, ONE, distance } from "../numbers/fixed.js";
import { clamp, imuldiv, max } from "../numbers/integer.js";
import { UNIT, atan2, cos, sin } from "../numbers/trig.js";
import { type Flight, Flown, MAX_Z_SPEED, flyOn } from "../world/flight.js";
import { Hit, Part } from "../world/hit.js";
import { MAX_SLOPE } from "../world/ray.js";
import { type Crowd, NOBODY } from "./crowd.js";
import type { Projectile } from "./projectile.js";
import { Shot, endAt, meetBody, traceShot } from "./shot.js";

/** A ray looks this much past a tick's flight, so that rounding cannot put a projectile through a face. */
const LOOK_AHEAD: Fixed = 16;

/** To bodies, a projectile has this radius. To walls it is a point. */
export const GIRTH: Fixed = ONE >> 4;

/** A shot has a slope, so one that goes straight up or down is taken to go this far on the map. */
const LEAST_RUN: Fixed = 64;

/** A lob allows for no more gravity than this, so that its product with any distance fits 31 bits. */
const MOST_LOBBED: Fixed = ONE >> 3;

/** In place of a body's number. */
export const IN_FLIGHT = -3;
export const LOST = -4;

/** Starts a projectile along a shot. If that was aimed at a body, it is lobbed to make up for its gravity. @kernel */
export function setOff(projectile: Projectile, shot: Shot): void {
  const speed = max(projectile.speed, 0);
  projectile.x = shot.x;
  projectile.y = shot.y;
  projectile.z = shot.z;
  projectile.speed = speed;
  projectile.slope = shot.slope;
  projectile.zSpeed = 0;
  projectile.range = shot.range;
  projectile.owner = shot.owner;
  if (speed === 0 || shot.aimed === 0) return;
  const gravity = clamp(projectile.gravity, -MOST_LOBBED, MOST_LOBBED);
  const lob = imuldiv(gravity, shot.aimed + speed, 2 * speed);
  // No throw goes farther than one at 45°.
  projectile.zSpeed = clamp(lob, -speed, speed);
}

/** Returns `IN_FLIGHT`, `LOST`, or the number of the body that ended the flight. */
export function fly(crowd: Crowd, projectile: Projectile): number {
  const shot = new Shot();
  const hit = new Hit();
  shot.x = projectile.x;
  shot.y = projectile.y;
  shot.z = projectile.z;
  shot.angle = projectile.angle & (TURN - 1);
  shot.slope = clamp(projectile.slope, -MAX_SLOPE, MAX_SLOPE);
  shot.girth = GIRTH;
  shot.owner = projectile.owner;
  const range = clamp(projectile.range, 0, ANY_RANGE);
  const length = clamp(projectile.speed, 0, range);
  const target =
    (projectile.gravity | projectile.bounce | projectile.zSpeed) === 0
      ? flyStraight(crowd, shot, hit, length)
      : flyThrown(crowd, shot, hit, length, projectile);
  if (target === LOST) return LOST;

  projectile.x = hit.x;
  projectile.y = hit.y;
  projectile.z = hit.z;
  projectile.range = max(range - hit.distance, 0);
  const fuse = projectile.fuse;
  projectile.fuse = max(fuse, 1) - 1;
  if (target !== IN_FLIGHT) return target;
  return fuse === 1 || length >= range ? NOBODY : IN_FLIGHT;
}

/** As `fly`; but this and `flyThrown` leave the new place in `hit`. */
function flyStraight(
  crowd: Crowd,
  shot: Shot,
  hit: Hit,
  length: Fixed,
): number {
  shot.range = length + LOOK_AHEAD + (length >> 12);
  const target = traceShot(crowd, shot, hit);
  if (hit.part === Part.Sky) return LOST;
  if (target !== NOBODY || shot.isStopped) return target;
  endAt(shot, hit, length);
  return IN_FLIGHT;
}

function flyThrown(
  crowd: Crowd,
  shot: Shot,
  hit: Hit,
  length: Fixed,
  projectile: Projectile,
): number {
  shot.cosine = cos(shot.angle);
  shot.sine = sin(shot.angle);
  const zSpeed = clamp(projectile.zSpeed, -MAX_Z_SPEED, MAX_Z_SPEED);
  const flight: Flight = {
    x: shot.x,
    y: shot.y,
    z: shot.z,
    dx: imuldiv(length, shot.cosine, UNIT),
    dy: imuldiv(length, shot.sine, UNIT),
    dz: imuldiv(length, shot.slope, ONE) + zSpeed,
  };
  const gravity = clamp(projectile.gravity, -MAX_Z_SPEED, MAX_Z_SPEED);
  const bounce = clamp(projectile.bounce, 0, ONE);
  const flown = flyOn(crowd.world, flight, gravity, bounce);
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
  if (flown === Flown.Touched && bounce === 0) return NOBODY;

  projectile.slope = 0;
  projectile.zSpeed = flight.dz;
  if (flown === Flown.Free) return IN_FLIGHT;
  projectile.speed = distance(flight.dx, flight.dy);
  if (projectile.speed > 0) projectile.angle = atan2(flight.dy, flight.dx);
  const isAtRest = (projectile.speed | flight.dz) === 0;
  return isAtRest && projectile.fuse <= 0 ? NOBODY : IN_FLIGHT;
}
