import { expect } from "chai";
import { program, useRig } from "./session.js";

describe("a call from XS into a kernel", () => {
  const run = useRig();

  it("copies its arguments, and refuses what C could not use safely", async () => {
    const { samples } = await run(program("crossing"));
    const outcomes = Object.fromEntries(
      [...samples.keys()].map((label) => label.split(/: (.*)/, 2)),
    );
    const pixels = Array(4).fill(0x3412).join();
    const outOfRange = /^RangeError: an index is out of range/;
    const expected = {
      plain: /^18$/,
      "part of a buffer": /^12$/,
      fraction: /^12$/,
      "past the end": outOfRange,
      "wrong array": /^TypeError: advanceOf: bytes is not the right kind/,
      "no array": /^TypeError: advanceOf: bytes is not the right kind/,
      "too few": /^TypeError: advanceOf: font /,
      shrunk: outOfRange,
      record: new RegExp(`^${pixels}$`),
      "another order": new RegExp(`^${pixels}$`),
      outside: outOfRange,
      missing: /^TypeError: paintFill: left is missing/,
      getter: /^TypeError: paintFill: top is not a plain field/,
      assigned: /^1$/,
      frozen: /^TypeError: steerPlayer: \w+ is read-only/,
    };
    expect(outcomes).to.have.all.keys(expected);
    for (const [name, pattern] of Object.entries(expected)) {
      expect(outcomes[name], name).to.match(pattern);
    }
  });
});
