/** A point that falls and bounces through a world. Particles and thrown projectiles share this. */
import { CELL_FIXTURE, CELL_TILE, CELL_WALL } from "../level/layout.js";
import { cellAt } from "../level/level.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, clamp, imuldiv, max } from "../numbers/integer.js";
import { boxHolds } from "./box.js";
import { keepIn, roofOf } from "./cells.js";
import { Hit, Part } from "./hit.js";
import { standOff, traceLine } from "./ray.js";
import type { World } from "./world.js";

/** Nothing rises or falls faster than this. */
export const MAX_Z_SPEED: Fixed = 8 * ONE;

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
  const floor = world.floors[cell & CELL_TILE];
  const roof = roofOf(world, cell & CELL_TILE);
  // A floor that has risen carries it up.
  const z = (flight.z = max(flight.z, floor));
  const away = z === floor ? 1 : z === roof ? -1 : 0;
  const hasTouched = fall(flight, away, gravity, bounce);

  const toX = x + flight.dx;
  const toY = y + flight.dy;
  const toZ = z + flight.dz;
  // Most steps are in the open, in one cell or into a neighbour like it, and need no ray.
  const cellsX = (toX >> FIXED_BITS) - (x >> FIXED_BITS);
  const cellsY = (toY >> FIXED_BITS) - (y >> FIXED_BITS);
  const isInTheOpen =
    cell < CELL_FIXTURE &&
    z <= roof &&
    toZ >= floor &&
    toZ <= roof &&
    ((cellsX | cellsY) === 0 ||
      (abs(cellsX) + abs(cellsY) === 1 &&
        cellAt(world.level, toX >> FIXED_BITS, toY >> FIXED_BITS) === cell));
  const flown = isInTheOpen ? Flown.Free : meetLevel(world, flight, bounce);
  if (flown !== Flown.Free) return flown;
  flight.x = toX;
  flight.y = toY;
  flight.z = toZ;
  return hasTouched ? Flown.Touched : Flown.Free;
}

/** If a tick's flight meets a surface, moves the point there and turns it back. */
function meetLevel(world: World, flight: Flight, bounce: Fixed): Flown {
  const { x, y, z, dx, dy, dz } = flight;
  const hit = new Hit();
  if (!traceLine(world, hit, x, y, z, x + dx, y + dy, z + dz, false)) {
    return Flown.Free;
  }
  if (hit.part === Part.Sky) return Flown.Lost;
  if (hit.part === Part.Side) {
    if (isInWall(world, x, y)) return Flown.Lost;
    standOff(hit);
    flight.x = hit.x;
    flight.y = hit.y;
    if (hit.side & 1) flight.dy = 0 - imuldiv(dy, bounce, ONE);
    else flight.dx = 0 - imuldiv(dx, bounce, ONE);
  } else {
    // A floor or a roof may be met on the very edge of its cell.
    flight.x = keepIn(hit.cellX, hit.x);
    flight.y = keepIn(hit.cellY, hit.y);
    rebound(flight, bounce);
  }
  flight.z = hit.z;
  return Flown.Touched;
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

/** Off a floor or a roof. */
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

/** Whether a point on the map is inside a wall, or in a cell whose floor has met its ceiling. */
export function isInWall(world: World, x: Fixed, y: Fixed): boolean {
  const cell = cellAt(world.level, x >> FIXED_BITS, y >> FIXED_BITS);
  const tile = cell & CELL_TILE;
  if (cell >= CELL_WALL || world.floors[tile] >= roofOf(world, tile)) {
    return true;
  }
  return (
    cell >= CELL_FIXTURE &&
    boxHolds(world.fixtures.boxes[tile], x & (ONE - 1), y & (ONE - 1))
  );
}
