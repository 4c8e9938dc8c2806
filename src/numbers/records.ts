import { checkRange, idiv } from "./integer.js";
import { allocate } from "./memory.js";

/** The most records in one `Records`. */
const MAX_LENGTH = 1 << 16;

type Fields = Record<string, number | boolean>;

/** What `at` gives in script: a view of one record's words. */
interface Handle {
  readonly $words: Int32Array;
  readonly $start: number;
}

/**
 * Many records of one class, side by side in an `Int32Array`. They take 4 bytes a
 * field and none of XS's slots, and a kernel reads them as fast as an array.
 * The class has only numbers and booleans, each with a first value.
 */
export class Records<in out T extends object> {
  /** Each record's fields, in the order of their names. Hash it, or save it. */
  words: Int32Array = new Int32Array(0);
  length = 0;

  // A record as it starts is made when it is wanted, since keeping one would take a slot for each field.
  private readonly kind: new () => T;
  declare private accessors: object | undefined;

  constructor(kind: new () => T, length: number) {
    this.kind = kind;
    for (const [name, value] of Object.entries(new kind())) {
      if (typeof value === "number" || typeof value === "boolean") continue;
      throw new TypeError(
        `a record's ${name} must start as a number or a boolean`,
      );
    }
    this.grow(length);
  }

  /** In script this makes an object, and each field costs a call: leave loops to a kernel. */
  at(index: number): T {
    index |= 0;
    if (index < 0 || index >= this.length) {
      throw new RangeError("an index is out of range");
    }
    const handle = Object.create((this.accessors ??= this.makeAccessors()));
    handle.$words = this.words;
    handle.$start = index * idiv(this.words.length, this.length);
    return handle;
  }

  /** @internal Copies an object's fields to a record. It allocates, but keeps none of XS's slots as `at` does in script. */
  set(index: number, record: T): void {
    checkRange("a record's index", index, 0, this.length - 1);
    const names = namesOf(new this.kind());
    const fields = record as Record<string, number>;
    this.words.set(
      names.map((name) => +fields[name]),
      index * names.length,
    );
  }

  /** Adds records with their first values, until there are `length`. `words` is then another array. */
  grow(length: number): void {
    checkRange("the number of records", length, 0, MAX_LENGTH);
    if (length <= this.length) return;
    const first = new this.kind() as Fields;
    const names = namesOf(first);
    const had = this.words;
    this.words = new Int32Array(allocate(length * names.length * 4));
    this.words.set(had);
    this.length = length;
    names.forEach((name, i) => {
      const value = +first[name] | 0;
      if (value) fillField(this.words, had.length + i, names.length, value);
    });
  }

  /** For `for…of`, which in a kernel allocates nothing. */
  [Symbol.iterator](): Iterator<T> {
    let i = 0;
    return {
      next: () =>
        i < this.length
          ? { value: this.at(i++) }
          : { done: true, value: undefined },
    };
  }

  /** It has a getter and a setter for each field, over the class's own methods. */
  private makeAccessors(): object {
    const first = new this.kind() as Fields;
    const prototype = Object.create(this.kind.prototype);
    namesOf(first).forEach((name, i) => {
      const isBoolean = typeof first[name] === "boolean";
      Object.defineProperty(prototype, name, {
        get(this: Handle) {
          const word = this.$words[this.$start + i];
          return isBoolean ? word !== 0 : word;
        },
        set(this: Handle, value: number) {
          this.$words[this.$start + i] = value;
        },
      });
    });
    return prototype;
  }
}

/** A record's fields, in the order of their words. */
function namesOf(record: object): string[] {
  return Object.keys(record).sort();
}

/** @kernel */
function fillField(
  words: Int32Array,
  from: number,
  step: number,
  value: number,
): void {
  for (let at = from; at < words.length; at += step) words[at] = value;
}
