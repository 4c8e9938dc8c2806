/** The copies of kinds' `data` that a stage's actors and things have. They are made as a level loads and used again, so that no tick allocates one. */
import { max } from "../numbers/integer.js";
import { NO_WORDS, allocate } from "../numbers/memory.js";

type Fields = Record<string, unknown>;

/** Each copy has two words in `uses`: its shape's number, and who has it. */
const USE_WORDS = 2;
const NOBODY = 0;

/**
 * Kinds whose `data` has the same fields are of one shape, and share their copies.
 * An owner is an actor's slot, or the negative of a thing's number.
 */
export class Copies {
  /** The kinds that have `data` are numbered from 0. By kind, its type and that data. */
  private readonly types: readonly number[];
  private readonly firsts: readonly object[];
  /** By kind, its shape. That is the number of the first kind that has the same fields. */
  private readonly shapes: readonly number[];
  /** By kind, the names of its fields. */
  private readonly names: readonly string[][];
  private readonly all: object[] = [];
  private uses = NO_WORDS;

  constructor(types: readonly number[], firsts: readonly object[]) {
    const lists = firsts.map((first) => Object.keys(first));
    const texts = lists.map((names) => JSON.stringify(names));
    this.types = types;
    this.firsts = firsts;
    this.shapes = texts.map((text) => texts.indexOf(text));
    this.names = this.shapes.map((shape) => lists[shape]);
  }

  /** Makes copies until there is one free for each that is `awaited` of a kind, and the most that a shape's kinds want `spare`. */
  reserve(
    awaited: (type: number) => number,
    spare: (type: number) => number,
  ): void {
    const { types, shapes } = this;
    const sums = shapes.map(() => 0);
    const spares = sums.slice();
    for (let kind = 0; kind < types.length; kind++) {
      sums[shapes[kind]] += awaited(types[kind]);
      spares[shapes[kind]] = max(spares[shapes[kind]], spare(types[kind]));
    }
    sums.forEach((sum, shape) => {
      let free = countFree(this.uses, this.all.length, shape);
      for (; free < sum + spares[shape]; free++) this.make(shape);
    });
  }

  /** A fresh copy for one who has none, of the kind that has this `data` or this type. Undefined if there is no such kind. */
  take(owner: number, which: unknown): object | undefined {
    const list = typeof which === "number" ? this.types : this.firsts;
    // On XS, `indexOf` would make doubles.
    let kind = list.length - 1;
    while (kind >= 0 && list[kind] !== which) kind--;
    if (kind < 0) return undefined;
    const first = this.firsts[kind];
    const shape = this.shapes[kind];
    let at = findFree(this.uses, this.all.length, shape);
    if (at < 0) at = this.make(shape);
    this.uses[at * USE_WORDS + 1] = owner;
    const copy = this.all[at] as Fields;
    const names = this.names[kind];
    for (let i = 0; i < names.length; i++)
      copy[names[i]] = (first as Fields)[names[i]];
    return copy;
  }

  /** The copy that somebody has, if any. */
  of(owner: number): object | undefined {
    const at = findOwned(this.uses, owner);
    return at < 0 ? undefined : this.all[at];
  }

  /** The copy keeps its values until it is next taken. */
  release(owner: number): void {
    const at = findOwned(this.uses, owner);
    if (at >= 0) this.uses[at * USE_WORDS + 1] = NOBODY;
  }

  /** Releases those of all actors, with a `sign` of 1; or of all things, with −1. */
  releaseAll(sign: 1 | -1): void {
    releaseAll(this.uses, sign);
  }

  /** The lowest number above `id` of a thing that has a copy; or 0. */
  thingAfter(id: number): number {
    return nextThing(this.uses, id);
  }

  /** A copy is sealed, since a field that one owner added would pass to the next. */
  private make(shape: number): number {
    const { all, uses } = this;
    const at = all.push(Object.seal({ ...this.firsts[shape] })) - 1;
    if (at * USE_WORDS >= uses.length) {
      this.uses = new Int32Array(allocate((at + 16) * 2 * USE_WORDS * 4));
      this.uses.set(uses);
    }
    this.uses[at * USE_WORDS] = shape;
    return at;
  }
}

/** @kernel */
function findOwned(uses: Int32Array, owner: number): number {
  for (let at = 0; at * USE_WORDS < uses.length; at++)
    if (uses[at * USE_WORDS + 1] === owner) return at;
  return -1;
}

/** @kernel */
function nextThing(uses: Int32Array, after: number): number {
  let next = 0;
  for (let at = 1; at < uses.length; at += USE_WORDS) {
    const id = 0 - uses[at];
    if (id > after && (next === 0 || id < next)) next = id;
  }
  return next;
}

function isFree(uses: Int32Array, at: number, shape: number): boolean {
  return uses[at * USE_WORDS] === shape && uses[at * USE_WORDS + 1] === NOBODY;
}

/** @kernel */
function findFree(uses: Int32Array, count: number, shape: number): number {
  for (let at = 0; at < count; at++) if (isFree(uses, at, shape)) return at;
  return -1;
}

/** @kernel */
function countFree(uses: Int32Array, count: number, shape: number): number {
  let free = 0;
  for (let at = 0; at < count; at++) if (isFree(uses, at, shape)) free++;
  return free;
}

/** @kernel */
function releaseAll(uses: Int32Array, sign: number): void {
  for (let at = 1; at < uses.length; at += USE_WORDS)
    if (uses[at] * sign > 0) uses[at] = NOBODY;
}
