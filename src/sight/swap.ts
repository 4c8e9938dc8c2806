/** Swaps a source's old light for its new, row by row. Each cell changes once, so none blinks. */
import { forEachCircleSpan } from "../circle/circle.js";
import { FULL_LIGHT } from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import { idiv, isqrt } from "../numbers/integer.js";
import type { World } from "../world/world.js";
import {
  LIT_ROWS,
  MAX_LIGHT_RADIUS,
  MAX_WATCHED,
  ROWS,
  SEEN_ROWS,
  SHINE_BRIGHTNESS_SHIFT,
  SHINE_CELL,
  SHINE_RADIUS,
  SHINE_RADIUS_SHIFT,
  SHINE_Y_SHIFT,
  type Shine,
  WATCHED,
} from "./source.js";

/** The two shines may be this far apart on each axis: both masks then fit one word. */
export const MAX_SWAP_GAP: Cell = 5;

/** The mask of a disc of each radius. */
const DISCS = new Int32Array((MAX_LIGHT_RADIUS + 1) * ROWS);
for (let radius = 0; radius <= MAX_LIGHT_RADIUS; radius++) {
  forEachCircleSpan(0, MAX_LIGHT_RADIUS, radius, (y, left, right) => {
    DISCS[radius * ROWS + y] =
      (2 << (right + MAX_LIGHT_RADIUS)) - (1 << (left + MAX_LIGHT_RADIUS));
  });
}

/** The distance for each dx² + dy², in eighths of a cell. */
const DISTANCES = new Uint8Array(MAX_LIGHT_RADIUS * MAX_LIGHT_RADIUS + 1);
for (let i = 0; i < DISTANCES.length; i++) DISTANCES[i] = isqrt(i << 6);

/** A cell's byte takes no more than this. One above `CROWDED` may have refused a source. */
const MOST_LIGHT = 0xff;
const CROWDED = MOST_LIGHT - FULL_LIGHT;

/** In the units of `Sweep`. */
const START_WORK = 12;
const ROW_WORK = 13;
const CELL_WORK = 4;

const clz32 = Math.clz32;

export class Swap {
  /** The new masks: lit cells (filled in here), and seen ones. */
  readonly masks: Int32Array;
  /** The walls that the new shine sees. They are shaded by the cells before them, and need no light. */
  readonly walls: Int32Array;
  /** Set when a crowded cell loses light. */
  madeRoom = false;
  /** The next row. It is past `lastRow` when the swap is done. */
  row: Cell = 0;
  lastRow: Cell = -1;

  /** The bit at which to take up that row. */
  private resume = 1;
  private old: Shine = 0;
  private fresh: Shine = 0;

  constructor(masks: Int32Array, walls: Int32Array) {
    this.masks = masks;
    this.walls = walls;
  }

  /** A shine with no brightness counts for nothing, but must be placed near the other. */
  start(old: Shine, fresh: Shine): void {
    const oldY = (old >> SHINE_Y_SHIFT) & SHINE_CELL;
    const newY = (fresh >> SHINE_Y_SHIFT) & SHINE_CELL;
    const oldRadius = (old >> SHINE_RADIUS_SHIFT) & SHINE_RADIUS;
    const newRadius = (fresh >> SHINE_RADIUS_SHIFT) & SHINE_RADIUS;
    const oldTop = oldY - oldRadius;
    const oldBottom = oldY + oldRadius;
    this.resume = 1;
    this.old = old;
    this.fresh = fresh;
    this.row = oldTop < newY - newRadius ? oldTop : newY - newRadius;
    this.lastRow = oldBottom > newY + newRadius ? oldBottom : newY + newRadius;
  }

  /**
   * Does at most `work` on the source at word `source`, and returns what is left; −1 if it has not finished.
   *
   * Light falls evenly, to nothing one cell past the radius: of all curves,
   * that makes the least step from a cell to the next.
   */
  advance(
    world: World,
    pool: Int32Array,
    source: number,
    work: number,
  ): number {
    const { old, fresh, masks, walls, lastRow } = this;
    const light = world.light;
    const stride = world.level.stride;
    const oldX = old & SHINE_CELL;
    const oldY = (old >> SHINE_Y_SHIFT) & SHINE_CELL;
    const oldRadius = (old >> SHINE_RADIUS_SHIFT) & SHINE_RADIUS;
    const oldReach = (oldRadius + 1) << 3;
    const oldSlope = idiv((old >> SHINE_BRIGHTNESS_SHIFT) << 12, oldReach);
    const oldPeak = oldReach * oldSlope + 0x800;
    const newX = fresh & SHINE_CELL;
    const newY = (fresh >> SHINE_Y_SHIFT) & SHINE_CELL;
    const newRadius = (fresh >> SHINE_RADIUS_SHIFT) & SHINE_RADIUS;
    const newReach = (newRadius + 1) << 3;
    const newSlope = idiv((fresh >> SHINE_BRIGHTNESS_SHIFT) << 12, newReach);
    const newPeak = newReach * newSlope + 0x800;
    const leftX = oldX < newX ? oldX : newX;

    work -= START_WORK;
    let row = this.row;
    let resume = this.resume;
    while (row <= lastRow && (work -= ROW_WORK) >= CELL_WORK) {
      const oldDy = (row - oldY) * (row - oldY);
      let gone = 0;
      let saw = 0;
      if (oldSlope > 0 && oldDy <= oldRadius * oldRadius) {
        const at = source + row - oldY + MAX_LIGHT_RADIUS;
        gone = pool[at + LIT_ROWS] << (oldX - leftX);
        saw = pool[at + SEEN_ROWS] << (oldX - leftX);
      }
      const newDy = (row - newY) * (row - newY);
      const at = row - newY + MAX_LIGHT_RADIUS;
      let come = 0;
      let sees = 0;
      if (newSlope > 0 && newDy <= newRadius * newRadius) {
        // Light spills one cell past what is seen, which softens the edges of shadows.
        sees = masks[ROWS + at];
        come = sees | (sees << 1) | (sees >> 1);
        if (at > 0) come |= masks[ROWS + at - 1];
        if (at < ROWS - 1) come |= masks[ROWS + at + 1];
        come &= DISCS[newRadius * ROWS + at] & ~walls[at];
        if (resume === 1) masks[at] = come;
        come <<= newX - leftX;
        sees <<= newX - leftX;
      }
      let bits = old === fresh ? (gone ^ come) | (saw ^ sees) : gone | come;
      bits &= 0 - resume;

      const start = (row + 1) * stride + 1;
      let bit = bits & (0 - bits) || 1;
      let x = leftX + 31 - MAX_LIGHT_RADIUS - clz32(bit);
      for (let sum, share; bit <= bits; bit <<= 1, x++) {
        if (!(bits & bit)) continue;
        if ((work -= CELL_WORK) < 0) break;
        sum = light[start + x];
        if (gone & bit) {
          if (sum > CROWDED) this.madeRoom = true;
          share = DISTANCES[(x - oldX) * (x - oldX) + oldDy] * oldSlope;
          sum -= (oldPeak - share) >> (saw & bit ? 12 : 13);
        }
        if (come & bit) {
          share = DISTANCES[(x - newX) * (x - newX) + newDy] * newSlope;
          share = (newPeak - share) >> (sees & bit ? 12 : 13);
          if ((sum += share) > MOST_LIGHT) {
            sum -= share;
            masks[at] ^= bit >> (newX - leftX);
            pool[source + WATCHED] = MAX_WATCHED + 1;
          }
        }
        light[start + x] = sum;
      }
      resume = work < 0 ? bit : 1;
      if (work >= 0) row++;
    }
    this.row = row;
    this.resume = resume;
    return row > lastRow ? work : -1;
  }
}
