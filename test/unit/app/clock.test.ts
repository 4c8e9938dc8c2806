import { expect } from "chai";
import { Clock, layOut } from "../../../src/index.js";

describe("the clock", () => {
  it("gives 30 ticks a second at any frame rate above 10", () => {
    for (const step of [1, 16, 25, 40, 100]) {
      const clock = new Clock();
      let ticks = 0;
      for (let time = 0; time < 10000; time += step)
        ticks += clock.advance(step);
      expect(ticks).to.equal(300);
    }
  });

  it("builds no backlog from a slow frame, and ignores time that runs back", () => {
    const clock = new Clock();
    expect([5000, 1, -900, 1].map((time) => clock.advance(time))).to.eql([
      3, 0, 0, 0,
    ]);
  });

  it("says how long to wait", () => {
    const clock = new Clock();
    clock.advance(10);
    expect(clock.advance(clock.wait - 1)).to.equal(0);
    expect(clock.advance(clock.wait)).to.equal(1);
  });
});

describe("layOut", () => {
  it("puts a 320×200 view above a 40-row bar", () => {
    expect(layOut({ width: 320, height: 240 })).to.eql({
      width: 320,
      height: 200,
      barHeight: 40,
    });
  });
});
