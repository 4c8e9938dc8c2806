import { type Fixed, ONE } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import { TICKS_PER_SECOND } from "./app.js";

/** Below 10 frames a second the game slows down, so a slow frame cannot make the next one slower. */
export const MAX_TICKS_A_FRAME = 3;

/** A host draws between ticks while its frames take no longer than this, in milliseconds: 45 a second. */
export const QUICK_FRAME = 22;
/** It then stops at this, so that it does not go to and fro. */
const SLOW_FRAME = 26;
/** And it starts a frame no more often than this: about 60 a second. */
export const SHORTEST_FRAME = 16;
/** The time that a frame takes is a running mean of about this many. */
const MEAN_OF = 8;

/** Turns the time between frames into fixed ticks, and never builds a backlog. */
export class Clock {
  /** Time not yet spent, in thousandths of a tick. */
  private credit = 0;
  /** @internal */
  ticks = 0;
  /** @internal */
  isHeeded = false;
  /** @internal Whether to draw although no tick is due. */
  isSmooth = false;
  /** `MEAN_OF` times the mean. */
  private cost = SLOW_FRAME * MEAN_OF * 2;

  /** How many ticks are due, now that this many whole milliseconds have passed. */
  advance(milliseconds: number): number {
    if (milliseconds > 0) {
      this.credit +=
        (milliseconds < 1000 ? milliseconds : 1000) * TICKS_PER_SECOND;
    }
    let due = idiv(this.credit, 1000);
    this.credit -= due * 1000;
    if (due > MAX_TICKS_A_FRAME) due = MAX_TICKS_A_FRAME;
    this.ticks = (this.ticks + due) & 0xfffffff;
    return due;
  }

  /** The milliseconds until the next tick is due. */
  get wait(): number {
    return idiv(1000 - this.credit + TICKS_PER_SECOND - 1, TICKS_PER_SECOND);
  }

  /** @internal */
  get lag(): Fixed {
    return this.isSmooth ? ONE - idiv(this.credit * ONE, 1000) : 0;
  }

  /** @internal Hears how many whole milliseconds a frame took, and settles whether there is time to draw between ticks. */
  noteFrame(milliseconds: number): void {
    if (this.isHeeded) {
      // One long frame, as when a level loads, says little about the next.
      const taken =
        milliseconds < 2 * SLOW_FRAME ? milliseconds : 2 * SLOW_FRAME;
      this.cost += taken - idiv(this.cost, MEAN_OF);
    }
    const longest = this.isSmooth ? SLOW_FRAME : QUICK_FRAME;
    this.isSmooth = this.isHeeded && idiv(this.cost, MEAN_OF) <= longest;
    this.isHeeded = false;
  }
}
