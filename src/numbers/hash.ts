import { codePointOf, lengthOf } from "./utf8.js";

/** Where a hash starts. It is not 0, so that leading zeros count. */
export const HASH_SEED = 0x706f636f;

/**
 * Folds a 32-bit word into a hash. The step is xorshift32, a bijection, so a
 * change in any one word always changes the result.
 */
export function mix(hash: number, word: number): number {
  hash ^= word;
  hash ^= hash << 13;
  // Not `>>>`: on XS that makes a double of any negative number.
  hash ^= (hash >> 17) & 0x7fff;
  return hash ^ (hash << 5);
}

/** Folds the elements of an array, from index `start` on, into a hash. */
export function mixAll(
  hash: number,
  words: ArrayLike<number>,
  start = 0,
): number {
  for (let i = start, end = words.length; i < end; i++) {
    // This is `mix`. A device checks its whole pack at start-up, and a call for each word would add half.
    hash ^= words[i];
    hash ^= hash << 13;
    hash ^= (hash >> 17) & 0x7fff;
    hash ^= hash << 5;
  }
  return hash;
}

/**
 * The number that stands for a name in a pack: of a texture, a level or a type
 * of thing. The case of ASCII letters does not count.
 */
export function nameId(name: string): number {
  let hash = HASH_SEED;
  for (const letter of name) hash = mixLetter(hash, letter.codePointAt(0) ?? 0);
  return hash;
}

/** `nameId` with no allocation, but not for the top of a module. */
export function lookUpId(name: string): number {
  let hash = HASH_SEED;
  for (let at = 0, length = lengthOf(name); at < length;) {
    const code = codePointOf(name, at);
    hash = addLetter(hash, code);
    at += code > 0xffff ? 2 : 1;
  }
  return hash;
}

/** @kernel */
function addLetter(hash: number, code: number): number {
  return mixLetter(hash, code);
}

function mixLetter(hash: number, code: number): number {
  return mix(hash, code >= 65 && code <= 90 ? code + 32 : code);
}
