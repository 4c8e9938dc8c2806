/**
 * The way to one goal from the nodes round it: a breadth-first search outward
 * from the goal, which marks each node with the side by which to leave it.
 *
 * It covers the whole level, but stops as soon as it has reached the node that
 * was asked about, and goes on from there for the next question. It starts again
 * only for another goal, or when a way has opened or shut. Its answer never
 * depends on what it was asked before, so a snapshot need not hold it.
 */
import type { Level } from "../level/level.js";
import { type Node } from "../level/nodes.js";
import { Role, type Side } from "../level/plan.js";
import type { Fixed } from "../numbers/fixed.js";
import { NO_WORDS, allocate } from "../numbers/memory.js";
import { Records } from "../numbers/records.js";
import type { Barriers } from "./barriers.js";
import { addBrinks } from "./brink.js";
import {
  FILLED,
  CORRIDOR,
  DONE,
  DOUBTFUL,
  FIRST_RING,
  GOAL,
  HELD,
  RING,
  SIDE,
  doubt,
  isDoubtful,
  isFound,
  isGoal,
  nextRing,
  surveyMarks,
  wayOutOf,
  wipeMarks,
} from "./marks.js";
import {
  type Size,
  canEnter,
  girthOf,
  liftOfNode,
  walkFrom,
} from "./passage.js";
import {
  NO_NODE,
  columnOf,
  isWall,
  nodeOfThing,
  offsetOf,
  rowOf,
  sideFor,
} from "./places.js";
import { LONGEST_RUN, enqueue, spread } from "./spread.js";

/** There is no way, or the cell is the goal's. */
export const NO_WAY = -1;

/** How many steps on along its way an actor's waypoint may be. */
export const LOOK_AHEAD = 7;

/** What a search is for, and how far it has got. */
export class Progress {
  goal: Node = NO_NODE;
  /** The `Barriers.changes` that it is right for; and the things' changes that its marks are. */
  changes = 0;
  obstacles = 0;
  /** The body that it is for. Until it `heedsHeight`, it is right for any other as wide. */
  height: Fixed = 0;
  radius: Fixed = 0;
  heedsHeight = false;
  /** The head of the queue, the end of the ring that is being spread from, and its tail; and its length less 1. */
  head = 0;
  end = 0;
  tail = 0;
  wrap = 0;
  /** The `RING` that is being marked; and that of any nodes that are `HELD` outside the queue. */
  ring = 0;
  heldRing = 0;
  /** What is to be taken from each entry of this ring, for the rings that were skipped before it. */
  skipped = 0;
  /** No marked cell is more steps than this from the goal. */
  depth = 0;
  /** The first node of the queue. Even a corridor leads both ways from that. */
  first: Node = NO_NODE;
  /** Whether it may run along corridors, and has. Their marks then serve only the node that was asked about. */
  mayRun = false;
  hasRun = false;
  /** Whether it has gone on to brinks, and how many steps from the goal the last were. */
  hasBrinks = false;
  shortfall = 0;
  /** The node that was asked about when it was last marked by the rule, and the next on its way. A mark gives only the side, where a lift may have several landings. */
  asker: Node = NO_NODE;
  answer: Node = NO_NODE;
}

export class Search {
  readonly barriers: Barriers;
  /** Its one `Progress`. As fields, each number would add to the cost of every actor's step. */
  readonly progress = new Records(Progress, 1);
  /** See marks.ts; and the same memory, as words. */
  marks = new Uint8Array(0) as Uint8Array;
  markWords = NO_WORDS;
  /** A ring of the nodes whose neighbours are still to be marked; and then scratch space for the next nodes of a way. */
  queue = NO_WORDS;

  constructor(barriers: Barriers) {
    this.barriers = barriers;
  }

  /** Starts afresh on a level that `barriers` has loaded. It takes more memory only if it must. */
  load(level: Level): void {
    const { nodeCount, width, height } = level;
    if (this.marks.length < nodeCount) {
      const memory = allocate((nodeCount + 255) & ~255);
      this.marks = new Uint8Array(memory);
      this.markWords = new Int32Array(memory);
    }
    // On open ground, the edge of a search is at most half of this.
    const room = 2 << (32 - Math.clz32(width + height - 1));
    if (this.queue.length < room)
      this.queue = new Int32Array(allocate((room + LOOK_AHEAD + 1) * 4));
    resetSearch(this, room);
  }
}

/** `room` is how much of the queue to use: a power of two. @kernel */
export function resetSearch(search: Search, room: number): void {
  const { world, things } = search.barriers;
  const progress = search.progress.at(0);
  surveyMarks(search.marks, world);
  progress.goal = NO_NODE;
  progress.wrap = room - 1;
  progress.obstacles = things.changes - 1;
}

/** Makes a search one for a goal and a body, unless it is. If it `comesNear`, brinks will do in place of the goal. */
export function aimSearch(
  search: Search,
  goal: Node,
  size: Size,
  comesNear: boolean,
): void {
  const progress = search.progress.at(0);
  const serves =
    goal === progress.goal &&
    search.barriers.changes === progress.changes &&
    (size.height === progress.height || !progress.heedsHeight) &&
    girthOf(search.barriers.world.level, size.radius) === progress.radius &&
    (comesNear || !progress.hasBrinks);
  if (serves && !progress.hasRun) progress.height = size.height;
  else startSearch(search, goal, size);
  // Once a second body has asked, more are likely to, and every cell is worth a true mark.
  progress.mayRun = !serves;
}

export function startSearch(search: Search, goal: Node, size: Size): void {
  const { marks } = search;
  const { level } = search.barriers.world;
  const progress = search.progress.at(0);
  wipe(search);
  markObstacles(search);
  progress.goal = goal;
  progress.changes = search.barriers.changes;
  progress.height = size.height;
  progress.radius = girthOf(level, size.radius);
  progress.heedsHeight = progress.hasBrinks = false;
  progress.mayRun = true;
  progress.hasRun = false;
  progress.ring = FIRST_RING;
  progress.head = progress.end = progress.tail = 0;
  progress.heldRing = progress.shortfall = progress.skipped = 0;

  // From a goal in a dead end there is one way out, and the search starts at its mouth.
  let at = goal;
  let depth = 0;
  if (isWall(level, goal)) return;
  let mark = (marks[at] |= GOAL);
  for (; mark & FILLED; depth++) {
    const out = wayOutOf(mark);
    at += offsetOf(level, out);
    mark = marks[at] |= FIRST_RING | (out ^ 2);
  }
  progress.depth = depth;
  progress.first = at;
  enqueue(search, at);
}

/** Clears the rows that the last search can have reached, so that a short one is cheap in any level. */
function wipe(search: Search): void {
  const { goal, depth, hasRun } = search.progress.at(0);
  const { level } = search.barriers.world;
  const { stride, cells, nodeCount } = level;
  const row = goal === NO_NODE ? 0 : rowOf(level, goal) + 1;
  const rows =
    goal === NO_NODE ? level.height : depth + (hasRun ? LONGEST_RUN : 0);
  const first = Math.max(row - rows, 0) * stride;
  const end = Math.min((row + rows + 1) * stride, cells.length);
  wipeMarks(search.markWords, first >> 2, (end + 3) >> 2);
  wipeMarks(search.markWords, cells.length >> 2, (nodeCount + 3) >> 2);
}

/** Brings the marks that last up to date. */
export function markObstacles(search: Search): void {
  const { things, world } = search.barriers;
  const progress = search.progress.at(0);
  if (progress.obstacles === things.changes) return;
  for (let id = 1; id <= things.last; id++) {
    if (things.records.at(id).role !== Role.Obstacle) continue;
    doubt(search.marks, world.level, nodeOfThing(things, id));
  }
  progress.obstacles = things.changes;
}

/** Keeps a search that has just been started out of a node. Call `forgetSearch` when it is done. */
export function closeNode(search: Search, node: Node): void {
  if ((search.marks[node] & DONE) === 0) search.marks[node] |= HELD;
}

export function forgetSearch(search: Search): void {
  search.progress.at(0).changes--;
}

/** Goes on with a search until it has found the way from a node. False if there is none. */
export function reach(search: Search, from: Node, comesNear: boolean): boolean {
  const { marks } = search;
  const { level } = search.barriers.world;
  search.progress.at(0).asker = from;
  if (isWall(level, from)) return false;
  let at = from;
  let mark = marks[at];
  while ((mark & (FILLED | RING | HELD)) === FILLED) {
    at += offsetOf(level, wayOutOf(mark));
    mark = marks[at];
  }
  // Its way out of a dead end may be by a locked door.
  const isBarred =
    at !== from && isDoubtful(mark) && !canEnter(search.barriers.things, at, 0);
  if (isBarred) return false;
  do spread(search, at);
  while (comesNear && (marks[at] & DONE) === 0 && addBrinks(search));
  return isFound(marks[at]);
}

/** The side by which to leave a node of a way that has been found, or `NO_WAY` at its end. @inline */
export function sideFrom(search: Search, node: Node): Side {
  const mark = search.marks[node];
  if (isGoal(mark)) return NO_WAY;
  if (!(mark & (FILLED | CORRIDOR))) return bestSideFrom(search, node);
  return mark & RING ? mark & SIDE : wayOutOf(mark);
}

/** Of the shortest ways it prefers the one along the longer axis, so that open ground is crossed aslant. */
function bestSideFrom(search: Search, node: Node): Side {
  const { marks } = search;
  const { things, world } = search.barriers;
  const { level } = world;
  const mark = marks[node];
  const progress = search.progress.at(0);
  const side = sideFor(
    columnOf(level, progress.goal) - columnOf(level, node),
    rowOf(level, progress.goal) - rowOf(level, node),
  );
  if (side === (mark & SIDE)) return side;
  const next =
    mark & DOUBTFUL
      ? walkFrom(things, progress, node, side)
      : node + offsetOf(level, side);
  if (next === NO_NODE || marks[next] & (FILLED | CORRIDOR)) return mark & SIDE;

  // Where a step can be taken both ways, the two rings are at most one apart.
  const ring = marks[next] & RING;
  const isAsShort =
    ring !== 0 &&
    nextRing(ring) === (mark & RING) &&
    (((marks[next] | mark) & DOUBTFUL) === 0 ||
      (liftOfNode(world, node) < 0 &&
        walkFrom(things, progress, node, side) === next &&
        walkFrom(things, progress, next, side ^ 2) === node));
  return isAsShort ? side : mark & SIDE;
}
