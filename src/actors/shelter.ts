/** Whether a blast is near enough to a body or a wall, with no floor or ceiling between them. */
import { TileKind } from "../level/plan.js";
import { FIXED_BITS, type Fixed, ONE, centreOf } from "../numbers/fixed.js";
import { clamp, imuldiv } from "../numbers/integer.js";
import type { Walker } from "../world/body.js";
import { ceilingAt, floorAt, kindAt, roofAt } from "../world/cells.js";
import type { World } from "../world/world.js";
import { eyeOf } from "./actor.js";
import type { Place } from "./collide.js";
import { type PackedCell, columnOf, rowOf } from "./packed.js";

/** `limit` is the square of the blast's radius, in cells. @kernel */
export function isBodyExposed(
  world: World,
  body: Walker,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  limit: number,
): boolean {
  const dx = (body.x >> FIXED_BITS) - (x >> FIXED_BITS);
  const dy = (body.y >> FIXED_BITS) - (y >> FIXED_BITS);
  const nearest = clamp(z, body.z + 1, body.z + body.height - 1);
  const dz = (Math.abs(nearest - z) + (ONE >> 1)) >> FIXED_BITS;
  if (dx * dx + dy * dy + dz * dz > limit) return false;
  const from = { x, y, z };
  return (
    !isSheltered(world, from, { x: body.x, y: body.y, z: nearest }) ||
    !isSheltered(world, from, { x: body.x, y: body.y, z: eyeOf(body) })
  );
}

/** The same, for a cell. False unless that is a weak wall. @kernel */
export function isWallExposed(
  world: World,
  wall: PackedCell,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  limit: number,
): boolean {
  const wallX = columnOf(wall);
  const wallY = rowOf(wall);
  if (kindAt(world, wallX, wallY) !== TileKind.WeakWall) return false;
  const nearest = clamp(
    z,
    floorAt(world, wallX, wallY) + (ONE >> 1),
    ceilingAt(world, wallX, wallY) - (ONE >> 1),
  );
  const dx = wallX - (x >> FIXED_BITS);
  const dy = wallY - (y >> FIXED_BITS);
  const dz = Math.abs(nearest - z) >> FIXED_BITS;
  const to = { x: centreOf(wallX), y: centreOf(wallY), z: nearest };
  return (
    dx * dx + dy * dy + dz * dz <= limit && !isSheltered(world, { x, y, z }, to)
  );
}

/** Whether a floor or a ceiling comes between two points, tested at every sixteenth of a tile. It leaves walls to the field of view. */
function isSheltered(world: World, from: Place, to: Place): boolean {
  const { x, y, z } = from;
  if (!world.hasHeights) return false;
  const steps =
    Math.max(Math.abs(to.x - x), Math.abs(to.y - y)) >> (FIXED_BITS - 4);
  if (z > roofAt(world, x >> FIXED_BITS, y >> FIXED_BITS)) return true;
  for (let step = 1; step < steps; step++) {
    const cellX = (x + imuldiv(to.x - x, step, steps)) >> FIXED_BITS;
    const cellY = (y + imuldiv(to.y - y, step, steps)) >> FIXED_BITS;
    const height = z + imuldiv(to.z - z, step, steps);
    if (kindAt(world, cellX, cellY) === TileKind.Wall) continue;
    if (
      height < floorAt(world, cellX, cellY) ||
      height > roofAt(world, cellX, cellY)
    ) {
      return true;
    }
  }
  return false;
}
