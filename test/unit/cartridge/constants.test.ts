import vm from "node:vm";
import { expect } from "chai";
import * as engine from "../../../src/index.js";
import { inlineConstants } from "../../../tools/boards/cartridge/constants.js";

/** What a module's `result` is, or the kind of error that it throws. */
function run(script) {
  const body = script.replace(
    /import (\{.*\}) from "pococaster"/,
    "const $1 = engine",
  );
  try {
    return vm.runInNewContext(`"use strict"; ${body}; JSON.stringify(result)`, {
      engine,
    });
  } catch (error) {
    return error.name;
  }
}

describe("a cartridge's constants", () => {
  it("are written where they are read, and their objects are not made", () => {
    const script = `import { ONE, Button } from "pococaster";
      var HALF = ONE / 2, Mode = Object.freeze({ Title: -1, Play: HALF + Button.Fire });
      var result = [(() => Mode.Play - Mode.Title)(), { HALF }];`;
    const inlined = inlineConstants(script);
    expect(inlined).to.contain("(2304) - (-1)").and.not.contain("freeze");
    expect(run(inlined)).to.equal('[2305,{"HALF":2048}]');
  });

  for (const script of [
    "var n = 1; n++; var result = n",
    "var n = 1; var n = 2; var result = n",
    "var n = 1; [n] = [2]; var result = n",
    "var n = 1; var result = ((n) => n)(2) + n",
    "if (false) { var n = 1; } var result = [n]",
    "for (var n = 0; false; ); var result = n",
    "var n = -2; var result = [n ** 2, 1 - n, n.toFixed(1)]",
    "var n = -0, m = 0 / 0; var result = [1 / n < 0, m]",
    "var n = 1 < 2; var result = n",
    "var o = { a: 1 }; o.a = 2; var result = o.a",
    "var o = Object.freeze({ a: 1 }); var result = [o, o.a, o['a'], o.b, o.toString()]",
    "var o = Object.freeze({ a: 1 }), n = o.a + o.b, p = o; var result = [n, p.a]",
    "var o = Object.freeze({ a: 1 }), { a } = o; var result = { a, o }",
    "var o = Object.freeze({ get a() { return ++i; } }), i = 0; var result = [o.a, o.a]",
    "var o = Object.freeze({ a: 1 }); o.a = 2; var result = 0",
    "var o = Object.freeze({ a: 1 }); o.a++; var result = 0",
    "var o = Object.freeze({ a: 1 }); ({ b: o.a } = { b: 2 }); var result = 0",
    "var o = Object.freeze({ a: 1 }); var result = delete o.a",
    "var o = Object.freeze({ a: 1 }); var result = [o?.a, (({ b = o.a }) => b)({})]",
    "var n = 3; class C { [n] = n; static n = n; } var result = [new C(), C.n]",
    "var n = 3; var result = (({ n: m = n }) => m)({})",
  ]) {
    it(`change nothing in: ${script}`, () => {
      expect(run(inlineConstants(script))).to.equal(run(script));
    });
  }
});
