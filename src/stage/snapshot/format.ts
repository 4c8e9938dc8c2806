/**
 * A snapshot as it is stored: a list of 32-bit integers.
 *
 *   the header, the tape of the game's state, the level in play, each level that has been left
 *
 * A level is an entry: its key, its fingerprint, its length, and its tape.
 */
import { HASH_SEED } from "../../numbers/hash.js";
import { stirAll } from "./fingerprint.js";

/**
 * What is on a released version's tapes must stay readable. So to add or remove a
 * field after a release, raise this, and keep that field only from or up to it.
 */
export const SNAPSHOT_VERSION = 1;

/** "snap", as the first four bytes. */
const MAGIC = 0x70616e73;

const Header = Object.freeze({
  Magic: 0,
  Version: 1,
  Length: 2,
  /** It covers all that follows it. */
  Checksum: 3,
  LevelNumber: 4,
  StateLength: 5,
  Words: 6,
});

export const Entry = Object.freeze({
  /** The id of the level's name; or else its number; or else its fingerprint. */
  Key: 0,
  Fingerprint: 1,
  /** Of its tape. */
  Length: 2,
  Words: 3,
});

export interface Snapshot {
  readonly levelNumber: number;
  readonly state: Int32Array;
  /** The entry of the level in play. */
  readonly level: Int32Array;
  /** The entries of those that have been left, end to end. */
  readonly left: Int32Array;
}

export function writeSnapshot(snapshot: Snapshot): Int32Array {
  const { levelNumber, state, level, left } = snapshot;
  const words = join(new Int32Array(Header.Words), state, level, left);
  words[Header.Magic] = MAGIC;
  words[Header.Version] = SNAPSHOT_VERSION;
  words[Header.Length] = words.length;
  words[Header.LevelNumber] = levelNumber;
  words[Header.StateLength] = state.length;
  words[Header.Checksum] = checksumOf(words);
  return words;
}

/** Throws a RangeError that names the cause. A game may put values of its own after a snapshot's. */
export function openSnapshot(list: ArrayLike<number | string>): Snapshot {
  if (list?.[Header.Magic] !== MAGIC)
    throw new RangeError("restore takes a list that snapshot has made");
  const version = list[Header.Version] as number;
  if (version > SNAPSHOT_VERSION) {
    throw new RangeError(
      `the snapshot is version ${version}, and this engine reads up to ${SNAPSHOT_VERSION}`,
    );
  }
  const length = list[Header.Length] as number;
  const all = list instanceof Int32Array ? list : new Int32Array(list.length);
  if (all !== list) all.set(list as number[]);
  const words = all.subarray(0, length);
  const isSound =
    version === SNAPSHOT_VERSION &&
    words.length === length &&
    words[Header.Checksum] === checksumOf(words);
  if (!isSound) throw new RangeError("the snapshot is damaged");
  const level = Header.Words + words[Header.StateLength];
  const left = entryEnd(words, level);
  return {
    levelNumber: words[Header.LevelNumber],
    state: words.subarray(Header.Words, level),
    level: words.subarray(level, left),
    left: words.slice(left),
  };
}

export function entryOf(
  key: number,
  fingerprint: number,
  tape: Int32Array,
): Int32Array {
  return join(Int32Array.of(key, fingerprint, tape.length), tape);
}

export function entryEnd(entries: Int32Array, at: number): number {
  return at + Entry.Words + entries[at + Entry.Length];
}

/** Where the entry that has a key starts, or −1. @kernel */
export function findEntry(entries: Int32Array, key: number): number {
  for (let at = 0; at < entries.length; at = entryEnd(entries, at))
    if (entries[at + Entry.Key] === key) return at;
  return -1;
}

export function join(...parts: Int32Array[]): Int32Array {
  let length = 0;
  for (let i = 0; i < parts.length; i++) length += parts[i].length;
  const words = new Int32Array(length);
  for (let i = 0, at = 0; i < parts.length; at += parts[i++].length)
    words.set(parts[i], at);
  return words;
}

function checksumOf(words: Int32Array): number {
  return stirAll(HASH_SEED, words.subarray(Header.Checksum + 1));
}
