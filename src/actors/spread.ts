/** The loop of a search, which marks ring after ring of nodes round the goal. */
import {
  type Gap,
  gapAbove,
  hasTrait,
  isDiagonal,
  isGap,
} from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  TRAIT_DIAGONAL,
  TRAIT_RAMP,
  TRAIT_STACKED,
} from "../level/layout.js";
import type { Level } from "../level/level.js";
import { type Node, cellOfNode, gapOfNode, nodeOf } from "../level/nodes.js";
import { MAX_STEP, Side } from "../level/plan.js";
import { idiv } from "../numbers/integer.js";
import { hasObstacle } from "../things/table.js";
import { roofOf } from "../world/cells.js";
import {
  CORRIDOR,
  DONE,
  DOUBTFUL,
  FILLED,
  FIRST_RING,
  HELD,
  RING,
  SIDE,
  nextRing,
} from "./marks.js";
import { canEnter, fitsStep, headroom, liftOfNode } from "./passage.js";
import { SLIM, cellAhead, offsetOf, stackAhead } from "./places.js";
import type { Search } from "./search.js";

/** A lift counts as this many more steps, so that an actor walks round one if that is easy. */
const LIFT_STEPS = 8;
/** An entry of the queue is a node, plus this for each ring that it has still to wait. */
const ONE_MORE_STEP = 1 << 24;
const WAIT_SHIFT = 24;
const NEVER = 0x7fffffff;
const NODE = ONE_MORE_STEP - 1;
/** A longer run would often go far past where the search ends. */
export const LONGEST_RUN = 40;

/** Goes on until the `wanted` node is marked, or there are no more. */
export function spread(search: Search, wanted: Node): void {
  const { marks, queue } = search;
  const progress = search.progress.at(0);
  for (;;) {
    const next = queue[progress.head & progress.wrap] - progress.skipped;
    const needsRule =
      progress.head !== progress.end &&
      next < marks.length &&
      (marks[next] & DOUBTFUL) !== 0;
    if (!needsRule) spreadPlainly(search, wanted);
    if (progress.head !== progress.end) {
      spreadByRule(search, queue[progress.head++ & progress.wrap] & NODE);
    } else if (progress.heldRing !== 0 && progress.heldRing !== progress.ring) {
      spreadFromHeld(search);
    } else if (
      marks[wanted] & DONE ||
      (progress.head === progress.tail && progress.heldRing === 0)
    ) {
      return;
    } else {
      progress.end = progress.tail;
      progress.ring = nextRing(progress.ring);
      progress.depth++;
      progress.skipped = 0;
    }
  }
}

/**
 * The same, until it comes to a node that needs the rule. The four
 * neighbours are written out: that takes half the instructions of a loop over them.
 */
function spreadPlainly(search: Search, wanted: Node): void {
  const { marks, queue } = search;
  const { stride } = search.barriers.world.level;
  const progress = search.progress.at(0);
  const { wrap } = progress;
  let { head, end, tail, ring, depth, skipped } = progress;
  let special = specialMarks(search, tail - head);
  // How many entries of the next ring only wait, and the one that waits least.
  let waiting = 0;
  let least = NEVER;
  for (; ; head++) {
    if (head === end) {
      if (marks[wanted] & DONE || head === tail || progress.heldRing) break;
      // Rings in which all would wait are skipped.
      skipped = waiting === tail - head ? least & ~NODE : 0;
      depth += 1 + (skipped >> WAIT_SHIFT);
      end = tail;
      ring = nextRing(ring);
      special = specialMarks(search, tail - head);
      waiting = 0;
      least = NEVER;
    }
    let at = queue[head & wrap] - skipped;
    if (at < marks.length && (marks[at] & special) !== 0) {
      if (marks[at] & DOUBTFUL || tail - head > wrap - 4) break;
      if (marks[at] & CORRIDOR) at = runAlong(search, at, wanted);
    }
    if (at >= marks.length) {
      at -= ONE_MORE_STEP;
      queue[tail++ & wrap] = at;
      least = Math.min(least, at);
      waiting++;
      continue;
    }
    if ((marks[at + 1] & DONE) === 0) {
      marks[at + 1] |= ring | Side.West;
      queue[tail++ & wrap] = at + 1;
    }
    if ((marks[at + stride] & DONE) === 0) {
      marks[at + stride] |= ring | Side.North;
      queue[tail++ & wrap] = at + stride;
    }
    if ((marks[at - 1] & DONE) === 0) {
      marks[at - 1] |= ring | Side.East;
      queue[tail++ & wrap] = at - 1;
    }
    if ((marks[at - stride] & DONE) === 0) {
      marks[at - stride] |= ring | Side.South;
      queue[tail++ & wrap] = at - stride;
    }
  }
  progress.head = head;
  progress.end = end;
  progress.tail = tail;
  progress.ring = ring;
  progress.depth = depth;
  progress.skipped = skipped;
}

/**
 * Marks a length of corridor at once, which costs half as much as ring by ring. Its
 * last cell then waits in the queue until its ring comes, so the way from `wanted` is
 * the same. Gives that entry.
 */
function runAlong(search: Search, at: Node, wanted: Node): number {
  const { marks } = search;
  const { stride } = search.barriers.world.level;
  const progress = search.progress.at(0);
  if (at === progress.first || !progress.mayRun) return at;
  const back = marks[at] & SIDE;
  let step = (back & 1 ? stride : 1) * ((back & 2) - 1);
  let marked = CORRIDOR | FIRST_RING | back;
  let left = LONGEST_RUN;
  for (;;) {
    let next = at + step;
    while (marks[next] === CORRIDOR && next !== wanted && --left >= 0) {
      marks[next] = marked;
      next += step;
    }
    at = next - step;
    if (left <= 0 || !(marks[next] & FILLED)) break;
    // It turns east or south, unless that is filled too.
    step = marked & 1 ? 1 : stride;
    marked = (marked ^ 1) | 2;
    if (marks[at + step] & FILLED) {
      step = 0 - step;
      marked ^= 2;
    }
  }
  const steps = LONGEST_RUN - Math.max(left, 0);
  if (steps > 0) progress.hasRun = true;
  return at + steps * ONE_MORE_STEP;
}

/** The marks that need a closer look. If a ring of some size might fill the queue, that is any. @inline */
function specialMarks(search: Search, size: number): number {
  const { mayRun, wrap } = search.progress.at(0);
  if (5 * size > wrap) return DOUBTFUL | RING | HELD;
  return mayRun ? DOUBTFUL | CORRIDOR : DOUBTFUL;
}

/** Has the neighbours of a node looked at in the next ring. */
export function enqueue(search: Search, entry: number): void {
  const progress = search.progress.at(0);
  if (progress.tail - progress.head <= progress.wrap) {
    search.queue[progress.tail++ & progress.wrap] = entry;
    return;
  }
  const mark = search.marks[entry & NODE];
  search.marks[entry & NODE] = (mark & ~RING) | progress.ring | HELD;
  if (progress.heldRing === 0) progress.heldRing = progress.ring;
}

/** Looks for the nodes of the last ring that the queue had no room for. */
function spreadFromHeld(search: Search): void {
  const { marks } = search;
  const progress = search.progress.at(0);
  const held = HELD | progress.heldRing;
  const { nodeCount } = search.barriers.world.level;
  for (let node = 0; node < nodeCount; node++) {
    if ((marks[node] & (FILLED | RING | HELD)) !== held) continue;
    marks[node] ^= HELD;
    spreadByRule(search, node);
  }
  // This ring may have had no room either.
  progress.heldRing = 0;
  for (let node = 0; node < nodeCount && progress.heldRing === 0; node++) {
    if (marks[node] & HELD) progress.heldRing = marks[node] & RING;
  }
}

/** Marks each node from which a body can step to this one. A shut door or an obstacle has a way out, but leads nowhere. */
function spreadByRule(search: Search, to: Node): void {
  const { marks } = search;
  const { world, things, shortest, tallest } = search.barriers;
  const { level } = world;
  const progress = search.progress.at(0);
  const { cells, stride } = level;
  const { floors, areaCount } = world;
  const home = to < cells.length ? to : cellOfNode(level, to);
  const own = to === home ? cells[to] : gapOfNode(level, to);
  const floor = floors[own & CELL_TILE];
  const roof = roofOf(world, own);
  const isWhole = !isDiagonal(level, cells[home]);
  const row = idiv(home, stride);
  const isOpen =
    isWhole && own < CELL_FIXTURE && floor < roof
      ? !hasObstacle(things, home - row * stride - 1, row - 1, own)
      : canEnter(things, to, progress.radius);
  if (!isOpen) return;
  const lift = areaCount === 0 ? -1 : liftOfNode(world, to);
  // Between level floors that stay put, the rule comes down to their heights.
  const isPlain =
    isWhole && lift < 0 && shortest > MAX_STEP && isLevel(level, own);
  for (let side = 0; side < 4; side++) {
    const cell = isWhole
      ? home + offsetOf(level, side)
      : cellAhead(level, to, side);
    const word = cells[cell];
    if (!isGap(word)) continue;
    // Most neighbours have one gap, and have been marked already.
    const isSingle = !hasTrait(level, word, TRAIT_STACKED | TRAIT_DIAGONAL);
    if (isSingle && marks[cell] & DONE) continue;
    const isSplit = !isSingle && isDiagonal(level, word);
    let gap = isSplit ? stackAhead(level, to, side) : word;
    for (; isGap(gap); gap = isSingle ? CELL_WALL : gapAbove(level, gap)) {
      const from = gap === word ? cell : nodeOf(level, cell, gap);
      if (marks[from] & DONE) continue;
      const boards =
        areaCount === 0 || (isPlain && gap === own)
          ? lift
          : liftOfNode(world, from);
      let room = -1;
      if (isPlain && boards < 0 && !isSplit && isLevel(level, gap)) {
        const z = floors[gap & CELL_TILE];
        if (floor - z > MAX_STEP) continue;
        room = Math.min(roof, roofOf(world, gap)) - Math.max(z, floor);
        if (room < shortest) continue;
      }
      if (room < tallest && !isStep(search, from, to, side ^ 2)) continue;
      marks[from] |= progress.ring | (side ^ 2);
      if (from === progress.asker) progress.answer = to;
      const waits = boards >= 0 && boards !== lift;
      enqueue(search, waits ? from + LIFT_STEPS * ONE_MORE_STEP : from);
    }
  }
}

/** @inline */
function isLevel(level: Level, gap: Gap): boolean {
  return gap < CELL_FIXTURE && !hasTrait(level, gap, TRAIT_RAMP);
}

/** Asks the rule, and notes if a body of another height might get another answer. */
function isStep(search: Search, from: Node, to: Node, side: Side): boolean {
  const { world, things, shortest, tallest } = search.barriers;
  const progress = search.progress.at(0);
  if (shortest !== tallest && !progress.heedsHeight) {
    const room = headroom(world, from, to, side, progress.radius);
    const isUpper = to >= world.level.cells.length;
    progress.heedsHeight =
      (room >= shortest && room < tallest) ||
      progress.radius > SLIM ||
      (isUpper && shortest <= MAX_STEP);
  }
  return fitsStep(things, from, to, side, progress);
}
