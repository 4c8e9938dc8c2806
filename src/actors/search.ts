/**
 * The way to one goal from the cells round it: a breadth-first search outward
 * from the goal, which leaves in each cell the side by which to leave it.
 *
 * The search stops as soon as it has reached the cell that was asked about, and
 * goes on from there for the next question. It starts again only when the
 * goal's cell or the world has changed.
 */
import { CELL_FIXTURE } from "../level/layout.js";
import { type Level, cellIndex } from "../level/level.js";
import { STEP_X, STEP_Y, Side } from "../level/plan.js";
import type { Cell, Fixed } from "../numbers/fixed.js";
import { abs, clamp, max, min } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { firstIn } from "../things/buckets.js";
import type { Things } from "../things/things.js";
import type { World } from "../world/world.js";
import { canPass, countChanges, headroom } from "./passage.js";

/** A search covers a square of at most this side, so that its memory is bounded. */
const WINDOW_BITS = 7;
const WINDOW: Cell = 1 << WINDOW_BITS;

/** In a level too large for the window, a search goes at least this far along each axis from its goal. */
export const PATH_REACH: Cell = (WINDOW >> 1) - 1;

/** There is no way, or the cell is the goal's. */
export const NO_WAY = -1;

// A cell's mark is one of the first three, or `WAY` plus a `Side`. To that it
// adds a `STEP` for each step to the goal, as far as a byte can count them.
const UNSEEN = 0;
const GOAL = 1;
const CLOSED = 2;
const WAY = 4;
const STEP = 8;
const STEPS = 0x100 - STEP;

/** The words of `Search.state`. As fields, each would add to the cost of every actor's step. */
const State = Object.freeze({
  /** What the search is for. */
  GoalX: 0,
  GoalY: 1,
  Changes: 2,
  /** The search so far is right for bodies of these heights, and those between. */
  Shortest: 3,
  Tallest: 4,
  /** The window's first cell. */
  Left: 5,
  Top: 6,
  /** The ends of the queue. */
  Head: 7,
  Tail: 8,
  Count: 9,
});

export class Search {
  readonly state = new Int32Array(allocate(State.Count * 4));
  /** One for each cell of the window. */
  marks = new Uint8Array(0) as Uint8Array;
  /** A ring of the cells whose neighbours are still to be marked. */
  queue = new Uint16Array(0) as Uint16Array;

  /** Takes the memory that a level needs, unless it has enough. */
  fit(level: Level): void {
    const area = min(level.width, WINDOW) * min(level.height, WINDOW);
    if (this.marks.length >= area) return;
    // A power of two, and several times the longest edge that a search has in a real level.
    const ring = max(256, 1 << (29 - Math.clz32(max(area - 1, 8))));
    const memory = allocate(ring * 2 + area);
    this.queue = new Uint16Array(memory, 0, ring);
    this.marks = new Uint8Array(memory, ring * 2);
    this.state[State.GoalX] = -1;
  }
}

/** Starts a search for a goal and a body's height, unless the last one will do. @kernel */
export function aimSearch(
  search: Search,
  world: World,
  things: Things,
  x: Cell,
  y: Cell,
  bodyHeight: Fixed,
): void {
  const { state, marks } = search;
  const changes = countChanges(world, things);
  if (
    x === state[State.GoalX] &&
    y === state[State.GoalY] &&
    changes === state[State.Changes] &&
    bodyHeight >= state[State.Shortest] &&
    bodyHeight <= state[State.Tallest]
  ) {
    return;
  }
  const width = min(world.level.width, WINDOW);
  const height = min(world.level.height, WINDOW);
  const left = clamp(x - PATH_REACH, 0, world.level.width - width);
  const top = clamp(y - PATH_REACH, 0, world.level.height - height);
  state[State.GoalX] = x;
  state[State.GoalY] = y;
  state[State.Changes] = changes;
  state[State.Shortest] = 0;
  state[State.Tallest] = 0x7fffffff;
  state[State.Left] = left;
  state[State.Top] = top;
  state[State.Head] = 0;
  state[State.Tail] = 1;
  marks.fill(UNSEEN, 0, width * height);
  marks[(y - top) * width + x - left] = GOAL;
  search.queue[0] = (x - left) | ((y - top) << WINDOW_BITS);
}

/** Makes the next `aimSearch` start afresh. */
export function forgetSearch(search: Search): void {
  search.state[State.Tallest] = -1;
}

/** Keeps a search that has just been started out of a cell. */
export function closeCell(
  search: Search,
  level: Level,
  x: Cell,
  y: Cell,
): void {
  if (!isInReach(search, x, y)) return;
  const { state, marks } = search;
  const at =
    (y - state[State.Top]) * min(level.width, WINDOW) + x - state[State.Left];
  if (marks[at] === UNSEEN) marks[at] = CLOSED;
}

/** Whether the search covers a cell of the level. */
export function isInReach(search: Search, x: Cell, y: Cell): boolean {
  const { state } = search;
  return (
    ((x - state[State.Left]) | (y - state[State.Top])) >> WINDOW_BITS === 0
  );
}

/**
 * The side by which to leave a cell for the goal, or `NO_WAY`. Of the shortest
 * ways it prefers the one along the longer axis, so that open ground is crossed aslant.
 * @kernel
 */
export function findWay(
  search: Search,
  world: World,
  things: Things,
  x: Cell,
  y: Cell,
  bodyHeight: Fixed,
): Side {
  if (!isInReach(search, x, y)) return NO_WAY;
  const { state, marks } = search;
  const width = min(world.level.width, WINDOW);
  const at = (y - state[State.Top]) * width + x - state[State.Left];
  if (marks[at] === UNSEEN) spread(search, world, things, at, bodyHeight);
  const mark = marks[at];
  if (mark < WAY) return NO_WAY;

  const dx = state[State.GoalX] - x;
  const dy = state[State.GoalY] - y;
  const across = dx > 0 ? Side.East : Side.West;
  const side = abs(dx) > abs(dy) ? across : dy > 0 ? Side.South : Side.North;
  if (side === (mark & 3)) return side;
  const next = marks[at + STEP_X[side] + STEP_Y[side] * width];
  const nextX = x + STEP_X[side];
  const nextY = y + STEP_Y[side];
  // Where a step can be taken both ways, the two counts differ by one, and so have not wrapped.
  const isAsShort =
    next >= WAY &&
    ((next + STEP) & STEPS) === (mark & STEPS) &&
    canPass(world, things, nextX, nextY) &&
    (!world.hasHeights ||
      (headroom(world, x, y, nextX, nextY) >= bodyHeight &&
        headroom(world, nextX, nextY, x, y) >= bodyHeight));
  return isAsShort ? side : mark & 3;
}

/**
 * Goes on with the search until the `wanted` mark is made. A wall is marked like
 * any cell, but leads nowhere. The four neighbours are written out, which takes
 * a third of the instructions of a call for each.
 */
function spread(
  search: Search,
  world: World,
  things: Things,
  wanted: number,
  bodyHeight: Fixed,
): void {
  const { state, marks, queue } = search;
  const { level } = world;
  const { cells, stride } = level;
  const { buckets } = things;
  const isFlat = !world.hasHeights;
  const width = min(level.width, WINDOW);
  const height = min(level.height, WINDOW);
  const left = state[State.Left];
  const top = state[State.Top];
  const corner = cellIndex(level, left, top);
  const wrap = queue.length - 1;
  let head = state[State.Head];
  let tail = state[State.Tail];
  while (head !== tail && marks[wanted] === UNSEEN) {
    const place = queue[head];
    const column = place & (WINDOW - 1);
    const row = place >> WINDOW_BITS;
    const x = left + column;
    const y = top + row;
    const at = row * width + column;
    const mark = marks[at];
    head = (head + 1) & wrap;
    const isPlain =
      cells[corner + row * stride + column] < CELL_FIXTURE &&
      firstIn(buckets, x, y) === 0;
    if (!isPlain && mark !== GOAL && !canPass(world, things, x, y)) continue;
    if (((tail - head) & wrap) > wrap - 4) continue;

    const way = ((mark + STEP) & STEPS) + WAY;
    if (
      column + 1 < width &&
      marks[at + 1] === UNSEEN &&
      (isFlat || fits(state, headroom(world, x + 1, y, x, y), bodyHeight))
    ) {
      marks[at + 1] = way + Side.West;
      queue[tail] = place + 1;
      tail = (tail + 1) & wrap;
    }
    if (
      row + 1 < height &&
      marks[at + width] === UNSEEN &&
      (isFlat || fits(state, headroom(world, x, y + 1, x, y), bodyHeight))
    ) {
      marks[at + width] = way + Side.North;
      queue[tail] = place + WINDOW;
      tail = (tail + 1) & wrap;
    }
    if (
      column > 0 &&
      marks[at - 1] === UNSEEN &&
      (isFlat || fits(state, headroom(world, x - 1, y, x, y), bodyHeight))
    ) {
      marks[at - 1] = way + Side.East;
      queue[tail] = place - 1;
      tail = (tail + 1) & wrap;
    }
    if (
      row > 0 &&
      marks[at - width] === UNSEEN &&
      (isFlat || fits(state, headroom(world, x, y - 1, x, y), bodyHeight))
    ) {
      marks[at - width] = way + Side.South;
      queue[tail] = place - WINDOW;
      tail = (tail + 1) & wrap;
    }
  }
  state[State.Head] = head;
  state[State.Tail] = tail;
}

/** Whether a body fits in some headroom. It notes for which other heights the answer would be the same. */
function fits(state: Int32Array, room: Fixed, bodyHeight: Fixed): boolean {
  if (room < bodyHeight) {
    state[State.Shortest] = max(state[State.Shortest], room + 1);
    return false;
  }
  state[State.Tallest] = min(state[State.Tallest], room);
  return true;
}
