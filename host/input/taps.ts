import { type Input, withTouch } from "../../src/input/input.js";
import { abs } from "../../src/numbers/integer.js";

/** When one of two fingers lifts, the other is the same as before if it is this near, in pixels. */
const FINGER = 16;

/**
 * Parts overlapping taps, for a menu. An `Input` has room for one finger's place, so
 * each new finger takes that over after a tick's gap, and the last does not get it back.
 */
export class Taps {
  /** How many fingers are down, and how many were in the last tick. */
  private count = 0;
  private lastCount = 0;
  /** The place, and the fingers that are nearest to it and farthest from it: x, and y above 16 bits. */
  private place = 0;
  private near = 0;
  private far = 0;
  private isPlaced = false;
  private isWaiting = false;

  /** Call it before each frame's fingers are added. */
  clear(): void {
    this.count = 0;
  }

  add(x: number, y: number): void {
    const point = x | (y << 16);
    if (this.count++ === 0) this.near = this.far = point;
    else if (this.gapTo(point) < this.gapTo(this.near)) this.near = point;
    else this.far = point;
  }

  /** Call it once for each tick. Gives a touch with no buttons, or 0. */
  next(): Input {
    const { count, lastCount, isPlaced } = this;
    this.lastCount = count;
    if (count > lastCount) {
      this.place = this.near = lastCount ? this.far : this.near;
      this.isWaiting = true;
      this.isPlaced = false;
      if (isPlaced) return 0;
    } else if (
      count === 0 ||
      (count < lastCount && this.gapTo(this.near) > FINGER)
    ) {
      this.isPlaced = false;
    } else this.place = this.near;
    if (this.isWaiting) this.isPlaced = true;
    this.isWaiting = false;
    return this.isPlaced
      ? withTouch(0, this.place & 0xffff, this.place >> 16)
      : 0;
  }

  private gapTo(point: number): number {
    const { place } = this;
    return (
      abs((point & 0xffff) - (place & 0xffff)) +
      abs((point >> 16) - (place >> 16))
    );
  }
}
