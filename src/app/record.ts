/** Saved values as they are stored: little-endian words of a version, a checksum, and the values. */
import { HASH_SEED, mix, mixAll } from "../numbers/hash.js";

export const RECORD_VERSION = 1;
export const MAX_RECORD_VALUES = 32;

const VERSION = 0;
const CHECKSUM = 1;
const VALUES = 2;

/** Throws a RangeError if there are too many values, or one is not a signed 32-bit integer. */
export function encodeRecord(values: readonly number[]): ArrayBuffer {
  if (values.length > MAX_RECORD_VALUES) {
    throw new RangeError(`a record holds at most ${MAX_RECORD_VALUES} values`);
  }
  const words = new Int32Array(VALUES + values.length);
  for (let i = 0; i < values.length; i++) {
    if (values[i] !== (values[i] | 0)) {
      throw new RangeError(`${values[i]} is not a signed 32-bit integer`);
    }
    words[VALUES + i] = values[i];
  }
  words[VERSION] = RECORD_VERSION;
  words[CHECKSUM] = checksum(words);
  return words.buffer;
}

/** Throws an Error that names the cause if the record is damaged, or of another version. */
export function decodeRecord(bytes: ArrayBufferLike): number[] {
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  if (
    bytes.byteLength & 3 ||
    words.length < VALUES ||
    words[CHECKSUM] !== checksum(words)
  ) {
    throw new Error("the record is damaged");
  }
  if (words[VERSION] !== RECORD_VERSION) {
    throw new Error(
      `the record is version ${words[VERSION]}, and this engine reads ${RECORD_VERSION}`,
    );
  }
  const values = [];
  for (let i = VALUES; i < words.length; i++) values.push(words[i]);
  return values;
}

function checksum(words: Int32Array): number {
  const start = mix(mix(HASH_SEED, words[VERSION]), words.length);
  return mixAll(start, words, VALUES);
}
