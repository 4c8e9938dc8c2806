/** When to tick and draw, as a board would with its bus busy for part of the time. */
import { estimateFrameRate } from "../../boards/frame-rate.js";
import type { Board } from "../../boards/table.js";
import { Clock, TICKS_PER_SECOND } from "../../src/index.js";

/** Frames start on a monitor's refresh and a tick, so one may be this late through no fault of the bus. */
const SLACK_MS = 1000 / TICKS_PER_SECOND;

/** The frames a second, of so many pixels each, that a board's bus can carry. */
export function busFrameRate(board: Board, pixels: number): number {
  return estimateFrameRate(board, pixels, { script: 0, perPixel: 0 });
}

/** Times are in milliseconds. Without a board, sending takes none. */
export class Pace {
  private readonly clock = new Clock();
  private last: number | undefined;
  private busyUntil = 0;

  constructor(private readonly board: Board | undefined) {}

  /** How many ticks to run now, before drawing; 0 means no frame. */
  ticksDue(now: number): number {
    if (now < this.busyUntil) return 0;
    const elapsed = Math.floor(now) - Math.floor(this.last ?? now);
    this.last = now;
    return this.clock.advance(elapsed);
  }

  sent(now: number, pixels: number): void {
    if (!this.board) return;
    const start = Math.max(this.busyUntil, now - SLACK_MS);
    this.busyUntil = start + 1000 / busFrameRate(this.board, pixels);
  }
}
