/** Draws things from a list of those round the eye, so that far ones cost nothing in most frames. */
import { type Fixed, ONE } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import type { View } from "../view/view.js";
import { COARSE, type Cone } from "./cone.js";
import { FIRST, LOOK, SHAPE, X, Y } from "./thing-words.js";

/** The list holds until the eye is this far from where it was made. */
const SLACK: Fixed = 2 * ONE;

export class NearThings {
  private readonly words: Int32Array;
  /** Each has a thing's number in 10 bits, then its coarse x and y in 11 each. */
  private readonly entries: Int32Array;
  private count = 0;
  private x: Fixed = 0;
  private y: Fixed = 0;
  /** −1 when the list must be made again. */
  private reach: Fixed = -1;
  /** Half the size of the largest. */
  private margin: Fixed = 0;

  constructor(words: Int32Array) {
    this.words = words;
    this.entries = new Int32Array(allocate((words.length >> 3) * 4));
  }

  forget(): void {
    this.reach = -1;
  }

  /** Lists a new thing without going through the rest. */
  add(id: number): void {
    if (this.reach < 0) return;
    const { words, entries } = this;
    for (let i = this.count - 1; i >= 0; i--) {
      if ((entries[i] & FIRST) === id) entries[i] = entries[--this.count];
    }
    this.append(id << 3, words[(id << 3) + X], words[(id << 3) + Y]);
  }

  draw(view: View, cone: Cone, frame: number, total: number): void {
    const strayedX = (view.x - this.x) >> COARSE;
    const strayedY = (view.y - this.y) >> COARSE;
    if (
      cone.reach !== this.reach ||
      strayedX * strayedX + strayedY * strayedY >
        (SLACK >> COARSE) * (SLACK >> COARSE)
    ) {
      this.list(view.x, view.y, cone.reach, total);
    }

    const words = this.words;
    const entries = this.entries;
    const leftX = cone.leftX;
    const leftY = cone.leftY;
    const left = 0 - cone.leftBias - this.margin;
    const rightX = cone.rightX;
    const rightY = cone.rightY;
    const right = 0 - cone.rightBias - this.margin;
    for (let i = 0, count = this.count, entry, x, y; i < count; i++) {
      entry = entries[i];
      x = (entry >> 10) & 0x7ff;
      y = (entry >> 21) & 0x7ff;
      if (x * leftX + y * leftY < left || x * rightX + y * rightY < right)
        continue;
      if (x * cone.aheadX + y * cone.aheadY > cone.farthest) continue;
      const at = (entry & FIRST) << 3;
      const look = words[at + LOOK];
      if ((look & 0xfff) === 0) continue;
      const shape = words[at + SHAPE];
      view.addSprite(
        (look & 0xffff) + ((frame + (entry & FIRST)) % (look >> 16)),
        words[at + X],
        words[at + Y],
        shape & 0xffff,
        shape >> 16,
      );
    }
  }

  private list(x: Fixed, y: Fixed, reach: Fixed, total: number): void {
    const words = this.words;
    const radius = (reach + SLACK + ONE) >> COARSE;
    this.count = this.margin = 0;
    this.x = x;
    this.y = y;
    this.reach = reach;
    for (let at = 8, dx, dy; total > 0; at += 8) {
      if (words[at + LOOK] === 0) continue;
      total--;
      dx = (words[at + X] - x) >> COARSE;
      dy = (words[at + Y] - y) >> COARSE;
      if (dx * dx + dy * dy <= radius * radius)
        this.append(at, words[at + X], words[at + Y]);
    }
  }

  private append(at: number, x: Fixed, y: Fixed): void {
    const margin = (this.words[at + SHAPE] & 0xffff) >> 1;
    if (margin > this.margin) this.margin = margin;
    this.entries[this.count++] =
      (at >> 3) | ((x >> COARSE) << 10) | ((y >> COARSE) << 21);
  }
}
