import { expect } from "chai";
import {
  namesImported,
  withoutUnused,
} from "../../tools/building/kernels/unused.js";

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

  it("keep what the host imports, and not what it only mentions", () => {
    const host = `import { tick, draw as paint } from "../src/app.js";
      // The caller will blast it.
      const cast = tick;`;
    expect(namesImported(host)).to.eql(["tick", "draw"]);
  });
});
