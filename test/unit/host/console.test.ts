import fs from "node:fs";
import vm from "node:vm";
import { expect } from "chai";
import { transformSync } from "esbuild";

const source = fs.readFileSync("host/device/console.ts", "utf8");

/** What a script traces. It runs in a context of its own, since the module replaces `console`. */
function traced(script) {
  let text = "";
  const { code } = transformSync(source, { loader: "ts" });
  vm.runInNewContext(code + script, { trace: (more) => (text += more) });
  return text;
}

describe("console on XS", () => {
  it("prints a line of any values", () => {
    expect(
      traced(`console.warn("at", 1.5, null, undefined, { x: [1, "a"] })`),
    ).to.equal("at 1.5 null undefined { x: [1, a] }\n");
    expect(
      traced(`console.log(new Int16Array(2), new Map([[1, 2n]]))`),
    ).to.equal("[0, 0] [[1, 2]]\n");
    expect(traced(`console.error(new RangeError("far"))`)).to.match(
      /^RangeError: far\n +at /,
    );
  });

  it("prints an object that holds itself", () => {
    expect(traced(`const a = {}; a.self = a; console.log(a)`)).to.equal(
      "{ self: { self: ... } }\n",
    );
  });
});
