import { expect } from "chai";
import { heistJob } from "../../bench/cases.js";
import { win } from "../heist/bot.js";
import { useRig } from "./session.js";

describe("the heist on XS", () => {
  const run = useRig();

  it("is won with the bot's hash and time on Node, and no frame of play allocates or makes a double", async function () {
    this.timeout(600_000);
    const { app, machine } = win();
    const { reports, samples } = await run(await heistJob());
    expect(reports.slice(-2).map(([, value]) => Number(value))).to.eql([
      machine.load("best")[0],
      app.hash(),
    ]);
    const frames = samples.get("pococaster");
    expect(frames.length).to.be.above(1000);
    expect(frames.filter((cost) => cost.floatOps || cost.bytes)).to.eql([]);
  });
});
