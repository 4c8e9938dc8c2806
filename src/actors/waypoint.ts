/** Chooses the cell that an actor walks straight at, on its way to a goal. */
import { STEP_X, STEP_Y, Side } from "../level/plan.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  centreOf,
} from "../numbers/fixed.js";
import { abs } from "../numbers/integer.js";
import type { Actor } from "./actor.js";
import { type Crowd, Memory, packCell } from "./crowd.js";
import { walkLine } from "./line.js";
import { canPass, countChanges, headroom } from "./passage.js";
import {
  NO_WAY,
  type Search,
  aimSearch,
  findWay,
  isInReach,
} from "./search.js";

/** In place of a waypoint: the goal itself; or nothing, for there is no way. */
export const STRAIGHT = -1;
export const LOST = -2;

/** How many cells along the way a waypoint may be. */
const LOOK_AHEAD = 6;

function stopsWalker(
  crowd: Crowd,
  x: Cell,
  y: Cell,
  fromX: Cell,
  fromY: Cell,
): boolean {
  const { world, things } = crowd;
  return (
    !canPass(world, things, x, y) ||
    (world.hasHeights &&
      headroom(world, fromX, fromY, x, y) < crowd.walkerHeight)
  );
}

function canWalkTo(crowd: Crowd, actor: Actor, x: Fixed, y: Fixed): boolean {
  crowd.walkerHeight = actor.height;
  return walkLine(stopsWalker, crowd, actor.x, actor.y, x, y);
}

/** The actor's waypoint for a goal. It is chosen again only when a cell or the world has changed. */
export function waypointFor(
  crowd: Crowd,
  search: Search,
  actor: Actor,
  x: Fixed,
  y: Fixed,
): number {
  const { memories } = crowd;
  const at = actor.slot * Memory.Count;
  const from = packCell(actor.x, actor.y);
  const goal = packCell(x, y);
  const changes = countChanges(crowd.world, crowd.things);
  const isSameGoal = goal === memories[at + Memory.Goal];
  let waypoint = memories[at + Memory.Waypoint];
  if (
    isSameGoal &&
    from === memories[at + Memory.From] &&
    changes === memories[at + Memory.Changes]
  ) {
    return waypoint;
  }

  if (from !== memories[at + Memory.From]) memories[at + Memory.IsWary] = 0;
  const isWary = memories[at + Memory.IsWary] !== 0;
  if (from === goal || (!isWary && canWalkTo(crowd, actor, x, y))) {
    waypoint = STRAIGHT;
  } else if (
    !isSameGoal ||
    isWary ||
    waypoint < 0 ||
    waypoint === from ||
    memories[at + Memory.Detour] !== 0 ||
    !canWalkTo(
      crowd,
      actor,
      centreOf(waypoint & 0xffff),
      centreOf(waypoint >> 16),
    )
  ) {
    waypoint = lookAhead(
      crowd,
      search,
      actor,
      goal & 0xffff,
      goal >> 16,
      isWary ? 1 : LOOK_AHEAD,
    );
  }
  memories[at + Memory.Waypoint] = waypoint;
  memories[at + Memory.From] = from;
  memories[at + Memory.Goal] = goal;
  memories[at + Memory.Changes] = changes;
  return waypoint;
}

/** Of the first `cells` on the way to a goal's cell, the last that the actor can walk straight to. */
function lookAhead(
  crowd: Crowd,
  search: Search,
  actor: Actor,
  goalX: Cell,
  goalY: Cell,
  cells: number,
): number {
  const { world, things } = crowd;
  let x = actor.x >> FIXED_BITS;
  let y = actor.y >> FIXED_BITS;
  crowd.walkerHeight = actor.height;
  let sides = directWay(crowd, x, y, goalX, goalY);
  const isDirect = sides >= 0;
  if (!isDirect) {
    aimSearch(search, world, things, goalX, goalY, actor.height);
    if (!isInReach(search, x, y)) return STRAIGHT;
    sides = 0;
  }
  let steps = 0;
  for (; steps < cells && (x !== goalX || y !== goalY); steps++) {
    const side = isDirect
      ? (sides >> (steps * 2)) & 3
      : findWay(search, world, things, x, y, actor.height);
    if (side === NO_WAY) return LOST;
    sides |= side << (steps * 2);
    x += STEP_X[side];
    y += STEP_Y[side];
  }
  while (--steps > 0 && !canWalkTo(crowd, actor, centreOf(x), centreOf(y))) {
    x -= STEP_X[(sides >> (steps * 2)) & 3];
    y -= STEP_Y[(sides >> (steps * 2)) & 3];
  }
  return x | (y << 16);
}

/**
 * Tries for a way on which every step but one leads nearer to the goal. On open
 * ground there nearly always is one, and finding it costs a hundredth of a search.
 * Returns its first sides, in two bits each from the lowest; or −1.
 */
function directWay(
  crowd: Crowd,
  x: Cell,
  y: Cell,
  goalX: Cell,
  goalY: Cell,
): number {
  let sides = 0;
  let maySidestep = true;
  for (let steps = 0; x !== goalX || y !== goalY; steps++) {
    const across = goalX > x ? Side.East : Side.West;
    const along = goalY > y ? Side.South : Side.North;
    let side: Side = abs(goalX - x) > abs(goalY - y) ? across : along;
    if (stopsWalker(crowd, x + STEP_X[side], y + STEP_Y[side], x, y)) {
      side = side === across ? along : across;
      if (x === goalX || y === goalY) {
        if (!maySidestep) return -1;
        maySidestep = false;
      }
      if (stopsWalker(crowd, x + STEP_X[side], y + STEP_Y[side], x, y))
        return -1;
    }
    if (steps < LOOK_AHEAD) sides |= side << (steps * 2);
    x += STEP_X[side];
    y += STEP_Y[side];
  }
  return sides;
}
