import { expect } from "chai";
import { heistJob } from "../../bench/cases.js";
import { program, useRig } from "./session.js";

describe("a stack of screens on XS", () => {
  const run = useRig();

  it("has Node's state and pixels with every kind of controls, and no frame allocates or makes a double", async function () {
    this.timeout(600_000);
    const { files } = await heistJob();
    const { reports, samples } = await run(program("screens", { files }));
    for (const [screen, uses] of reports.slice(-4)) {
      expect(Number(uses), screen).to.be.above(0);
    }
    const frames = samples.get("frame");
    expect(frames.length).to.be.above(3000);
    expect(frames.filter((cost) => cost.floatOps || cost.bytes)).to.eql([]);
  });
});
