/** Lines on the map, among cells that a game says are closed. Sight between cells keeps to the rows of beam.ts. */
import { wholeCell } from "../circle/measure.js";
import { offsetOf } from "../level/units.js";
import { type Walk, aimWalk, crossGrid } from "../level/walk.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, idiv } from "../numbers/integer.js";
import { borrow, giveBack } from "../numbers/spare.js";
import { MAX_SIGHT_STEPS, tooFarError } from "./beam.js";
import type { IsOpaque } from "./field.js";

/** Whether a cell stops sight. A kernel has no closures, so it passes its `state` along. */
type Hides<State> = (state: State, x: Cell, y: Cell) => boolean;

const SPARE = Symbol("line");

/** Whether `fieldOfView` from the first cell, with radius enough, visits the second. */
export function lineOfSight(
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  isOpaque: IsOpaque,
): boolean {
  const x = wholeCell(x0);
  const y = wholeCell(y0);
  const dx = wholeCell(x1) - x;
  const dy = wholeCell(y1) - y;
  if (dx !== dx || dy !== dy) return false;
  if (abs(dx) + abs(dy) > MAX_SIGHT_STEPS) throw tooFarError();
  const walk = borrow<Walk>(SPARE);
  aimAtCell(walk, dx | 0, dy | 0);
  const isSeen = seesCell(ask, isOpaque, walk, x, y);
  giveBack(SPARE, walk);
  return isSeen;
}

/**
 * Whether a straight line on the map enters no cell that `stops`, its last cell
 * included. It does not pass where two such cells meet at a point.
 */
export function isClearLine(
  stops: (x: Cell, y: Cell) => boolean,
  fromX: Fixed,
  fromY: Fixed,
  toX: Fixed,
  toY: Fixed,
): boolean {
  fromX = offsetOf("a line's end", fromX);
  fromY = offsetOf("a line's end", fromY);
  toX = offsetOf("a line's end", toX);
  toY = offsetOf("a line's end", toY);
  const walk = borrow<Walk>(SPARE);
  aimWalk(walk, fromX, fromY, toX - fromX, toY - fromY);
  const endX = toX >> FIXED_BITS;
  const endY = toY >> FIXED_BITS;
  let x = fromX >> FIXED_BITS;
  let y = fromY >> FIXED_BITS;
  let isClear = true;
  while (isClear && (x !== endX || y !== endY)) {
    const isX = crossGrid(walk);
    if (y === endY || (isX && x !== endX)) x += toX < fromX ? -1 : 1;
    else y += toY < fromY ? -1 : 1;
    isClear = !stops(x, y);
  }
  giveBack(SPARE, walk);
  return isClear;
}

function ask(isOpaque: IsOpaque, x: Cell, y: Cell): boolean {
  return !!isOpaque(x, y);
}

/** Aims a walk from the middle of a cell at another's. Doubled, the offset makes its `lead` equal its `tie` just where it meets a corner. */
export function aimAtCell(walk: Walk, dx: Cell, dy: Cell): void {
  aimWalk(walk, ONE >> 1, ONE >> 1, dx + dx, dy + dy);
}

/** `lineOfSight` from a cell to the one that a walk is aimed at. */
export function seesCell<State>(
  hides: Hides<State>,
  state: State,
  walk: Walk,
  x: Cell,
  y: Cell,
): boolean {
  const { dx, dy } = walk;
  return (
    seesCentre(hides, state, walk, x, y) ||
    (dx !== 0 &&
      dy !== 0 &&
      hides(state, x + (dx >> 1), y + (dy >> 1)) &&
      seesWall(hides, state, walk, x, y))
  );
}

/** The line from centre to centre may graze corners on one of its sides, but not on both. */
function seesCentre<State>(
  hides: Hides<State>,
  state: State,
  walk: Walk,
  x: Cell,
  y: Cell,
): boolean {
  const { dx, dy } = walk;
  const stepX = dx < 0 ? -1 : 1;
  const stepY = dy < 0 ? -1 : 1;
  let grazed = 0;
  for (let steps = ((abs(dx) + abs(dy)) >> 1) - 1; steps > 0; steps--) {
    const isCorner = walk.lead === walk.tie;
    if (isCorner) {
      if (hides(state, x + stepX, y)) grazed |= 1;
      if (hides(state, x, y + stepY)) grazed |= 2;
    }
    if (crossGrid(walk)) x += stepX;
    else y += stepY;
    if (isCorner ? grazed === 3 : hides(state, x, y)) return false;
  }
  return true;
}

/** Narrows a beam as wide as the wall. It touches at most two cells of a row, so it never splits. */
function seesWall<State>(
  hides: Hides<State>,
  state: State,
  { dx, dy }: Walk,
  x: Cell,
  y: Cell,
): boolean {
  const stepX = dx < 0 ? -1 : 1;
  const stepY = dy < 0 ? -1 : 1;
  const wall = abs(dy) >> 1;
  const wallRow = wall + (abs(dx) >> 1);
  let low = wall + wall - 1;
  let high = low + 2;
  let lowRow = wallRow;
  let highRow = wallRow;
  for (let row = 1; row < wallRow; row++) {
    const first = (idiv(row * low, lowRow) + 1) >> 1;
    const last = (idiv(row * high - 1, highRow) + 1) >> 1;
    const lowBlocked = hides(
      state,
      x + (row - first) * stepX,
      y + first * stepY,
    );
    if (first === last) {
      if (lowBlocked) return false;
    } else if (hides(state, x + (row - last) * stepX, y + last * stepY)) {
      // Just behind the join of two walls, it is the corner of a room.
      if (lowBlocked) return row === wallRow - 1;
      high = last + last - 1;
      highRow = row;
    } else if (lowBlocked) {
      low = last + last - 1;
      lowRow = row;
    }
  }
  return true;
}
