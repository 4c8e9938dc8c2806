/** What the raycasters that cast one ray for each column have in common. */

export const WIDTH = 320;
export const FIELD_OF_VIEW = Math.PI / 3;
export const PLANE_DISTANCE = WIDTH / 2 / Math.tan(FIELD_OF_VIEW / 2);
export const TEXTURE_SIDE = 64;

/** A map with wall all round. Plain arrays are the cheapest kind on XS. */
export interface Grid {
  width: number;
  height: number;
  /** Row by row: 0 is floor, and 1 is wall. */
  cells: number[];
}

/** The least that a painter needs to know of each column. */
export interface Columns {
  /** In whole pixels, before clipping. */
  heights: number[];
  /** The column of the texture, plus `TEXTURE_SIDE` on a north or south side. */
  slices: number[];
}

/** Gives a function that casts a frame into `columns`. */
export type Raycaster = (
  grid: Grid,
  columns: Columns,
) => (x: number, y: number, angle: number) => void;

export function emptyColumns(): Columns {
  return { heights: Array(WIDTH).fill(0), slices: Array(WIDTH).fill(0) };
}
