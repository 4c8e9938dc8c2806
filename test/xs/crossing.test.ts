import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { loadProject } from "../../tools/building/project.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { useModules } from "../native/harness.js";
import { PRELUDE, randomKernel } from "../native/programs.js";
import { program, useRig } from "./session.js";

describe("a game's kernels on XS", () => {
  const run = useRig();
  const write = useModules();

  // The rig has checked that Node gives the same.
  it("take whatever script can pass", async () => {
    const { pack } = await loadProject(
      path.join(PACKAGE_ROOT, "examples/minimal"),
    );
    const { reports } = await run({ ...program("crossing"), files: { pack } });
    const outOfRange = "RangeError: an index is out of range";
    const redrawn = /^RangeError: the view was cast, or given a sprite/;
    const either = {
      plain: "3",
      "another order": "3",
      fractions: "1",
      text: "3",
      missing: "0",
      inherited: "3",
      proxy: "3",
      frozen: "TypeError",
      nothing: "TypeError",
      getter: "3",
      setter: "30",
      "getter throws": "RangeError: no speed",
    };
    const expected = [
      ...["in place", "copied"].flatMap((way) =>
        Object.entries(either).map(([name, outcome]) => [
          `${way}: ${name}`,
          outcome,
        ]),
      ),
      ["unassigned", "[1.5,0]"],
      ["an item is also an argument", "[2,[5,7,6]]"],
      ["no item", "[true]"],
      ["a hole", "TypeError"],
      ["chain", "3"],
      ["sum", "true"],
      ["part of a buffer", "5"],
      ["sum", outOfRange],
      ["past the end", "10"],
      ["sum", "TypeError"],
      ["wrong array", "0"],
      ["sum", "TypeError"],
      ["no array", "0"],
      ["records", "[[3,false],[4,true]]"],
      ["no such record", outOfRange],
      ["methods", "[1,3,5,true,false]"],
      ["thrown", 'TypeError: -7 is "100%" short'],
      ["zero divisor", "RangeError: a divisor is zero"],
      ["before a cast", /^RangeError: the view has not been cast/],
      ["the engine", /^\[\[\d{4,},\d{4,},\d{4,}\],-?\d+,3\]$/],
      ["a burst", "5"],
      ["odd cells", "[true,false,true,false,true]"],
      ["size in tiles", /^RangeError: .*toFixed\(0\.5\)/],
      ["a plain hit", /cellX.*cellY.*distance.*part.*side.*"x".*"y".*"z"/],
      ["a point that sees", "true"],
      ["a speed that is a getter", "100"],
      ["painters", /^-?\d+$/],
      ["a cast in an area", redrawn],
      ["a sprite in an area", redrawn],
      ["the next area", "true"],
      ["a radius that is text", /^RangeError: a disc's radius/],
    ];
    expect(reports.map(([name]) => name)).to.eql(
      expected.map(([name]) => name),
    );
    expected.forEach(([name, outcome], i) => {
      if (outcome instanceof RegExp)
        expect(reports[i][1], name).to.match(outcome);
      else expect(reports[i][1], name).to.equal(outcome);
    });
  });

  it("get Node's results from the engine, for any numbers", async () => {
    const { reports } = await run(program("engine-calls"));
    const errors = reports.filter(([, outcome]) => outcome.endsWith("Error"));
    expect(errors.length).to.be.within(1, reports.length / 50);
  });

  it("give Node's results for random programs", async () => {
    const first = Number(process.env.SEED ?? 500);
    const seeds = Array.from({ length: 12 }, (_, i) => first + i);
    const file = write(`${PRELUDE}${seeds.map(randomKernel).join("\n")}
      import { Records as AllRecords } from "pococaster";
      import { awkward, plain, randomState } from "../../test/native/programs.js";
      import { seeded } from "../../test/support/levels.js";
      export default function (rig) {
        const random = seeded(${first});
        for (const run of [${seeds.map((seed) => `run${seed}`)}]) {
          for (let i = 0; i < 12; i++) {
            const state = randomState(random, new AllRecords(Spark, 4));
            const result = run(state, awkward(random), awkward(random) / 3);
            rig.report(result, plain(state));
          }
        }
      }`);
    const { reports } = await run({ program: fs.realpathSync(file) });
    expect(new Set(reports.map(([result]) => result)).size).to.be.above(100);
  });
});
