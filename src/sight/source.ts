/** The records of the light sources, and what one of them adds to a row of cells. */
import { forEachCircleSpan } from "../circle/circle.js";
import { FULL_LIGHT } from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import { idiv, isqrt } from "../numbers/integer.js";

/** A row of lit cells then fits a word, and the work of a row fits a tick. */
export const MAX_LIGHT_RADIUS: Cell = 12;

/** Where a source is and how it shines: x, y, radius and brightness in 10, 10, 4 and 5 bits. */
export type Shine = number;

/** A source that gives no light. */
export const DARK: Shine = 0;

export const SHINE_PLACE = 0xfffff;
export const SHINE_CELL = 0x3ff;
export const SHINE_Y_SHIFT = 10;
export const SHINE_RADIUS_SHIFT = 20;
export const SHINE_BRIGHTNESS_SHIFT = 24;

// A source's words. It is kept as it is wanted, and as `World.light` has it.
export const WANTED = 0;
export const SHOWN = 1;
export const FLAGS = 2;
/** How many fixtures its light met; more than `MAX_WATCHED` if any change may matter. */
export const WATCHED = 3;
/** Each of those fixtures, times two, plus one if its cell was empty. */
export const WATCH_LIST = 4;
export const MAX_WATCHED = 11;

/** A mask has a bit for each cell: the source is in the middle row and the middle bit. */
export const ROWS = MAX_LIGHT_RADIUS * 2 + 1;
/** The mask of the cells that it has lit, then that of those that it sees. */
export const LIT_ROWS = WATCH_LIST + MAX_WATCHED;
export const SEEN_ROWS = LIT_ROWS + ROWS;
export const SOURCE_WORDS = SEEN_ROWS + ROWS;

/** The words before the first source: the two masks being made, an empty row, and a mask of walls. */
export const SCRATCH_WORDS = ROWS * 3 + 1;

/** The mask of a disc of each radius. */
export const DISCS = new Int32Array((MAX_LIGHT_RADIUS + 1) * ROWS);
for (let radius = 0; radius <= MAX_LIGHT_RADIUS; radius++) {
  forEachCircleSpan(
    MAX_LIGHT_RADIUS,
    MAX_LIGHT_RADIUS,
    radius,
    (y, left, right) => {
      DISCS[radius * ROWS + y] = (2 << right) - (1 << left);
    },
  );
}

/** The distance for each dx² + dy², in eighths of a cell. */
const DISTANCES = new Uint8Array(MAX_LIGHT_RADIUS * MAX_LIGHT_RADIUS + 1);
for (let i = 0; i < DISTANCES.length; i++) DISTANCES[i] = isqrt(i << 6);

/** A cell with more than this takes no more light, so that its byte cannot overflow. */
const CROWDED = 0xff - FULL_LIGHT;

/**
 * Adds (`sign` 1) or takes away (−1) a source's light in those cells of row `y`
 * that have a bit: all of it if they are in `seen`, and half if not.
 * Returns the bits of those that were crowded, and so took none.
 *
 * Light falls evenly, to nothing one cell past the radius: of all curves, that
 * makes the least step from a cell to the next.
 */
export function shineRow(
  light: Uint8Array,
  stride: number,
  shine: Shine,
  y: Cell,
  bits: number,
  seen: number,
  sign: number,
): number {
  const reach = (((shine >> SHINE_RADIUS_SHIFT) & 0xf) + 1) << 3;
  const slope = idiv((shine >> SHINE_BRIGHTNESS_SHIFT) << 12, reach);
  const peak = reach * slope + 0x800;
  const dy = y - ((shine >> SHINE_Y_SHIFT) & SHINE_CELL);
  const dySquared = dy * dy;
  const centre = (y + 1) * stride + (shine & SHINE_CELL) + 1;
  let crowded = 0;
  let bit = bits & (0 - bits);
  for (
    let dx = 31 - MAX_LIGHT_RADIUS - Math.clz32(bit);
    bit <= bits;
    bit <<= 1, dx++
  ) {
    if (bits & bit) {
      const sum = light[centre + dx];
      if (sum > CROWDED) {
        crowded |= bit;
        if (sign > 0) continue;
      }
      const share =
        (peak - DISTANCES[dx * dx + dySquared] * slope) >>
        (seen & bit ? 12 : 13);
      light[centre + dx] = sign > 0 ? sum + share : sum - share;
    }
  }
  return crowded;
}
