/** The loop of a search, which marks ring after ring of cells round the goal. */
import { Side } from "../level/plan.js";
import { idiv } from "../numbers/integer.js";
import {
  DEAD_END,
  MOUTH_BITS,
  PLAIN,
  farMouthOf,
  offsetOf,
  placeOf,
} from "./corridors.js";
import { DOUBTFUL, FOUND, HELD, JUNCTION, PHASE, SIDE, WALL } from "./marks.js";
import { beside, pack } from "./packed.js";
import { canPass, headroom } from "./passage.js";
import type { Search } from "./search.js";

/**
 * So many leaps can be under way; any more corridors are searched cell by cell.
 * Each is the depth at which it lands, shifted above its `Mouth`. The last to land comes first.
 */
export const MOST_LEAPS = 64;

/** A cell with any of these is not to be marked. */
const DONE = WALL | FOUND | HELD;

/** A set of sides has a bit for each. */
const ALL_SIDES = 15;

/** Goes on until the `wanted` cell is marked, or there are no more. */
export function spread(search: Search, wanted: number): void {
  do markRings(search, wanted);
  while ((search.marks[wanted] & DONE) === 0 && takeUpHeld(search));
}

/** The four neighbours are written out, which takes half the instructions of a loop over them. */
function markRings(search: Search, wanted: number): void {
  const { marks, queue } = search;
  const { stride } = search.barriers.world.level;
  const progress = search.progress.at(0);
  const special = progress.isLeaping ? DOUBTFUL | JUNCTION : DOUBTFUL;
  const wrap = queue.length - 1;
  let { head, tail } = progress;
  while ((marks[wanted] & DONE) === 0) {
    if (head !== tail) progress.depth++;
    else if (progress.leapCount > 0) progress.depth = nextLanding(search);
    else break;

    const found = progress.depth & 2 ? FOUND | PHASE : FOUND;
    for (const end = tail; head !== end; head++) {
      const at = queue[head & wrap];
      if (tail - head > wrap - 4) {
        marks[at] |= HELD;
        progress.hasOverflowed = true;
        continue;
      }
      const sides = marks[at] & special ? sidesInto(search, at) : ALL_SIDES;
      if (sides & (1 << Side.East) && (marks[at + 1] & DONE) === 0) {
        marks[at + 1] |= found | Side.West;
        queue[tail++ & wrap] = at + 1;
      }
      if (sides & (1 << Side.South) && (marks[at + stride] & DONE) === 0) {
        marks[at + stride] |= found | Side.North;
        queue[tail++ & wrap] = at + stride;
      }
      if (sides & (1 << Side.West) && (marks[at - 1] & DONE) === 0) {
        marks[at - 1] |= found | Side.East;
        queue[tail++ & wrap] = at - 1;
      }
      if (sides & (1 << Side.North) && (marks[at - stride] & DONE) === 0) {
        marks[at - stride] |= found | Side.South;
        queue[tail++ & wrap] = at - stride;
      }
    }

    while (progress.leapCount > 0 && nextLanding(search) === progress.depth) {
      const mouth = farMouthOf(search.leaps[--progress.leapCount]);
      const at = search.barriers.corridors.junctions[mouth >> 2];
      if (marks[at] & DONE) continue;
      const isFull = tail - head > wrap;
      marks[at] |= found | (mouth & SIDE) | (isFull ? HELD : 0);
      if (isFull) progress.hasOverflowed = true;
      else queue[tail++ & wrap] = at;
    }
  }
  progress.head = head;
  progress.tail = tail;
}

function nextLanding(search: Search): number {
  return search.leaps[search.progress.at(0).leapCount - 1] >> MOUTH_BITS;
}

/** The sides of a cell from which the search is to go on, step by step. */
function sidesInto(search: Search, at: number): number {
  const mark = search.marks[at];
  const sides = mark & DOUBTFUL ? sidesByRule(search, at) : ALL_SIDES;
  const leaps = (mark & JUNCTION) !== 0 && search.progress.at(0).isLeaping;
  return leaps && sides !== 0 ? leapFrom(search, at, sides) : sides;
}

/** The sides from which a body can step into a cell. A shut door or an obstacle has a way out, but leads nowhere. */
function sidesByRule(search: Search, at: number): number {
  const { world, things } = search.barriers;
  const { level } = world;
  const progress = search.progress.at(0);
  const cell = pack((at % level.stride) - 1, idiv(at, level.stride) - 1);
  if (cell !== progress.goal && !canPass(things, cell)) return 0;
  if (!world.hasHeights) return ALL_SIDES;
  let sides = ALL_SIDES;
  for (let side = 0; side < 4; side++) {
    if (search.marks[at + offsetOf(level, side)] & DONE) continue;
    // It notes for which other heights the answer would be the same.
    const room = headroom(world, beside(cell, side), cell);
    if (room >= progress.height) {
      progress.tallest = Math.min(progress.tallest, room);
    } else {
      progress.shortest = Math.max(progress.shortest, room + 1);
      sides ^= 1 << side;
    }
  }
  return sides;
}

/** Starts a leap down each corridor on some `sides` of a junction. Returns the sides that are left. */
function leapFrom(search: Search, at: number, sides: number): number {
  const { leaps } = search;
  const { corridors } = search.barriers;
  const { links } = corridors;
  const progress = search.progress.at(0);
  const first = placeOf(corridors, at) * 4;
  const start = (progress.depth - 1) << MOUTH_BITS;
  const back = start === 0 ? -1 : search.marks[at] & SIDE;
  for (let side = 0; side < 4; side++) {
    const link = links[first + side];
    if (link === PLAIN || (sides & (1 << side)) === 0) continue;
    if (link !== DEAD_END && side !== back) {
      if (progress.leapCount === MOST_LEAPS) continue;
      let place = progress.leapCount++;
      for (; place > 0 && leaps[place - 1] < start + link; place--) {
        leaps[place] = leaps[place - 1];
      }
      leaps[place] = start + link;
    }
    sides ^= 1 << side;
  }
  return sides;
}

/** Fills half of the empty queue with cells that it had no room for. False if there are none. */
function takeUpHeld(search: Search): boolean {
  const { marks, queue } = search;
  const progress = search.progress.at(0);
  if (!progress.hasOverflowed) return false;
  const end = search.barriers.world.level.cells.length;
  progress.head = progress.tail = 0;
  for (let at = 0; at < end && progress.tail < queue.length >> 1; at++) {
    if ((marks[at] & (FOUND | HELD)) !== (FOUND | HELD)) continue;
    marks[at] ^= HELD;
    queue[progress.tail++] = at;
  }
  return progress.tail > 0;
}
