/**
 * A tape holds numbers as their differences from what is usual, in a few bits
 * each. One function both writes a part and reads it back, with a line for each field:
 *
 *   door.angle = keep(tape, door.angle, 0);
 *
 * A value that is the usual one takes no room: the tape only counts how many of
 * those come before the next that is not. So a level that nobody has touched is
 * a word or two.
 *
 * The usual value may be another after an update of the game, and a field that
 * had the old one then gets the new one. But whatever decides how many values
 * follow must have a usual value that no update can change.
 */
import { idiv } from "../../numbers/integer.js";

/** Most tapes fit this. One that does not is written again, in as many as it needs. */
const FIRST_WORDS = 512;

/** The length of the next run has not been read yet. */
const UNREAD = -1;

export class Tape {
  readonly words: Int32Array;
  readonly isReading: boolean;
  /** The next bit. Past the end of `words` nothing is written, and all reads as 1. */
  at = 0;
  /** How many usual values have been passed, or are still to come. */
  run: number;
  /** The name of the last texture, which the next is likely to share. */
  textureName = 0;
  /** Each text so far. One that comes again is kept as its place here. */
  readonly texts: string[] = [];

  constructor(words: Int32Array, isReading: boolean) {
    this.words = words;
    this.isReading = isReading;
    this.run = isReading ? UNREAD : 0;
  }
}

/** The words of a tape that `write` fills. It may be called twice. */
export function recordTape(write: (tape: Tape) => void): Int32Array {
  for (let room = FIRST_WORDS; ;) {
    const tape = new Tape(new Int32Array(room), false);
    write(tape);
    differs(tape, true);
    const length = (tape.at + 31) >> 5;
    if (length <= room) return tape.words.subarray(0, length);
    room = length;
  }
}

/** Writes a 32-bit integer and returns it; or returns the one that is read. @kernel */
export function keep(tape: Tape, value: number, usual: number): number {
  if (!differs(tape, value !== usual)) return usual;
  // 0, −1, 1, −2… are stored as 0, 1, 2, 3…
  const folded = natural(tape, (value << 1) ^ (value >> 31));
  return ((folded >> 1) & 0x7fffffff) ^ (0 - (folded & 1));
}

/** As `keep`, but shorter for a value that is close to one that no update changes. @kernel */
export function keepNear(tape: Tape, value: number, near: number): number {
  return (near + keep(tape, (value - near) | 0, 0)) | 0;
}

/** @kernel */
export function keepFlag(tape: Tape, flag: boolean, usual: boolean): boolean {
  return differs(tape, flag !== usual) !== usual;
}

/** Keeps every word of one of a table's `count` records. Record 0 is the usual one. */
export function keepRecord(
  tape: Tape,
  words: Int32Array,
  count: number,
  index: number,
): void {
  const size = idiv(words.length, count);
  for (let i = 0; i < size; i++)
    words[index * size + i] = keep(tape, words[index * size + i], words[i]);
}

/** Keeps whether the next value is not the usual one. @kernel */
export function differs(tape: Tape, isDifferent: boolean): boolean {
  if (tape.isReading) {
    if (tape.run === UNREAD) tape.run = natural(tape, 0);
    return tape.run-- === 0;
  }
  if (isDifferent) natural(tape, tape.run);
  tape.run = isDifferent ? 0 : tape.run + 1;
  return isDifferent;
}

/** An unsigned number in Elias's delta code: how many bits it has, and then all but the first of them. */
function natural(tape: Tape, value: number): number {
  const size = gamma(tape, 33 - Math.clz32(value)) - 1;
  return size === 0 ? 0 : (1 << (size - 1)) | bits(tape, value, size - 1);
}

/** A number from 1 in Elias's gamma code: a 0 for each bit after its first, and then its bits. */
function gamma(tape: Tape, value: number): number {
  const after = 31 - Math.clz32(value);
  let size = 0;
  while (bits(tape, size === after ? 1 : 0, 1) === 0) size++;
  return (1 << size) | bits(tape, value, size);
}

/** The low `count` bits of a value. */
function bits(tape: Tape, value: number, count: number): number {
  const { words, isReading } = tape;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const at = tape.at++;
    const isOnTape = at >> 5 < words.length;
    let bit = (value >> i) & 1;
    if (isReading) bit = isOnTape ? (words[at >> 5] >> (at & 31)) & 1 : 1;
    else if (isOnTape) words[at >> 5] |= bit << (at & 31);
    kept |= bit << i;
  }
  return kept;
}
