import { expect } from "chai";
import fc from "fast-check";
import { Tape, keep, recordTape } from "../../../src/stage/snapshot/tape.js";
import { keepNumber, keepText } from "../../../src/stage/snapshot/values.js";

function expectKept(keepOne, pairs) {
  const words = recordTape((tape) =>
    pairs.forEach(([value, usual]) => keepOne(tape, value, usual)),
  );
  const tape = new Tape(words, true);
  const read = pairs.map(([, usual]) => keepOne(tape, usual, usual));
  expect(read).to.eql(pairs.map(([value]) => value));
}

const pairsOf = (value) =>
  fc.array(
    fc.oneof(
      fc.tuple(value, value),
      value.map((one) => [one, one]),
    ),
    { maxLength: 900, size: "max" },
  );
const check = (value, keepOne) =>
  fc.assert(
    fc.property(pairsOf(value), (pairs) => expectKept(keepOne, pairs)),
    { seed: 1, numRuns: 20 },
  );

describe("a tape", () => {
  it("gives back any integers, however many", () => check(fc.integer(), keep));

  it("gives back any numbers", () => {
    const doubles = fc.double().filter((one) => !Object.is(one, -0));
    check(doubles, keepNumber);
  });

  it("gives back any text", () =>
    check(fc.string({ unit: "binary", maxLength: 5 }), keepText));

  it("takes a word for a hundred thousand usual values", () => {
    const words = recordTape((tape) => {
      for (let i = 0; i < 100_000; i++) keep(tape, i, i);
    });
    expect(words.length).to.equal(1);
  });
});
