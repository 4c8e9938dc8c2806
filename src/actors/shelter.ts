/** Whether a blast reaches a body or a wall. */
import { fixtureX, fixtureY } from "../level/corners.js";
import {
  CORNER_X,
  CORNER_Y,
  gapAbove,
  isDiagonal,
  isGap,
  shapeOf,
  towardCorner,
} from "../level/gaps.js";
import { CELL_FIXTURE, CELL_TILE, Shape } from "../level/layout.js";
import { cellAt } from "../level/level.js";
import { nextGapOfCell } from "../level/nodes.js";
import { LOWEST } from "../level/placings.js";
import { type Point, STEP_X, STEP_Y, TileKind } from "../level/plan.js";
import { Walk } from "../level/walk.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  ONE,
  cellOf,
  centreOf,
} from "../numbers/fixed.js";
import { clamp, max, min, root } from "../numbers/integer.js";
import { aimAtCell, seesCell } from "../sight/line.js";
import type { Place, Walker } from "../world/body.js";
import {
  NO_ROOF,
  floorOf,
  gapAt,
  isFlat,
  keepIn,
  kindIn,
  roofOf,
  stopsSight,
} from "../world/cells.js";
import { gapAround } from "../world/flight.js";
import { Hit } from "../world/hit.js";
import { Passage, traceLine } from "../world/line.js";
import { clearWall } from "../world/walls.js";
import type { World } from "../world/world.js";
import { eyeOf } from "./actor.js";

/** Whether a cell stops a blast at every height. */
function isCover(world: World, x: Cell, y: Cell): boolean {
  const { level } = world;
  const cell = cellAt(level, x, y);
  for (let gap = cell; isGap(gap); gap = nextGapOfCell(level, cell, gap)) {
    if (!stopsSight(world, gap)) return false;
  }
  return true;
}

/** `limit` is the square of the blast's radius, in cells. @kernel */
export function reachesBody(
  world: World,
  body: Walker,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  limit: number,
): boolean {
  const from = { x, y, z };
  const nearest = clamp(z, body.z + 1, body.z + body.height - 1);
  const to = { x: body.x, y: body.y, z: nearest };
  const dz = (Math.abs(nearest - z) + (ONE >> 1)) >> FIXED_BITS;
  if (!isInField(world, from, to, limit - dz * dz)) return false;
  const hit = new Hit();
  if (!isSheltered(world, from, to, hit)) return true;
  to.z = eyeOf(body);
  return !isSheltered(world, from, to, hit);
}

/** Breaks the weak walls that a blast reaches, and counts them. @kernel */
export function breakWallsNear(
  world: World,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  limit: number,
): number {
  const { level } = world;
  const from = { x, y, z };
  if (!findBlast(world, x, y, z, from)) return 0;
  const whole = min(root(max(limit, 0)), level.width + level.height);
  let broken = 0;
  // A cell is hidden only by cells fewer steps away, so the farthest go first.
  for (let steps = whole + (whole >> 1) + 1; steps >= 0; steps--) {
    const most = min(steps, whole);
    for (let along = max(steps - most, min(steps, 1)); along <= most; along++) {
      const aside = steps - along;
      for (let side = 0; side < 4; side++) {
        const dx = STEP_X[side] * along - STEP_Y[side] * aside;
        const dy = STEP_Y[side] * along + STEP_X[side] * aside;
        let gap = cellAt(level, cellOf(from.x) + dx, cellOf(from.y) + dy);
        for (; isGap(gap); gap = gapAbove(level, gap)) {
          if (kindIn(world, gap) !== TileKind.WeakWall) continue;
          if (!reachesWall(world, gap & CELL_TILE, from, limit)) continue;
          clearWall(world, gap & CELL_TILE);
          broken++;
        }
      }
    }
  }
  return broken;
}

function reachesWall(
  world: World,
  wall: number,
  from: Place,
  limit: number,
): boolean {
  const low = world.floors[wall] + (ONE >> 1);
  const to = {
    x: centreOf(fixtureX(world.level, wall)),
    y: centreOf(fixtureY(world.level, wall)),
    z: clamp(from.z, low, world.ceilings[wall] - (ONE >> 1)),
  };
  const dz = Math.abs(to.z - from.z) >> FIXED_BITS;
  const hit = new Hit();
  return (
    isInField(world, from, to, limit - dz * dz) &&
    (!isSheltered(world, from, to, hit) || hit.solid === (CELL_FIXTURE | wall))
  );
}

/** Whether the field of view from one point's cell, out to a squared radius, has another's. */
function isInField(
  world: World,
  from: Point,
  to: Point,
  limit: number,
): boolean {
  const x = from.x >> FIXED_BITS;
  const y = from.y >> FIXED_BITS;
  const dx = (to.x >> FIXED_BITS) - x;
  const dy = (to.y >> FIXED_BITS) - y;
  if (dx * dx + dy * dy > limit) return false;
  const walk = new Walk();
  aimAtCell(walk, dx, dy);
  return seesCell(isCover, world, walk, x, y);
}

/** Whether a floor, a ceiling, a diagonal or a door among storeys comes between two points. */
function isSheltered(world: World, from: Place, to: Place, hit: Hit): boolean {
  if (isFlat(world)) return false;
  const { x, y, z } = from;
  const line = { x, y, z, dx: to.x - x, dy: to.y - y, dz: to.z - z };
  return traceLine(world, line, Passage.Blast, hit);
}

interface Spot {
  x: Fixed;
  y: Fixed;
  z: Fixed;
}

/**
 * Puts in `at` where a blast goes off. One in a shut door or a wall goes off in the
 * nearest open cell beside it, and so on one side only. False if there is none. @kernel
 */
export function findBlast(
  world: World,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  at: Spot,
): boolean {
  at.x = x;
  at.y = y;
  if (
    stopsSight(world, gapAround(world, { x, y, z })) &&
    !stepOut(world, at, z)
  )
    return false;
  const gap = gapAround(world, { x: at.x, y: at.y, z });
  const floor = floorOf(world, gap, at.x, at.y);
  const roof = roofOf(world, gap);
  const isOnRoof =
    z > roof &&
    world.hasHeights &&
    world.level.sky !== 0 &&
    gap === gapAt(world, at.x, at.y, NO_ROOF);
  at.z = z === LOWEST ? floor + (ONE >> 1) : z;
  if (!isOnRoof) at.z = clamp(at.z, floor + 1, roof - 1);
  return true;
}

function stepOut(world: World, at: Spot, z: Fixed): boolean {
  const { x, y } = at;
  const { level } = world;
  const cell = cellAt(level, x >> FIXED_BITS, y >> FIXED_BITS);
  if (isDiagonal(level, cell)) {
    // From a diagonal wall it goes straight out into the main half.
    const corner = shapeOf(level, cell, Shape.Corner);
    const deep = (towardCorner(corner, x & (ONE - 1), y & (ONE - 1)) >> 1) + 2;
    at.x = keepIn(x >> FIXED_BITS, x - deep * CORNER_X[corner]);
    at.y = keepIn(y >> FIXED_BITS, y - deep * CORNER_Y[corner]);
    return !stopsSight(world, gapAt(world, at.x, at.y, z));
  }
  const offsetX = (x & (ONE - 1)) - (ONE >> 1);
  const offsetY = (y & (ONE - 1)) - (ONE >> 1);
  let best = -1;
  for (let side = 0; side < 4; side++) {
    const toward = offsetX * STEP_X[side] + offsetY * STEP_Y[side];
    const besideX = keepIn((x >> FIXED_BITS) + STEP_X[side], x);
    const besideY = keepIn((y >> FIXED_BITS) + STEP_Y[side], y);
    if (toward <= best || stopsSight(world, gapAt(world, besideX, besideY, z)))
      continue;
    best = toward;
    at.x = besideX;
    at.y = besideY;
  }
  return best >= 0;
}
