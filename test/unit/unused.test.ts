import { expect } from "chai";
import { withoutUnused } from "../../tools/building/kernels/unused.js";

describe("an app's modules", () => {
  it("keep each function and constant that script can reach, and no other", () => {
    const [first, second] = withoutUnused(
      [
        `import { deep, dead, odd as even } from "./second.js";
        export function open() { return deep(); }
        export class Thing { size = sizeOf(); }
        function sizeOf() { return even(WIDE.dead); }
        const WIDE = { n: NARROW }, OTHER = 1;
        const NARROW = 1;
        const SPARE = helper();
        function helper() { return dead(); }`,
        `export function deep() {} export function dead() { dead(); } export function odd() {}`,
      ],
      ["open"],
    );
    const left = (first + second).match(/(?<=function )\w+/g);
    expect(left).to.eql(["open", "sizeOf", "deep", "odd"]);
    expect(first.match(/(?<=const )\w+/g)).to.eql(["WIDE", "NARROW"]);
  });
});
