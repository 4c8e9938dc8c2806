import { expect } from "chai";
import { asScript, inC, useModules } from "./harness.js";

/** What each shows, its source, and calls of it: a kernel, its arguments, and its result or error. */
const CASES = [
  [
    "with C's words, or any letters, in their names",
    `class Door { switch = 1; default = 2; break() { return this.switch + this.default } }
    /** @kernel */ export function words(door: Door) {
      for (let i = 0; i < 2; i++) door.switch += new Door().break()
      const nullptr = { case: door.switch }
      return nullptr.case
    }
    /** @kernel */ export function letters(速度: number, 位置: number) { return 速度 - 位置 }`,
    ["words", [{ switch: 1 }], 7],
    ["letters", [5, 3], 2],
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
