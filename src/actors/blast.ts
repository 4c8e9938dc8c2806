/**
 * A blast reaches the cells that `fieldOfView` visits from its own: a disc, cut
 * short by walls and doors. In a level with heights it also needs a clear line,
 * so that a ledge or a sill gives shelter.
 */
import { limitOf } from "../circle/measure.js";
import { STEP_X, STEP_Y, TileKind } from "../level/plan.js";
import { checkPoint, offsetOf } from "../level/units.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  ONE,
  centreOf,
  distance,
} from "../numbers/fixed.js";
import { abs, clamp, imuldiv, max, min } from "../numbers/integer.js";
import { lineOfSight } from "../sight/line.js";
import { ceilingAt, floorAt, kindAt, roofAt } from "../world/cells.js";
import type { World } from "../world/world.js";
import { type Body, eyeOf } from "./actor.js";
import type { Actors } from "./actors.js";

/**
 * Calls `hurt` for the player and each solid actor in reach, with their distance
 * from the point on the map. `hurt` may spawn and remove actors, and set off
 * another blast. If it clears the actors, the blast ends. `z` is by default half
 * a tile above the floor.
 */
export function blast(
  actors: Actors,
  x: Fixed,
  y: Fixed,
  radius: Cell,
  hurt: (body: Body, distance: Fixed) => void,
  z?: Fixed,
): void {
  const { world, list, player, clears, lastId } = actors;
  const limit = limitOf(radius);
  const origin = originOf(world, x, y);
  if (origin < 0) return;
  x = keepIn(origin & 0xffff, x);
  y = keepIn(origin >> 16, y);
  z = heightOf(world, x, y, z);
  if (reachesBody(world, x, y, z, limit, player)) {
    hurt(player, distance(player.x - x, player.y - y));
  }
  for (let i = 0; i < actors.count && list[i].id <= lastId; i++) {
    if (actors.clears !== clears) return;
    const actor = list[i];
    if (!actor.solid || !reachesBody(world, x, y, z, limit, actor)) continue;
    const { id } = actor;
    hurt(actor, distance(actor.x - x, actor.y - y));
    if (list[i].id !== id) i = actors.after(id, i) - 1;
  }
}

function reachesBody(
  world: World,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  limit: number,
  body: Body,
): boolean {
  const cellX = body.x >> FIXED_BITS;
  const cellY = body.y >> FIXED_BITS;
  const dx = cellX - (x >> FIXED_BITS);
  const dy = cellY - (y >> FIXED_BITS);
  const nearest = clamp(z, body.z + 1, body.z + body.height - 1);
  const dz = (abs(nearest - z) + (ONE >> 1)) >> FIXED_BITS;
  if (dx * dx + dy * dy + dz * dz > limit) return false;
  if (!lineOfSight(cellX - dx, cellY - dy, cellX, cellY, world.isOpaque))
    return false;
  return (
    !isSheltered(world, x, y, z, body.x, body.y, nearest) ||
    !isSheltered(world, x, y, z, body.x, body.y, eyeOf(body))
  );
}

/**
 * Whether a floor or a ceiling comes between two points, tested at every
 * sixteenth of a tile. The field of view has already judged the walls.
 * @kernel
 */
export function isSheltered(
  world: World,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  toX: Fixed,
  toY: Fixed,
  toZ: Fixed,
): boolean {
  if (!world.hasHeights) return false;
  const steps = max(abs(toX - x), abs(toY - y)) >> (FIXED_BITS - 4);
  if (z > roofAt(world, x >> FIXED_BITS, y >> FIXED_BITS)) return true;
  for (let step = 1; step < steps; step++) {
    const cellX = (x + imuldiv(toX - x, step, steps)) >> FIXED_BITS;
    const cellY = (y + imuldiv(toY - y, step, steps)) >> FIXED_BITS;
    const height = z + imuldiv(toZ - z, step, steps);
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

/** Breaks the weak walls that a blast reaches, and counts them. Call it after `blast`: they shelter what is behind. */
export function breakWalls(
  world: World,
  x: Fixed,
  y: Fixed,
  radius: Cell,
  z?: Fixed,
): number {
  const origin = originOf(world, x, y);
  if (origin < 0) return 0;
  const centreX = origin & 0xffff;
  const centreY = origin >> 16;
  const limit = limitOf(radius);
  const whole = clamp(radius, 0, world.level.width + world.level.height) | 0;
  x = keepIn(centreX, x);
  y = keepIn(centreY, y);
  z = heightOf(world, x, y, z);
  let broken = 0;
  // A cell is hidden only by cells fewer steps away, so the farthest go first.
  for (let steps = whole + (whole >> 1) + 1; steps > 0; steps--) {
    const most = min(steps, whole);
    for (let along = max(steps - most, 1); along <= most; along++) {
      const aside = steps - along;
      if (along * along + aside * aside > limit) continue;
      for (let side = 0; side < 4; side++) {
        const wallX = centreX + STEP_X[side] * along - STEP_Y[side] * aside;
        const wallY = centreY + STEP_Y[side] * along + STEP_X[side] * aside;
        if (kindAt(world, wallX, wallY) !== TileKind.WeakWall) continue;
        const wallZ = clamp(
          z,
          floorAt(world, wallX, wallY) + (ONE >> 1),
          ceilingAt(world, wallX, wallY) - (ONE >> 1),
        );
        const dz = abs(wallZ - z) >> FIXED_BITS;
        if (
          along * along + aside * aside + dz * dz <= limit &&
          lineOfSight(centreX, centreY, wallX, wallY, world.isOpaque) &&
          !isSheltered(
            world,
            x,
            y,
            z,
            centreOf(wallX),
            centreOf(wallY),
            wallZ,
          ) &&
          world.breakWall(wallX, wallY)
        ) {
          broken++;
        }
      }
    }
  }
  return broken;
}

/** The nearest coordinate that is in a cell. */
function keepIn(cell: Cell, coordinate: Fixed): Fixed {
  return clamp(
    coordinate | 0,
    cell << FIXED_BITS,
    ((cell + 1) << FIXED_BITS) - 1,
  );
}

/** A blast's height, which is between the floor and the ceiling at its point, unless it is on the roof. */
function heightOf(
  world: World,
  x: Fixed,
  y: Fixed,
  z: Fixed | undefined,
): Fixed {
  const floor = floorAt(world, x >> FIXED_BITS, y >> FIXED_BITS);
  const roof = roofAt(world, x >> FIXED_BITS, y >> FIXED_BITS);
  const height =
    z === undefined ? floor + (ONE >> 1) : offsetOf("a blast's z", z);
  if (height > roof && world.hasHeights && world.level.sky !== 0) return height;
  return clamp(height, floor + 1, roof - 1);
}

/**
 * A blast's cell, with y in the high half; or −1. One in the cell of a shut door
 * or a wall goes off in the nearest open cell beside it, and so on one side only.
 */
function originOf(world: World, x: Fixed, y: Fixed): number {
  checkPoint(world.level, x, y);
  const cellX = x >> FIXED_BITS;
  const cellY = y >> FIXED_BITS;
  if (!world.isOpaque(cellX, cellY)) return cellX | (cellY << 16);
  const offsetX = (x & (ONE - 1)) - (ONE >> 1);
  const offsetY = (y & (ONE - 1)) - (ONE >> 1);
  let origin = -1;
  let best = -1;
  for (let side = 0; side < 4; side++) {
    const toward = offsetX * STEP_X[side] + offsetY * STEP_Y[side];
    const besideX = cellX + STEP_X[side];
    const besideY = cellY + STEP_Y[side];
    if (toward <= best || world.isOpaque(besideX, besideY)) continue;
    best = toward;
    origin = besideX | (besideY << 16);
  }
  return origin;
}
