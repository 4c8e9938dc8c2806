/**
 * The byte that a search has for each node. Its top three bits are set once for a
 * level, so that most nodes need no other test.
 *
 * A dead end is a plain cell with one way out, once any dead ends beside it are
 * filled in. No way passes through one, so a search leaves them out. Each knows its
 * way out, which serves whoever starts or ends there. A maze without loops is all dead ends.
 */
import { hasTrait } from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_WALL,
  TRAIT_DIAGONAL,
  TRAIT_RAMP,
} from "../level/layout.js";
import type { Level } from "../level/level.js";
import type { Node } from "../level/nodes.js";
import { Side } from "../level/plan.js";
import type { World } from "../world/world.js";
import { isWall, offsetOf } from "./places.js";

/** A wall or a dead end. In a dead end, the next two bits are the `Side` of its way out. */
export const FILLED = 0x80;
const OUT_SHIFT = 5;
/** The rule in passage.ts must be asked: it has a fixture, an obstacle or a shape, or may be at another height than a neighbour. */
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

/** Sets the bits that last, and clears the others. */
export function surveyMarks(marks: Uint8Array, world: World): void {
  const { level } = world;
  const { cells, stride } = level;
  const mayHaveHeights = world.hasHeights || world.areaCount > 0;
  for (let at = 0; at < cells.length; at++) {
    const word = cells[at];
    if (word >= CELL_WALL) {
      marks[at] = FILLED;
      continue;
    }
    const hasDoubts =
      word >= CELL_FIXTURE ||
      hasTrait(level, word, TRAIT_DIAGONAL | TRAIT_RAMP) ||
      (mayHaveHeights && isAtEdge(level, at));
    marks[at] = hasDoubts ? DOUBTFUL : 0;
  }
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

function isAtEdge(level: Level, at: number): boolean {
  const { cells } = level;
  for (let side = 0; side < 4; side++) {
    const next = cells[at + offsetOf(level, side)];
    if (next !== cells[at] && next < CELL_WALL) return true;
  }
  return false;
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
