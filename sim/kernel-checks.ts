/**
 * What a game's kernels call on Node and in a browser, so that they fail where
 * their C would. tools/building/kernels/script.ts writes the calls. A function that both a
 * kernel and script call is checked only when the kernel calls it.
 */

/** As PC_MOST_DEPTH, in host/kernels/arithmetic.h. */
const MOST_DEPTH = 16;

function checks(isStrict: boolean) {
  let kernels = 0;
  let depth = 0;

  const fit = (value: number) => {
    if (kernels === 0) return value;
    if (Number.isNaN(value)) throw new RangeError("a divisor is zero");
    if (isStrict && value !== (value | 0)) {
      throw new RangeError(
        `a result in a kernel leaves 32 bits: ${value}. Use imuldiv for a wide product, or Math.imul and "| 0" to wrap`,
      );
    }
    return value | 0;
  };
  const checkIndex = (array: ArrayLike<unknown>, index: number) => {
    if (kernels > 0 && !(index >= 0 && index < array.length)) {
      throw new RangeError("an index is out of range");
    }
  };

  return {
    enterKernel: () => void kernels++,
    leaveKernel: () => void kernels--,
    enterRecursion() {
      if (kernels > 0 && depth >= MOST_DEPTH) {
        throw new RangeError("calls nest too deeply");
      }
      if (kernels > 0) depth++;
    },
    leaveRecursion() {
      if (kernels > 0) depth--;
    },
    ranOut() {
      if (kernels > 0)
        throw new RangeError("a function ended without a result");
    },
    fit,
    times: (a: number, b: number) =>
      kernels > 0 && !isStrict ? Math.imul(a, b) : fit(a * b),
    rest: (a: number, b: number) => fit(a % b),
    at<T>(array: ArrayLike<T>, index: number): T {
      checkIndex(array, index);
      return array[index];
    },
    put(array: number[], index: number, value: number): number {
      checkIndex(array, index);
      return (array[index] = value);
    },
    array(array: unknown, kind: new () => unknown): unknown {
      if (kernels === 0 || array instanceof kind) return array;
      throw new TypeError(`a kernel needs a ${kind.name} here`);
    },
    object(record: unknown): void {
      if (Object(record) === record) return;
      throw new TypeError(`a kernel needs an object here, not ${record}`);
    },
  };
}

/** For tests and the simulator's page: a result that leaves 32 bits is an error. */
export const strict = checks(true);

/** For a game in a player's hands: such a result wraps, as it does on a board. */
export const wrapping = checks(false);
