/**
 * A game's own state. It is kept by the names of its fields, so an update may add
 * and remove them.
 *
 * A game may hold on to a part, as in `const { bag } = state`. So each object that
 * the state was declared with has a home, its place then, and is filled in again
 * if it was still there. Any other comes back as a copy, and so a constant that
 * the state has come to refer to is never written over.
 */
import { allocate } from "../../numbers/memory.js";
import { Records } from "../../numbers/records.js";
import type { Stage } from "../stage.js";
import { Tape, differs, keep, recordTape } from "./tape.js";
import {
  Sort,
  keepNumber,
  keepText,
  keepValue,
  sortOf,
  writeInteger,
} from "./values.js";

type Holder = Record<string, unknown>;
type Numbers = Int32Array;

/** Each level of nesting takes some of XS's small stack. */
const MAX_DEPTH = 8;

const RECORDS_FIELDS = Object.freeze(["length", "words"]);

export class GameState {
  private readonly stage: Stage;
  private readonly root: Holder;
  /** The sort that each of the root's fields started as. */
  private readonly sorts: Uint8Array;
  /** The names of those fields, as JSON, which takes less of XS's heap than a list. */
  private readonly declared: string;
  /** Three items for each home: the object that it is in, its name there, and its own object. */
  private readonly homes: unknown[] = [];
  /** The tape of the state as it was declared. */
  private readonly first: Int32Array;

  /** Throws a TypeError if something in it cannot be kept. */
  constructor(stage: Stage, root: object) {
    this.stage = stage;
    this.root = root as Holder;
    const names = Object.keys(root);
    this.declared = JSON.stringify(names);
    this.sorts = Uint8Array.from(names, (name) =>
      sortOf(this.root[name], stage),
    );
    this.findHomes(this.root, 0);
    const first = recordTape((tape) => this.write(tape));
    this.first = new Int32Array(allocate(first.byteLength));
    this.first.set(first);
  }

  get names(): string[] {
    return JSON.parse(this.declared);
  }

  write(tape: Tape): void {
    const { root, names } = this;
    const now = Object.keys(root);
    for (let i = 0; i < now.length; i++) {
      if (now[i] !== names[i] && !names.includes(now[i]))
        throw unkept(now[i], "it was not declared");
    }
    keep(tape, names.length, 0);
    for (let i = 0; i < names.length; i++) {
      keepText(tape, names[i]);
      keep(tape, this.sorts[i], Sort.Number);
      this.writeField(tape, root, names[i], 0);
    }
  }

  /** Gives every field the value that it was declared with. */
  reset(): void {
    new Reader(this, this.first, this.stage, false, true).readRoot();
  }

  /**
   * A field that the tape lacks, or has as another sort, gets its first value.
   * `hasLevel` is whether the level that the state's actors were in is there.
   */
  read(words: Int32Array, hasLevel: boolean): void {
    this.reset();
    new Reader(this, words, this.stage, hasLevel, false).readRoot();
  }

  /** The fields on a tape that `read` would leave out. */
  lostFrom(words: Int32Array): string[] {
    if (words.length === 0) return [];
    return new Reader(this, words, this.stage, false, false).readRoot(true);
  }

  /** The root, if it takes some sort in the field that is at a place in `names`. */
  holderOf(place: number, sort: Sort): Holder | undefined {
    const declared = this.sorts[place];
    const isOpen = (one: Sort) => one === Sort.Undefined || one === Sort.Null;
    const fits = declared === sort || isOpen(declared) || isOpen(sort);
    return declared !== undefined && fits ? this.root : undefined;
  }

  homeIn(holder: object, name: string | number): object | undefined {
    const { homes } = this;
    for (let at = 0; (at = homes.indexOf(holder, at)) >= 0; at++)
      if (at % 3 === 0 && homes[at + 1] === name)
        return homes[at + 2] as object;
    return undefined;
  }

  private findHomes(holder: Holder, depth: number): void {
    for (const name of namesIn(holder)) {
      const value = holder[name] as Holder;
      const sort = sortOf(value, this.stage);
      if (sort < Sort.List) continue;
      checkHolder(name, value, depth);
      this.homes.push(holder, name, value);
      if (sort !== Sort.Numbers && !Object.isFrozen(value))
        this.findHomes(value, depth + 1);
    }
  }

  private writeField(
    tape: Tape,
    holder: Holder,
    name: string | number,
    depth: number,
  ): void {
    const value = holder[name] as Holder;
    if (typeof value === "number" && value === (value | 0))
      return writeInteger(tape, value);
    const sort = keep(tape, sortOf(value, this.stage), Sort.Number);
    if (sort < Sort.List) return void keepValue(tape, this.stage, sort, value);
    const home = this.homeIn(holder, name);
    if (value !== home) checkHolder(name, value, depth);
    differs(tape, value !== home);
    if (differs(tape, value === home && isConstant(value, sort))) return;
    if (sort === Sort.Numbers) return writeNumbers(tape, value as never);
    if (sort === Sort.Fields && differs(tape, !isPlain(value))) {
      if (value.constructor !== home?.constructor)
        throw unkept(name, "it would come back without its class");
    }
    const names = sort === Sort.Fields ? namesIn(value) : undefined;
    const length = keep(tape, (names ?? value).length as number, 0);
    for (let i = 0; i < length; i++) {
      if (names) keepText(tape, names[i] as string);
      this.writeField(tape, value, names ? names[i] : i, depth + 1);
    }
  }
}

class Reader {
  private readonly state: GameState;
  private readonly tape: Tape;
  private readonly stage: Stage;
  private readonly hasLevel: boolean;
  /** Whether it takes away the fields that a game has added to an object. */
  private readonly empties: boolean;

  constructor(
    state: GameState,
    words: Int32Array,
    stage: Stage,
    hasLevel: boolean,
    empties: boolean,
  ) {
    this.state = state;
    this.tape = new Tape(words, true);
    this.stage = stage;
    this.hasLevel = hasLevel;
    this.empties = empties;
  }

  /** Returns the names of the fields that the state has no place for. A trial changes nothing. */
  readRoot(isTrial = false): string[] {
    const { tape } = this;
    const { names } = this.state;
    const lost: string[] = [];
    for (let left = keep(tape, 0, 0); left > 0; left--) {
      const name = keepText(tape, "");
      const root = this.state.holderOf(
        names.indexOf(name),
        keep(tape, 0, Sort.Number),
      );
      if (!root) lost.push(name);
      this.readField(root && !isTrial ? root : {}, name);
    }
    return lost;
  }

  private readField(holder: Holder, name: string | number): void {
    const { tape, stage } = this;
    const sort = keep(tape, 0, Sort.Number);
    if (sort < Sort.List) {
      holder[name] = keepValue(tape, stage, sort, undefined, this.hasLevel);
      return;
    }
    const home = this.state.homeIn(holder, name) as Holder | undefined;
    const isAway = differs(tape, false);
    if (differs(tape, false)) return void (holder[name] = home);
    const fits =
      !isAway &&
      home &&
      sortOf(home, stage) === sort &&
      !isConstant(home, sort);
    const own = fits ? home : undefined;
    if (sort === Sort.Numbers) {
      holder[name] = readNumbers(tape, own as never);
    } else if (sort === Sort.List) {
      const list = (holder[name] = own ?? []) as unknown[];
      const length = (list.length = keep(tape, 0, 0));
      for (let i = 0; i < length; i++) this.readField(list as never, i);
    } else {
      const hasClass = differs(tape, false) && home;
      const fields = (holder[name] =
        own ?? (hasClass ? Object.create(Object.getPrototypeOf(home)) : {}));
      if (this.empties && isPlain(fields))
        for (const each of Object.keys(fields)) delete fields[each];
      for (let left = keep(tape, 0, 0); left > 0; left--)
        this.readField(fields, keepText(tape, ""));
    }
  }
}

function writeNumbers(tape: Tape, numbers: Numbers): void {
  keepText(tape, numbers[Symbol.toStringTag]);
  keep(tape, numbers.length, 0);
  for (let i = 0; i < numbers.length; i++) keepNumber(tape, numbers[i], 0);
}

/** If an update has changed the length of its `own` array, that takes as many as fit. */
function readNumbers(tape: Tape, own: Numbers | undefined): Numbers {
  const name = keepText(tape, "") as "Int32Array";
  const length = keep(tape, 0, 0);
  const numbers = own ?? new globalThis[name](length);
  for (let i = 0; i < length; i++) numbers[i] = keepNumber(tape, 0, 0);
  return numbers;
}

function namesIn(holder: object): readonly (string | number)[] {
  if (Array.isArray(holder)) return Array.from(holder.keys());
  return holder instanceof Records ? RECORDS_FIELDS : Object.keys(holder);
}

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

function isConstant(value: object, sort: Sort): boolean {
  return sort !== Sort.Numbers && Object.isFrozen(value);
}

/** A function, a `Map` or a `Date` has no fields that say what it holds. */
function checkHolder(
  name: string | number,
  value: unknown,
  depth: number,
): void {
  if (depth >= MAX_DEPTH)
    throw unkept(name, `it is over ${MAX_DEPTH} objects deep, or in itself`);
  const type = Object.prototype.toString.call(value).slice(8, -1);
  if (type === "Object" || /* typed arrays too */ type.endsWith("Array"))
    return;
  throw unkept(name, `it is a ${type}; use an array or a plain object`);
}

function unkept(name: string | number, cause: string): TypeError {
  return new TypeError(`the state's "${name}" cannot be kept: ${cause}`);
}
