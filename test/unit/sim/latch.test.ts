import { expect } from "chai";
import fc from "fast-check";
import { Latch } from "../../../sim/browser/latch.js";

const rises = (levels, bit) =>
  levels.filter((level, i) => level & bit && !(levels[i - 1] & bit)).length;

describe("Latch", () => {
  it("shows a held button on every tick, and lets go with it", () => {
    const latch = new Latch();
    latch.set(5);
    expect([latch.read(), latch.read(), latch.read()]).to.eql([5, 5, 5]);
    latch.set(4);
    expect(latch.read()).to.equal(4);
  });

  it("shows each press once, wherever the ticks fall, and ends as the buttons are", () => {
    const event = fc.oneof(fc.constant("tick"), fc.nat(7));
    const property = fc.property(
      fc.array(event, { maxLength: 8 }),
      (events) => {
        const latch = new Latch();
        const shown = [];
        for (const event of [...events, ...Array(10).fill("tick")]) {
          if (event === "tick") shown.push(latch.read());
          else latch.set(event);
        }
        const levels = events.filter((event) => event !== "tick");
        for (const bit of [1, 2, 4]) {
          expect(rises(shown, bit)).to.equal(rises(levels, bit));
        }
        expect(shown.at(-1)).to.equal(levels.at(-1) ?? 0);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it("does not play on for long after a flood of presses", () => {
    const latch = new Latch();
    for (let i = 0; i < 1000; i++) latch.set(~i & 1);
    const shown = Array.from({ length: 100 }, () => latch.read());
    expect(shown.lastIndexOf(1)).to.be.within(0, 7);
  });
});
