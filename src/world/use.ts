/** What somebody who stands at a point, and faces a side, can use. A `z` of `LOWEST` is the lowest floor there. */
import { type Gap, isDiagonal, isGap, stackOnSide } from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  ObjectField,
  ObjectsHeader,
} from "../level/layout.js";
import { cellAt } from "../level/level.js";
import {
  ObjectKind,
  covers,
  objectCount,
  objectField,
  smaller,
} from "../level/objects.js";
import { LOWEST, objectZ } from "../level/placings.js";
import { STEP_X, STEP_Y, type Side } from "../level/plan.js";
import { gapAtStart } from "../level/start.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { abs } from "../numbers/integer.js";
import type { Place } from "./body.js";
import { adjoins, floorOf, gapAt, gapIn } from "./cells.js";
import { NO_GAP } from "./steps.js";
import type { World } from "./world.js";

/** Somebody's place, and the cell that they face: their own, if a diagonal wall parts it. */
class User {
  z: Fixed = 0;
  gap: Gap = 0;
  isOnLowest = false;
  cellX: Cell = 0;
  cellY: Cell = 0;
  aheadX: Cell = 0;
  aheadY: Cell = 0;
}

function findUser(world: World, user: User, place: Place, side: Side): void {
  const { level } = world;
  const { x, y, z } = place;
  user.gap = gapAt(world, x, y, z);
  user.isOnLowest = user.gap === gapAt(world, x, y, LOWEST);
  user.z = z === LOWEST ? floorOf(world, user.gap, x, y) : z;
  user.cellX = user.aheadX = x >> FIXED_BITS;
  user.cellY = user.aheadY = y >> FIXED_BITS;
  const cell = cellAt(level, user.cellX, user.cellY);
  if (isDiagonal(level, cell)) {
    const gap = gapAtHand(world, user, stackOnSide(level, cell, side));
    if (gap === NO_GAP) return;
  }
  user.aheadX += STEP_X[side];
  user.aheadY += STEP_Y[side];
}

/** The gap of a stack that is on a user's storey, with its floor within a tile of their feet; or `NO_GAP`. */
function gapAtHand(world: World, user: User, stack: Gap): Gap {
  const gap = gapIn(world, stack, user.z + (ONE >> 1));
  const isAtHand =
    isGap(gap) &&
    abs(world.floors[gap & CELL_TILE] - user.z) < ONE &&
    adjoins(world, gap, user.gap);
  return isAtHand ? gap : NO_GAP;
}

/** The door or movable wall that can be reached, as its gap; or `NO_GAP`. @kernel */
export function fixtureFaced(
  world: World,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  side: Side,
): Gap {
  const user = new User();
  findUser(world, user, { x, y, z }, side);
  const cell = cellAt(world.level, user.aheadX, user.aheadY);
  const gap = gapAtHand(world, user, cell);
  return gap >= CELL_FIXTURE ? gap : NO_GAP;
}

/** The smallest area or thing in the cell that is faced, or thing in the user's own cell; or −1. @kernel */
export function objectFaced(
  world: World,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  side: Side,
): number {
  const { objects } = world.level;
  const user = new User();
  findUser(world, user, { x, y, z }, side);
  let best = -1;
  for (let i = 0; i < objectCount(objects, ObjectsHeader.Count); i++) {
    const kind = objectField(objects, i, ObjectField.Kind);
    const isUsed =
      (kind !== ObjectKind.Route &&
        isAtHand(world, user, i, user.aheadX, user.aheadY)) ||
      (kind === ObjectKind.Thing &&
        isAtHand(world, user, i, user.cellX, user.cellY));
    if (isUsed) best = smaller(objects, best, i);
  }
  return best;
}

/** Whether an object is in a cell, on a user's storey. */
function isAtHand(
  world: World,
  user: User,
  object: number,
  x: Cell,
  y: Cell,
): boolean {
  const { level } = world;
  if (!covers(level.objects, object, x, y)) return false;
  if (level.shapes.length === 0) return true;
  const cell = cellAt(level, x, y);
  const z = objectZ(level, object);
  const gap = gapAtStart(level, cell, z);
  if (isGap(gap) && world.floors[gap & CELL_TILE] - user.z < ONE) {
    return gap === gapIn(world, cell, user.z + (ONE >> 1));
  }
  // It is on a wall, which may run past several storeys.
  return z === LOWEST ? user.isOnLowest || user.z < ONE : abs(z - user.z) < ONE;
}
