import type { Colour } from "../numbers/colour.js";
import type { Cell } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import type { Sheet } from "./sheet.js";

/** Room for this many comes with the list, so that a device never needs more. */
const FIRST_ROOM = 400;

/** A list of coloured rectangles of cells. Each is two words: left, top and right; colour and bottom. */
export class Patches {
  private words = new Int32Array(allocate(FIRST_ROOM * 8));
  private end = 0;
  private limit = 0;

  /** Whether a patch has been turned away since `clear`. */
  overflowed = false;

  clear(most: number): void {
    this.end = 0;
    this.limit = most * 2;
    this.overflowed = false;
  }

  /** Edges are from −1 to 513; right and bottom are just outside. False if the list is full. */
  add(
    colour: Colour,
    left: Cell,
    top: Cell,
    right: Cell,
    bottom: Cell,
  ): boolean {
    const end = this.end;
    if (end >= this.limit) {
      this.overflowed = true;
      return false;
    }
    let words = this.words;
    if (end >= FIRST_ROOM * 2 && end === words.length) {
      this.words = new Int32Array(allocate(end * 8));
      this.words.set(words);
      words = this.words;
    }
    words[end] = (left + 1) | ((top + 1) << 10) | ((right + 1) << 20);
    words[end + 1] = (bottom + 1) | (colour << 10);
    this.end = end + 2;
    return true;
  }

  /** Clips in place, which saves a call and four property reads for each fill. */
  draw(sheet: Sheet): void {
    const { surface, scale, left, top, right, bottom } = sheet;
    const { words, end } = this;
    const baseX = sheet.originX - scale;
    const baseY = sheet.originY - scale;
    for (let at = 0, word, x, y, endX, endY; at < end; at += 2) {
      word = words[at];
      if ((x = baseX + (word & 0x3ff) * scale) < left) x = left;
      if ((endX = baseX + (word >> 20) * scale) > right) endX = right;
      if (x >= endX) continue;
      if ((y = baseY + ((word >> 10) & 0x3ff) * scale) < top) y = top;
      word = words[at + 1];
      if ((endY = baseY + (word & 0x3ff) * scale) > bottom) endY = bottom;
      if (y < endY) surface.fill(word >> 10, x, y, endX - x, endY - y);
    }
  }
}
