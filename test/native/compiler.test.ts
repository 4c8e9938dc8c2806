import { expect } from "chai";
import { seeded } from "../support/levels.js";
import { inC, useModules } from "./harness.js";
import { ARRAYS, LENGTH, PRELUDE, awkward, randomKernel } from "./programs.js";

const FIRST_SEED = Number(process.env.SEED ?? 1);
const PROGRAMS = 40;
const CALLS = 12;

function randomState(random) {
  const number = () => awkward(random);
  const inner = () => ({ depth: number(), isOn: random() < 0.5 });
  const shared = inner();
  return {
    total: number(),
    int: number(),
    inner: shared,
    twin: random() < 0.5 ? shared : inner(),
    items: [0, 1].map(() => ({ weight: number(), isHeavy: random() < 0.5 })),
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
const plain = (value) =>
  JSON.stringify(value, (_, each) =>
    ArrayBuffer.isView(each) ? [...each] : each,
  );

describe("translated kernels", function () {
  this.timeout(300_000);
  const write = useModules();

  for (const traps of [true, false]) {
    it(`give Node's results for random programs, built as for ${traps ? "tests" : "a device"}`, async () => {
      const first = FIRST_SEED + (traps ? 0 : PROGRAMS);
      const seeds = Array.from({ length: PROGRAMS }, (_, i) => first + i);
      const file = write(PRELUDE + seeds.map(randomKernel).join("\n"));
      const random = seeded(first);
      const calls = seeds.flatMap((seed) =>
        Array.from({ length: CALLS }, () => [
          `run${seed}`,
          randomState(random),
          awkward(random),
          awkward(random),
        ]),
      );
      const outcomes = (await inC(file, { traps }))(calls);
      const script = await import(file);
      calls.forEach(([name, ...values], i) => {
        const result = script[name](...values);
        expect(plain(outcomes[i]), name).to.equal(plain({ result, values }));
      });
    });
  }

  describe("that go wrong", () => {
    const SOURCE = `import { idiv, imuldiv } from "../../src/numbers/integer.js";
      /** @kernel */ export function get(a: Uint16Array, i: number) { return a[i]; }
      /** @kernel */ export function set(a: Int32Array, i: number) { a[i] = 7; }
      /** @kernel */ export function fill(a: Uint8Array, i: number, j: number) { a.fill(7, i, j); }
      /** @kernel */ export function copy(a: Uint8Array, to: number, i: number, j: number) { a.copyWithin(to, i, j); }
      /** @kernel */ export function item(list: { n: number }[], i: number) { const one = list[i]; return one.n; }
      /** @kernel */ export function quotient(a: number, b: number) { return idiv(a, b); }
      /** @kernel */ export function scaled(a: number, b: number) { return imuldiv(a, a, b); }
      /** @kernel */ export function rest(a: number, b: number) { return a % b; }
      /** @kernel */ export function deep(n: number): number { return n > 0 ? deep(n - 1) + 1 : 0; }
      /** @kernel */ export function sum(a: number, b: number) { return a + b; }
      /** @kernel */ export function product(a: number, b: number) { return (a * b) | 0; }
      /** @kernel */ export function shifted(a: number, b: number) { return a >>> b; }
      /** @kernel */ export function negated(a: number) { return -a; }
      /** @kernel */ export function cut(a: number) { a |= 0; return a; }
      /** @kernel @hot */
      export function run(a: Uint8Array, base: number, from: number, to: number, mask: number) {
        for (let i = from; i < to; i++) a[(base + i + (-1 & mask)) | 0] = 1;
        for (let i = from; i < to; i++) a[base - i + (a[0] & mask)] = 1;
      }`;
    let strict;
    let device;
    before(async () => {
      strict = await inC(write(SOURCE), { traps: true });
      device = await inC(write(SOURCE), { traps: false });
    });
    const bytes = () => new Uint8Array(100);
    const [MOST, LEAST] = [0x7fffffff, -0x80000000];

    it("end with an error at a bad index, divisor or depth, and change nothing", () => {
      const calls = [
        ...[-1, 100, MOST, LEAST].flatMap((i) => [
          ["get", new Uint16Array(100), i],
          ["set", new Int32Array(100), i],
          ["item", [{ n: 1 }], i],
          ["copy", bytes().fill(1, 0, 1), i, 0, 1],
        ]),
        ["get", new Uint16Array(0), 0],
        ["fill", bytes(), -1, 5],
        ["fill", bytes(), 0, 101],
        ["copy", bytes(), 0, 50, 101],
        ["quotient", 1, 0],
        ["scaled", 1, 0],
        ["rest", 1, 0],
        ["deep", 16],
      ];
      device(calls).forEach(({ error, values }, i) => {
        expect(error, calls[i][0]).to.match(/^RangeError/);
        expect(values).to.deep.equal(calls[i].slice(1));
      });
      expect(device([["deep", 15]])[0].result).to.equal(15);
    });

    it("keep a run that is checked once inside its array", () => {
      const random = seeded(3);
      const near = () =>
        random() < 0.2 ? awkward(random) : Math.floor(random() * 130) - 15;
      const calls = Array.from({ length: 3000 }, () => {
        const [base, from, mask] = [near(), near() >> 2, near() >> 3];
        return ["run", bytes(), base, from, (from + (near() & 15)) | 0, mask];
      });
      const errors = device(calls).map(({ error }) => !!error);
      const isOutside = ([, , base, from, to, mask]) => {
        const marks = bytes();
        const mark = (at) => !(at >= 0 && at < 100 && (marks[at] = 1));
        const all = Array.from({ length: to - from }, (_, i) => from + i);
        return (
          all.some((i) => mark((base + i + mask) | 0)) ||
          all.some((i) => mark((base - i + (marks[0] & mask)) | 0))
        );
      };
      expect(errors).to.deep.equal(calls.map(isOutside));
      expect(errors.filter(Boolean).length).to.be.within(500, 2500);
    });

    it("trap a result past 32 bits in tests, with its line, and wrap it on a device", () => {
      const calls = [
        ["sum", MOST, 1],
        ["product", 1 << 16, 1 << 15],
        ["shifted", LEAST, 0],
        ["negated", LEAST],
      ];
      strict(calls).forEach(({ error }, i) =>
        expect(error).to.match(
          new RegExp(`leaves 32 bits, at .*module\\d+\\.ts:${11 + i}$`),
        ),
      );
      const results = device(calls).map(({ result }) => result);
      expect(results).to.deep.equal([LEAST, LEAST, LEAST, LEAST]);
    });

    it("refuse a fraction in tests, unless the kernel cuts it", () => {
      const [whole, cut] = strict([
        ["sum", 0.5, 1],
        ["cut", -2.5],
      ]);
      expect(whole.error).to.match(/a is not a 32-bit integer/);
      expect(cut.result).to.equal(-2);
    });
  });
});
