/** Cells and rectangles on a dungeon's site, each as one number. */
import { STEP_X, STEP_Y, type Side } from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";

/** A row of cells is one word of bits, so a whole room is tested in a few reads. */
export const SIDE: Cell = 32;

/** One cell toward each `Side`, as a change of index. */
export const STEP = Object.freeze([1, SIDE, -1, -SIDE]);

export function indexOf(x: Cell, y: Cell): number {
  return y * SIDE + x;
}

export function columnOf(cell: number): Cell {
  return cell & 31;
}

export function rowOf(cell: number): Cell {
  return cell >> 5;
}

/** The steps between two cells, if nothing were in the way. */
export function stepsBetween(from: number, to: number): Cell {
  return (
    Math.abs(columnOf(to) - columnOf(from)) + Math.abs(rowOf(to) - rowOf(from))
  );
}

/** A rectangle: a byte each for its left and top, which may be negative, and its width and height. */
export type Area = number;

export function areaOf(x: Cell, y: Cell, width: Cell, height: Cell): Area {
  return (x & 0xff) | ((y & 0xff) << 8) | (width << 16) | (height << 24);
}

export function leftOf(area: Area): Cell {
  return (area << 24) >> 24;
}

export function topOf(area: Area): Cell {
  return (area << 16) >> 24;
}

export function widthOf(area: Area): Cell {
  return (area >> 16) & 0xff;
}

export function heightOf(area: Area): Cell {
  return area >> 24;
}

/** A cell of an area, counted from its north-west one. */
export function cellIn(area: Area, dx: Cell, dy: Cell): number {
  return indexOf(leftOf(area) + dx, topOf(area) + dy);
}

export function centreCell(area: Area): number {
  return cellIn(area, widthOf(area) >> 1, heightOf(area) >> 1);
}

export function contains(area: Area, cell: number): boolean {
  const dx = columnOf(cell) - leftOf(area);
  const dy = rowOf(cell) - topOf(area);
  return (dx | dy) >= 0 && dx < widthOf(area) && dy < heightOf(area);
}

/** The shorter of an area's two lengths. */
export function breadthOf(area: Area): Cell {
  return Math.min(widthOf(area), heightOf(area));
}

/** The area entered by going through a cell toward a side, with `offset` cells to one hand. */
export function areaBeyond(
  entrance: number,
  side: Side,
  deep: Cell,
  wide: Cell,
  offset: Cell,
): Area {
  const x = columnOf(entrance);
  const y = rowOf(entrance);
  return side & 1
    ? areaOf(x - offset, STEP_Y[side] > 0 ? y + 1 : y - deep, wide, deep)
    : areaOf(STEP_X[side] > 0 ? x + 1 : x - deep, y - offset, deep, wide);
}
