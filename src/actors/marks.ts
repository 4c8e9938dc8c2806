/** The byte that a search has for each cell, by `cellIndex`. Three of its bits are set once for a level, so that most cells need no other test. */
import { CELL_FIXTURE, CELL_WALL } from "../level/layout.js";
import type { World } from "../world/world.js";
import type { Corridors } from "./corridors.js";

export const WALL = 0x80;
/** The rule in passage.ts must be asked: it has a fixture or an obstacle, or may be at another height than a neighbour. */
export const DOUBTFUL = 0x40;
/** See corridors.ts. */
export const JUNCTION = 0x20;
const LASTING = WALL | DOUBTFUL | JUNCTION;

/** It has a way to the goal, which leaves it by its `SIDE`. */
export const FOUND = 0x10;
/** With `FOUND`: the queue was full, so its neighbours are still to be looked at. Without: the search keeps out. */
export const HELD = 0x08;
/** Set for two steps from the goal in every four. That tells a step nearer from a step farther. */
export const PHASE = 0x04;
export const SIDE = 0x03;

/** Sets the bits that last, and clears the others. */
export function surveyMarks(
  marks: Uint8Array,
  world: World,
  corridors: Corridors,
): void {
  const { cells, stride } = world.level;
  const mayHaveHeights = world.hasHeights || world.areaCount > 0;
  for (let at = 0; at < cells.length; at++) {
    const tile = cells[at];
    if (tile >= CELL_WALL) {
      marks[at] = WALL;
      continue;
    }
    const isAtEdge =
      mayHaveHeights &&
      (isOther(cells[at + 1], tile) ||
        isOther(cells[at + stride], tile) ||
        isOther(cells[at - 1], tile) ||
        isOther(cells[at - stride], tile));
    marks[at] = isAtEdge || tile >= CELL_FIXTURE ? DOUBTFUL : 0;
  }
  for (let place = 0; place < corridors.places; place++) {
    const at = corridors.junctions[place];
    if (at !== 0) marks[at] |= JUNCTION;
  }
}

function isOther(cell: number, tile: number): boolean {
  return cell !== tile && cell < CELL_WALL;
}

/** Clears all but the bits that last, four marks at a time. @hot */
export function wipeMarks(words: Int32Array, from: number, to: number): void {
  const kept = LASTING | (LASTING << 8) | (LASTING << 16) | (LASTING << 24);
  for (let i = from; i < to; i++) words[i] &= kept;
}
