import { HASH_SEED, mix } from "../numbers/hash.js";
import { allocate } from "../numbers/memory.js";

/**
 * A set of rows of words, all of one width, numbered as they are added. It is a
 * hash table in typed arrays: a `Map` would take several of XS's slots for each.
 */
export class Rows {
  readonly width: number;
  /** Fill this, and then call `add`. */
  readonly row: Int32Array;
  count = 0;
  words: Int32Array;
  /** Each row's number plus 1, by its hash. */
  buckets: Int32Array;
  /** A word for each row, which is the owner's to use. */
  values: Int32Array;

  constructor(width: number) {
    this.width = width;
    this.row = wordsOf(width);
    this.words = wordsOf(FIRST_ROOM * width);
    this.buckets = wordsOf(FIRST_ROOM * 2);
    this.values = wordsOf(FIRST_ROOM);
  }

  /** The number of the row that is the same as `row`. If that is new, its value is 0. */
  add(): number {
    if (this.count === this.values.length) {
      this.words = doubled(this.words);
      this.values = doubled(this.values);
      this.buckets = wordsOf(this.buckets.length * 2);
      rehashRows(this);
    }
    return addRow(this);
  }
}

const FIRST_ROOM = 16;

export function wordsOf(length: number): Int32Array {
  return new Int32Array(allocate(length * 4));
}

function doubled(words: Int32Array): Int32Array {
  const more = wordsOf(words.length * 2);
  more.set(words);
  return more;
}

/** The bucket of the row that is the same as the one at `from`, or else a free one. */
function bucketOf(rows: Rows, source: Int32Array, from: number): number {
  const { width, words, buckets } = rows;
  let hash = HASH_SEED;
  for (let i = 0; i < width; i++) hash = mix(hash, source[from + i]);
  for (let at = Math.imul(hash, 0x2545f491) >> 10; ; at++) {
    at &= buckets.length - 1;
    if (buckets[at] === 0) return at;
    const start = (buckets[at] - 1) * width;
    let same = 0;
    while (same < width && words[start + same] === source[from + same]) same++;
    if (same === width) return at;
  }
}

/** @kernel */
export function addRow(rows: Rows): number {
  const { width, row, words, buckets } = rows;
  const at = bucketOf(rows, row, 0);
  if (buckets[at] === 0) {
    for (let i = 0; i < width; i++) words[rows.count * width + i] = row[i];
    rows.count++;
    buckets[at] = rows.count;
  }
  return buckets[at] - 1;
}

/** @kernel */
export function rehashRows(rows: Rows): void {
  for (let n = 0; n < rows.count; n++) {
    rows.buckets[bucketOf(rows, rows.words, n * rows.width)] = n + 1;
  }
}
