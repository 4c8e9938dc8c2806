/**
 * Brings a chaser as near as it can come to a player whom it cannot reach.
 *
 * A brink is a node from which only heights bar the step to one that has a way:
 * the foot of a crate, say, or the ground under a bridge. Once a search has run
 * dry, the brinks that are nearest to the player become goals, and it goes on
 * from them. So each node leads to the nearest brink that it can reach.
 */
import { gapAbove, hasTrait, isGap } from "../level/gaps.js";
import { TRAIT_DIAGONAL, TRAIT_STACKED } from "../level/layout.js";
import { cellIndex } from "../level/level.js";
import { type Node, nextGapOfCell, nodeOf } from "../level/nodes.js";
import type { Cell } from "../numbers/fixed.js";
import { DONE, DOUBTFUL, GOAL, isFound } from "./marks.js";
import { canEnter } from "./passage.js";
import { cellAhead, columnOf, rowOf, stackAhead } from "./places.js";
import type { Search } from "./search.js";
import { enqueue } from "./spread.js";

/** Makes goals of the nearest brinks. False if there are no more. */
export function addBrinks(search: Search): boolean {
  const { level } = search.barriers.world;
  const progress = search.progress.at(0);
  const x = columnOf(level, progress.goal);
  const y = rowOf(level, progress.goal);
  const farthest = Math.min(progress.depth + 1, level.width + level.height);
  progress.hasBrinks = true;
  for (; progress.shortfall <= farthest; progress.shortfall++) {
    const steps = progress.shortfall;
    const bottom = Math.min(y + steps, level.height - 1);
    for (let row = Math.max(y - steps, 0); row <= bottom; row++) {
      const across = steps - Math.abs(row - y);
      findBrinksIn(search, x - across, row);
      if (across > 0) findBrinksIn(search, x + across, row);
    }
    if (progress.head === progress.tail) continue;
    progress.depth = Math.max(progress.depth, steps);
    // They are marked only now, so that none makes a brink of another.
    for (let i = progress.head; i < progress.tail; i++) {
      search.marks[search.queue[i & progress.wrap]] |= GOAL;
    }
    return true;
  }
  return false;
}

/** Most cells are soon ruled out: a step that heights bar leads into a node that is in doubt. @inline */
function findBrinksIn(search: Search, x: Cell, y: Cell): void {
  const { marks } = search;
  const { level } = search.barriers.world;
  const { cells, stride } = level;
  if (x < 0 || x >= level.width) return;
  const cell = cellIndex(level, x, y);
  if (!hasTrait(level, cells[cell], TRAIT_STACKED | TRAIT_DIAGONAL)) {
    if (marks[cell] & DONE) return;
    const row = marks[cell - 1] | marks[cell + 1];
    const column = marks[cell - stride] | marks[cell + stride];
    if (!((row | column) & DOUBTFUL)) return;
  }
  enqueueBrinks(search, cell);
}

/** Those for which the queue has no room are found by the next call of `addBrinks`. */
function enqueueBrinks(search: Search, cell: number): void {
  const { level } = search.barriers.world;
  const progress = search.progress.at(0);
  const word = level.cells[cell];
  for (let gap = word; isGap(gap); gap = nextGapOfCell(level, word, gap)) {
    const node = nodeOf(level, cell, gap);
    const hasRoom = progress.tail - progress.head <= progress.wrap;
    if (hasRoom && isBrink(search, node)) enqueue(search, node);
  }
}

function isBrink(search: Search, node: Node): boolean {
  const { marks } = search;
  const { world, things } = search.barriers;
  const { level } = world;
  if (marks[node] & DONE) return false;
  for (let side = 0; side < 4; side++) {
    const cell = cellAhead(level, node, side);
    let gap = stackAhead(level, node, side);
    for (; isGap(gap); gap = gapAbove(level, gap)) {
      const next = nodeOf(level, cell, gap);
      if (isFound(marks[next]) && canEnter(things, next, 0))
        return canEnter(things, node, 0);
    }
  }
  return false;
}
