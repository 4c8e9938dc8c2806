/** The layout of a light source's record. */
import type { Cell } from "../numbers/fixed.js";

/** A row of lit cells then fits a word, with room to move. */
export const MAX_LIGHT_RADIUS: Cell = 12;

/** Where a source is and how it shines: x, y, radius and brightness in 10, 10, 4 and 5 bits. */
export type Shine = number;

/** A source that gives no light. */
export const DARK: Shine = 0;

export const SHINE_PLACE = 0xfffff;
export const SHINE_CELL = 0x3ff;
export const SHINE_Y_SHIFT = 10;
export const SHINE_RADIUS_SHIFT = 20;
export const SHINE_RADIUS = 0xf;
export const SHINE_BRIGHTNESS_SHIFT = 24;

/** A mask has a bit for each cell: the source is in the middle row and the middle bit. */
export const ROWS = MAX_LIGHT_RADIUS * 2 + 1;

// A source's words. Its shine is kept as it is wanted, and as `World.light` has it.
export const WANTED = 0;
export const SHOWN = 1;
export const FLAGS = 2;
/** How many fixtures its light met; more than `MAX_WATCHED` if any change may matter. */
export const WATCHED = 3;
/** Each of those fixtures, times two, plus one if its cell was empty. */
export const WATCH_LIST = 4;
export const MAX_WATCHED = 11;
/** The masks of the cells that it has lit, and of those that it sees. */
export const LIT_ROWS = WATCH_LIST + MAX_WATCHED;
export const SEEN_ROWS = LIT_ROWS + ROWS;
export const SOURCE_WORDS = SEEN_ROWS + ROWS;
