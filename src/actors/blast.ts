/**
 * A blast reaches the cells that `fieldOfView` visits from its own: a disc, cut
 * short by walls and doors. In a level with heights it also needs a clear line,
 * so that a ledge or a sill gives shelter.
 */
import { limitOf } from "../circle/measure.js";
import { STEP_X, STEP_Y } from "../level/plan.js";
import { checkPoint, offsetOf } from "../level/units.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  ONE,
  cellOf,
  distance,
} from "../numbers/fixed.js";
import { clamp, max, min } from "../numbers/integer.js";
import { lineOfSight } from "../sight/line.js";
import { floorAt, keepIn, roofAt } from "../world/cells.js";
import type { World } from "../world/world.js";
import type { Body } from "./actor.js";
import type { Actors } from "./actors.js";
import { NO_CELL, type PackedCell, columnOf, pack, rowOf } from "./packed.js";
import { isBodyExposed, isWallExposed } from "./shelter.js";

/** More than the square of any distance in cells. */
const ANY_LIMIT = 1 << 30;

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
  const limit = min(limitOf(radius), ANY_LIMIT);
  const origin = originOf(world, x, y);
  if (origin === NO_CELL) return;
  x = keepIn(columnOf(origin), x);
  y = keepIn(rowOf(origin), y);
  z = heightOf(world, x, y, z);
  if (reachesBody(world, player, x, y, z, limit)) {
    hurt(player, distance(player.x - x, player.y - y));
  }
  for (let i = 0; i < actors.count && list[i].id <= lastId; i++) {
    if (actors.clears !== clears) return;
    const actor = list[i];
    if (!actor.solid || !reachesBody(world, actor, x, y, z, limit)) continue;
    const { id } = actor;
    hurt(actor, distance(actor.x - x, actor.y - y));
    if (list[i].id !== id) i = actors.after(id, i) - 1;
  }
}

function reachesBody(
  world: World,
  body: Body,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  limit: number,
): boolean {
  return (
    isBodyExposed(world, body, x, y, z, limit) &&
    lineOfSight(
      cellOf(x),
      cellOf(y),
      cellOf(body.x),
      cellOf(body.y),
      world.isOpaque,
    )
  );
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
  if (origin === NO_CELL) return 0;
  const centreX = columnOf(origin);
  const centreY = rowOf(origin);
  const limit = min(limitOf(radius), ANY_LIMIT);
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
        if (
          isWallExposed(world, pack(wallX, wallY), x, y, z, limit) &&
          lineOfSight(centreX, centreY, wallX, wallY, world.isOpaque) &&
          world.breakWall(wallX, wallY)
        ) {
          broken++;
        }
      }
    }
  }
  return broken;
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
 * A blast's cell, or `NO_CELL`. One in the cell of a shut door
 * or a wall goes off in the nearest open cell beside it, and so on one side only.
 */
function originOf(world: World, x: Fixed, y: Fixed): PackedCell {
  checkPoint(world.level, x, y);
  const cellX = x >> FIXED_BITS;
  const cellY = y >> FIXED_BITS;
  if (!world.isOpaque(cellX, cellY)) return pack(cellX, cellY);
  const offsetX = (x & (ONE - 1)) - (ONE >> 1);
  const offsetY = (y & (ONE - 1)) - (ONE >> 1);
  let origin = NO_CELL;
  let best = -1;
  for (let side = 0; side < 4; side++) {
    const toward = offsetX * STEP_X[side] + offsetY * STEP_Y[side];
    const besideX = cellX + STEP_X[side];
    const besideY = cellY + STEP_Y[side];
    if (toward <= best || world.isOpaque(besideX, besideY)) continue;
    best = toward;
    origin = pack(besideX, besideY);
  }
  return origin;
}
