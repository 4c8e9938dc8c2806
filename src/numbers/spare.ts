/**
 * One record that serves call after call, so that a frame allocates nothing after
 * the first. A preloaded module can keep none, so it waits on the global object.
 * It is away while it is in use, since a callback may want one too.
 */
export type Spare<T> = { -readonly [Field in keyof T]: T[Field] };

type Shelf = Record<symbol, object | undefined>;

/** The record that waits under `key`, or a new one. The caller sets all its fields. */
export function borrow<T>(key: symbol): Spare<T> {
  const record = (globalThis as Shelf)[key] ?? {};
  (globalThis as Shelf)[key] = undefined;
  return record as Spare<T>;
}

export function giveBack(key: symbol, record: object): void {
  (globalThis as Shelf)[key] = record;
}
