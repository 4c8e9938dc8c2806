import { expect } from "chai";
import { heistJob } from "../../bench/cases.js";
import { win } from "../heist/bot.js";
import { useRig } from "./session.js";

describe("the heist on XS", () => {
  const run = useRig();

  it("is won with the bot's hash and time on Node, and its frames", async function () {
    this.timeout(600_000);
    const { app, machine } = win();
    const { reports } = await run(await heistJob());
    expect(reports.slice(-2).map(([, value]) => Number(value))).to.eql([
      machine.load("best")[0],
      app.hash(),
    ]);
  });
});
