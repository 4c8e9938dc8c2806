import { utf8 } from "./utf8.js";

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

/** `nameId` by a kernel: several times faster on XS, but not for the top of a module. */
export function lookUpId(name: string): number {
  return asciiId(utf8(name)) || nameId(name);
}

/** The id of a name that is all ASCII; or else 0. @kernel */
export function asciiId(bytes: Uint8Array): number {
  let hash = HASH_SEED;
  for (let i = 0; i < bytes.length; i++) {
    if (bytes[i] >= 0x80) return 0;
    hash = mixLetter(hash, bytes[i]);
  }
  return hash;
}

function mixLetter(hash: number, code: number): number {
  return mix(hash, code >= 65 && code <= 90 ? code + 32 : code);
}
