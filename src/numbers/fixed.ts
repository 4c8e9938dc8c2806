import { root } from "./integer.js";

/**
 * A length or position in 4096ths of a tile. x runs east and y south. The largest level is 512
 * tiles a side, so a coordinate takes 22 bits. The square of a length fits 31 bits only below
 * 11 tiles: use `distance`. A fraction that is given for one is cut off, the same on every
 * host. A length that was evidently given in tiles, such as a speed of 0.1, is a RangeError.
 */
export type Fixed = number;

/** A whole number of tiles. Cell (3, 5) spans 3 ≤ x < 4 and 5 ≤ y < 6. */
export type Cell = number;

/** A whole number of pixels. */
export type Pixel = number;

/** How many bits of a `Fixed` are its fraction of a tile. */
export const FIXED_BITS = 12;

/** One tile. */
export const ONE: Fixed = 1 << FIXED_BITS;

/** From tiles. For set-up code: it works on doubles. */
export function toFixed(tiles: number): Fixed {
  return Math.round(tiles * ONE) | 0;
}

/** To tiles. For reports: the result is a double. */
export function fromFixed(length: Fixed): number {
  return length / ONE;
}

/** The cell that a coordinate is in. */
export function cellOf(coordinate: Fixed): Cell {
  return coordinate >> FIXED_BITS;
}

/** The coordinate of a cell's centre. */
export function centreOf(cell: Cell): Fixed {
  return (cell << FIXED_BITS) + (ONE >> 1);
}

/**
 * The Pythagorean length of an offset, rounded down: exact below 8 tiles, and
 * within one part in 6,000 beyond.
 */
export function distance(dx: Fixed, dy: Fixed): Fixed {
  let x = dx < 0 ? (0 - dx) | 0 : dx;
  let y = dy < 0 ? (0 - dy) | 0 : dy;
  let shift = 0;
  // Unsigned, since the opposite of the least integer takes all 32 bits.
  while ((x | y) >> 15 !== 0) {
    x >>>= 1;
    y >>>= 1;
    shift++;
  }
  return root(x * x + y * y) << shift;
}
