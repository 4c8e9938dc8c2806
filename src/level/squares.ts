/**
 * Lets a walk cross open ground in strides. For each of the four quarters of the
 * compass, a cell notes the largest square of cells like itself that lies that
 * way, with the cell at its corner: how many more cells it has along a side.
 */
import { min } from "../numbers/integer.js";
import { CELL_FIXTURE } from "./layout.js";

export const SQUARE_BITS = 4;
export const MAX_SQUARE = (1 << SQUARE_BITS) - 1;

/** The table is as large as that of the cells, so a level has one only if its strides are this long on average. */
const WORTHWHILE = 3;

export function quarterOf(dx: number, dy: number): number {
  return (dx < 0 ? 1 : 0) | (dy < 0 ? 2 : 0);
}

/** Fills `squares` for a table of cells with a border of walls. Returns whether it is worth keeping. @kernel */
export function findSquares(
  cells: Uint16Array,
  stride: number,
  squares: Uint16Array,
): boolean {
  let gain = 0;
  squares.fill(0, 0, cells.length);
  for (let quarter = 0; quarter < 4; quarter++) {
    const across = quarter & 1 ? -1 : 1;
    const down = quarter & 2 ? 0 - stride : stride;
    const shift = quarter * SQUARE_BITS;
    // From the quarter's far corner, so that the three cells ahead are done first.
    const corner =
      (quarter & 2 ? 0 : cells.length - stride) +
      (quarter & 1 ? 0 : stride - 1);
    for (let row = corner; row >= 0 && row < cells.length; row -= down) {
      for (let i = 0, at = row; i < stride; i++, at -= across) {
        const cell = cells[at];
        if (cell >= CELL_FIXTURE) continue;
        gain -= WORTHWHILE;
        if (cells[at + across] !== cell || cells[at + down] !== cell) continue;
        if (cells[at + across + down] !== cell) continue;
        const ahead = min(
          min(
            (squares[at + across] >> shift) & MAX_SQUARE,
            (squares[at + down] >> shift) & MAX_SQUARE,
          ),
          (squares[at + across + down] >> shift) & MAX_SQUARE,
        );
        const more = min(ahead + 1, MAX_SQUARE);
        squares[at] |= more << shift;
        gain += more;
      }
    }
  }
  return gain > 0;
}
