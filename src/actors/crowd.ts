/**
 * Who is near a place. Each column and each row of cells has a set of the actors
 * that cover it, as the bits of a word; those 32 apart share one.
 */
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import type { Disc } from "../world/move.js";
import type { Actor } from "./actor.js";

/** A set stays clear of the sign bit, where `set - 1` would make a double. */
export const MAX_ACTORS = 31;

const ROWS = 32;
const SPAN_SHIFT = 11;

/** The cells under a disc: the sum of its first and last columns, and above that, of its rows. */
export function spanOf(x: Fixed, y: Fixed, radius: Fixed): number {
  return (
    (((x - radius) >> FIXED_BITS) + ((x + radius - 1) >> FIXED_BITS)) |
    ((((y - radius) >> FIXED_BITS) + ((y + radius - 1) >> FIXED_BITS)) <<
      SPAN_SHIFT)
  );
}

/** A span with both these bits has two columns and two rows. */
export const FOUR_CELLS = 1 | (1 << SPAN_SHIFT);

export class Crowd {
  /** Every actor of the pool, by its bit. */
  readonly slots: readonly Actor[];
  private readonly sets = new Int32Array(allocate((ROWS + 32) * 4));

  constructor(slots: readonly Actor[]) {
    this.slots = slots;
  }

  /** The actor with the lowest bit of a set. */
  first(set: number): Actor {
    return this.slots[31 - Math.clz32(set & (0 - set))];
  }

  /** The actors that may touch a disc, whose radius is at most half a tile. */
  around(x: Fixed, y: Fixed, radius: Fixed): number {
    const sets = this.sets;
    return (
      (sets[((x - radius) >> FIXED_BITS) & 31] |
        sets[((x + radius - 1) >> FIXED_BITS) & 31]) &
      (sets[ROWS + (((y - radius) >> FIXED_BITS) & 31)] |
        sets[ROWS + (((y + radius - 1) >> FIXED_BITS) & 31)])
    );
  }

  /** The actors that may touch a block of cells, its edges included. */
  within(left: Cell, top: Cell, right: Cell, bottom: Cell): number {
    const sets = this.sets;
    let columns = 0;
    let rows = 0;
    if (right > left + 31) right = left + 31;
    if (bottom > top + 31) bottom = top + 31;
    while (left <= right) columns |= sets[left++ & 31];
    while (top <= bottom) rows |= sets[ROWS + (top++ & 31)];
    return columns & rows;
  }

  /**
   * Takes the commonest step at half the cost of `stepBody`: within the
   * actor's own cells, with nobody near. False, with nothing done, for any other.
   */
  slip(actor: Actor, stride: number, player: Disc): boolean {
    const x = actor.x + (stride >> 16);
    const y = actor.y + ((stride << 16) >> 16);
    const left = (x - actor.radius) >> FIXED_BITS;
    const right = (x + actor.radius - 1) >> FIXED_BITS;
    const top = (y - actor.radius) >> FIXED_BITS;
    const bottom = (y + actor.radius - 1) >> FIXED_BITS;
    const sets = this.sets;
    if (
      ((left + right) | ((top + bottom) << SPAN_SHIFT)) !== actor.span ||
      ((player.x - x + ONE) | (player.y - y + ONE)) >> (FIXED_BITS + 1) === 0 ||
      (left === right
        ? sets[left & 31] &
          (sets[ROWS + (top & 31)] | sets[ROWS + (bottom & 31)])
        : top === bottom
          ? (sets[left & 31] | sets[right & 31]) & sets[ROWS + (top & 31)]
          : 0) !== actor.bit
    ) {
      return false;
    }
    (actor as Disc).x = x;
    (actor as Disc).y = y;
    return true;
  }

  /** Call it when an actor has moved. */
  update(actor: Actor): void {
    const span = spanOf(actor.x, actor.y, actor.radius);
    if (span !== actor.span && actor.id !== 0) this.file(actor, span);
  }

  /** Moves an actor to the cells of a span; with −1, to none. */
  file(actor: Actor, span: number): void {
    const last = actor.span;
    actor.span = span;
    const changed = (span | last) < 0 ? -1 : span ^ last;
    if (changed & ((1 << SPAN_SHIFT) - 1)) {
      this.refile(0, actor.bit, last, span);
    }
    if (changed >> SPAN_SHIFT) {
      this.refile(ROWS, actor.bit, last >> SPAN_SHIFT, span >> SPAN_SHIFT);
    }
  }

  private refile(start: number, bit: number, from: number, to: number): void {
    const sets = this.sets;
    sets[start + ((from >> 1) & 31)] &= ~bit;
    if (from & 1) sets[start + (((from + 1) >> 1) & 31)] &= ~bit;
    if (to < 0) return;
    sets[start + ((to >> 1) & 31)] |= bit;
    if (to & 1) sets[start + (((to + 1) >> 1) & 31)] |= bit;
  }
}
