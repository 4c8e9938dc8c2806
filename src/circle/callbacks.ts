/**
 * A kernel has no closures, so a walk gives its callback one more argument: the
 * caller's state. For a game that is `undefined`, which only a callback such as
 * `(...cell) => …` or `console.log` could notice. Those are called through the
 * functions below. The rest are called directly, which on XS is a third cheaper.
 */
import type { Cell } from "../numbers/fixed.js";

/** Whether a callback names no parameter. A device's linker strips `length`, and this is then false. */
export function mayTakeAll(callback: (...all: never[]) => unknown): boolean {
  return callback.length === 0 && Object.hasOwn(callback, "length");
}

export function callCell<Result>(
  x: Cell,
  y: Cell,
  callback: (x: Cell, y: Cell) => Result,
): Result {
  return callback(x, y);
}

export function callSpan(
  y: Cell,
  left: Cell,
  right: Cell,
  callback: (y: Cell, left: Cell, right: Cell) => void,
): void {
  callback(y, left, right);
}
