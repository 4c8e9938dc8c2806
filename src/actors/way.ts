/**
 * Plans an actor's way to a cell, and keeps its next steps. So an actor searches
 * once in a long walk, whatever the others search for.
 */
import type { Side } from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import type { Actor } from "./actor.js";
import { type Crowd, NOBODY, WAY_BYTES } from "./crowd.js";
import type { Way } from "./memory.js";
import {
  type PackedCell,
  beside,
  columnOf,
  opposite,
  pack,
  rowOf,
  sideFor,
  stepsBetween,
} from "./packed.js";
import { canStep } from "./passage.js";
import {
  NO_WAY,
  type Search,
  findWay,
  forgetSearch,
  reach,
  sideFrom,
  startSearch,
} from "./search.js";
import { closeStanders, standerIn } from "./standers.js";

/** An actor that is looking for its way, and the search that it uses. */
export interface Seeker {
  readonly crowd: Crowd;
  readonly search: Search;
  readonly actor: Actor;
  readonly way: Way;
}

/** A way keeps this many steps, in two bits each. */
export const MOST_STEPS = WAY_BYTES * 4;

/** The side toward which a step of the way goes. */
export function sideOfStep(seeker: Seeker, step: number): Side {
  const { crowd, actor } = seeker;
  const byte = crowd.sides[actor.slot * WAY_BYTES + (step >> 2)];
  return (byte >> ((step & 3) * 2)) & 3;
}

function addStep(seeker: Seeker, side: Side): void {
  const { crowd, actor, way } = seeker;
  if (way.length === MOST_STEPS) return;
  const at = actor.slot * WAY_BYTES + (way.length >> 2);
  const shift = (way.length++ & 3) * 2;
  crowd.sides[at] = (shift === 0 ? 0 : crowd.sides[at]) | (side << shift);
}

/** Whether the actor may go from a cell to the next. */
export function mayStep(
  seeker: Seeker,
  from: PackedCell,
  to: PackedCell,
): boolean {
  const { crowd, actor, way } = seeker;
  return (
    canStep(crowd.things, from, to, actor.height) &&
    (!way.avoidsStanders || standerIn(crowd, to) === NOBODY)
  );
}

/** Plans the way from `way.from` to `way.target`, with the waypoint at its start. False if there is none. */
export function planWay(seeker: Seeker): boolean {
  const { way } = seeker;
  way.goal = way.target;
  way.taken = 0;
  way.waypoint = way.from;
  return planDirect(seeker) || planBySearch(seeker);
}

/**
 * Tries for a way on which nearly every step leads nearer to the goal. On open
 * ground there usually is one, and finding it costs a hundredth of a search.
 */
function planDirect(seeker: Seeker): boolean {
  const { way } = seeker;
  const { goal } = way;
  let cell = way.from;
  let slack = Math.min(1 + (stepsBetween(cell, goal) >> 4), MOST_SIDESTEPS);
  way.length = 0;
  while (cell !== goal) {
    let side = sideFor(cell, goal);
    if (!mayStep(seeker, cell, beside(cell, side))) {
      // The point that is level with the goal along the axis that is barred.
      const level =
        side & 1
          ? pack(columnOf(cell), rowOf(goal))
          : pack(columnOf(goal), rowOf(cell));
      const aside = level === goal ? (side + 1) & 3 : sideFor(level, goal);
      if (level !== goal && mayStep(seeker, cell, beside(cell, aside))) {
        side = aside;
      } else {
        const steps = stepsRound(seeker, cell, side, slack);
        if (steps === 0) return false;
        const hand = (side + (steps > 0 ? 1 : 3)) & 3;
        for (let left = Math.abs(steps); left > 0; left--, slack--) {
          addStep(seeker, hand);
          cell = beside(cell, hand);
        }
      }
    }
    addStep(seeker, side);
    cell = beside(cell, side);
  }
  return true;
}

/** A direct way may step away from its goal once, and once more in each 16 steps, up to this often. */
const MOST_SIDESTEPS: Cell = 8;

/** The fewest steps along a wall after which the way `ahead` is clear: to the right, or if negative to the left. 0 if over `most`. */
function stepsRound(
  seeker: Seeker,
  from: PackedCell,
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
  cell: PackedCell,
  ahead: Side,
  hand: Side,
  most: number,
): number {
  for (let steps = 1; steps <= most; steps++) {
    if (!mayStep(seeker, cell, beside(cell, hand))) break;
    cell = beside(cell, hand);
    if (mayStep(seeker, cell, beside(cell, ahead))) return steps;
  }
  return 0;
}

function planBySearch(seeker: Seeker): boolean {
  const { crowd, search, actor, way } = seeker;
  const { from, goal, avoidsStanders } = way;
  if (avoidsStanders) {
    startSearch(search, goal);
    closeStanders(crowd, search);
  }
  const isFound = avoidsStanders
    ? reach(search, from, actor.height)
    : findWay(search, from, goal, actor.height);
  way.length = 0;
  let side = NO_WAY;
  for (let cell = from; isFound && cell !== goal && way.length < MOST_STEPS;) {
    side = sideFrom(search, cell, side);
    addStep(seeker, side);
    cell = beside(cell, side);
  }
  // A search round standers is of no use to anybody else.
  if (avoidsStanders) forgetSearch(search);
  return isFound;
}

/** Moves the waypoint one step on along the way. */
export function stepOn(seeker: Seeker): void {
  const { way } = seeker;
  way.waypoint = beside(way.waypoint, sideOfStep(seeker, way.taken++));
}

export function stepBack(seeker: Seeker): void {
  const { way } = seeker;
  const side = sideOfStep(seeker, --way.taken);
  way.waypoint = beside(way.waypoint, opposite(side));
}

/** Whether the steps after the waypoint can still be taken. */
export function isStillOpen(seeker: Seeker): boolean {
  const { way } = seeker;
  let cell = way.waypoint;
  for (let step = way.taken; step < way.length; step++) {
    const next = beside(cell, sideOfStep(seeker, step));
    if (!mayStep(seeker, cell, next)) return false;
    cell = next;
  }
  return true;
}
