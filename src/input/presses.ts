import type { Pixel } from "../numbers/fixed.js";
import { BUTTONS, type Input, TOUCH, touchX, touchY } from "./input.js";

/** What has changed since the last tick. Each set has the bits of `Button`s, and `TOUCH`. */
export class Presses {
  held: Input = 0;
  pressed: Input = 0;
  released: Input = 0;
  /** Where the screen is touched, or last was. */
  x: Pixel = 0;
  y: Pixel = 0;

  /** Call it once, at the start of each tick. */
  read(input: Input): void {
    const held = input & (BUTTONS | TOUCH);
    this.pressed = held & ~this.held;
    this.released = this.held & ~held;
    this.held = held;
    if (!(held & TOUCH)) return;
    this.x = touchX(input);
    this.y = touchY(input);
  }
}
