/** Records a player's inputs, and plays them back. The same inputs give the same game. */
import type { Input } from "../input/input.js";
import { checkRange } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";

/**
 * Runs of equal inputs: a count of ticks, then the input, and so on. A frozen
 * array in a preloaded module stays in flash, and is played from there.
 */
export type Replay = ArrayLike<number>;

/** How many ticks a replay lasts. */
export function replayTicks(replay: Replay): number {
  let ticks = 0;
  for (let at = 0; at + 1 < replay.length; at += 2) ticks += replay[at];
  return ticks;
}

const MAX_CAPACITY = 1 << 24;

/** Collects each tick's input, to make a `Replay`. */
export class Recorder {
  /** How many ticks it holds. */
  ticks = 0;
  /** It ran out of room, and holds only the ticks before that. */
  full = false;

  private readonly words: Int32Array;
  private end = 0;

  /** Has room for `capacity` changes of input, at 8 bytes each: 1,024 by default. */
  constructor(capacity = 1024) {
    checkRange("a recorder's capacity", capacity, 1, MAX_CAPACITY);
    this.words = new Int32Array(allocate(capacity * 8));
  }

  /** Adds one tick. False, from then on, once there is no room. */
  record(input: Input): boolean {
    const { words, end } = this;
    if (this.full) return false;
    if (end > 0 && words[end - 1] === (input | 0)) {
      words[end - 2]++;
    } else if (end < words.length) {
      words[end] = 1;
      words[end + 1] = input;
      this.end = end + 2;
    } else {
      this.full = true;
      return false;
    }
    this.ticks++;
    return true;
  }

  /** Forgets all that it holds. */
  clear(): void {
    this.ticks = this.end = 0;
    this.full = false;
  }

  /** A copy of what it holds. */
  toReplay(): number[] {
    return Array.from(this.words.subarray(0, this.end));
  }
}

/** Gives a replay's input back, one tick at a time. */
export class Playback {
  /** Every input has been given. */
  done = true;

  private replay!: Replay;
  private at = 0;
  private left = 0;
  private input: Input = 0;

  constructor(replay: Replay) {
    this.start(replay);
  }

  /** Goes back to the start of the same replay, or of another. */
  start(replay: Replay = this.replay): void {
    this.replay = replay;
    this.at = 0;
    this.nextRun();
  }

  /** The input for the next tick; no input once it is done. */
  next(): Input {
    const { input } = this;
    if (!this.done && --this.left === 0) this.nextRun();
    return input;
  }

  private nextRun(): void {
    const { replay } = this;
    let { at } = this;
    while (at + 1 < replay.length && replay[at] <= 0) at += 2;
    this.done = at + 1 >= replay.length;
    this.left = this.done ? 0 : replay[at];
    this.input = this.done ? 0 : replay[at + 1];
    this.at = at + 2;
  }
}
