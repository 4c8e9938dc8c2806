/** When to tick and draw, as a board would with its bus busy for part of the time. */
import { estimateFrameRate } from "../../boards/frame-rate.js";
import type { Board } from "../../boards/table.js";
import { SHORTEST_FRAME } from "../../src/app/clock.js";
import { Clock, TICKS_PER_SECOND } from "../../src/index.js";

/** Frames start on a monitor's refresh and a tick, so one may be this late through no fault of the bus. */
const SLACK_MS = 1000 / TICKS_PER_SECOND;

/** A monitor's refresh may come this much before a frame is due, and still have it. */
const REFRESH_MS = 4;

/** The frames a second, of so many pixels each, that a board's bus can carry. */
export function busFrameRate(board: Board, pixels: number): number {
  return estimateFrameRate(board, pixels, { script: 0, perPixel: 0 });
}

/** Times are in milliseconds. Without a board, sending takes none. */
export class Pace {
  readonly clock = new Clock();
  private last: number | undefined;
  private busyUntil = 0;
  private lastFrame = -Infinity;

  constructor(private readonly board: Board | undefined) {}

  /** How many ticks to run now, before drawing; undefined if there is to be no frame. */
  ticksDue(now: number): number | undefined {
    const { isSmooth } = this.clock;
    const isEarly =
      isSmooth && now - this.lastFrame < SHORTEST_FRAME - REFRESH_MS;
    if (now < this.busyUntil || isEarly) return undefined;
    const elapsed = Math.floor(now) - Math.floor(this.last ?? now);
    this.last = now;
    const ticks = this.clock.advance(elapsed);
    return ticks > 0 || isSmooth ? ticks : undefined;
  }

  sent(now: number, pixels: number): void {
    const sending = this.board ? 1000 / busFrameRate(this.board, pixels) : 0;
    this.clock.noteFrame(Math.ceil(sending));
    this.lastFrame = now;
    this.busyUntil = Math.max(this.busyUntil, now - SLACK_MS) + sending;
  }
}
