import { expect } from "chai";
import { passedBudgets } from "../../../bench/budgets.js";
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
        row("cast/rooms", "pococaster", 1000),
        row("cast/rooms", "float-dda", baseline),
      ]);
    expect(missed(80_000)).to.deep.equal([]);
    expect(missed(79_999)).to.have.length(1);
  });

  it("fails a level that is much slower than an integer ray for each column", () => {
    const rows = [
      row("cast/any", "pococaster", 10, 10, 130),
      row("cast/any", "integer-dda", 100, 100, 100),
    ];
    expect(missedTargets(rows)).to.have.length(1);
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
    expect(missedTargets(rows, true)[0]).to.match(
      /cast.rooms: float-dda.* NaN/,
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
