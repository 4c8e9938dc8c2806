/**
 * Zeroed memory for a typed array. On XS a SharedArrayBuffer lies outside the
 * small chunk heap and is never moved by the collector. The collector does not
 * see its size: allocate once, and reuse. A page that is not cross-origin
 * isolated has only ArrayBuffer.
 */
export function allocate(bytes: number): ArrayBufferLike {
  return typeof SharedArrayBuffer === "function"
    ? new SharedArrayBuffer(bytes)
    : new ArrayBuffer(bytes);
}

/**
 * How large to make a table that has `had` and needs `needed`. One that is outgrown
 * gets half as much again, or each slightly larger level would leave another behind.
 */
export function roomFor(needed: number, had: number): number {
  return had === 0 ? needed : needed + (needed >> 1);
}
