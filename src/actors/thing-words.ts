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
// a flag that stays set once it has had an obstacle.
export const FIRST = 0x3ff;
export const HAS_OBSTACLE = 0x8000;
