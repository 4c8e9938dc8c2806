import { expect } from "chai";
import { asScript, inC, useModules } from "./harness.js";

/** What each shows, its source, and calls of it: a kernel, its arguments, and its result or error. */
const CASES = [
  [
    "with C's words, or any letters, in their names",
    `class Door { switch = 1; default = 2; break() { return this.switch + this.default } }
    /** @kernel */ export function words(door: Door) {
      for (let i = 0; i < 2; i++) door.switch += new Door().break()
      const WCHAR_MAX = 0, INT_FAST8_MAX = 0, SIZE_WIDTH = 0
      const nullptr = { case: door.switch + WCHAR_MAX + INT_FAST8_MAX + SIZE_WIDTH }
      return nullptr.case
    }
    /** @kernel */ export function letters(速度: number, 位置: number) { return 速度 - 位置 }`,
    ["words", [{ switch: 1 }], 7],
    ["letters", [5, 3], 2],
  ],
  [
    "with records of its own that hold others, and arrays",
    `class Tip { x = 2; move(by: number) { this.x += by } }
    class Pen { readonly tip = new Tip(); constructor(readonly ink: Int8Array) {} }
    class Hand { constructor(readonly pen: Pen) {} draw() { this.pen.tip.move(this.pen.ink[0]) } }
    /** @kernel */ export function held(ink: Int8Array) {
      const one = new Hand(new Pen(ink)), other = new Pen(ink)
      one.draw(); one.draw()
      return one.pen.tip.x * 10 + other.tip.x
    }`,
    ["held", [Int8Array.of(3)], 82],
  ],
  [
    "with recursion that gives an object, a record or an array",
    `interface Link { n: number; next?: Link }
    function last(link: Link): Link { if (!link.next) return link; return last(link.next) }
    function pair(n: number): { a: number } { if (n === 0) return { a: 4 }; return pair(n - 1) }
    function swap(a: Int8Array, b: Int8Array, n: number): Int8Array { if (n === 0) return a; return swap(b, a, n - 1) }
    /** @kernel */ export function tail(link: Link, a: Int8Array, b: Int8Array) {
      return last(link).n + pair(2).a + swap(a, b, 3)[0]
    }`,
    [
      "tail",
      [{ n: 1, next: { n: 20 } }, Int8Array.of(1), Int8Array.of(100)],
      124,
    ],
  ],
  [
    "with a switch that returns for each member of an enum",
    `enum Kind { Ant, Bee }
    function legsOf(kind: Kind): number { switch (kind) { case Kind.Ant: return 6; case Kind.Bee: return 4 } }
    /** @kernel */ export function legs(kind: Kind) { return legsOf(kind) | 0 }`,
    ["legs", [1], 4],
    ["legs", [2], /ended without a result/],
  ],
  [
    "with a default that is an expression",
    `const CHOSEN = 0, USUAL = 4
    /** @kernel */ export function orUsual(n = CHOSEN || USUAL) { return n }`,
    ["orUsual", [], 4],
    ["orUsual", [9], 9],
  ],
  [
    "with no spaces and no semicolons",
    `/** @kernel */ export function tight(p: { n: number }, a: number) {
      p.n++
      (p as { n: number }).n *= 2
      const old = p.n--
      (p).n += old
      if (a < 0) a++
      else++p.n
      if (a === 0) return-p.n
      return(a+p.n)*2
    }`,
    ["tight", [{ n: 1 }, 0], -8],
    ["tight", [{ n: 1 }, 2], 20],
  ],
  [
    "with tables that script only fills as it loads, or cannot change",
    `const SPEEDS = Object.freeze([1, 2]), SQUARES = new Int32Array(4)
    SQUARES.forEach((_, i) => { SQUARES[i] = i * i })
    SQUARES.subarray(0, 1).fill(7)
    export const speeds = () => SPEEDS
    export default SQUARES
    /** @kernel */ export function looked(i: number) { return SPEEDS[i] + SQUARES[0] + SQUARES[3] }`,
    ["looked", [1], 18],
  ],
  [
    "with constants of a class or an enum that are worked out",
    `const UNIT = Math.round(64)
    class Limits { static readonly TOP = UNIT >> 2 }
    enum Pace { Slow = UNIT >> 4 }
    /** @kernel */ export function limit() { return Limits.TOP + Pace.Slow }`,
    ["limit", [], 20],
  ],
  [
    "with a class that adds fields to another",
    `class Spot { x = 3; y = 4 }
    class Mover extends Spot { speed = 5; move() { this.x += this.speed } }
    function sumOf(spot: Spot) { return spot.x + spot.y }
    /** @kernel */ export function moved() { const mover = new Mover(); mover.move(); return sumOf(mover) * 100 + sumOf(new Spot()) }`,
    ["moved", [], 1207],
  ],
  [
    "with their mark after other code on its line",
    "const FIVE = 5; /** @kernel */ export function five() { return FIVE }",
    ["five", [], 5],
  ],
];

describe("kernels that are written", function () {
  this.timeout(300_000);
  const write = useModules();
  let script;
  let compiled;
  before(async () => {
    const file = write(CASES.map(([, source]) => source).join("\n"));
    script = await asScript(file, "strict");
    compiled = await inC(file, { traps: true });
  });

  for (const [title, , ...calls] of CASES) {
    it(`${title} are the same on Node and in C`, () => {
      const outcomes = compiled(calls.map(([name, given]) => [name, ...given]));
      calls.forEach(([name, given, right], i) => {
        const { result, error } = outcomes[i];
        if (right instanceof RegExp) {
          expect(error, name).to.match(right);
          expect(() => script[name](...given), name).to.throw(right);
        } else {
          expect(error ?? result, name).to.equal(right);
          expect(script[name](...given), name).to.equal(right);
        }
      });
    });
  }
});
