/** Chooses the cell that an actor walks straight at: the farthest in sight among the next few on its way. */
import { sideToward } from "../level/plan.js";
import { HALF_TURN } from "../numbers/angle.js";
import { type Cell, type Fixed, centreOf } from "../numbers/fixed.js";
import { canBeNear, review } from "./barriers.js";
import { NOBODY } from "./crowd.js";
import { bearingOf } from "./hold-ups.js";
import { walkLine } from "./line.js";
import { LOST, STRAIGHT } from "./memory.js";
import {
  NO_CELL,
  type PackedCell,
  beside,
  columnOf,
  pack,
  packPoint,
  rowOf,
  stepsBetween,
} from "./packed.js";
import { standerIn } from "./standers.js";
import {
  MOST_STEPS,
  type Seeker,
  isStillOpen,
  mayStep,
  planWay,
  stepBack,
  stepOn,
} from "./way.js";

/** How many cells ahead a waypoint may be. Another is chosen once it is `NEAR`. */
const LOOK_AHEAD: Cell = 6;
const NEAR: Cell = 2;

/** A way serves for a target that has moved by one cell for each so many of its steps. */
const STEPS_TO_A_DRIFT = 8;

/** The actor's waypoint for a target. It is chosen again only when either is in another cell, or a way has opened or shut. */
export function waypointFor(seeker: Seeker, x: Fixed, y: Fixed): PackedCell {
  const { crowd, actor, way } = seeker;
  const { barriers } = crowd;
  const from = packPoint(actor.x, actor.y);
  const target = packPoint(x, y);
  review(barriers, actor.height);
  const hasMoved = from !== way.from;
  if (!hasMoved && target === way.target && way.changes === barriers.changes) {
    return way.waypoint;
  }

  if (hasMoved) way.keepsToMiddle = false;
  way.from = from;
  way.target = target;
  const staysLost = way.waypoint === LOST && !hasMoved && isStillLost(seeker);
  if (staysLost) way.goal = target;
  else choose(seeker, x, y);
  if (way.waypoint < 0 && way.avoidsStanders) {
    way.avoidsStanders = false;
    if (way.waypoint === LOST) choose(seeker, x, y);
  }
  way.changes = barriers.changes;
  return way.waypoint;
}

/** The target itself, if that is in the clear; else a cell of the way that the actor has; else one of a new way. */
function choose(seeker: Seeker, x: Fixed, y: Fixed): void {
  const { way } = seeker;
  if (way.avoidsStanders && backAway(seeker)) return;
  if (
    way.from === way.target ||
    (!way.keepsToMiddle && canWalkTo(seeker, x, y))
  ) {
    way.waypoint = STRAIGHT;
    return;
  }
  if (stillServes(seeker) && moveWaypoint(seeker)) return;
  if (!planWay(seeker) || !moveWaypoint(seeker)) way.waypoint = LOST;
}

/** If there were a way to a target that can walk back to where it was, there would have been one before. */
function isStillLost(seeker: Seeker): boolean {
  const { goal, target, changes } = seeker.way;
  return (
    goal !== NO_CELL &&
    changes === seeker.crowd.barriers.changes &&
    walkLine(
      stops,
      seeker,
      centreOf(columnOf(target)),
      centreOf(rowOf(target)),
      centreOf(columnOf(goal)),
      centreOf(rowOf(goal)),
    )
  );
}

/** Whether the way still leads near enough to the target, and nothing has changed that bears on it. */
function stillServes(seeker: Seeker): boolean {
  const { crowd, way } = seeker;
  const left = way.length - way.taken;
  if (
    way.waypoint < 0 ||
    way.goal === NO_CELL ||
    stepsBetween(way.goal, way.target) * STEPS_TO_A_DRIFT > left ||
    (way.length === MOST_STEPS && left < LOOK_AHEAD)
  ) {
    return false;
  }
  return (
    way.changes === crowd.barriers.changes ||
    (!canBeNear(crowd.barriers, way.changes, way.from) &&
      !canBeNear(crowd.barriers, way.changes, way.target) &&
      isStillOpen(seeker))
  );
}

/** Moves the waypoint to a cell of the way that the actor can walk straight to. False if it has strayed too far. */
function moveWaypoint(seeker: Seeker): boolean {
  const { way } = seeker;
  if (stepsBetween(way.from, way.waypoint) <= NEAR) {
    const last = Math.min(way.taken + LOOK_AHEAD, way.length);
    while (way.taken < last) stepOn(seeker);
  }
  const first = Math.max(way.taken - 2 * LOOK_AHEAD, 0);
  while (way.waypoint !== way.from) {
    if (canMakeFor(seeker, way.waypoint)) return true;
    if (way.taken === first) break;
    stepBack(seeker);
  }
  return false;
}

function canMakeFor(seeker: Seeker, cell: PackedCell): boolean {
  const { from, keepsToMiddle } = seeker.way;
  return keepsToMiddle
    ? stepsBetween(from, cell) === 1 && mayStep(seeker, from, cell)
    : canWalkTo(seeker, centreOf(columnOf(cell)), centreOf(rowOf(cell)));
}

/** An actor that shares a cell with a stander first backs out of it, if it can. False if it shares none. */
function backAway(seeker: Seeker): boolean {
  const { crowd, actor, way } = seeker;
  const stander = standerIn(crowd, way.from);
  if (stander === NOBODY || stander === actor.slot) return false;
  const side = sideToward(bearingOf(crowd, actor, stander) + HALF_TURN);
  const back = beside(way.from, side);
  way.waypoint = mayStep(seeker, way.from, back) ? back : LOST;
  way.goal = NO_CELL;
  return true;
}

function canWalkTo(seeker: Seeker, x: Fixed, y: Fixed): boolean {
  return walkLine(stops, seeker, seeker.actor.x, seeker.actor.y, x, y);
}

function stops(
  seeker: Seeker,
  x: Cell,
  y: Cell,
  fromX: Cell,
  fromY: Cell,
): boolean {
  return !mayStep(seeker, pack(fromX, fromY), pack(x, y));
}
