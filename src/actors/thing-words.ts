/** How `Things` keeps a thing: eight words, at its number times 8. Numbers count from 1. */

export const X = 0;
export const Y = 1;
/** The texture, with the number of frames in the high half; 0 if the number is free. */
export const LOOK = 2;
/** The size, with the lift in the high half. */
export const SHAPE = 3;
export const TYPE = 4;
export const VALUE = 5;
export const ROLE = 6;
/** The next thing in its bucket, or the next free one. */
export const NEXT = 7;

// Cells 32 apart share a bucket, which holds the number of its first thing, and
// a flag that an obstacle sets, and that stays until the bucket is empty.
export const FIRST = 0x7fff;
export const HAS_OBSTACLE = 0x8000;

export interface ThingTables {
  readonly words: Int32Array;
  /** 32 rows of 32. */
  readonly buckets: Uint16Array;
  /** For each row of buckets, a bit for each that is not empty. */
  readonly rows: Int32Array;
}
