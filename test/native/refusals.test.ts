import { expect } from "chai";
import { translate } from "../../tools/kernels/translate.js";
import { useModules } from "./harness.js";

const PRELUDE = `
  class Thing { n = 1; name = ""; maybe?: number; inner = { n: 1 }; data = new Int32Array(1); get twice() { return 2; } grow() {} }
  class Other { n = 1 }
  interface Chain { n: number; next: Chain }
  let changing = 1;
  const TABLE = new Int32Array(4), POINT = Object.freeze({ x: 1 }), arrow = (n: number) => n;
  const THAWED = [1, 2], HALF = 0.5, FRACTIONS = Object.freeze([1, 0.5]);
  function plain(n: number) { return n; }
  function withDefault(n = 1) { return n; }
  function withRest(...all: number[]) { return all.length; }
  function withPattern({ n }: Other) { return n; }
  function* generator() {}
  async function later() {}`.replaceAll("\n", " ");

/** Each statement, and a part of the message that refuses it. */
const STATEMENTS = [
  ["n = n / 2;", "`/`"],
  ["n /= 2;", "`/=`"],
  ["n = n ** 2;", "`**`"],
  ["if (n == 1) return;", "`==`"],
  ["n = thing.n ?? 1;", "`??`"],
  ["n ||= 1;", "`||=`"],
  ["n = +n;", "`+n`"],
  ["n = 0.5;", "not a 32-bit integer"],
  ["n = 0x80000000;", "not a 32-bit integer"],
  ["n = NaN;", "use NaN"],
  ["const none = undefined;", "use undefined"],
  ["const none = null;", "`null`"],
  ['const text = "a";', '`"a"`'],
  ["const text = `${n}`;", "${n}"],
  ["const big = 1n;", "`1n`"],
  ["const list = [1, 2];", "`[1, 2]`"],
  ["const record = { n };", "`{ n }`"],
  ["const made = new Int32Array(4);", "`new Int32Array(4)`"],
  ["const closure = () => n;", "`() => n`"],
  ["function inner() {}", "`function inner"],
  ["class Inner {}", "`class Inner"],
  ["var old = 1;", "`var old"],
  ["throw n;", "`throw n;`"],
  ["try {} finally {}", "`try"],
  ["for (const each of data) n = each;", "`for (const each of"],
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
  ["n = Math.abs(n);", "call Math.abs"],
  ["n = parseInt(n);", "use parseInt"],
  ["data.set(data);", "call data.set"],
  ["data.fill(0);", "all 3 arguments"],
  ["n = data.byteLength;", ".byteLength"],
  ["thing.grow();", "call thing.grow"],
  ["n = thing.twice;", "not a plain field"],
  ["n = thing.name.length;", "type string"],
  ["n = thing.maybe;", "type number | undefined"],
  ["thing.data = data;", "assign to thing.data"],
  ["thing.inner = thing.inner;", "assign to thing.inner"],
  ["if (thing) return;", "as a number or a boolean"],
  ["if (thing === thing) return;", "as a number or a boolean"],
  ["const either = n ? thing : other;", "mix the types"],
  ["const either = n ? plain : plain;", "keep a function"],
  ["const kept = plain;", "keep a function"],
  ["let later: Thing;", "without its value"],
  ["n = changing;", "not a constant"],
  ["TABLE[0] = 1;", "module's table"],
  ["const whole = POINT;", "name one member"],
  ["n = arrow(n);", "type (n: number) => number"],
  ["plain(...data);", "`...data`"],
  ["n = list[0].n;", "const item = list[i]"],
  ["const item = list[0]; item.n = 1;", "assign to item.n"],
  ["const item = list[0]; n = item.data[0];", "from an item"],
  ["const item = list[0]; let kept = item; kept = item;", "keep its index"],
  ["switch (n) { case n + 1: }", "a case that"],
  ["switch (n) { case 1: const m = 1; }", "without braces"],
];

/** These are refused in the function that they call, on the module's first line. */
const CALLS = [
  ["withDefault(n);", "`n = 1`"],
  ["withRest(n);", "`...all"],
  ["withPattern(other);", "`{ n }"],
  ["generator();", "`function* generator"],
  ["later();", "`async function"],
];

/** These are refused only once the rest has been translated. */
const LATE = [
  ["n = THAWED[0];", "not frozen"],
  ["n = HALF;", "0.5, which is not"],
  ["n = FRACTIONS[0];", "0.5, which is not"],
];

const SIGNATURES = [
  ["(text: string) {}", "type string"],
  ["(data: Float32Array) {}", "type Float32Array"],
  ["(data: Uint32Array) {}", "type Uint32Array"],
  ["(data: number[]) {}", "type number[]"],
  ["(all: Map<number, number>) {}", "type Map"],
  ["(visit: () => void) {}", "type () => void"],
  ["(anything: any) {}", "type any"],
  ["(n?: number) {}", "undefined"],
  ["(data: Int32Array) { return data; }", "to script"],
];

const kernel = (text, i) =>
  `/** @kernel */ export function kernel${i}${text}\n`;
const holding = ([statement], i = 0) =>
  kernel(
    `(n: number, data: Int32Array, thing: Thing, other: Other, list: Thing[]) { ${statement} }`,
    i,
  );

describe("the translator", () => {
  const write = useModules();

  async function refusalsOf(kernels) {
    const file = write(`${PRELUDE}\n${kernels.join("")}`);
    const error = await translate([file]).then(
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
    const chain = [["(chain: Chain) { return chain.next.n; }", "its own kind"]];
    check(await refusalsOf([kernel(chain[0][0], 0)]), chain, () => 2);
  });

  it("refuses a constant that could change, or is no integer", async () => {
    for (const each of LATE) {
      check(await refusalsOf([holding(each)]), [each], () => 2);
    }
  });

  it("keeps the source's names and lines", async () => {
    const { source } = await translate([
      write(`const WIDTH = 3;
        /** @kernel */
        export function area(height: number) {
          return WIDTH * height;
        }`),
    ]);
    expect(source).to.match(
      /#line 3 ".*\.ts"\n.* area\(int32_t height\) \{\n#line 4\n +return pcMul\(WIDTH, height\);/,
    );
  });
});
