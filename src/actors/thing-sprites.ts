/** Draws the things in a box of cells. It never looks at the others. */
import { FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { LOOK_TEXTURE } from "../view/scene.js";
import type { View } from "../view/view.js";
import type { Extent } from "./extent.js";
import {
  FIRST,
  LOOK,
  NEXT,
  SHAPE,
  type ThingTables,
  X,
  Y,
} from "./thing-words.js";

/** Held here, because on XS looking it up each time is dearer. */
const { clz32 } = Math;

/** `margin` is half the size of the largest thing. */
export function drawThings(
  tables: ThingTables,
  view: View,
  extent: Extent,
  margin: Fixed,
  frame: number,
): void {
  const words = tables.words;
  const buckets = tables.buckets;
  const rows = tables.rows;
  const left = extent.left - margin;
  const top = extent.top - margin;
  const right = extent.right + margin;
  const bottom = extent.bottom + margin;

  // A bit for each column of buckets in the box: a run, rotated to start at `first`.
  const first = (left >> FIXED_BITS) & 31;
  const more = (right >> FIXED_BITS) - (left >> FIXED_BITS);
  const run = more < 31 ? ~(-2 << more) : -1;
  const columns = (run << first) | (((run >> 1) & 0x7fffffff) >> (31 - first));
  let row = top >> FIXED_BITS;
  const last =
    bottom >> FIXED_BITS < row + 31 ? bottom >> FIXED_BITS : row + 31;

  let set, column, at, x, y, look, shape;
  for (; row <= last; row++) {
    for (set = rows[row & 31] & columns; set !== 0; set ^= 1 << column) {
      column = 31 - clz32(set);
      at = (buckets[column | ((row & 31) << 5)] & FIRST) << 3;
      for (; at !== 0; at = words[at + NEXT] << 3) {
        x = words[at + X];
        y = words[at + Y];
        if (((x - left) | (right - x) | (y - top) | (bottom - y)) < 0) continue;
        look = words[at + LOOK];
        if ((look & LOOK_TEXTURE) === 0) continue;
        shape = words[at + SHAPE];
        // Its number is its phase, so that torches do not flicker in step.
        look = (look & 0xffff) + ((frame + (at >> 3)) % (look >> 16));
        view.addSprite(look, x, y, shape & 0xffff, shape >> 16);
      }
    }
  }
}
