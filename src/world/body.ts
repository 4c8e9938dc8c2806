/**
 * Moves an upright body through a world with heights. A body stands on the
 * highest floor that its disc overlaps, and keeps under the lowest roof.
 */
import type { Gap } from "../level/gaps.js";
import { cellAt, tileAt } from "../level/level.js";
import { covers } from "../level/objects.js";
import { MAX_STEP } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp, idiv, max, min, root } from "../numbers/integer.js";
import { NO_ROOF, floorAt, isSolid, roofAt, roofOf } from "./cells.js";
import {
  type Disc,
  cellsReached,
  neighbour,
  stepClear,
  stepsIn,
} from "./move.js";
import { isStep } from "./steps.js";
import type { World } from "./world.js";

export interface Walker extends Disc {
  /** The height of its feet. */
  z: Fixed;
  readonly height: Fixed;
  /** Upward, in a tick. It is 0 only while the body stands. */
  zSpeed: Fixed;
}

/** What a tick adds to the speed of a fall: a body drops one tile in 11 ticks. */
export const GRAVITY: Fixed = ONE >> 6;

export function floorUnder(
  world: World,
  x: Fixed,
  y: Fixed,
  radius: Fixed,
): Fixed {
  if (!world.hasHeights) return 0;
  const cells = cellsReached(x, y, radius) | 1;
  let floor = 0 - NO_ROOF;
  for (let n = 0; cells >> n; n++) {
    if (!(cells & (1 << n))) continue;
    floor = max(
      floor,
      floorAt(world, neighbour(x, n & 1), neighbour(y, n & 2)),
    );
  }
  return floor;
}

export function roofOver(
  world: World,
  x: Fixed,
  y: Fixed,
  radius: Fixed,
): Fixed {
  const cells = cellsReached(x, y, radius) | 1;
  let roof = NO_ROOF;
  for (let n = 0; cells >> n; n++) {
    if (!(cells & (1 << n))) continue;
    roof = min(roof, roofAt(world, neighbour(x, n & 1), neighbour(y, n & 2)));
  }
  return roof;
}

/**
 * Whether a body fits between its floor and its roof. During an area's trial
 * move, one that is clear of the area does: it is not for that area to wait. @kernel
 */
export function hasRoom(
  world: World,
  x: Fixed,
  y: Fixed,
  radius: Fixed,
  height: Fixed,
): boolean {
  return (
    (world.trial >= 0 && !touchesTrial(world, x, y, radius)) ||
    floorUnder(world, x, y, radius) + height <= roofOver(world, x, y, radius)
  );
}

function touchesTrial(
  world: World,
  x: Fixed,
  y: Fixed,
  radius: Fixed,
): boolean {
  const { objects } = world.level;
  const cells = cellsReached(x, y, radius) | 1;
  for (let n = 0; cells >> n; n++) {
    if (!(cells & (1 << n))) continue;
    const cellX = neighbour(x, n & 1);
    if (covers(objects, world.trial, cellX, neighbour(y, n & 2))) return true;
  }
  return false;
}

/** A body's `z` once floors or ceilings have moved. */
export function rideZ(world: World, body: Walker): Fixed {
  const { x, y, z, radius, height, zSpeed } = body;
  const floor = floorUnder(world, x, y, radius);
  if (zSpeed === 0 && z - floor <= MAX_STEP) return floor;
  return max(floor, min(z, roofOver(world, x, y, radius) - height));
}

/** One tick of gravity. A standing body follows its floor down a step, and falls from anything higher. */
export function fall(world: World, body: Walker): void {
  const { x, y, radius } = body;
  const floor = floorUnder(world, x, y, radius);
  if (body.zSpeed === 0 && body.z - floor <= MAX_STEP) {
    body.z = floor;
    return;
  }
  let speed = clamp(body.zSpeed, GRAVITY - ONE, GRAVITY + ONE) - GRAVITY;
  const top = roofOver(world, x, y, radius) - body.height;
  const z = body.z + speed;
  if (z > top) speed = min(speed, 0);
  body.z = max(min(z, top), floor);
  if (z <= floor) body.zSpeed = 0;
  else body.zSpeed = speed === 0 ? -1 : speed;
}

/** Starts a standing body on a jump of about some height. */
export function jump(body: Walker, height: Fixed): void {
  if (body.zSpeed !== 0 || height <= 0) return;
  body.zSpeed = root(2 * GRAVITY * height) + (GRAVITY >> 1) + (GRAVITY >> 3);
}

/**
 * Moves a body by an offset of any size, as `moveDisc` does, and up any steps.
 * It stops at solid cells, ledges, low ceilings, and cells that `isBlocked`.
 */
export function walk<S>(
  isBlocked: (state: S, x: Cell, y: Cell, gap: Gap) => boolean,
  state: S,
  world: World,
  body: Walker,
  dx: Fixed,
  dy: Fixed,
): void {
  travel(isBlocked, state, true, world, body, dx, dy);
}

/** As `walk`; but unless it `heedsWalls`, `isBlocked` alone says which cells are solid. */
export function travel<S>(
  isBlocked: (state: S, x: Cell, y: Cell, gap: Gap) => boolean,
  state: S,
  heedsWalls: boolean,
  world: World,
  body: Walker,
  dx: Fixed,
  dy: Fixed,
): void {
  const { radius } = body;
  const heedsHeights = world.hasHeights || body.z + body.height > ONE;
  for (let steps = stepsIn(radius, dx, dy); steps > 0; steps--) {
    const stepX = idiv(dx, steps);
    const stepY = idiv(dy, steps);
    const { x: fromX, y: fromY } = body;
    const x = fromX + stepX;
    const y = fromY + stepY;
    let roof = NO_ROOF;
    let height = 0;
    if (heedsHeights) {
      // A body that was put where it has no room stoops, so that it can get out.
      const home = tileAt(
        world.level,
        fromX >> FIXED_BITS,
        fromY >> FIXED_BITS,
      );
      body.z = max(body.z, world.floors[home]);
      roof = roofOf(world, home);
      height = min(body.height, roof - body.z);
    }

    let walls = cellsReached(x, y, radius);
    for (let n = 1; walls >> n; n++) {
      if (!(walls & (1 << n))) continue;
      const cellX = neighbour(x, n & 1);
      const cellY = neighbour(y, n & 2);
      const stops =
        (heedsWalls && isSolid(world, cellX, cellY)) ||
        isBlocked(state, cellX, cellY, cellAt(world.level, cellX, cellY)) ||
        (heedsHeights && isLedge(world, body, height, roof, cellX, cellY));
      if (!stops) walls ^= 1 << n;
    }
    stepClear(body, x, y, walls, stepX, stepY);

    if (heedsHeights) {
      // One cell's step may lift the body into the ceiling of another.
      const z = max(body.z, floorUnder(world, body.x, body.y, radius));
      if (z + height <= roofOver(world, body.x, body.y, radius)) {
        body.z = z;
      } else {
        body.x = fromX;
        body.y = fromY;
      }
    }
    if (body.x === fromX && body.y === fromY) return;
    dx -= stepX;
    dy -= stepY;
  }
}

/** Whether a cell's floor is too high for a body, or its roof too low. A body in the air climbs nothing. */
function isLedge(
  world: World,
  body: Walker,
  height: Fixed,
  roof: Fixed,
  x: Cell,
  y: Cell,
): boolean {
  const tile = tileAt(world.level, x, y);
  const floor = world.floors[tile];
  return (
    (body.zSpeed !== 0 && floor > body.z) ||
    !isStep({ z: body.z, height, roof }, floor, roofOf(world, tile))
  );
}
