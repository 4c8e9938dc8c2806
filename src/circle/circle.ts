/**
 * The cells of a disc, with no division and no square root: those with
 * dx² + dy² ≤ radius², measured from the cell that holds the centre.
 * docs/contributing/circle.md explains the walk.
 */
import type { Cell } from "../numbers/fixed.js";
import { callSpan, mayTakeAll } from "./callbacks.js";
import { MAX_RADIUS, limitOf, radiusError, wholeCell } from "./measure.js";

/** Is given each cell of a walk. What it returns is ignored. */
export type VisitCell = (x: Cell, y: Cell) => void;

/** Is given each row of a walk. Both ends are included. */
export type VisitSpan = (y: Cell, left: Cell, right: Cell) => void;

/** Whether the cell at (x, y) is in a disc, border included. It takes any radius. */
export function circleContains(
  cx: number,
  cy: number,
  radius: number,
  x: number,
  y: number,
): boolean {
  const dx = wholeCell(x) - wholeCell(cx);
  const dy = wholeCell(y) - wholeCell(cy);
  // The box first, so that a far cell's square makes no double.
  if (dx > radius || dy > radius || 0 - dx > radius || 0 - dy > radius) {
    return false;
  }
  return dx * dx + dy * dy <= limitOf(radius);
}

/** Visits each cell of a disc once, from the outermost rows inward. */
export function forEachInCircle(
  cx: number,
  cy: number,
  radius: number,
  visit: VisitCell,
): void {
  if (radius > MAX_RADIUS) throw radiusError(radius);
  const x = wholeCell(cx);
  const y = wholeCell(cy);
  const limit = limitOf(radius);
  if (limit < 0 || x !== x || y !== y) return;

  let reach = 0;
  for (let row = radius | 0; row > 0; row--) {
    const room = limit - row * row;
    while ((reach + 1) * (reach + 1) <= room) reach++;
    const top = y - row;
    const right = x + row;
    const bottom = y + row;
    const left = x - row;
    // One run, from the row's start to the axis, and the same turned three times.
    for (let along = reach; along >= 0; along--) {
      visit(x - along, top);
      visit(right, y - along);
      visit(x + along, bottom);
      visit(left, y + along);
    }
  }
  visit(x, y);
}

/** Visits each row of a disc once, from the outermost inward. */
export function forEachCircleSpan(
  cx: number,
  cy: number,
  radius: number,
  visit: VisitSpan,
): void {
  if (radius > MAX_RADIUS) throw radiusError(radius);
  const x = wholeCell(cx);
  const y = wholeCell(cy);
  const limit = limitOf(radius);
  if (limit < 0 || x !== x || y !== y) return;
  if (mayTakeAll(visit)) walkSpans(x, y, radius | 0, limit, callSpan, visit);
  else walkSpans(x, y, radius | 0, limit, visit, undefined);
}

/**
 * The walk behind `forEachCircleSpan`, which kernels call too. The disc is the
 * cells with dx² + dy² ≤ `limit`, and its outermost row is `row` from the centre.
 * @internal
 */
export function walkSpans<State>(
  x: Cell,
  y: Cell,
  row: Cell,
  limit: number,
  visit: (y: Cell, left: Cell, right: Cell, state: State) => void,
  state: State,
): void {
  // `room` is what the span's ends leave of the limit; squares differ by odd numbers.
  let room = limit - row * row;
  let left = x;
  let right = x;
  let widening = 1;
  for (;;) {
    for (; room >= widening; widening += 2) {
      room -= widening;
      left--;
      right++;
    }
    visit(y - row, left, right, state);
    if (row <= 0) return;
    visit(y + row, left, right, state);
    row--;
    room += row + row + 1;
  }
}
