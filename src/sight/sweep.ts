/** A field of view that can be put down and taken up again, so that no tick pays for all of it. */
import type { VisitCell } from "../circle/circle.js";
import { STEP_X, STEP_Y } from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { type IsOpaque, type Postpone, WHOLE_WEDGE, scanBeam } from "./beam.js";

/** A beam then fits a word, and the longest row takes about a tick. */
export const MAX_SWEEP_RADIUS: Cell = 12;

/** Waiting beams never overlap, and a cell's shadow lies between any two of a quadrant. */
const MAX_WAITING = 32;

/** What a job may do in a tick. Work is counted in about thousands of instructions on XS. */
export const TICK_WORK = 88;

const RESUME_WORK = 15;
const ROW_WORK = 7;
/** A row is never split, so the longest are let through for all that a tick has. */
const MOST_ROW_WORK = TICK_WORK - RESUME_WORK;

/**
 * A beam is its side, row, low, low row, high and high row, in 2, 5, 6, 5, 6
 * and 5 bits. This one stops just short of the axis to the right.
 */
const WHOLE_QUADRANT = (1 << 2) | (1 << 13) | (61 << 18) | (31 << 24);

export class Sweep {
  /** The number of beams still to follow. */
  waiting = 0;
  /** The work that `advance` may still do. A callback that does more than usual takes from it. */
  credit = 0;

  private readonly beams = new Int32Array(allocate(MAX_WAITING * 4));
  private readonly isOpaque: IsOpaque;
  private readonly visit: VisitCell;
  private readonly cellWork: number;
  private x: Cell = 0;
  private y: Cell = 0;
  private limit = 0;
  private side = 0;

  /** `cellWork` is what it costs to test and visit a cell. */
  constructor(isOpaque: IsOpaque, visit: VisitCell, cellWork: number) {
    this.cellWork = cellWork;
    this.isOpaque = isOpaque;
    this.visit = visit;
  }

  /** Drops what was left of the last field. The eye's own cell is never visited. */
  start(x: Cell, y: Cell, radius: Cell): void {
    this.x = x;
    this.y = y;
    this.limit = radius * radius;
    for (let side = 0; side < 4; side++) {
      this.beams[side] = WHOLE_QUADRANT | side;
    }
    this.waiting = 4;
  }

  /** Does at most `work`, and returns what is left. With `TICK_WORK` it always gets on. */
  advance(work: number): number {
    this.credit = work;
    while (this.waiting > 0 && this.credit > RESUME_WORK + ROW_WORK * 2) {
      const beam = this.beams[--this.waiting];
      this.credit -= RESUME_WORK;
      this.side = beam & 3;
      scanBeam(
        this.x,
        this.y,
        STEP_X[beam & 3],
        STEP_Y[beam & 3],
        this.limit,
        0,
        WHOLE_WEDGE,
        this.isOpaque,
        this.visit,
        this.postpone,
        (beam >> 2) & 31,
        (beam >> 7) & 63,
        (beam >> 13) & 31,
        (beam >> 18) & 63,
        beam >> 24,
      );
    }
    return this.credit;
  }

  private readonly postpone: Postpone = (
    cells,
    row,
    low,
    lowRow,
    high,
    highRow,
  ) => {
    const work = ROW_WORK + cells * this.cellWork;
    this.credit -= work < MOST_ROW_WORK ? work : MOST_ROW_WORK;
    if (this.credit >= 0) return false;
    this.beams[this.waiting++] =
      this.side |
      (row << 2) |
      (low << 7) |
      (lowRow << 13) |
      (high << 18) |
      (highRow << 24);
    return true;
  };
}
