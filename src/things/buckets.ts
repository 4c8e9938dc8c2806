/**
 * Finds the items in a cell, in the same memory for a level of any size. Cells
 * 32 apart share a bucket, so whoever reads one checks where its items are.
 */
import { type Cell, FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";

/** A linked list for each bucket. Items are numbered from 1, and 0 ends a list. */
export class Buckets {
  readonly heads = new Uint16Array(allocate(32 * 32 * 2));
  /** For each item, the next in its bucket. */
  next = new Uint16Array(0) as Uint16Array;
  /** For each item, its bucket plus 1; or 0 if it is in none. */
  homes = new Uint16Array(0) as Uint16Array;

  /** Makes room for the items up to number `last`. */
  reserve(last: number): void {
    const { next, homes } = this;
    const memory = allocate((last + 1) * 4);
    this.next = new Uint16Array(memory, 0, last + 1);
    this.homes = new Uint16Array(memory, (last + 1) * 2);
    this.next.set(next);
    this.homes.set(homes);
  }
}

/** @kernel */
export function empty(buckets: Buckets): void {
  const { heads, homes } = buckets;
  heads.fill(0, 0, heads.length);
  homes.fill(0, 0, homes.length);
}

function bucketOf(x: Cell, y: Cell): number {
  return (x & 31) | ((y & 31) << 5);
}

/** The first item that may be in a cell. `buckets.next` leads to the rest. */
export function firstIn(buckets: Buckets, x: Cell, y: Cell): number {
  return buckets.heads[(x & 31) | ((y & 31) << 5)];
}

/** Puts an item in the bucket of a point. @kernel */
export function file(buckets: Buckets, item: number, x: Fixed, y: Fixed): void {
  const bucket = bucketOf(x >> FIXED_BITS, y >> FIXED_BITS);
  if (buckets.homes[item] === bucket + 1) return;
  unfile(buckets, item);
  buckets.next[item] = buckets.heads[bucket];
  buckets.heads[bucket] = item;
  buckets.homes[item] = bucket + 1;
}

/** Takes an item out of its bucket, if it is in one. @kernel */
export function unfile(buckets: Buckets, item: number): void {
  const { heads, next, homes } = buckets;
  const bucket = homes[item] - 1;
  if (bucket < 0) return;
  homes[item] = 0;
  let before = heads[bucket];
  if (before === item) {
    heads[bucket] = next[item];
    return;
  }
  while (next[before] !== item) before = next[before];
  next[before] = next[item];
}
