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

/** The square root of `square`, rounded down. Past 31 bits it takes a double. */
export function isqrt(square: number): number {
  if (square < 2) return square;
  if (square > 0x7fffffff) return Math.floor(Math.sqrt(square));
  let root = 1 << ((33 - Math.clz32(square)) >> 1);
  for (;;) {
    const better = (root + idiv(square, root)) >> 1;
    if (better >= root) return root;
    root = better;
  }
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
