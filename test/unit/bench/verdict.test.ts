import { expect } from "chai";
import { passedBudgets, revisedBudgets } from "../../../bench/budgets.js";
import { rowsOf } from "../../../bench/rows.js";
import { missedTargets } from "../../../bench/targets.js";

const cost = (instructions, extra) => ({
  instructions,
  floatOps: 0,
  bytes: 0,
  painting: { instructions: 0, pixels: 0 },
  ...extra,
});
const rowOf = (owner, variant, samples) => rowsOf(owner, variant, samples)[0];
const row = (name, variant, ...counts) =>
  rowOf(
    { name },
    variant,
    counts.map((count) => cost(count)),
  );

describe("the benchmark's verdict", () => {
  it("gives the mean, the 99th percentile and the worst", () => {
    const counts = Array.from({ length: 200 }, (_, i) => 2 * (200 - i));
    expect(row("a", "b", ...counts)).to.include({
      meanInstructions: 201,
      p99Instructions: 396,
      worstInstructions: 400,
    });
  });

  it("fails for one double or one byte in a thousand frames, but not in a baseline", () => {
    const costs = Array.from({ length: 1000 }, () => cost(1));
    costs[7] = cost(1, { floatOps: 1, bytes: 1 });
    const missed = (variant) =>
      missedTargets([rowOf({ name: "demo/frame" }, variant, costs)]);
    expect(missed("pococaster")).to.deep.equal([
      "demo/frame pococaster: floatOps is 1, and must be at most 0",
      "demo/frame pococaster: bytesAllocated is 1, and must be at most 0",
    ]);
    expect(missed("float-dda")).to.deep.equal([]);
  });

  it("holds a ratio to its target exactly", () => {
    const missed = (baseline) =>
      missedTargets([
        row("sight/rooms", "pococaster", 1000),
        row("sight/rooms", "rot-js-recursive", baseline),
      ]);
    expect(missed(3000)).to.deep.equal([]);
    expect(missed(2999)).to.have.length(1);
  });

  it("fails a pixel loop that is over its limit by any amount", () => {
    const missed = (instructions) =>
      missedTargets([
        rowOf({ name: "paint/rooms", painting: "only" }, "pococaster", [
          cost(0, { painting: { instructions, pixels: 64_000 } }),
        ]),
      ]);
    expect(missed(12 * 64_000)).to.deep.equal([]);
    expect(missed(12 * 64_000 + 1)).to.have.length(1);
  });

  it("fails a whole run that lacks a row which a target needs", () => {
    const rows = [row("cast/rooms", "pococaster", 1000)];
    expect(missedTargets(rows)).to.deep.equal([]);
    expect(missedTargets(rows, true).join("\n")).to.match(
      /^rooms: cast and paint is NaN/m,
    );
  });

  it("fails a row that is over its budget, or has none", () => {
    const budgets = { "cast/hall pococaster": { mean: 20, worst: 30 } };
    const passed = (...counts) =>
      passedBudgets([row("cast/hall", "pococaster", ...counts)], budgets);
    expect(passed(10, 30)).to.deep.equal([]);
    expect(passed(21, 21)[0]).to.match(/mean is 21, over its budget of 20/);
    expect(passed(1, 31)[0]).to.match(/worst is 31, over its budget of 30/);
    expect(
      passedBudgets([row("cast/new", "pococaster", 1)], budgets),
    ).to.have.length(1);
  });
});

describe("recording the budgets", () => {
  const budget = { mean: 102, worst: 102 };
  const old = { "a pococaster": budget };
  const record = (count, mayRise = () => false) =>
    revisedBudgets(old, [row("a", "pococaster", count)], ["a"], mayRise);

  it("follows a fall or a small rise", () => {
    expect(record(50).budgets["a pococaster"].mean).to.equal(51);
    expect(record(108).budgets["a pococaster"].mean).to.equal(111);
    expect(record(108).refusals).to.eql([]);
  });

  it("refuses a large rise, unless its case is named", () => {
    const { budgets, refusals } = record(400, (name) => name === "b");
    expect(budgets).to.eql(old);
    expect(refusals[0]).to.match(/rise 4.00 times.*--allow-rise a$/);
    expect(record(400, (name) => name === "a")).to.eql({
      budgets: { "a pococaster": { mean: 408, worst: 408 } },
      refusals: [],
    });
  });

  it("drops the rows and cases that have gone, and keeps the cases that were not run", () => {
    const keys = [
      "a pococaster",
      "a pococaster-gone",
      "b pococaster",
      "gone pococaster",
    ];
    const { budgets } = revisedBudgets(
      Object.fromEntries(keys.map((key) => [key, budget])),
      [row("a", "pococaster", 100)],
      ["a", "b"],
      () => false,
    );
    expect(budgets).to.have.all.keys("a pococaster", "b pococaster");
  });
});
