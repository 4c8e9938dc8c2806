/** Chooses the node that an actor walks straight at: the farthest in sight among the next few on its way. */
import type { Node } from "../level/nodes.js";
import { BODY_HEIGHT, type Point, sideToward } from "../level/plan.js";
import {
  DIAGONAL,
  Walk,
  crossGrid,
  nextSide,
  startWalk,
  stepWalk,
} from "../level/walk.js";
import { HALF_TURN } from "../numbers/angle.js";
import type { Fixed } from "../numbers/fixed.js";
import { nodeAt } from "../world/cells.js";
import { allowFor, review } from "./barriers.js";
import { NOBODY } from "./crowd.js";
import { JAM, bearingOf } from "./hold-ups.js";
import { Care, LOST, News, STRAIGHT } from "./memory.js";
import {
  NO_NODE,
  floorOfNode,
  isHanging,
  middleX,
  middleY,
  nodeUnder,
  stepsBetween,
} from "./places.js";
import { LOOK_AHEAD, markObstacles } from "./search.js";
import { standerIn } from "./standers.js";
import {
  MOST_STEPS,
  type Seeker,
  isStillOpen,
  planWay,
  stepToward,
  takeStep,
} from "./way.js";

/** A way serves for a target that has moved by one cell for each so many of its steps. */
const STEPS_TO_A_DRIFT = 8;

/**
 * The actor's waypoint, for a target that is at a point of a node. It is chosen again
 * only when either is in another node, or a way has opened or shut.
 */
export function waypointFor(
  seeker: Seeker,
  target: Node,
  x: Fixed,
  y: Fixed,
): Node {
  const { crowd, actor, way } = seeker;
  const from = nodeAt(crowd.world, actor.x, actor.y, actor.z);
  review(crowd);
  const hasMoved = from !== way.from;
  if (!hasMoved && target === way.target && way.news === News.None) {
    return way.waypoint;
  }

  allowFor(crowd.barriers, actor.height);
  markObstacles(seeker.search);
  if (hasMoved) {
    const isJammed = crowd.gaits.at(actor.slot).wasted >= JAM;
    way.care = isJammed || isDropping(seeker, from) ? Care.ToMiddle : Care.None;
  }
  way.from = from;
  way.target = target;
  const staysLost = way.waypoint === LOST && !hasMoved && isStillLost(seeker);
  if (staysLost) way.goal = target;
  else choose(seeker, x, y);
  if (way.waypoint < 0 && way.avoidsStanders) {
    way.avoidsStanders = false;
    if (way.waypoint === LOST) choose(seeker, x, y);
  }
  // One that has slid out over a pit goes back, while it still can.
  if (way.waypoint === LOST && nodeUnder(crowd.world, actor) !== from) {
    way.from = nodeUnder(crowd.world, actor);
    way.care = Care.ToMiddle;
    choose(seeker, x, y);
  }
  way.news = News.None;
  return way.waypoint;
}

/** Whether an actor has walked off a ledge, in a level where it might miss its storey if it went straight on. */
function isDropping(seeker: Seeker, to: Node): boolean {
  const { crowd, actor, way } = seeker;
  const { world } = crowd;
  return (
    world.level.nodes.length > 0 &&
    way.from !== NO_NODE &&
    isHanging(world, actor.x, actor.y, actor.z) &&
    floorOfNode(world, way.from) > floorOfNode(world, to)
  );
}

/** Whether an actor has just stepped over a drop from which it cannot go straight on to its aim. A slide along a wall may lead to one. */
export function fallsOffWay(seeker: Seeker, aim: Point): boolean {
  const { crowd, actor, way } = seeker;
  const { world } = crowd;
  if (!world.hasHeights) return false;
  const { x, y, z } = actor;
  const node = nodeAt(world, x, y, z);
  if (node === way.from || !isHanging(world, x, y, z)) return false;
  // A player who is at hand may be leaning over that edge.
  const isAtHand =
    seeker.isChase && stepsBetween(world.level, way.from, way.target) <= 1;
  if (isAtHand && way.waypoint === STRAIGHT) return false;
  const walk = new Walk();
  startWalk(walk, world.level, x, y, aim.x - x, aim.y - y);
  const end = way.waypoint === STRAIGHT ? way.target : way.waypoint;
  return end < 0 || !leadsTo(seeker, walk, node, end);
}

/** The target itself, if that is in the clear; else a node of the way that the actor has; else one of a new way. */
function choose(seeker: Seeker, x: Fixed, y: Fixed): void {
  const { way } = seeker;
  if (way.avoidsStanders && backAway(seeker)) return;
  if (
    way.from === way.target ||
    (way.care === Care.None && canWalkTo(seeker, way.target, x, y))
  ) {
    way.waypoint = STRAIGHT;
    way.goal = way.target;
    return;
  }
  if (stillServes(seeker) && moveWaypoint(seeker)) return;
  planWay(seeker);
  if (way.length > 0 && !moveWaypoint(seeker)) way.waypoint = LOST;
}

/** If there were a way to a target that can walk back to where it was, there would have been one before. */
function isStillLost(seeker: Seeker): boolean {
  const { crowd, actor, way } = seeker;
  const { level } = crowd.world;
  const { goal, target } = way;
  if (goal === NO_NODE || way.news !== News.None) return false;
  const walk = new Walk();
  const x = middleX(level, target, actor.radius);
  const y = middleY(level, target, actor.radius);
  const dx = middleX(level, goal, actor.radius) - x;
  startWalk(walk, level, x, y, dx, middleY(level, goal, actor.radius) - y);
  return leadsTo(seeker, walk, target, goal);
}

/** Whether the way still leads near enough to the target, and nothing has changed that bears on it. */
function stillServes(seeker: Seeker): boolean {
  const { crowd, way } = seeker;
  const { world } = crowd;
  const left = way.length - way.taken;
  return (
    way.waypoint >= 0 &&
    way.goal !== NO_NODE &&
    stepsBetween(world.level, way.goal, way.target) * STEPS_TO_A_DRIFT <=
      left &&
    Math.abs(floorOfNode(world, way.goal) - floorOfNode(world, way.target)) <
      BODY_HEIGHT &&
    (way.length < MOST_STEPS || left >= LOOK_AHEAD) &&
    (way.news === News.None || (way.news === News.Far && isStillOpen(seeker)))
  );
}

/**
 * Moves the waypoint to a node of the way that the actor can walk straight to, and
 * the way's start to the nearest before that. False if it has strayed too far.
 */
function moveWaypoint(seeker: Seeker): boolean {
  const { crowd, way } = seeker;
  const ahead = seeker.search.queue;
  const first = ahead.length - LOOK_AHEAD - 1;
  const { level } = crowd.world;
  let last = Math.min(way.length - way.taken, LOOK_AHEAD);
  ahead[first] = way.start;
  for (let i = 0; i < last; i++) {
    ahead[first + i + 1] = takeStep(seeker, ahead[first + i], way.taken + i);
    if (ahead[first + i + 1] === NO_NODE) return false;
  }
  for (; last >= 0 && ahead[first + last] !== way.from; last--) {
    const isNext = last > 0 && ahead[first + last - 1] === way.from;
    if (!isNext && !canMakeFor(seeker, ahead[first + last])) continue;
    let nearest = 0;
    let least = stepsBetween(level, way.from, ahead[first]);
    for (let i = 1; i < last; i++) {
      const steps = stepsBetween(level, way.from, ahead[first + i]);
      if (steps > least) continue;
      least = steps;
      nearest = i;
    }
    way.waypoint = ahead[first + last];
    way.start = ahead[first + nearest];
    way.taken += nearest;
    return true;
  }
  return false;
}

function canMakeFor(seeker: Seeker, node: Node): boolean {
  const { crowd, actor, way } = seeker;
  const { level } = crowd.world;
  if (way.care !== Care.None && stepsBetween(level, way.from, node) > 1)
    return false;
  const x = middleX(level, node, actor.radius);
  return canWalkTo(seeker, node, x, middleY(level, node, actor.radius));
}

/** An actor that shares a node with a stander first backs out of it, if it can. False if it shares none. */
function backAway(seeker: Seeker): boolean {
  const { crowd, actor, way } = seeker;
  const stander = standerIn(crowd, way.from);
  if (stander === NOBODY || stander === actor.slot) return false;
  const side = sideToward(bearingOf(crowd, actor, stander) + HALF_TURN);
  const back = stepToward(seeker, way.from, side);
  way.waypoint = back === NO_NODE ? LOST : back;
  way.goal = NO_NODE;
  return true;
}

/** Whether the actor can walk straight to a point of a node. */
function canWalkTo(seeker: Seeker, node: Node, x: Fixed, y: Fixed): boolean {
  const { crowd, actor, way } = seeker;
  const walk = new Walk();
  const { level } = crowd.world;
  startWalk(walk, level, actor.x, actor.y, x - actor.x, y - actor.y);
  return leadsTo(seeker, walk, way.from, node);
}

/** Whether the actor can take each step of a line that starts in one node, and so comes to another. */
function leadsTo(seeker: Seeker, walk: Walk, node: Node, end: Node): boolean {
  const { level } = seeker.crowd.world;
  let cells = stepsBetween(level, node, end);
  while (node !== end && node !== NO_NODE && cells >= 0) {
    // A line crosses a diagonal toward the side by which it will leave the cell.
    node = stepToward(seeker, node, nextSide(walk) ^ 2);
    if (level.nodes.length === 0) crossGrid(walk);
    else stepWalk(walk, level);
    if (walk.facing < DIAGONAL) cells--;
  }
  return node === end;
}
