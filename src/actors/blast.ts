/** A blast reaches the cells that `fieldOfView` visits from its own: a disc, cut short by walls and doors. */
import { limitOf } from "../circle/measure.js";
import { CELL_FIXTURE } from "../level/layout.js";
import { STEP_X, STEP_Y } from "../level/plan.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  ONE,
  distance,
} from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import { lineOfSight } from "../sight/line.js";
import type { World } from "../world/world.js";
import type { Body } from "./actor.js";
import type { Actors } from "./actors.js";

/**
 * Calls `hurt` for the player and each solid actor in reach, with their distance
 * from the point. `hurt` may spawn and remove actors, and set off another blast.
 * If it clears the actors, the blast ends.
 */
export function blast(
  actors: Actors,
  x: Fixed,
  y: Fixed,
  radius: Cell,
  hurt: (body: Body, distance: Fixed) => void,
): void {
  const { world, list, player, clears } = actors;
  const limit = limitOf(radius);
  const origin = originOf(world, x, y);
  if (origin < 0) return;
  const newest = actors.count > 0 ? list[actors.count - 1].id : 0;
  if (reachesBody(world, origin, limit, player)) {
    hurt(player, distance(player.x - x, player.y - y));
  }
  for (let i = 0; i < actors.count && list[i].id <= newest; i++) {
    if (actors.clears !== clears) return;
    const actor = list[i];
    if (!actor.solid || !reachesBody(world, origin, limit, actor)) continue;
    const { id } = actor;
    hurt(actor, distance(actor.x - x, actor.y - y));
    if (list[i].id !== id) i = actors.after(id) - 1;
  }
}

/** Breaks the weak walls that a blast reaches, and counts them. Call it after `blast`: they shelter what is behind. */
export function breakWalls(
  world: World,
  x: Fixed,
  y: Fixed,
  radius: Cell,
): number {
  const origin = originOf(world, x, y);
  if (origin < 0) return 0;
  const { cells, stride, width, height } = world.level;
  const centreX = origin & 0xffff;
  const centreY = origin >> 16;
  const limit = limitOf(radius);
  const whole = clamp(radius, 0, width + height) | 0;
  let broken = 0;
  // A cell is hidden only by cells fewer steps away, so the farthest go first.
  for (let steps = whole + (whole >> 1) + 1; steps > 0; steps--) {
    const most = steps < whole ? steps : whole;
    for (let along = steps - most || 1; along <= most; along++) {
      const aside = steps - along;
      if (along * along + aside * aside > limit) continue;
      for (let side = 0; side < 4; side++) {
        const wallX = centreX + STEP_X[side] * along - STEP_Y[side] * aside;
        const wallY = centreY + STEP_Y[side] * along + STEP_X[side] * aside;
        if (
          (wallX | wallY | (width - wallX) | (height - wallY)) >= 0 &&
          cells[(wallY + 1) * stride + wallX + 1] & CELL_FIXTURE &&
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

function reachesBody(world: World, origin: number, limit: number, body: Body) {
  const x = body.x >> FIXED_BITS;
  const y = body.y >> FIXED_BITS;
  const dx = x - (origin & 0xffff);
  const dy = y - (origin >> 16);
  return (
    dx * dx + dy * dy <= limit &&
    lineOfSight(x - dx, y - dy, x, y, world.isOpaque)
  );
}

/**
 * A blast's cell, with y in the high half. One in the cell of a shut door or a
 * wall goes off in the nearest open cell beside it, and so on one side only.
 */
function originOf(world: World, x: Fixed, y: Fixed): number {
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
