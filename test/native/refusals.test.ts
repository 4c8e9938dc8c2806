import { expect } from "chai";
import { translate } from "../../tools/building/kernels/translate.js";
import { useModules } from "./harness.js";

const PRELUDE = `
  import { type Band, type Random, type Records, type View, type World } from "pococaster";
  class Shape { area() { return 0; } } class Square extends Shape { area() { return 1; } }
  class Dot { x = 0 } const LATER = new Int32Array(4); export function change() { LATER[0] = 1; }
  function clear(all: Int32Array) { all[0] = 0; } function same(one: { n: number }) { return one; }
  class Thing { n = 1; name = ""; maybe?: number; inner = { n: 1 }; data = new Int32Array(1); get twice() { return 2; } grow() {} }
  class Other { n = 1 } class Larger extends Other { n = 2 } class Built extends Other { constructor() { super(); } }
  let changing = 1;
  const TABLE = new Int32Array(4), POINT = Object.freeze({ x: 1 });
  const THAWED = [1, 2], HALF = 0.5, FRACTIONS = Object.freeze([1, 0.5]);
  function plain(n: number) { return n; }
  function withRest(...all: number[]) { return all.length; }
  function withPattern([n]: Int32Array) { return n; }
  function* generator() {}
  async function later() {}`.replaceAll("\n", " ");

/** Each statement, and a part of the message that refuses it. */
const STATEMENTS = [
  ["n = n / 2;", "`/`. Write idiv"],
  ["n /= 2;", "`/=`. Write idiv"],
  ["n = n ** 2;", "`**`"],
  ["if (n == 1) return;", "`==`. Write ==="],
  ["n = thing.n ?? 1;", "`??`"],
  ["n ||= 1;", "`||=`"],
  ["if ((n > 0 && n) === 0) return;", "a number or a boolean"],
  ["n = +n;", "`+n`"],
  ["n = 0.5;", "not a 32-bit integer"],
  ["n = 0x80000000;", "Write -2147483648"],
  ["if ((n >>> 0) < 5) return;", "can leave 32 bits"],
  ["n = (Math.imul(40, 0x45d9f3b) >>> 0) % 10;", "can leave 32 bits"],
  ["n >>>= 0;", "can leave 32 bits"],
  ["n = NaN;", "`NaN`"],
  ["const none = null;", "`null`. Write undefined"],
  ['const text = "a";', '`"a"`'],
  ["const text = `${n}`;", "${n}"],
  ["const big = 1n;", "`1n`"],
  ["const list = [1, 2];", "`[1, 2]`"],
  ["const record = { ...thing };", "`...thing`"],
  ["const made = new Int32Array(4);", "`new Int32Array(4)`. Make it in script"],
  ["const made = new Thing();", "type string"],
  ["const made = new Square();", "extends a class"],
  ["const made = new Larger();", "extends a class"],
  ["const made = new Built();", "extends a class"],
  ["const closure = () => n;", "`() => n`"],
  ["function inner() {}", "`function inner"],
  ["class Inner {}", "`class Inner"],
  ["var old = 1;", "`var old"],
  ["throw n;", "`throw n;`"],
  [`throw new Error("${"long ".repeat(30)}");`, "Shorten it"],
  ["try {} finally {}", "`try"],
  ["for (const each of thing) n++;", "loop over `thing`"],
  ["for (const key in thing) n++;", "`for (const key in"],
  ["outer: for (;;) break outer;", "`outer:"],
  ["const [first] = data;", "`[first]`"],
  ["const { n: m = 1 } = thing;", "`n: m = 1`"],
  ["const { ...rest } = thing;", "`...rest`"],
  ["const kind = typeof n;", "`typeof n`"],
  ["const is = thing instanceof Other;", "`instanceof`"],
  ["delete thing.maybe;", "`delete"],
  ["n = this.n;", "`this`"],
  ["n = thing?.n;", "`thing?.n`"],
  ['n = thing["n"];', '`thing["n"]`'],
  ["n = Math.sqrt(n);", "Write isqrt"],
  ["n = Math.random();", "Pass in a Random"],
  ["n = parseInt(n);", "`parseInt`"],
  ["data.set(data);", "call `data.set`"],
  ["list.push(thing);", "call `list.push`"],
  ["n = data.byteLength;", ".byteLength"],
  ["n = shape.area();", "differs from one class to another"],
  ["const grow = thing.grow;", "part the method"],
  ["n = thing.name.length;", "type string"],
  ["n = thing.maybe;", "type number | undefined"],
  ["thing.data = data;", "assign to `thing.data`"],
  ["thing.inner = thing.inner;", "assign to `thing.inner`"],
  ["n = thing + 1;", "as a number or a boolean"],
  ["const either = thing || other;", "as a value of"],
  ["const either = n ? thing : data;", "mix an Int32Array with an object"],
  ["const either = n ? plain : plain;", "keep a function"],
  ["let kept = plain;", "keep a function"],
  ["let last = { n }; last = { n };", "a record that a kernel made"],
  ["if (dots.at(0) === dots.at(1)) return;", "Keep the record's index"],
  ["n = changing;", "not a constant"],
  ["TABLE[0] = 1;", "module's table"],
  ["data = TABLE;", "module's table"],
  ["const whole = POINT;", "a module's object"],
  ["plain(...data);", "`...data`"],
  ["plain(clear(data));", "which gives nothing"],
  ["plain();", "leave out n"],
  ["list[0] = thing;", "replace an item"],
  ["view.cast(world, view);", "the engine's cast"],
  ["switch (n) { case n + 1: }", "a case that"],
  ["switch (n) { case 1: const m = 1; }", "without braces"],
];

/** These are refused in the function that they call, on the module's first line. */
const CALLS = [
  ["withRest(n);", "`...all"],
  ["withPattern(data);", "`[n]"],
  ["generator();", "`function* generator"],
  ["later();", "`async function"],
  ["clear(TABLE);", "module's table"],
  ["same({ n });", "a record that another function made"],
];

/** These are refused only once the rest has been translated. */
const LATE = [
  ["n = THAWED[0];", "not frozen"],
  ["n = HALF;", "0.5 is not"],
  ["n = FRACTIONS[0];", "0.5 is not"],
  ["n = LATER[0];", "may change"],
];

const SIGNATURES = [
  ["(text: string) {}", "type string"],
  ["(data: Float32Array) {}", "type Float32Array"],
  ["(data: Uint32Array) {}", "type Uint32Array"],
  ["(data: number[]) {}", "type number[]. Use an Int8Array"],
  ["(all: Map<number, number>) {}", "type Map"],
  ["(visit: () => void) {}", "type () => void"],
  ["(all: Records<Shape>) { all.at(0); }", "has no fields"],
  ["(anything: any) {}", "type any"],
  ["(n?: number) {}", "undefined"],
  ["(data: Int32Array) { return data; }", "to script"],
  ["(n: number) { return { n }; }", "to script"],
  ["(band: Band, data: Int32Array) { data[0]++; }", "if it is a painter"],
  ["(band: Band, random: Random) { random.below(3); }", "if it is a painter"],
];

const MARKS = [
  ["// @kernel\nfunction a() {}", "marks no kernel"],
  ["/* @kernel */ function a() {}", "marks no kernel"],
  ["/** @Kernel */ function a() {}", "marks no kernel"],
  ["/** @kernel */ class A {}", "marks no kernel"],
  [
    "function a() { /** @kernel */ function b() {} }",
    "inside another function",
  ],
  ["const a = { /** @kernel */ b() {} };", "or an object"],
];

const kernel = (text, i) =>
  `/** @kernel */ export function kernel${i}${text}\n`;
const holding = ([statement], i = 0) =>
  kernel(
    `(n: number, data: Int32Array, thing: Thing, other: Other, list: Thing[], shape: Shape, dots: Records<Dot>, view: View, world: World) { ${statement} }`,
    i,
  );

describe("the translator", () => {
  const write = useModules();

  async function refusalsOf(kernels) {
    const file = write(`${PRELUDE}\n${kernels.join("")}`);
    const error = await translate([file], "Game").then(
      () => expect.fail("it was translated"),
      (thrown) => thrown,
    );
    return error.message.split("\n");
  }

  function check(refusals, cases, lineOf) {
    cases.forEach(([source, words], i) => {
      expect(refusals[i], source)
        .to.match(new RegExp(`module\\d+\\.ts:${lineOf(i)}:\\d+: a kernel can`))
        .and.include(words);
    });
    expect(refusals).to.have.length(cases.length);
  }

  it("refuses each construct outside the subset, with its line", async () => {
    check(await refusalsOf(STATEMENTS.map(holding)), STATEMENTS, (i) => i + 2);
  });

  it("refuses what a kernel calls, at that function's line", async () => {
    check(await refusalsOf(CALLS.map(holding)), CALLS, () => 1);
  });

  it("refuses what cannot cross from script", async () => {
    const kernels = SIGNATURES.map(([text], i) => kernel(text, i));
    check(await refusalsOf(kernels), SIGNATURES, (i) => i + 2);
  });

  it("refuses a mark that would be ignored", async () => {
    for (const [text, words] of MARKS) {
      const [refusal] = await refusalsOf([text]);
      expect(refusal, text)
        .to.match(/module\d+\.ts:2:\d+: /)
        .and.include(words);
    }
  });

  it("refuses a constant that could change, or is no integer", async () => {
    for (const each of LATE) {
      check(await refusalsOf([holding(each)]), [each], () => 2);
    }
  });

  it("refuses two cases with one number", async () => {
    const [refusal] = await refusalsOf([
      holding(["switch (n) { case POINT.x: return; case 1: n++; }"]),
    ]);
    expect(refusal).to.match(/ts:2:\d+: .* a second case for 1/);
  });

  it("refuses a field that has no word in a Records, or another", async () => {
    const names = ["#id", '"z"'];
    const refusals = await refusalsOf(
      names.map(
        (name, i) =>
          `class Odd${i} { ${name} = 1; x = 0 } ${kernel(`(all: Records<Odd${i}>) { all.at(0).x++; }`, i)}`,
      ),
    );
    check(
      refusals,
      names.map((name) => [name, `the field ${name} in`]),
      (i) => i + 2,
    );
  });

  it("refuses to call a method or a closure that script replaces", async () => {
    for (const member of ["hit = () => 1", "hit() { return 1; }"]) {
      const [refusal] = await refusalsOf([
        `class Gun { ${member} } ${kernel("(gun: Gun) { return gun.hit(); }", 0)}`,
        "export function upgrade(gun: Gun) { gun.hit = () => 2; }",
      ]);
      expect(refusal, member).to.match(/ts:3:\d+: .* this line replaces/);
    }
  });

  it("refuses a table that script could change by another name, or later", async () => {
    const ways = [
      (name) => `export const part = ${name}.subarray(1);`,
      (name) =>
        `const hold = (all: Int32Array) => ({ all }); export const held = hold(${name});`,
      (name) =>
        `const keep = (run: () => void) => run; export default keep(() => { ${name}[0] = 1; });`,
      (name) => `export class Late { n = ${name}[0]++; }`,
    ];
    const refusals = await refusalsOf(
      ways.map(
        (way, i) =>
          `const T${i} = new Int32Array(2); ${way(`T${i}`)} ${kernel(`() { return T${i}[0]; }`, i)}`,
      ),
    );
    check(
      refusals,
      ways.map((way) => [way("T"), "may change"]),
      (i) => i + 2,
    );
  });

  it("keeps the source's names and lines", async () => {
    const { source } = await translate(
      [
        write(`const WIDTH = 3;
        /** @kernel */
        export function area(height: number) {
          return WIDTH * height;
        }`),
      ],
      "Game",
    );
    expect(source).to.match(
      /#line 3 ".*\.ts"\n.* area\(int32_t height\) \{\n#line 4\n +return pcMul\(WIDTH, height\);/,
    );
  });
});
