/**
 * Finds the items in a cell, in the same memory for a level of any size. Cells
 * 32 apart share a bucket, so whoever reads one checks where its items are.
 */
import { type Cell, FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";

/**
 * A linked list for each bucket. Items are numbered from 1, and 0 ends a list.
 * First come the lists' heads. Then each item has two entries: the next item in
 * its bucket; and that bucket plus 1, or 0 if it is in none.
 */
export type Buckets = Uint16Array;

const NEXT = 32 * 32;
const HOME = NEXT + 1;

/** Buckets with room for the items up to number `last`, which hold what `old` did. */
export function makeBuckets(last: number, old?: Buckets): Buckets {
  const buckets = new Uint16Array(allocate((NEXT + (last + 1) * 2) * 2));
  if (old) buckets.set(old);
  return buckets;
}

/** @kernel */
export function empty(buckets: Buckets): void {
  buckets.fill(0, 0, buckets.length);
}

/** The first item that may be in a cell. */
export function firstIn(buckets: Buckets, x: Cell, y: Cell): number {
  return buckets[(x & 31) | ((y & 31) << 5)];
}

export function nextAfter(buckets: Buckets, item: number): number {
  return buckets[NEXT + item * 2];
}

/** Puts an item in the bucket of a point. */
export function file(buckets: Buckets, item: number, x: Fixed, y: Fixed): void {
  const bucket = ((x >> FIXED_BITS) & 31) | (((y >> FIXED_BITS) & 31) << 5);
  if (buckets[HOME + item * 2] === bucket + 1) return;
  unfile(buckets, item);
  buckets[NEXT + item * 2] = buckets[bucket];
  buckets[HOME + item * 2] = bucket + 1;
  buckets[bucket] = item;
}

/** Takes an item out of its bucket, if it is in one. @kernel */
export function unfile(buckets: Buckets, item: number): void {
  let link = buckets[HOME + item * 2] - 1;
  if (link < 0) return;
  while (buckets[link] !== item) link = NEXT + buckets[link] * 2;
  buckets[link] = buckets[NEXT + item * 2];
  buckets[HOME + item * 2] = 0;
}
