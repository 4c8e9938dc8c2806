import { fileURLToPath } from "node:url";
import { expect } from "chai";
import { pack, recorded, win } from "../crawler/bot.js";
import { useRig } from "./session.js";

const PROGRAM = fileURLToPath(new URL("programs/crawler.ts", import.meta.url));

describe("the crawler on XS", () => {
  const run = useRig();

  // The rig throws at the first state or picture that differs from Node's.
  it("is won as on Node, through a save and a load, and leaves the same save", async function () {
    this.timeout(600_000);
    const { app, machine } = win();
    const input = [...recorded()];
    const { reports } = await run({ program: PROGRAM, input, files: { pack } });
    expect(reports.slice(-2).map(([, value]) => String(value))).to.eql([
      machine.load("game").join(" "),
      String(app.hash()),
    ]);
  });
});
