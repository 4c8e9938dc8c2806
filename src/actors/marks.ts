/**
 * The byte that a search has for each node. Its top three bits are set once for a
 * level, so that most nodes need no other test.
 *
 * A dead end is a plain cell with one way out, once any dead ends beside it are
 * filled in. No way passes through one, so a search leaves them out. Each knows its
 * way out, which serves whoever starts or ends there. A maze without loops is all dead ends.
 */
import { AreaCursor, startArea } from "../level/areas.js";
import { type Gap, hasTrait } from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  TRAIT_DIAGONAL,
  TRAIT_RAMP,
  TRAIT_STACKED,
} from "../level/layout.js";
import { type Level, cellIndex } from "../level/level.js";
import type { Node } from "../level/nodes.js";
import { MAX_STEP, Side } from "../level/plan.js";
import { NO_ROOF, roofOf } from "../world/cells.js";
import type { World } from "../world/world.js";
import { isWall, offsetOf } from "./places.js";

/** A wall or a dead end. In a dead end, the next two bits are the `Side` of its way out. */
export const FILLED = 0x80;
const OUT_SHIFT = 5;
/** The rule in passage.ts must be asked: it has a fixture, an obstacle or a shape, or heights may bar a step into it. */
export const DOUBTFUL = 0x40;
/** It has two ways out, so a search that comes in by one has no choice. */
export const CORRIDOR = 0x20;
const LASTING = FILLED | DOUBTFUL | CORRIDOR;

/** Not 0 if it has a way to a goal. It counts the steps of that way in threes, which tells a step nearer from a step farther. */
export const RING = 0x0c;
export const FIRST_RING = 0x04;
/** The side by which its way leaves it. */
export const SIDE = 0x03;
/** With a `RING`: the queue had no room for it. Alone: the search keeps out. */
export const HELD = 0x10;
/** All the lower five bits of a node at which ways end. */
export const GOAL = HELD | 1;

/** A node with any of these is not to be marked. */
export const DONE = FILLED | RING | HELD;

export function isGoal(mark: number): boolean {
  return (mark & ~LASTING) === GOAL;
}

export function isFound(mark: number): boolean {
  return (mark & RING) !== 0 || isGoal(mark);
}

export function nextRing(ring: number): number {
  return ring === RING ? FIRST_RING : ring + FIRST_RING;
}

/** @inline */
export function isDoubtful(mark: number): boolean {
  return (mark & (FILLED | DOUBTFUL)) === DOUBTFUL;
}

/** The side by which to leave a dead end. */
export function wayOutOf(mark: number): Side {
  return (mark >> OUT_SHIFT) & SIDE;
}

/** In a survey: any body can step into it from any side, but perhaps not back. So it is neither a dead end nor a corridor. */
const UNEVEN = 1;

/** Sets the bits that last. Wipe the others afterward. */
export function surveyMarks(marks: Uint8Array, world: World): void {
  const { level } = world;
  const { cells, stride } = level;
  const mayHaveHeights = world.hasHeights || world.areaCount > 0;
  for (let at = 0; at < cells.length; at++) {
    const word = cells[at];
    if (word >= CELL_WALL) marks[at] = FILLED;
    else if (hasOddity(level, word, 0)) marks[at] = DOUBTFUL;
    else marks[at] = mayHaveHeights ? markByHeights(world, at) : 0;
  }
  for (let area = 0; area < world.areaCount; area++)
    doubtEdgesOf(marks, level, area);
  marks.fill(DOUBTFUL, cells.length, level.nodeCount);
  for (let at = 0; at < cells.length; at++) fillDeadEnd(marks, level, at);
  for (let at = 0; at < cells.length; at++) {
    if (marks[at] !== 0) continue;
    const filled =
      (marks[at - 1] & FILLED) +
      (marks[at + 1] & FILLED) +
      (marks[at - stride] & FILLED) +
      (marks[at + stride] & FILLED);
    if (filled === 2 * FILLED) marks[at] = CORRIDOR;
  }
}

/** Whether a cell has a fixture, a slope, a diagonal, or any of some more traits. @inline */
function hasOddity(level: Level, cell: Gap, traits: number): boolean {
  return (
    cell >= CELL_FIXTURE ||
    hasTrait(level, cell, TRAIT_DIAGONAL | TRAIT_RAMP | traits)
  );
}

function markByHeights(world: World, at: number): number {
  const { level } = world;
  const own = level.cells[at];
  let mark = 0;
  for (let side = 0; side < 4; side++) {
    const next = level.cells[at + offsetOf(level, side)];
    if (next === own || next >= CELL_WALL) continue;
    if (!isAlwaysStep(world, next, own)) return DOUBTFUL;
    mark = UNEVEN;
  }
  return mark;
}

/** Whether a body that fits in one cell can step to another, whatever its size. */
function isAlwaysStep(world: World, from: Gap, to: Gap): boolean {
  const { level, floors } = world;
  const rise = floors[to & CELL_TILE] - floors[from & CELL_TILE];
  const roof = roofOf(world, to);
  return (
    roof === roofOf(world, from) &&
    (roof === NO_ROOF ? rise <= MAX_STEP : rise === 0) &&
    !hasOddity(level, from, TRAIT_STACKED) &&
    !hasTrait(level, to, TRAIT_STACKED)
  );
}

/** An area's heights may change, so the steps on to it and off it are always in doubt. */
function doubtEdgesOf(marks: Uint8Array, level: Level, area: number): void {
  const box = new AreaCursor();
  startArea(box, level, area);
  for (let y = box.y - 1; y <= box.bottom; y++) {
    for (let x = box.left - 1; x <= box.right; x++) {
      const at = cellIndex(level, x, y);
      if (marks[at] === UNEVEN) marks[at] = DOUBTFUL;
    }
  }
}

/** Marks a cell if it is a dead end, and then any that this makes one. */
function fillDeadEnd(marks: Uint8Array, level: Level, at: number): void {
  while (marks[at] === 0) {
    let out = -1;
    for (let side = Side.East; side <= Side.North; side++) {
      if (marks[at + offsetOf(level, side)] & DONE) continue;
      if (out >= 0) return;
      out = side;
    }
    if (out < 0) return;
    marks[at] = FILLED | (out << OUT_SHIFT);
    at += offsetOf(level, out);
  }
}

/** Has the rule asked about a node from now on. If that is in a dead end, the search must now go in as far. */
export function doubt(marks: Uint8Array, level: Level, node: Node): void {
  if (isWall(level, node)) return;
  let at = node;
  while (marks[at] & FILLED) {
    const out = wayOutOf(marks[at]);
    marks[at] = (marks[at] & ~LASTING) | CORRIDOR | DOUBTFUL;
    at += offsetOf(level, out);
  }
  marks[at] |= DOUBTFUL;
}

/** Clears all but the bits that last, four marks at a time. @hot */
export function wipeMarks(words: Int32Array, from: number, to: number): void {
  const kept = LASTING | (LASTING << 8) | (LASTING << 16) | (LASTING << 24);
  for (let i = from; i < to; i++) words[i] &= kept;
}
