/** A point that falls and bounces through a world. Particles and thrown projectiles share this. */
import { CELL_FIXTURE, CELL_TILE, CELL_WALL } from "../level/layout.js";
import { cellAt } from "../level/level.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp, imuldiv } from "../numbers/integer.js";
import { boxHolds } from "./box.js";
import { roofOf } from "./cells.js";
import { type Hit, Part } from "./hit.js";
import { standOff, traceLine } from "./ray.js";
import type { World } from "./world.js";

/** Nothing rises or falls faster than this. */
export const MAX_Z_SPEED: Fixed = 8 * ONE;

export class Flight {
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
  /** How far it goes in a tick. */
  dx: Fixed = 0;
  dy: Fixed = 0;
  dz: Fixed = 0;
  /** What a tick takes from `dz`. */
  gravity: Fixed = 0;
  /** The share of its speed into a surface with which it comes back out. `ONE` is all. */
  bounce: Fixed = 0;
}

/** What came of a tick's flight. It is `Lost` once it has passed over a wall, or a wall has closed on it. */
export const Flown = Object.freeze({ Free: 0, Touched: 1, Lost: 2 });
export type Flown = number;

/** Moves a point by one tick. It stops for the rest of the tick at what it meets. `hit` is scratch space. */
export function flyOn(world: World, flight: Flight, hit: Hit): Flown {
  const { x, y } = flight;
  const cell = cellAt(world.level, x >> FIXED_BITS, y >> FIXED_BITS);
  const floor = world.floors[cell & CELL_TILE];
  const roof = roofOf(world, cell & CELL_TILE);
  const hasTouched = fallBetween(flight, floor, roof);

  const { z } = flight;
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
      (Math.imul(cellsX, cellsX) + Math.imul(cellsY, cellsY) === 1 &&
        cellAt(world.level, toX >> FIXED_BITS, toY >> FIXED_BITS) === cell));
  if (isInTheOpen || !traceLine(world, hit, x, y, z, toX, toY, toZ, false)) {
    flight.x = toX;
    flight.y = toY;
    flight.z = toZ;
    return hasTouched ? Flown.Touched : Flown.Free;
  }
  if (hit.part === Part.Sky) return Flown.Lost;
  if (hit.part === Part.Side && isInWall(world, x, y)) return Flown.Lost;

  if (hit.part === Part.Side) standOff(hit);
  // A floor or a roof may be met on the very edge of its cell.
  flight.x = hit.part === Part.Side ? hit.x : keepIn(hit.cellX, hit.x);
  flight.y = hit.part === Part.Side ? hit.y : keepIn(hit.cellY, hit.y);
  flight.z = hit.z;
  if (hit.part !== Part.Side) reboundUpright(flight);
  else if (hit.side & 1) flight.dy = rebound(flight, flight.dy);
  else flight.dx = rebound(flight, flight.dx);
  return Flown.Touched;
}

/** Applies gravity. Returns whether the point is pressed against its floor or its roof, along which it then slides. */
function fallBetween(flight: Flight, floor: Fixed, roof: Fixed): boolean {
  // A floor that has risen carries it up.
  if (flight.z < floor) flight.z = floor;
  const { z } = flight;
  if (z !== floor && z !== roof) {
    flight.dz = clamp(flight.dz - flight.gravity, -MAX_Z_SPEED, MAX_Z_SPEED);
    return false;
  }
  const away = z === floor ? 1 : -1;
  const hasStruck = flight.dz * away < 0;
  if (hasStruck) reboundUpright(flight);
  flight.dz = clamp(flight.dz - flight.gravity, -MAX_Z_SPEED, MAX_Z_SPEED);
  if (flight.dz * away >= 0) return hasStruck;
  flight.dz = 0;
  rub(flight);
  return true;
}

function rebound(flight: Flight, speed: Fixed): Fixed {
  return 0 - imuldiv(speed, flight.bounce, ONE);
}

function reboundUpright(flight: Flight): void {
  flight.dz = rebound(flight, flight.dz);
  rub(flight);
}

/** A floor or a roof also slows what touches it, by a quarter of what a bounce loses. */
function rub(flight: Flight): void {
  const kept = ONE - ((ONE - flight.bounce) >> 2);
  flight.dx = imuldiv(flight.dx, kept, ONE);
  flight.dy = imuldiv(flight.dy, kept, ONE);
}

function keepIn(cell: number, coordinate: Fixed): Fixed {
  return clamp(coordinate, cell << FIXED_BITS, ((cell + 1) << FIXED_BITS) - 1);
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
