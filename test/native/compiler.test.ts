import { expect } from "chai";
import { seeded } from "../support/levels.js";
import { Records } from "../../src/index.js";
import { asScript, inC, useModules } from "./harness.js";
import {
  PRELUDE,
  awkward,
  plain,
  randomKernel,
  randomState,
} from "./programs.js";

const FIRST_SEED = Number(process.env.SEED ?? 1);
const PROGRAMS = 40;
const CALLS = 12;

describe("translated kernels", function () {
  this.timeout(300_000);
  const write = useModules();

  for (const traps of [true, false]) {
    it(`give Node's results for random programs, built as for ${traps ? "tests" : "a device"}`, async () => {
      const first = FIRST_SEED + (traps ? 0 : PROGRAMS);
      const seeds = Array.from({ length: PROGRAMS }, (_, i) => first + i);
      const file = write(PRELUDE + seeds.map(randomKernel).join("\n"));
      const random = seeded(first);
      const script = await asScript(file, traps ? "strict" : "wrapping");
      const sparks = () => {
        const records = new Records(script.Spark, 4);
        // Neither a class nor a SharedArrayBuffer can be sent to another process.
        Object.defineProperty(records, "kind", { enumerable: false });
        return Object.assign(records, { words: records.words.slice() });
      };
      const calls = seeds.flatMap((seed) =>
        Array.from({ length: CALLS }, () => [
          `run${seed}`,
          randomState(random, sparks()),
          awkward(random),
          awkward(random) / (random() < 0.2 ? 3 : 1),
        ]),
      );
      const outcomes = (await inC(file, { traps }))(calls);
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
      /** @kernel */ export function bump(a: Uint8Array, i: number) { a[i]++; }
      /** @kernel */ export function size(a: number) { return Math.abs(a); }
      /** @kernel */ export function item(list: { n: number }[], i: number) { const one = list[i]; return one.n; }
      /** @kernel */ export function quotient(a: number, b: number) { return idiv(a, b); }
      /** @kernel */ export function scaled(a: number, b: number) { return imuldiv(a, a, b); }
      /** @kernel */ export function rest(a: number, b: number) { return a % b; }
      /** @kernel */ export function deep(n: number): number { return n > 0 ? deep(n - 1) + 1 : 0; }
      /** @kernel */ export function sum(a: number, b: number) { return a + b; }
      /** @kernel */ export function product(a: number, b: number) { return (a * b) | 0; }
      /** @kernel */ export function shifted(a: number, b: number) { return a >>> b; }
      /** @kernel */ export function negated(a: number) { return -a; }
      /** @kernel */ export function cut(a: number) { return a; }
      /** @kernel @hot */
      export function run(a: Uint8Array, base: number, from: number, to: number, mask: number) {
        for (let i = from; i < to; i++) a[(base + i + (-1 & mask)) | 0] = 1;
        for (let i = from; i < to; i++) a[base - i + (a[0] & mask)] = 1;
      }`;
    let strict;
    let device;
    let inTests;
    let inPlay;
    before(async () => {
      inTests = await asScript(write(SOURCE), "strict");
      inPlay = await asScript(write(SOURCE), "wrapping");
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
          ["bump", bytes(), i],
        ]),
        ["get", new Uint16Array(0), 0],
        ["quotient", 1, 0],
        ["scaled", 1, 0],
        ["rest", 1, 0],
        ["deep", 16],
      ];
      device(calls).forEach(({ error, values }, i) => {
        expect(error, calls[i][0]).to.match(/^RangeError/);
        const [name, ...given] = calls[i];
        expect(values).to.deep.equal(given);
        for (const script of [inTests, inPlay]) {
          expect(() => script[name](...given), name).to.throw(RangeError);
        }
      });
      expect(device([["deep", 15]])[0].result).to.equal(15);
      expect(inTests.deep(15)).to.equal(15);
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
      for (const [name, ...given] of [...calls, ["size", LEAST]]) {
        expect(() => inTests[name](...given)).to.throw(/leaves 32 bits/);
        expect(inPlay[name](...given), name).to.equal(LEAST);
      }
    });

    it("cut what they are given to whole numbers", () => {
      const given = [-2.5, NaN, "7", undefined, 2 ** 32 + 3, true];
      const whole = [-2, 0, 7, 0, 3, 1];
      const outcomes = strict(given.map((each) => ["cut", each]));
      expect(outcomes.map(({ result }) => result)).to.eql(whole);
      expect(given.map((each) => inTests.cut(each))).to.eql(whole);
    });
  });
});
