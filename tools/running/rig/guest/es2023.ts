/** Runs on XS: the arrays' copying methods, which a board has and the rig's older XS does not. */
type List = unknown[];

/** As on a board, the list is made in one piece, and from anything that has a length. */
function reversedList(this: List): List {
  const { length } = this;
  const list = new Array(length).fill(0);
  for (let i = 0; i < length; i++) list[i] = this[length - 1 - i];
  return list;
}

const METHODS = {
  toReversed(this: List) {
    return this.slice().reverse();
  },
  toSorted(this: List, compare?: (a: unknown, b: unknown) => number) {
    return this.slice().sort(compare);
  },
  toSpliced(this: List, ...change: Parameters<List["splice"]>) {
    const copy = this.slice();
    copy.splice(...change);
    return copy;
  },
  with(this: List, index: number, value: unknown) {
    const at = index < 0 ? index + this.length : index;
    if (at < 0 || at >= this.length) throw new RangeError("invalid index");
    const copy = this.slice();
    copy[at] = value;
    return copy;
  },
};

const typedArrays = Object.getPrototypeOf(Int8Array.prototype);

for (const prototype of [Array.prototype, typedArrays]) {
  for (const [name, value] of Object.entries(METHODS)) {
    Object.defineProperty(prototype, name, { value, writable: true });
  }
}
Object.defineProperty(Array.prototype, "toReversed", { value: reversedList });
