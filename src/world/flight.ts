/** A point that falls and bounces through a world. Particles and thrown projectiles share this. */
import { CORNER_X, CORNER_Y, type Gap, isGap, shapeOf } from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  Shape,
  TRAIT_DIAGONAL,
  TRAIT_RAMP,
  TRAIT_STACKED,
} from "../level/layout.js";
import { type Level, cellAt } from "../level/level.js";
import { STEP_X, STEP_Y } from "../level/plan.js";
import { DIAGONAL, type Facing } from "../level/walk.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, clamp, imuldiv, max, min } from "../numbers/integer.js";
import type { Place } from "./body.js";
import { boxHolds } from "./box.js";
import {
  floorOf,
  gapAt,
  isClosed,
  isRamp,
  keepIn,
  roofOf,
  traitsOf,
} from "./cells.js";
import { Hit, Part, standOff } from "./hit.js";
import { Passage, traceLine } from "./line.js";
import type { World } from "./world.js";

/** Nothing rises or falls faster than this. */
export const MAX_Z_SPEED: Fixed = 8 * ONE;

/** A point is on a ramp while it is this near to it, which is more than rounding can move it in a tick. */
const SKIM: Fixed = 16;

export interface Flight {
  x: Fixed;
  y: Fixed;
  z: Fixed;
  /** How far it goes in a tick. */
  dx: Fixed;
  dy: Fixed;
  dz: Fixed;
}

/** What came of a tick's flight. It is `Lost` once it has passed over a wall, or a wall has closed on it. */
export const Flown = Object.freeze({ Free: 0, Touched: 1, Lost: 2 });
export type Flown = number;

/**
 * Moves a point by one tick, in which `gravity` is taken from `dz`. It stops for the rest
 * of the tick at a surface that it meets, and comes back with the share `bounce` of its speed into that.
 */
export function flyOn(
  world: World,
  flight: Flight,
  gravity: Fixed,
  bounce: Fixed,
): Flown {
  const { x, y } = flight;
  const cell = cellAt(world.level, x >> FIXED_BITS, y >> FIXED_BITS);
  const isPlain =
    world.level.shapes.length === 0 || !(traitsOf(world, cell) & SHAPED);
  const gap = isPlain ? cell : gapAround(world, flight);
  const floor = isPlain
    ? world.floors[cell & CELL_TILE]
    : floorOf(world, gap, x, y);
  const roof = roofOf(world, gap);
  // A floor that has risen carries it up.
  flight.z = max(flight.z, floor);
  const isOnRamp = !isPlain && isRamp(world, gap) && flight.z <= floor + SKIM;
  const away = flight.z === floor ? 1 : flight.z === roof ? -1 : 0;
  const hasTouched = isOnRamp
    ? roll(world.level, gap, flight, gravity, bounce)
    : fall(flight, away, gravity, bounce);
  if (isOnRamp && hasTouched) flight.z = min(floor + (SKIM >> 1), roof);

  const toX = x + flight.dx;
  const toY = y + flight.dy;
  const toZ = flight.z + flight.dz;
  // Most steps are in the open, in one cell or into a neighbour like it, and need no ray.
  const cellsX = (toX >> FIXED_BITS) - (x >> FIXED_BITS);
  const cellsY = (toY >> FIXED_BITS) - (y >> FIXED_BITS);
  const isInTheOpen =
    gap < CELL_FIXTURE &&
    (isPlain || !(traitsOf(world, cell) & TRAIT_DIAGONAL)) &&
    (isPlain || !isRamp(world, gap)) &&
    flight.z <= roof &&
    toZ >= floor &&
    toZ <= roof &&
    ((cellsX | cellsY) === 0 ||
      (abs(cellsX) + abs(cellsY) === 1 &&
        cellAt(world.level, toX >> FIXED_BITS, toY >> FIXED_BITS) === cell));
  const flown = isInTheOpen ? Flown.Free : meetLevel(world, flight, bounce);
  if (flown !== Flown.Free) {
    // It comes to rest against whatever is at the foot of a ramp, and on top of a roof.
    const speed = abs(flight.dx) + abs(flight.dy) + abs(flight.dz);
    const maySettle = isOnRamp || flight.z > roof;
    if (maySettle && speed <= gravity * 2)
      flight.dx = flight.dy = flight.dz = 0;
    return flown;
  }
  flight.x = toX;
  flight.y = toY;
  flight.z = toZ;
  return hasTouched ? Flown.Touched : Flown.Free;
}

const SHAPED = TRAIT_STACKED | TRAIT_DIAGONAL | TRAIT_RAMP;

/** The gap that a point is in. If a floor or a ceiling has moved over it, that is the nearer one. */
export function gapAround(world: World, { x, y, z }: Place): Gap {
  const gap = gapAt(world, x, y, z);
  const under = floorOf(world, gap, x, y) - z;
  return under > 0 ? gapAt(world, x, y, z - under) : gap;
}

/** If a tick's flight meets a surface, moves the point there and turns it back. */
function meetLevel(world: World, flight: Flight, bounce: Fixed): Flown {
  const hit = new Hit();
  if (!traceLine(world, flight, Passage.Shot, hit)) return Flown.Free;
  if (hit.part === Part.Sky) return Flown.Lost;
  if (hit.part === Part.Side) {
    if (isInWall(world, flight)) return Flown.Lost;
    standOff(hit);
    flight.x = hit.x;
    flight.y = hit.y;
    flight.z = hit.z;
    glance(flight, hit.facing, bounce);
    return Flown.Touched;
  }
  // A floor or a roof may be met on the very edge of its cell, or of its half.
  flight.x = keepIn(hit.cellX, hit.x);
  flight.y = keepIn(hit.cellY, hit.y);
  flight.z = hit.z;
  const gap = gapAround(world, flight);
  const isOnFloor = hit.part === Part.Floor;
  const isOnRoof = isOnFloor && hit.z >= roofOf(world, gap);
  // Level with a ceiling, it would be under that.
  if (isOnRoof) flight.z++;
  if (isOnFloor && !isOnRoof && isRamp(world, gap))
    deflect(world.level, gap, flight, bounce, bounce);
  else rebound(flight, bounce);
  return Flown.Touched;
}

/** Off a wall. */
function glance(flight: Flight, facing: Facing, bounce: Fixed): void {
  const { dx, dy } = flight;
  if (facing >= DIAGONAL) {
    const outX = CORNER_X[facing - DIAGONAL];
    const outY = CORNER_Y[facing - DIAGONAL];
    const into = 0 - dx * outX - dy * outY;
    const back = (into + imuldiv(into, bounce, ONE) + 1) >> 1;
    flight.dx += back * outX;
    flight.dy += back * outY;
  } else if (facing & 1) flight.dy = 0 - imuldiv(dy, bounce, ONE);
  else flight.dx = 0 - imuldiv(dx, bounce, ONE);
}

/**
 * Applies gravity. `away` is 1 for a point on its floor, −1 for one on its roof, and
 * otherwise 0. Returns whether it strikes that, or is pressed against it and slides.
 */
function fall(
  flight: Flight,
  away: number,
  gravity: Fixed,
  bounce: Fixed,
): boolean {
  const hasStruck = flight.dz * away < 0;
  if (hasStruck) rebound(flight, bounce);
  flight.dz = clamp(flight.dz - gravity, -MAX_Z_SPEED, MAX_Z_SPEED);
  if (flight.dz * away >= 0) return hasStruck;
  flight.dz = 0;
  rub(flight, bounce);
  return true;
}

/** As `fall`, for a point on a ramp: gravity then takes it downhill. */
function roll(
  level: Level,
  ramp: Gap,
  flight: Flight,
  gravity: Fixed,
  bounce: Fixed,
): boolean {
  const hasStruck = flight.dz - climbOf(level, ramp, flight) < 0 - SKIM;
  if (hasStruck) deflect(level, ramp, flight, bounce, bounce);
  flight.dz = clamp(flight.dz - gravity, -MAX_Z_SPEED, MAX_Z_SPEED);
  if (flight.dz >= climbOf(level, ramp, flight)) return hasStruck;
  deflect(level, ramp, flight, 0, bounce);
  return true;
}

/** How far a ramp rises under a tick's flight. */
function climbOf(level: Level, ramp: Gap, flight: Flight): Fixed {
  const toward = shapeOf(level, ramp, Shape.Toward);
  const uphill = flight.dx * STEP_X[toward] + flight.dy * STEP_Y[toward];
  return imuldiv(uphill, shapeOf(level, ramp, Shape.Rise), ONE);
}

/** Off a ramp, with the share `back` of its speed into that. */
function deflect(
  level: Level,
  ramp: Gap,
  flight: Flight,
  back: Fixed,
  bounce: Fixed,
): void {
  const toward = shapeOf(level, ramp, Shape.Toward);
  const rise = shapeOf(level, ramp, Shape.Rise);
  const into = max(climbOf(level, ramp, flight) - flight.dz, 0);
  const out = imuldiv(into, back, ONE);
  // The ramp pushes along its normal, which leans downhill.
  const downhill = imuldiv(into + out, rise, ONE + imuldiv(rise, rise, ONE));
  flight.dx -= downhill * STEP_X[toward];
  flight.dy -= downhill * STEP_Y[toward];
  rub(flight, bounce);
  const dz = climbOf(level, ramp, flight) + out;
  flight.dz = clamp(dz, -MAX_Z_SPEED, MAX_Z_SPEED);
}

/** Off a level floor or a roof. */
function rebound(flight: Flight, bounce: Fixed): void {
  flight.dz = 0 - imuldiv(flight.dz, bounce, ONE);
  rub(flight, bounce);
}

/** A floor or a roof also slows what touches it, by a quarter of what a bounce loses. */
function rub(flight: Flight, bounce: Fixed): void {
  const kept = ONE - ((ONE - bounce) >> 2);
  flight.dx = imuldiv(flight.dx, kept, ONE);
  flight.dy = imuldiv(flight.dy, kept, ONE);
}

/** Whether a point is inside a wall, or in a gap whose floor has met its ceiling. */
export function isInWall(world: World, place: Place): boolean {
  const gap = gapAround(world, place);
  if (!isGap(gap) || isClosed(world, gap)) return true;
  if (gap < CELL_FIXTURE) return false;
  const box = world.fixtures.boxes[gap & CELL_TILE];
  return boxHolds(box, place.x & (ONE - 1), place.y & (ONE - 1));
}
