/** Writes random programs in the kernels' subset. Each is a module with one kernel, `run`. */
import { seeded } from "../support/levels.js";

export const ARRAYS = {
  bytes: "Uint8Array",
  small: "Int8Array",
  halves: "Uint16Array",
  shorts: "Int16Array",
  words: "Int32Array",
};
/** Every array has this many elements. */
export const LENGTH = 32;

export const PRELUDE = `
import { clamp, highProduct, idiv, imuldiv } from "../../src/numbers/integer.js";
import type { Records } from "../../src/numbers/records.js";
import { sin } from "../../src/numbers/trig.js";

interface Inner { depth: number; isOn: boolean }
interface Item { weight: number; isHeavy: boolean }
export class Spark {
  life = 3;
  isLit = true;
  get twice() { return this.life << 1; }
  burn(by = 1) { return (this.life ^= by); }
}
export interface State {
  leader: Item;
  sparks: Records<Spark>;
  total: number;
  int: number;
  inner: Inner;
  twin: Inner;
  items: readonly Item[];
  ${Object.entries(ARRAYS)
    .map(([name, type]) => `${name}: ${type};`)
    .join("\n  ")}
}
const Mode = Object.freeze({ Off: 0, On: 1, Odd: -7 });
const PRIMES = Object.freeze([2, 3, 5, 7, 11, 13, 17, -19]);
const SQUARES = new Uint16Array(8).map((_, i) => i * i * 1000);
const LEAST = 1 << 31;

function twice<T>(step: (n: number, on: T) => number, on: T, n: number): number {
  return step(step(n, on), on);
}
function bump(n: number, state: State): number {
  state.total = (state.total + n) | 0;
  return state.words[n & 31]++;
}
function pair(a: number, b: number) {
  return { low: Math.min(a, b), high: Math.max(a, b, -5) };
}
function heaviest(items: readonly Item[]): Item | undefined {
  let found: Item | undefined;
  for (const item of items) {
    if (item.isHeavy && (!found || item.weight > found.weight)) found = item;
  }
  return found;
}
function spanOf({ low, high }: { low: number; high: number }) {
  return (high - low) | 0;
}
function weightOf({ weight: own }: Item) {
  return own;
}
function flip(n: number): number {
  return ~n;
}
function fold(state: State, n: number): number {
  if (n <= 0) return state.int;
  state.int ^= n;
  return (fold(state, n - 1) + fold(state, n - 2)) | 0;
}
`;

const EDGES = [0, 1, -1, 2, 31, 32, 33, 255, 65535, 0x7fffffff, -0x80000000];

/** What a random kernel is given. A field may hold a fraction, and one object may be reached by several ways. */
export function randomState(random, sparks) {
  const number = () => awkward(random);
  const any = () => (random() < 0.2 ? number() / 3 : number());
  const inner = () => ({ depth: any(), isOn: random() < 0.5 });
  const item = () => ({ weight: any(), isHeavy: random() < 0.5 });
  const shared = inner();
  const items = [item(), item()];
  return {
    total: any(),
    int: number(),
    inner: shared,
    twin: random() < 0.5 ? shared : inner(),
    items,
    leader: random() < 0.7 ? items[1] : item(),
    sparks,
    ...Object.fromEntries(
      Object.entries(ARRAYS).map(([name, type]) => [
        name,
        // Words are counted up unwrapped, so they stay clear of the top.
        globalThis[type].from({ length: LENGTH }, () => number() >> 1),
      ]),
    ),
  };
}

/** JavaScript has a −0, which no kernel can tell from 0. */
export const plain = (value) =>
  JSON.stringify(value, (name, each) => {
    if (name === "sparks") return [...each.words];
    return ArrayBuffer.isView(each) ? [...each] : each;
  });

/** A number that is often at the edge of some range. */
export function awkward(random) {
  const dice = random();
  if (dice < 0.3) return EDGES[Math.floor(random() * EDGES.length)];
  return (random() * 2 ** 32) >> (dice < 0.7 ? 24 : 0);
}

/**
 * The source of a kernel and its helper. No result leaves 32 bits unwrapped, no
 * index is out of range and no divisor is zero, so both sides must agree.
 */
export function randomKernel(seed) {
  const random = seeded(seed);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const names = Object.keys(ARRAYS);
  // Some are C's own words, or the names of what is outside the function.
  const variables = ["a", "b", "unsigned", "char", "PRIMES_2"];
  let readOnly = [];
  let canCallHelper = false;
  let fresh = 0;

  const array = () => pick(["state.", ""]) + pick(names);
  const place = (depth) =>
    pick([
      () => pick(variables),
      () => pick(variables),
      () => pick(["state.total", "state.int", "state.inner.depth"]),
      () => "state.twin.depth",
      () => pick(["state.leader.weight", "local.low", "spark.life"]),
      () => `state.items[${number(depth - 1)} & 1].weight`,
      () => `state.sparks.at(${number(depth - 1)} & 3).life`,
      () => `${array()}[${number(depth - 1)} & 31]`,
    ])();

  function number(depth) {
    if (depth <= 0) {
      return pick([
        () => `(${awkward(random)})`,
        () => pick([...variables, ...readOnly]),
        () => pick([...variables, ...readOnly]),
        () => pick(["Mode.Odd", "LEAST", "state.total", "words.length"]),
      ])();
    }
    const next = () => number(depth - 1);
    const divisor = () => `(${next()} || ${pick([-1, 3])})`;
    return pick([
      () => `((${next()} ${pick(["+", "-"])} ${next()}) | 0)`,
      () => `((${next()} + ${next()} - ${next()}) ^ ${next()})`,
      () => `((${next()} >> 17) * (${next()} >> 17) + (${next()} >> 2))`,
      () => `(${next()} ${pick(["&", "|", "^", "<<", ">>"])} ${next()})`,
      () => `((${next()} >>> ${next()}) | 0)`,
      () => `(${next()} >>> ${1 + below(31)})`,
      () => `((${next()} % ${divisor()}) | 0)`,
      () => `idiv(${next()}, ${divisor()})`,
      () => `imuldiv(${next()}, ${next()}, ${divisor()})`,
      () => `highProduct(${next()}, ${next()})`,
      () => `Math.imul(${next()}, ${next()})`,
      () => `Math.clz32(${next()})`,
      () => `Math.abs(${next()} >> 1)`,
      () => `Math.${pick(["min", "max"])}(${next()}, ${next()})`,
      () => `pair(${next()}, ${next()}).${pick(["low", "high"])}`,
      () =>
        `${pick(["spark", "state.sparks.at(1)"])}.burn(${pick(["", next()])})`,
      () => pick(["spanOf(local)", "step(a)", "weightOf(state.leader)"]),
      () => `({ held: state.sparks.at(${next()} & 3) }).held.life`,
      () => pick(["spark.twice", "state.sparks.at(2).twice"]),
      () => `(${pick(["~", "-"])}${next()} | 0)`,
      () => `(${next()} ${pick(["&&", "||"])} ${next()})`,
      () => `(${test(depth - 1)} ? ${next()} : ${next()})`,
      () => place(depth),
      () => place(depth),
      () => `${pick(["PRIMES", "SQUARES"])}[${next()} & 7]`,
      () => `(${assignment(depth - 1)})`,
      () => `(${assignment(depth - 1)}, ${next()})`,
      () => `state.bytes[${next()} & 31]${pick(["++", "--"])}`,
      () => `(${pick(["++", "--"])}shorts[${next()} & 31])`,
      () => `clamp(${next()}, ${next()}, sin(${next()}))`,
      () => `twice(${pick(["bump", "flip"])}, state, ${next()} >> 1)`,
      () => `fold(state, ${next()} & 3)`,
      () =>
        canCallHelper ? `helper${seed}(state, ${next()}, ${next()})` : next(),
    ])();
  }

  function test(depth) {
    const compare = pick(["<", "<=", ">", ">=", "===", "!=="]);
    return pick([
      () => `((${number(depth)} | 0) ${compare} ${number(depth)})`,
      () => `!${number(depth)}`,
      () =>
        pick(["state.inner.isOn", "spark.isLit", "state.sparks.at(0).isLit"]),
      () =>
        `(heaviest(state.items) === ${pick(["undefined", "state.leader"])})`,
      () =>
        depth > 0
          ? `(${test(depth - 1)} ${pick(["&&", "||"])} ${test(depth - 1)})`
          : "state.twin.isOn",
    ])();
  }

  function assignment(depth) {
    return pick([
      () =>
        `${place(depth)} ${pick(["=", "=", "&=", "|=", "^=", "<<=", ">>="])} ${number(depth)}`,
      () =>
        `halves[${number(depth)} & 31] ${pick(["+=", "-=", "*="])} ${number(depth)} >> 20`,
    ])();
  }

  function withNames(added, write) {
    const before = readOnly;
    readOnly = [...readOnly, ...added];
    const text = write();
    readOnly = before;
    return text;
  }

  /** A loop of the form that is checked once. Some indexes can be out of range, but are not reached. */
  function run() {
    const i = `i${fresh++}`;
    const index = () =>
      pick([
        `${i} + ${below(8)}`,
        `31 - ${i}`,
        `base + (a & 7)`,
        `base + (b >>> 29) + (${i} & 3)`,
        `((a & 3) << 2) | (b >>> 30)`,
        `base + 8 - (a & 7)`,
      ]);
    const body = withNames([i], () => [
      `${pick(names)}[${index()}] ${pick(["=", "^="])} ${pick(names)}[${index()}] ^ ${number(1)};`,
      `a = (a + ${pick(names)}[${index()}]) | 0;`,
      below(2) ? `const far = ${i} + ${pick([-9, 9, 20])};` : "const far = 0;",
      `if (far >= 0 && far < 32) b ^= ${pick(names)}[far];`,
    ]);
    return `{ const base = ${number(1)} & 15;
      for (let ${i} = ${number(1)} & 7; ${i} < base + 8; ${i}++) {\n${body.join("\n")}\n} }`;
  }

  function statement(depth, inLoop) {
    const block = (loops = inLoop) =>
      `{\n${Array.from({ length: 1 + below(3) }, () => statement(depth - 1, loops)).join("\n")}\n}`;
    const simple = [
      () => `${assignment(2)};`,
      () => `${assignment(3)};`,
      () =>
        `${pick(["state.inner.isOn", "state.items[0].isHeavy", "state.sparks.at(0).isLit"])} = ${test(1)};`,
      () =>
        `${array()}.fill(${[number(1), `${number(1)} >> 25`, `${number(1)} >> 25`].slice(0, 1 + below(3))});`,
      () =>
        `${array()}.copyWithin(${number(1)} >> 25, ${number(1)} >> 26, ${number(1)} >> 25);`,
      () => `if (${test(1)} && ${test(1)} && a === 1) return ${number(1)};`,
      () =>
        inLoop ? `if (${test(1)}) ${pick(["break", "continue"])};` : "b ^= a;",
    ];
    if (depth <= 0) return pick(simple)();
    const i = `i${fresh++}`;
    return pick([
      ...simple,
      run,
      run,
      () => `if (${test(2)}) ${block()} else ${block()}`,
      () =>
        `for (let ${i} = ${number(1)} & 7; ${i} > 0; ${i} -= 2) ${withNames([i], () => block(true))}`,
      () => `{ let ${i} = 3; while (${i}-- > 0) ${block(true)} }`,
      () => `{ let ${i} = 0; do ${block(true)} while (++${i} < 2); }`,
      () =>
        `switch (${number(1)} & 3) { case Mode.On: ${block()} case 2: ${block()} break; default: ${block()} }`,
      () =>
        `{ const { total: ${i} } = state; ${withNames([i], () => block())} }`,
      () => `for (const ${i} of PRIMES) ${withNames([i], () => block(true))}`,
      () =>
        `for (const { weight: ${i} } of state.items) ${withNames([i], () => block(true))}`,
      () => `for (const each of state.sparks) each.life ^= ${number(1)};`,
      () =>
        `{ const item = state.items[${number(1)} & 1]; if (item.isHeavy) a ^= item.weight; }`,
    ])();
  }

  const body = (count) => `{
    const { ${names.join(", ")} } = state;
    let unsigned = a ^ b, char = 0, PRIMES_2 = 5;
    const step = flip, local = { low: a, high: b }, spark = new Spark();
    ${Array.from({ length: count }, () => statement(2, false)).join("\n")}
    return ${number(2)} ^ a ^ b ^ unsigned ^ char ^ PRIMES_2;
  }`;
  const signature = "(state: State, a: number, b: number): number";
  const helper = `function helper${seed}${signature} ${body(1)}`;
  canCallHelper = true;
  return `${helper}\n/** @kernel @hot */\nexport function run${seed}${signature} ${body(5)}\n`;
}
