/** A cell as one number, with y in the high half, so that a kernel can return it or put it in a queue. */
import { Side } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed } from "../numbers/fixed.js";

export type PackedCell = number;

export const NO_CELL: PackedCell = -1;

const ROW = 1 << 16;
const STEPS = Object.freeze([1, ROW, -1, -ROW]);

export function pack(x: Cell, y: Cell): PackedCell {
  return x + (y << 16);
}

/** The cell of a point. */
export function packPoint(x: Fixed, y: Fixed): PackedCell {
  return pack(x >> FIXED_BITS, y >> FIXED_BITS);
}

export function columnOf(cell: PackedCell): Cell {
  return (cell << 16) >> 16;
}

export function rowOf(cell: PackedCell): Cell {
  return (cell + (ROW >> 1)) >> 16;
}

/** The next cell on one side. */
export function beside(cell: PackedCell, side: Side): PackedCell {
  return cell + STEPS[side];
}

export function opposite(side: Side): Side {
  return side ^ 2;
}

/** How many steps apart two cells are, on open ground. */
export function stepsBetween(from: PackedCell, to: PackedCell): number {
  const across = Math.abs(columnOf(to) - columnOf(from));
  return across + Math.abs(rowOf(to) - rowOf(from));
}

/** The side that leads from one cell toward another, along the axis on which they are farther apart. */
export function sideFor(from: PackedCell, to: PackedCell): Side {
  const dx = columnOf(to) - columnOf(from);
  const dy = rowOf(to) - rowOf(from);
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? Side.East : Side.West;
  return dy > 0 ? Side.South : Side.North;
}
