/**
 * The way to one goal from the cells round it: a breadth-first search outward
 * from the goal, which marks each cell with the side by which to leave it.
 *
 * It covers the whole level, but stops as soon as it has reached the cell that
 * was asked about, and goes on from there for the next question. It starts
 * again only for another goal, or when a way has opened or shut.
 */
import { type Level, cellIndex } from "../level/level.js";
import { Role, type Side } from "../level/plan.js";
import type { Fixed } from "../numbers/fixed.js";
import { NO_WORDS, allocate } from "../numbers/memory.js";
import { Records } from "../numbers/records.js";
import type { Barriers } from "./barriers.js";
import {
  NO_MOUTH,
  mouthOf,
  offsetOf,
  relink,
  sideOnward,
  unlink,
} from "./corridors.js";
import {
  DOUBTFUL,
  FOUND,
  HELD,
  PHASE,
  SIDE,
  surveyMarks,
  wipeMarks,
} from "./marks.js";
import {
  NO_CELL,
  type PackedCell,
  beside,
  columnOf,
  packPoint,
  rowOf,
  sideFor,
  stepsBetween,
} from "./packed.js";
import { canStep } from "./passage.js";
import { MOST_LEAPS, spread } from "./spread.js";

/** There is no way, or the cell is the goal's. */
export const NO_WAY = -1;

/** What a search is for, and how far it has got. */
export class Progress {
  goal: PackedCell = NO_CELL;
  /** The `Barriers.changes` that it is right for; and the things' changes that its marks are. */
  changes = 0;
  obstacles = 0;
  /** The height of the body that asks; and the range of heights for which the search so far is right. */
  height: Fixed = 0;
  shortest: Fixed = 0;
  tallest: Fixed = 0;
  /** The ends of the queue, and how many steps from the goal its cells are. */
  head = 0;
  tail = 0;
  depth = 0;
  /** Whether the queue has been full. Ways may then not be the shortest. */
  hasOverflowed = false;
  /** Whether it leaps corridors, which leaves their cells unmarked; and how many leaps are under way. */
  isLeaping = false;
  leapCount = 0;
}

export class Search {
  readonly barriers: Barriers;
  /** Its one `Progress`. As fields, each number would add to the cost of every actor's step. */
  readonly progress = new Records(Progress, 1);
  /** See marks.ts; and the same memory, as words. */
  marks = new Uint8Array(0) as Uint8Array;
  markWords = NO_WORDS;
  /** A ring of the cells whose neighbours are still to be marked. Its length is a power of two. */
  queue = NO_WORDS;
  /** The leaps under way: see spread.ts. */
  readonly leaps = new Int32Array(allocate(MOST_LEAPS * 4));

  constructor(barriers: Barriers) {
    this.barriers = barriers;
  }

  /** Starts afresh on a level that `barriers` has loaded. It takes more memory only if it must. */
  load(level: Level): void {
    const { cells, width, height } = level;
    if (this.marks.length < cells.length) {
      const memory = allocate((cells.length + 255) & ~255);
      this.marks = new Uint8Array(memory);
      this.markWords = new Int32Array(memory);
    }
    // On open ground, the edge of a search is at most half of this.
    const ring = 2 << (32 - Math.clz32(width + height - 1));
    if (this.queue.length < ring)
      this.queue = new Int32Array(allocate(ring * 4));
    resetSearch(this);
  }
}

/** @kernel */
export function resetSearch(search: Search): void {
  const { world, things, corridors } = search.barriers;
  const progress = search.progress.at(0);
  surveyMarks(search.marks, world, corridors);
  progress.goal = NO_CELL;
  progress.obstacles = things.changes - 1;
}

function indexOf(search: Search, cell: PackedCell): number {
  return cellIndex(search.barriers.world.level, columnOf(cell), rowOf(cell));
}

/** Whether there is a way from a cell to a goal, for a body of some height. `sideFrom` then tells it. */
export function findWay(
  search: Search,
  from: PackedCell,
  goal: PackedCell,
  height: Fixed,
): boolean {
  const { corridors, changes, world } = search.barriers;
  const progress = search.progress.at(0);
  const serves =
    goal === progress.goal &&
    changes === progress.changes &&
    height >= progress.shortest &&
    height <= progress.tallest;
  if (serves && !progress.isLeaping) return reach(search, from, height);

  const near = mouthOf(corridors, world.level, indexOf(search, from));
  if (serves && near !== NO_MOUTH) {
    // Its corridor may have been leapt. Many are asking, so every cell is worth a mark.
    startSearch(search, goal);
    return reach(search, from, height);
  }
  if (!serves) startSearch(search, goal);
  progress.isLeaping = true;
  // The corridors that the way starts and ends in are searched cell by cell.
  const nearLink = unlink(corridors, near);
  const far = mouthOf(corridors, world.level, indexOf(search, goal));
  const farLink = unlink(corridors, far);
  const isFound = reach(search, from, height);
  relink(corridors, far, farLink);
  relink(corridors, near, nearLink);
  return isFound;
}

/** Starts a search that leaps nothing. */
export function startSearch(search: Search, goal: PackedCell): void {
  const progress = search.progress.at(0);
  wipe(search);
  if (progress.obstacles !== search.barriers.things.changes)
    markObstacles(search);
  progress.goal = goal;
  progress.changes = search.barriers.changes;
  progress.shortest = 0;
  progress.tallest = 0x7fffffff;
  progress.head = progress.depth = progress.leapCount = 0;
  progress.tail = 1;
  progress.hasOverflowed = progress.isLeaping = false;
  search.queue[0] = indexOf(search, goal);
  search.marks[indexOf(search, goal)] |= FOUND;
}

/** Clears the rows that the last search can have reached, so that a short one is cheap in any level. */
function wipe(search: Search): void {
  const { goal, depth } = search.progress.at(0);
  const { stride, height } = search.barriers.world.level;
  const top = goal === NO_CELL ? 0 : Math.max(rowOf(goal) - depth, 0);
  const end =
    goal === NO_CELL ? height : Math.min(rowOf(goal) + depth + 1, height);
  wipeMarks(
    search.markWords,
    ((top + 1) * stride) >> 2,
    ((end + 1) * stride + 3) >> 2,
  );
}

function markObstacles(search: Search): void {
  const { things } = search.barriers;
  for (let id = 1; id <= things.last; id++) {
    const { x, y, role } = things.records.at(id);
    if (role !== Role.Obstacle) continue;
    search.marks[indexOf(search, packPoint(x, y))] |= DOUBTFUL;
  }
  search.progress.at(0).obstacles = things.changes;
}

/** Keeps a search that has just been started out of a cell. Call `forgetSearch` when it is done. */
export function closeCell(search: Search, cell: PackedCell): void {
  const at = indexOf(search, cell);
  if ((search.marks[at] & FOUND) === 0) search.marks[at] |= HELD;
}

export function forgetSearch(search: Search): void {
  search.progress.at(0).goal = NO_CELL;
}

/** Goes on with a search until it has marked a cell. False if there is no way from that. */
export function reach(
  search: Search,
  cell: PackedCell,
  height: Fixed,
): boolean {
  const at = indexOf(search, cell);
  search.progress.at(0).height = height;
  spread(search, at);
  return (search.marks[at] & FOUND) !== 0;
}

/**
 * The side by which to leave a cell, on a way that has been found and whose `last`
 * step was toward some side. Of the shortest ways it prefers the one along the
 * longer axis, so that open ground is crossed aslant.
 */
export function sideFrom(search: Search, cell: PackedCell, last: Side): Side {
  const { marks } = search;
  const { things, world } = search.barriers;
  const { goal, height, hasOverflowed } = search.progress.at(0);
  const at = indexOf(search, cell);
  const mark = marks[at];
  if ((mark & FOUND) === 0) return sideOnward(world.level, at, last);
  const side = sideFor(cell, goal);
  if (side === (mark & SIDE) || hasOverflowed) return mark & SIDE;

  // Where a step can be taken both ways, the two depths differ by one. A cell's
  // depth is odd if its steps from the goal on open ground are.
  const nearer = stepsBetween(cell, goal) & 1 ? mark : mark ^ PHASE;
  const next = marks[at + offsetOf(world.level, side)];
  const isAsShort =
    ((next ^ nearer) & (FOUND | PHASE)) === 0 &&
    (((next | mark) & DOUBTFUL) === 0 ||
      (canStep(things, cell, beside(cell, side), height) &&
        canStep(things, beside(cell, side), cell, height)));
  return isAsShort ? side : mark & SIDE;
}
