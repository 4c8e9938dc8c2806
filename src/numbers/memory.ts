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

/** An empty table that takes no XS slots, since it stays in flash. There even `fill` and `set` throw. */
export const NO_WORDS: Int32Array = Object.freeze(new Int32Array(0));

export const NO_HALF_WORDS: Uint16Array = Object.freeze(new Uint16Array(0));

interface ArrayClass {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBufferLike, offset: number, length: number): unknown;
  readonly prototype: unknown;
}

/** Typed arrays, each given by its class and length, in one buffer: a buffer takes three of XS's slots. */
export function allocateArrays<const Shapes extends [ArrayClass, number][]>(
  ...shapes: Shapes
) {
  const sizes = shapes.map(
    ([kind, length]) => (length * kind.BYTES_PER_ELEMENT + 3) & ~3,
  );
  const memory = allocate(sizes.reduce((sum, size) => sum + size));
  let end = 0;
  return shapes.map(
    ([kind, length], i) =>
      new kind(memory, (end += sizes[i]) - sizes[i], length),
  ) as { [At in keyof Shapes]: Shapes[At][0]["prototype"] };
}

/**
 * How large to make a table that has `had` and needs `needed`. One that is outgrown
 * gets half as much again, or each slightly larger level would leave another behind.
 */
export function roomFor(needed: number, had: number): number {
  return had === 0 ? needed : needed + (needed >> 1);
}
