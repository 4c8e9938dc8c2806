import { HASH_SEED, mix } from "./hash.js";

/** Seeded whole numbers, the same on every host. Not for secrets. */
export class Random {
  /** The whole state, never 0: fold it into a game's hash. */
  state = HASH_SEED;

  constructor(seed = 0) {
    this.seed(seed);
  }

  /** Starts again. Seeds that are close give unrelated numbers. */
  seed(seed: number): void {
    let state = seed ^ HASH_SEED;
    for (let round = 0; round < 3; round++) {
      state = Math.imul(state ^ ((state >> 15) & 0x1ffff), HASH_SEED);
    }
    this.state = state || HASH_SEED;
  }

  /** From 0 to `limit - 1`, for a limit from 1 to 2³¹ − 1. */
  below(limit: number): number {
    return randomBelow(this, limit);
  }

  /** From `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below((high - low + 1) | 0);
  }

  /** True `percent` times in a hundred. */
  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  /** An element of a list that is not empty. */
  pick<T>(list: readonly T[]): T {
    return list[this.below(list.length)];
  }
}

/** `Random.below`, for kernels. */
export function randomBelow(random: Random, limit: number): number {
  random.state = mix(random.state, 0);
  return (random.state & 0x7fffffff) % limit;
}
