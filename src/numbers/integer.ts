/**
 * Division and wide multiplication that stay in integers.
 *
 * XS makes a double, in software, of `a / b`, of a product past 32 bits, of
 * `Math.abs(a)`, `Math.min` and `Math.max`, and of `-a` when `a` is 0. So
 * per-frame code divides through this module, and writes `0 - a` and `?:`.
 * XS cuts each argument to a 32-bit integer first, so the portable forms do too.
 */

interface XsMath {
  idiv?: (dividend: number, divisor: number) => number;
  imuldiv?: (a: number, b: number, divisor: number) => number;
}

/** `dividend / divisor`, rounded toward zero. NaN if the divisor is 0. */
export const idiv: (dividend: number, divisor: number) => number =
  (Math as XsMath).idiv ?? portableIdiv;

/**
 * `a * b / divisor` with a 64-bit product, rounded toward zero and wrapped to
 * 32 bits. NaN if the divisor is 0.
 */
export const imuldiv: (a: number, b: number, divisor: number) => number =
  (Math as XsMath).imuldiv ?? portableImuldiv;

function portableIdiv(dividend: number, divisor: number): number {
  divisor |= 0;
  return divisor === 0 ? NaN : ((dividend | 0) / divisor) | 0;
}

/** A power of two, so that each half of a split product is exact in a double. */
const HALF_WORD = 65536;

function portableImuldiv(a: number, b: number, divisor: number): number {
  a |= 0;
  b |= 0;
  divisor |= 0;
  if (divisor === 0) return NaN;
  const high = Math.trunc(a / HALF_WORD) * b;
  const low = (high % divisor) * HALF_WORD + (a % HALF_WORD) * b;
  return (((high / divisor) << 16) + ((low / divisor) | 0)) | 0;
}

/** The top 32 bits of a 64-bit product. It is for kernels: in C it is one instruction, and in script it makes doubles. */
export const highProduct = (a: number, b: number): number => {
  const low = Math.floor(((a & (HALF_WORD - 1)) * b) / HALF_WORD);
  return Math.floor(((a >> 16) * b + low) / HALF_WORD) | 0;
};

/** The square root of `square`, rounded down. Past 31 bits it takes a double. */
export function isqrt(square: number): number {
  return square > 0x7fffffff ? wideRoot(square) : root(square);
}

/** @forScript */
function wideRoot(square: number): number {
  return Math.floor(Math.sqrt(square));
}

/** `isqrt`, for a number that fits 31 bits. */
export function root(square: number): number {
  if (square < 2) return square;
  let guess = 1 << ((33 - Math.clz32(square)) >> 1);
  for (;;) {
    const better = (guess + idiv(square, guess)) >> 1;
    if (better >= guess) return guess;
    guess = better;
  }
}

export function abs(value: number): number {
  return value < 0 ? 0 - value : value;
}

export function min(a: number, b: number): number {
  return a < b ? a : b;
}

export function max(a: number, b: number): number {
  return a > b ? a : b;
}

/** `value`, or the nearer of `low` and `high` if it is outside them. */
export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** Throws a RangeError unless `value` is a whole number from `low` to `high`. */
export function checkRange(
  what: string,
  value: number,
  low: number,
  high: number,
): void {
  if (!Number.isInteger(value) || value < low || value > high) {
    throw new RangeError(
      `${what} must be a whole number from ${low} to ${high}, not ${value}`,
    );
  }
}
