/** Chooses the cell that an actor walks straight at, on its way to a goal. */
import { STEP_X, STEP_Y, Side, sideToward } from "../level/plan.js";
import { HALF_TURN } from "../numbers/angle.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  centreOf,
} from "../numbers/fixed.js";
import { abs } from "../numbers/integer.js";
import type { Actor } from "./actor.js";
import { type Crowd, Memory, NOBODY, packCell } from "./crowd.js";
import { bearingOf } from "./hold-ups.js";
import { walkLine } from "./line.js";
import { canPass, countChanges, headroom } from "./passage.js";
import {
  NO_WAY,
  type Search,
  aimSearch,
  findWay,
  forgetSearch,
  isInReach,
} from "./search.js";
import { closeStanders, standerIn } from "./standers.js";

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
      headroom(world, fromX, fromY, x, y) < crowd.walkerHeight) ||
    (crowd.avoidsStanders && standerIn(crowd, x, y) !== NOBODY)
  );
}

function canWalkTo(crowd: Crowd, actor: Actor, x: Fixed, y: Fixed): boolean {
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
  if (
    goal === memories[at + Memory.Goal] &&
    from === memories[at + Memory.From] &&
    changes === memories[at + Memory.Changes]
  ) {
    return memories[at + Memory.Waypoint];
  }

  if (from !== memories[at + Memory.From]) memories[at + Memory.IsWary] = 0;
  crowd.walkerHeight = actor.height;
  let waypoint = LOST;
  if (memories[at + Memory.AvoidsStanders] !== 0) {
    waypoint = chooseRoundStanders(crowd, actor, x, y);
    if (waypoint < 0) memories[at + Memory.AvoidsStanders] = 0;
  }
  if (waypoint === LOST) waypoint = choose(crowd, search, actor, x, y);
  memories[at + Memory.Waypoint] = waypoint;
  memories[at + Memory.From] = from;
  memories[at + Memory.Goal] = goal;
  memories[at + Memory.Changes] = changes;
  return waypoint;
}

/** The goal itself if that is in the clear; else the last waypoint if it still serves; else a new one. */
function choose(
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
  const isWary = memories[at + Memory.IsWary] !== 0;
  if (from === goal || (!isWary && canWalkTo(crowd, actor, x, y))) {
    return STRAIGHT;
  }
  const last = memories[at + Memory.Waypoint];
  const stillServes =
    goal === memories[at + Memory.Goal] &&
    !isWary &&
    last >= 0 &&
    last !== from &&
    memories[at + Memory.Detour] === 0 &&
    canWalkTo(crowd, actor, centreOf(last & 0xffff), centreOf(last >> 16));
  if (stillServes) return last;
  const cells = isWary ? 1 : LOOK_AHEAD;
  return lookAhead(
    crowd,
    search,
    actor,
    x >> FIXED_BITS,
    y >> FIXED_BITS,
    cells,
  );
}

/** As `choose`, for a way through no stander's cell. An actor that shares a cell with one first backs out of it. */
function chooseRoundStanders(
  crowd: Crowd,
  actor: Actor,
  x: Fixed,
  y: Fixed,
): number {
  const cellX = actor.x >> FIXED_BITS;
  const cellY = actor.y >> FIXED_BITS;
  const stander = standerIn(crowd, cellX, cellY);
  if (stander !== NOBODY) {
    const side = sideToward(bearingOf(crowd, actor, stander) + HALF_TURN);
    const backX = cellX + STEP_X[side];
    const backY = cellY + STEP_Y[side];
    if (stopsWalker(crowd, backX, backY, cellX, cellY)) return LOST;
    return backX | (backY << 16);
  }
  // Such a search is of no use to anybody else, and theirs is of none here.
  crowd.avoidsStanders = true;
  forgetSearch(crowd.errands);
  const waypoint = choose(crowd, crowd.errands, actor, x, y);
  forgetSearch(crowd.errands);
  crowd.avoidsStanders = false;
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
  let sides = directWay(crowd, x, y, goalX, goalY);
  const isDirect = sides >= 0;
  if (!isDirect) {
    aimSearch(search, world, things, goalX, goalY, actor.height);
    if (!isInReach(search, x, y)) return STRAIGHT;
    if (crowd.avoidsStanders) closeStanders(crowd, search);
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
