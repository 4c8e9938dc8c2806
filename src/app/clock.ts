import { idiv } from "../numbers/integer.js";
import { TICKS_PER_SECOND } from "./app.js";

/** Below 10 frames a second the game slows down, so a slow frame cannot make the next one slower. */
export const MAX_TICKS_A_FRAME = 3;

/** Turns the time between frames into fixed ticks, and never builds a backlog. */
export class Clock {
  /** Time not yet spent, in thousandths of a tick. */
  private credit = 0;

  /** How many ticks are due, now that this many whole milliseconds have passed. */
  advance(milliseconds: number): number {
    if (milliseconds > 0) {
      this.credit +=
        (milliseconds < 1000 ? milliseconds : 1000) * TICKS_PER_SECOND;
    }
    const due = idiv(this.credit, 1000);
    this.credit -= due * 1000;
    return due < MAX_TICKS_A_FRAME ? due : MAX_TICKS_A_FRAME;
  }

  /** The milliseconds until the next tick is due. */
  get wait(): number {
    return idiv(1000 - this.credit + TICKS_PER_SECOND - 1, TICKS_PER_SECOND);
  }
}
