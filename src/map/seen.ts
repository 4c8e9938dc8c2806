import type { Level } from "../level/level.js";
import type { Cell } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { MapColour } from "./colours.js";
import type { Patches } from "./patches.js";

const clz32 = Math.clz32;

/** One bit for each cell of a level and its border, sixteen to a word, row by row. */
export class Seen {
  words!: Uint16Array;
  /** The words in a row, and in all. */
  pitch = 0;
  size = 0;
  /** Nothing outside this rectangle has been seen. Its right and bottom edges are just outside it. */
  left: Cell = 0;
  top: Cell = 0;
  right: Cell = 0;
  bottom: Cell = 0;

  /** Forgets everything, and keeps its memory if that is enough. */
  load(level: Level): void {
    this.pitch = (level.stride + 15) >> 4;
    this.size = this.pitch * (level.height + 2);
    if (!this.words || this.words.length < this.size) {
      this.words = new Uint16Array(allocate(this.size * 2));
    }
    this.words.fill(0);
    this.left = level.width;
    this.top = level.height;
    this.right = this.bottom = 0;
  }

  /** Call this before setting bits round a cell. */
  widen(x: Cell, y: Cell, radius: Cell): void {
    if (x - radius < this.left) this.left = x - radius;
    if (y - radius < this.top) this.top = y - radius;
    if (x + radius >= this.right) this.right = x + radius + 1;
    if (y + radius >= this.bottom) this.bottom = y + radius + 1;
  }

  has(x: Cell, y: Cell): boolean {
    const word = this.words[(y + 1) * this.pitch + ((x + 1) >> 4)];
    return (word & (1 << ((x + 1) & 15))) !== 0;
  }

  /** Covers the cells of a rectangle that have not been seen. Like runs in rows together are one patch. */
  cover(
    patches: Patches,
    left: Cell,
    top: Cell,
    right: Cell,
    bottom: Cell,
  ): void {
    const { words, pitch } = this;
    const end = (bottom + 1) * pitch;
    for (let strip = (left + 1) >> 4; strip <= right >> 4; strip++) {
      const x = (strip << 4) - 1;
      let mask = right - x < 16 ? (1 << (right - x)) - 1 : 0xffff;
      if (left > x) mask &= -1 << (left - x);
      let above = 0;
      let at = (top + 1) * pitch + strip;
      for (let y = top; at < end; at += pitch, y++) {
        const bits = ~words[at] & mask;
        if (bits === above) continue;
        for (let rest = bits; rest !== 0;) {
          const lowest = rest & (0 - rest);
          const run = rest & ~(rest + lowest);
          rest ^= run;
          const round = (run | (run << 1) | (run >> 1)) & mask;
          if ((above & round) === run) continue;
          let last = y + 1;
          for (let i = at + pitch; i < end; i += pitch, last++) {
            if ((~words[i] & round) !== run) break;
          }
          const from = x + 31 - clz32(lowest);
          const to = x + 32 - clz32(run);
          if (!patches.add(MapColour.Unknown, from, y, to, last)) return;
        }
        above = bits;
      }
    }
  }
}
