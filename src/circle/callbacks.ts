/**
 * A kernel has no closures, so a walk gives its callback one more argument: the
 * caller's state. For a game that is `undefined`, which only a callback such as
 * `(...cell) => …` or `console.log` could notice. Those are called through the
 * function below. The rest are called directly, which on XS is a third cheaper.
 */
import type { Cell } from "../numbers/fixed.js";

/** Whether a callback names no parameter. A device's linker strips `length`, and this is then false. */
export function mayTakeAll(callback: (...all: never[]) => unknown): boolean {
  return callback.length === 0 && Object.hasOwn(callback, "length");
}

export function callSpan(
  y: Cell,
  left: Cell,
  right: Cell,
  callback: (y: Cell, left: Cell, right: Cell) => void,
): void {
  callback(y, left, right);
}
