/** Parts of a disc: inside a rectangle, outside a smaller disc, or up to a find. All go in reading order. */
import type { Cell } from "../numbers/fixed.js";
import type { VisitCell, VisitSpan } from "./circle.js";
import {
  MAX_RADIUS,
  limitOf,
  radiusError,
  reachOf,
  wholeCell,
} from "./measure.js";

/** A rectangle of cells; all four edges are included. */
export interface Bounds {
  readonly left: Cell;
  readonly top: Cell;
  readonly right: Cell;
  readonly bottom: Cell;
}

/** Is given each cell of a walk, until it returns true. */
export type TestCell = (x: Cell, y: Cell) => boolean;

const NO_HOLE = -1;

// What `walk` does with each span.
const VISIT_SPAN = 0;
const VISIT_CELLS = 1;
const TEST_CELLS = 2;

type Callback = (a: Cell, b: Cell, c?: Cell) => unknown;

/** Visits the cells of a disc that are inside `bounds`. The rest cost nothing. */
export function forEachInCircleWithin(
  cx: number,
  cy: number,
  radius: number,
  bounds: Bounds,
  visit: VisitCell,
): void {
  walk(cx, cy, NO_HOLE, radius, bounds, VISIT_CELLS, visit);
}

/** Visits the rows of a disc, cut to `bounds`. No span is empty. */
export function forEachCircleSpanWithin(
  cx: number,
  cy: number,
  radius: number,
  bounds: Bounds,
  visit: VisitSpan,
): void {
  walk(cx, cy, NO_HOLE, radius, bounds, VISIT_SPAN, visit as Callback);
}

/**
 * Visits the cells that are in the disc of radius `outer`, and not in that of `inner`.
 * Rings that share a radius neither overlap nor leave a gap, and a negative `inner`
 * leaves no hole.
 */
export function forEachInRing(
  cx: number,
  cy: number,
  inner: number,
  outer: number,
  visit: VisitCell,
  bounds?: Bounds,
): void {
  walk(cx, cy, inner, outer, bounds, VISIT_CELLS, visit);
}

/** Whether a cell of a disc passes a test. It stops at the first that does. */
export function someInCircle(
  cx: number,
  cy: number,
  radius: number,
  test: TestCell,
  bounds?: Bounds,
): boolean {
  return walk(cx, cy, NO_HOLE, radius, bounds, TEST_CELLS, test);
}

/** Whether a cell of a ring passes a test. With growing rings, this finds the nearest. */
export function someInRing(
  cx: number,
  cy: number,
  inner: number,
  outer: number,
  test: TestCell,
  bounds?: Bounds,
): boolean {
  return walk(cx, cy, inner, outer, bounds, TEST_CELLS, test);
}

function walk(
  cx: number,
  cy: number,
  inner: number,
  outer: number,
  bounds: Bounds | undefined,
  action: number,
  callback: Callback,
): boolean {
  const x = wholeCell(cx);
  const y = wholeCell(cy);
  const limit = limitOf(outer);
  const hole = limitOf(inner);
  if (limit <= hole || x !== x || y !== y) return false;

  // From here on, all is measured from the centre.
  const size = outer > MAX_RADIUS ? Math.floor(outer) : outer | 0;
  const left = edgeOf(bounds?.left, x, 0 - size, 1);
  const right = edgeOf(bounds?.right, x, size, -1);
  let top = edgeOf(bounds?.top, y, 0 - size, 1);
  let bottom = edgeOf(bounds?.bottom, y, size, -1);
  if (!(left <= right && top <= bottom)) return false;
  const wide = 0 - left > right ? 0 - left : right;
  const tall = 0 - top > bottom ? 0 - top : bottom;
  if (wide > MAX_RADIUS || tall > MAX_RADIUS) throw radiusError(outer);

  // Only the rows that reach the rectangle's nearest column have anything in it.
  const rows = reachOf(limit, left > 0 ? left : right < 0 ? right : 0, tall);
  if (top < 0 - rows) top = 0 - rows;
  if (bottom > rows) bottom = rows;

  for (let row = top; row <= bottom; row++) {
    const reach = reachOf(limit, row, wide);
    const from = left > 0 - reach ? left : 0 - reach;
    const to = right < reach ? right : reach;
    if (action === VISIT_SPAN) {
      callback(y + row, x + from, x + to);
      continue;
    }
    const gap = hole < 0 ? -1 : reachOf(hole, row, wide);
    for (let along = from; along <= to; along++) {
      if (along <= gap && along >= 0 - gap) along = gap;
      else if (callback(x + along, y + row) && action === TEST_CELLS) {
        return true;
      }
    }
  }
  return false;
}

/** An edge as an offset from the centre, no farther out than `rim`. `inward` is 1 or −1. */
function edgeOf(
  edge: number | undefined,
  centre: Cell,
  rim: Cell,
  inward: number,
): Cell {
  if (edge === undefined) return rim;
  const offset = ((edge | 0) === edge ? edge : Math.floor(edge)) - centre;
  return (inward > 0 ? offset < rim : offset > rim) ? rim : offset;
}
