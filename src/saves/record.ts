/**
 * Saved values as every host stores them. A record is little-endian 32-bit words:
 *
 *   version, checksum, count, a bit for each value that is text, the values
 *
 * An integer is one word. Text is its length, and then its UTF-16 units, two to
 * a word. Version 1 held integers alone, straight after the checksum.
 */
import { HASH_SEED, mix } from "../numbers/hash.js";

/** What is kept under one name: signed 32-bit integers and text, in any order. */
export type Saved = readonly (number | string)[];

const RECORD_VERSION = 2;

/** The most that one record's values may take. A board has about 20 KB for all of its records. */
const MAX_WORDS = 8192 >> 2;

const LONGEST_ARRAY = 1024;

const VERSION = 0;
const CHECKSUM = 1;
const COUNT = 2;
const TEXT_BITS = 3;

/** The name that a host stores a record under. The case of its letters does not count. */
export function saveName(name: string): string {
  return name.toLowerCase();
}

/** Throws a RangeError if the values are too large, or one could not come back as it is. */
export function encodeRecord(values: ArrayLike<number | string>): ArrayBuffer {
  const { size, hasText } = measure(values);
  let at = firstValue(values.length);
  const words = new Int32Array(at + size);
  const units = new Uint16Array(words.buffer);
  if (!hasText) words.set(values as ArrayLike<number>, at);
  for (let i = 0; hasText && i < values.length; i++) {
    const value = values[i];
    if (typeof value === "string") {
      words[TEXT_BITS + (i >> 5)] |= 1 << (i & 31);
      words[at] = value.length;
      for (let unit = 0; unit < value.length; unit++) {
        units[(at + 1) * 2 + unit] = value.charCodeAt(unit);
      }
    } else {
      words[at] = value;
    }
    at += wordsOf(value);
  }
  words[VERSION] = RECORD_VERSION;
  words[COUNT] = values.length;
  words[CHECKSUM] = checksum(words);
  return words.buffer;
}

/**
 * `Values` is the caller's word for what was saved, and is not checked. Throws
 * an Error that names the cause if the record is damaged, or of a later version.
 */
export function decodeRecord<Values extends Saved = number[]>(
  bytes: ArrayBufferLike,
): Values {
  const words = new Int32Array(bytes, 0, bytes.byteLength >> 2);
  if (
    bytes.byteLength & 3 ||
    words.length <= CHECKSUM ||
    words[CHECKSUM] !== checksum(words)
  ) {
    throw damaged();
  }
  const version = words[VERSION];
  if (version !== 1 && version !== RECORD_VERSION) {
    throw new Error(
      `the record is version ${version}, and this engine reads up to ${RECORD_VERSION}`,
    );
  }
  const values: Saved =
    version === 1 ? Array.from(words.subarray(CHECKSUM + 1)) : valuesOf(words);
  return values as Values;
}

/** Whether what a host has stored is a record, byte for byte. */
export function isSameRecord(stored: unknown, record: ArrayBuffer): boolean {
  return (
    stored instanceof ArrayBuffer &&
    stored.byteLength === record.byteLength &&
    areSame(new Int32Array(stored), new Int32Array(record))
  );
}

/** @kernel */
function areSame(a: Int32Array, b: Int32Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/**
 * The same numbers as a list. On XS an array takes 16 bytes an item, so a long list stays
 * an `Int32Array`. A short one is made in one piece, and `words` is left reversed:
 * `Array.from`, `push` and `fill` would copy it for each item, and leave 100 KB of a board's RAM in gaps.
 */
function listOf(words: Int32Array): ArrayLike<number> {
  return words.length > LONGEST_ARRAY ? words : arrayOf(words);
}

function arrayOf(words: Int32Array): number[] {
  return Array.prototype.toReversed.call(words.reverse());
}

/** `size` is the words that the values take. */
function measure(values: ArrayLike<number | string>) {
  if (typeof values === "string") {
    throw new RangeError("save a list: put the text between [ and ]");
  }
  const { length } = values;
  let size = length;
  let hasText = false;
  const start = values instanceof Int32Array ? length : 0;
  for (let i = start; i < length && size <= MAX_WORDS; i++) {
    const value = values[i] as number;
    if (value === (value | 0)) continue;
    if (typeof value !== "string") {
      throw new RangeError(`${value} is not a signed 32-bit integer, or text`);
    }
    size += wordsOf(value) - 1;
    hasText = true;
  }
  if (size <= MAX_WORDS) return { size, hasText };
  throw new RangeError(
    `a save holds at most ${MAX_WORDS * 4} bytes: a value takes 4, and each character 2 more`,
  );
}

function valuesOf(words: Int32Array): Saved {
  const count = words[COUNT];
  if (!(count >= 0 && count < words.length)) throw damaged();
  let at = firstValue(count);
  const hasText = words.subarray(TEXT_BITS, at).some(Boolean);
  if (!hasText && at + count === words.length)
    return listOf(words.slice(at)) as Saved;
  const units = new Uint16Array(words.buffer);
  const values: (number | string)[] = arrayOf(new Int32Array(count));
  for (let i = 0; i < count; i++) {
    if (words[TEXT_BITS + (i >> 5)] & (1 << (i & 31))) {
      const start = (at + 1) * 2;
      const end = start + words[at];
      if (!(end >= start && end <= units.length)) throw damaged();
      values[i] = textOf(units.subarray(start, end));
    } else {
      values[i] = words[at];
    }
    at += wordsOf(values[i]);
  }
  if (at !== words.length) throw damaged();
  return values;
}

/** A unit at a time, since each argument of a call takes a slot of XS's small stack. */
function textOf(units: Uint16Array): string {
  let text = "";
  for (let i = 0; i < units.length; i++) text += String.fromCharCode(units[i]);
  return text;
}

function firstValue(count: number): number {
  return TEXT_BITS + ((count + 31) >> 5);
}

function wordsOf(value: number | string): number {
  return typeof value === "string" ? 1 + ((value.length + 1) >> 1) : 1;
}

/** @kernel */
function checksum(words: Int32Array): number {
  let hash = mix(mix(HASH_SEED, words[VERSION]), words.length);
  for (let i = CHECKSUM + 1; i < words.length; i++) hash = mix(hash, words[i]);
  return hash;
}

function damaged(): Error {
  return new Error("the record is damaged");
}
