/**
 * Plans an actor's way to a node, and keeps its next steps. So an actor searches
 * once in a long walk, whatever the others search for. The steps that are kept end
 * at the edge of a lift.
 */
import { type Node, cellOfNode } from "../level/nodes.js";
import { STEP_X, STEP_Y, type Side } from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import type { Actor } from "./actor.js";
import { type Crowd, NOBODY, WAY_BYTES } from "./crowd.js";
import { DOUBTFUL, FILLED, isDoubtful } from "./marks.js";
import { BRINK, LOST, type Way } from "./memory.js";
import { liftAhead, liftOfNode, walkFrom } from "./passage.js";
import {
  NO_NODE,
  columnOf,
  isWall,
  offsetOf,
  rowOf,
  sideFor,
} from "./places.js";
import {
  NO_WAY,
  type Search,
  aimSearch,
  forgetSearch,
  reach,
  sideFrom,
  startSearch,
} from "./search.js";
import { standerIn, startRoundStanders } from "./standers.js";

/** An actor that is looking for its way, and the search that it uses. */
export interface Seeker {
  readonly crowd: Crowd;
  readonly search: Search;
  readonly actor: Actor;
  readonly way: Way;
  readonly isChase: boolean;
}

/** A way keeps this many steps, in two bits each. */
export const MOST_STEPS = WAY_BYTES * 4;

/** @inline */
function addStep(seeker: Seeker, side: Side): void {
  const { crowd, actor, way } = seeker;
  if (way.length === MOST_STEPS) return;
  const at = actor.slot * WAY_BYTES + (way.length >> 2);
  const shift = (way.length++ & 3) * 2;
  crowd.sides[at] = (shift === 0 ? 0 : crowd.sides[at]) | (side << shift);
}

/** Where one of the way's steps leads, from the node that it starts at; or `NO_NODE` if it is barred. */
export function takeStep(seeker: Seeker, from: Node, step: number): Node {
  const { crowd, actor } = seeker;
  const byte = crowd.sides[actor.slot * WAY_BYTES + (step >> 2)];
  return stepToward(seeker, from, (byte >> ((step & 3) * 2)) & 3);
}

/** As `walkFrom`. The marks spare most steps the rule. @inline */
function walkOn(seeker: Seeker, from: Node, side: Side): Node {
  const { marks } = seeker.search;
  const { world, things } = seeker.crowd;
  if (!isDoubtful(marks[from])) {
    const to = from + offsetOf(world.level, side);
    const mark = marks[to];
    if (mark & FILLED) return isWall(world.level, to) ? NO_NODE : to;
    if (!(mark & DOUBTFUL)) return to;
  }
  return walkFrom(things, seeker.actor, from, side);
}

/** The node that the actor may walk to by a step toward a side, or `NO_NODE`. @inline */
export function stepToward(seeker: Seeker, from: Node, side: Side): Node {
  const to = walkOn(seeker, from, side);
  const isTaken =
    seeker.way.avoidsStanders &&
    to !== NO_NODE &&
    standerIn(seeker.crowd, to) !== NOBODY;
  return isTaken ? NO_NODE : to;
}

/**
 * Plans the way from `way.from` to `way.target`. If that has no step to keep, it
 * sets the waypoint: to the node past a lift's edge, to `BRINK` or to `LOST`.
 */
export function planWay(seeker: Seeker): void {
  const { way } = seeker;
  way.goal = way.target;
  way.start = way.from;
  way.taken = way.length = 0;
  if (planDirect(seeker)) return;
  way.length = 0;
  planBySearch(seeker);
}

/** A direct way may step away from its goal once, and once more in each 16 steps, up to this often. */
const MOST_SIDESTEPS: Cell = 8;

/**
 * Tries for a way on which nearly every step leads nearer to the goal. On open
 * ground there usually is one, and finding it costs a hundredth of a search.
 */
function planDirect(seeker: Seeker): boolean {
  const { way } = seeker;
  const { level } = seeker.crowd.world;
  let node = way.from;
  let dx = columnOf(level, way.goal) - columnOf(level, node);
  let dy = rowOf(level, way.goal) - rowOf(level, node);
  let slack = Math.min(
    1 + ((Math.abs(dx) + Math.abs(dy)) >> 4),
    MOST_SIDESTEPS,
  );
  while ((dx | dy) !== 0) {
    let side = sideFor(dx, dy);
    let next = stepOut(seeker, node, side);
    if (next === NO_NODE && (side & 1 ? dx : dy) !== 0) {
      const aside = side & 1 ? sideFor(dx, 0) : sideFor(0, dy);
      next = stepOut(seeker, node, aside);
      if (next !== NO_NODE) side = aside;
    }
    if (next === NO_NODE) {
      const round = stepsRound(seeker, node, side, slack);
      if (round === 0) return false;
      const hand = (side + (round > 0 ? 1 : 3)) & 3;
      for (let steps = Math.abs(round); steps > 0; steps--, slack--) {
        addStep(seeker, hand);
        node = stepOut(seeker, node, hand);
        dx -= STEP_X[hand];
        dy -= STEP_Y[hand];
      }
      next = stepOut(seeker, node, side);
    }
    addStep(seeker, side);
    node = next;
    dx -= STEP_X[side];
    dy -= STEP_Y[side];
  }
  return node === way.goal;
}

/** As `stepToward`, but for no step across a diagonal. @inline */
function stepOut(seeker: Seeker, from: Node, side: Side): Node {
  const { level } = seeker.crowd.world;
  const to = stepToward(seeker, from, side);
  if (to === NO_NODE || level.nodes.length === 0) return to;
  return cellOfNode(level, to) === cellOfNode(level, from) ? NO_NODE : to;
}

/** The fewest steps along a wall after which the way `ahead` is clear: to the right, or if negative to the left. 0 if over `most`. */
function stepsRound(
  seeker: Seeker,
  from: Node,
  ahead: Side,
  most: number,
): number {
  const right = stepsAlong(seeker, from, ahead, (ahead + 1) & 3, most);
  const fewer = right === 0 ? most : right - 1;
  const left = stepsAlong(seeker, from, ahead, (ahead + 3) & 3, fewer);
  return left === 0 ? right : 0 - left;
}

function stepsAlong(
  seeker: Seeker,
  node: Node,
  ahead: Side,
  hand: Side,
  most: number,
): number {
  for (let steps = 1; steps <= most; steps++) {
    node = stepOut(seeker, node, hand);
    if (node === NO_NODE) break;
    if (stepOut(seeker, node, ahead) !== NO_NODE) return steps;
  }
  return 0;
}

function planBySearch(seeker: Seeker): void {
  const { crowd, search, actor, way } = seeker;
  const { world } = crowd;
  const { from, goal, avoidsStanders } = way;
  const hasLedges = world.hasHeights || world.level.shapes.length > 0;
  const comesNear = seeker.isChase && hasLedges && !avoidsStanders;
  const isAboard = liftOfNode(world, from) >= 0;
  if (avoidsStanders) startRoundStanders(crowd, search, goal, actor);
  else if (isAboard) startSearch(search, goal, actor);
  else aimSearch(search, goal, actor, comesNear);

  way.waypoint = LOST;
  if (reach(search, from, comesNear)) {
    const side = keepSteps(seeker);
    if (way.length > 0) way.waypoint = from;
    else if (side === NO_WAY) way.waypoint = BRINK;
    else if (isAboard) way.waypoint = search.progress.at(0).answer;
    else way.waypoint = liftAhead(crowd.things, from, side, actor);
  }
  // A search round standers is of no use to anybody else.
  if (avoidsStanders) forgetSearch(search);
}

/** Keeps the first steps of the way that has been found. Returns the side of the next, or `NO_WAY` at its end. */
function keepSteps(seeker: Seeker): Side {
  const { crowd, search, actor, way } = seeker;
  const { marks } = search;
  const { level } = crowd.world;
  for (let node = way.from; ;) {
    const side = sideFrom(search, node);
    if (side === NO_WAY || way.length === MOST_STEPS) return side;
    node = isDoubtful(marks[node])
      ? walkFrom(crowd.things, actor, node, side)
      : node + offsetOf(level, side);
    if (node === NO_NODE) return side;
    addStep(seeker, side);
  }
}

/** Whether the steps that are left can still be taken. */
export function isStillOpen(seeker: Seeker): boolean {
  const { way } = seeker;
  let node = way.start;
  for (let step = way.taken; step < way.length && node !== NO_NODE; step++) {
    node = takeStep(seeker, node, step);
  }
  return node !== NO_NODE;
}
