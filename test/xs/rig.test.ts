import { rejects } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expect } from "chai";
import { program, useRig } from "./session.js";

describe("the rig", () => {
  const run = useRig();
  let samples;
  const first = (label) => samples.get(label)[0];
  before(async () => ({ samples } = await run(program("rig"))));

  it("counts exactly: the same work costs the same, and each 1000 turns add the same", () => {
    const [one, two, three] = [1000, 2000, 3000].map((count) => {
      const [cost, again] = samples.get(`${count} turns`);
      expect(again).to.deep.equal(cost);
      return cost.instructions;
    });
    expect(two - one).to.equal(three - two);
    expect(two - one).to.be.above(100_000);
  });

  it("charges nothing for measuring", () => {
    expect(first("nothing")).to.deep.equal({
      instructions: 0,
      floatOps: 0,
      bytes: 0,
      painting: { instructions: 0, pixels: 0 },
    });
  });

  it("sees a double, and sees none in integer work", () => {
    expect(first("division").floatOps).to.be.above(0);
    expect(first("3000 turns")).to.include({ floatOps: 0, bytes: 0 });
  });

  it("sees allocation, in XS's heap and outside it", () => {
    expect(first("array").bytes).to.be.at.least(3 * 16);
    expect(first("closure").bytes).to.be.above(0);
    expect(first("outside the heap").bytes).to.be.at.least(5000);
  });

  it("leaves a string literal in flash, as a device does", () => {
    expect(first("literal").bytes).to.equal(0);
  });

  it("counts the same after the collector has run many times", async () => {
    const outcome = await run(program("rig", { input: "garbage" }));
    const costs = outcome.samples.get("after garbage");
    expect(costs).to.deep.equal(Array(8).fill(costs[0]));
  });

  for (const [input, fault, message] of [
    [
      "differ",
      "gives another result on XS",
      /XS: +engine = true\n.*engine = false/,
    ],
    ["skip", "skips work on XS", /Node: extra = 1/],
    ["throw", "throws on XS", /only here/],
    ["silent", "reports nothing", /reports no result/],
  ]) {
    it(`refuses a program that ${fault}`, () =>
      rejects(run(program("rig", { input })), message));
  }
});

describe("the rig's profiler", () => {
  const run = useRig({ profile: true });

  it("names the line that makes a double", async () => {
    const file = "test/xs/programs/rig.ts";
    const source = readFileSync(file, "utf8").split("\n");
    const line = 1 + source.findIndex((text) => text.includes("kept / 7"));
    const costs = [...(await run(program("rig"))).lines.get("division")];
    const places = costs.filter(([, cost]) => cost.floatOps).map(([at]) => at);
    expect(places).to.deep.equal([`${file}:${line}`]);
  });
});
