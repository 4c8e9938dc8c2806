import { expect } from "chai";
import { BOARDS } from "../../../boards/table.js";
import { Pace } from "../../../sim/browser/pace.js";

/** Frames and ticks a second, over a minute on a monitor. */
function rates(board, pixels, monitorHertz, hasStage = false) {
  const pace = new Pace(board);
  let [frames, ticks] = [0, 0];
  for (let refresh = 0; refresh < 60 * monitorHertz; refresh++) {
    const now = 1234.5 + (refresh * 1000) / monitorHertz;
    const due = pace.ticksDue(now);
    if (due === undefined) continue;
    pace.clock.isHeeded = hasStage;
    pace.sent(now, pixels);
    frames++;
    ticks += due;
  }
  return [frames / 60, ticks / 60];
}

describe("Pace", () => {
  const slow = { ...BOARDS[0], bus: { bits: 1, hertz: 20e6 } };

  it("draws at the tick rate or the wire's, whichever is lower, on any monitor", () => {
    for (const board of [undefined, slow, ...BOARDS]) {
      const { width = 320, height = 240, bus } = board ?? {};
      const wire = bus ? (bus.bits * bus.hertz) / (width * height * 16) : 30;
      for (const hertz of [60, 75, 144]) {
        const [frames, ticks] = rates(board, width * height, hertz);
        expect(frames, board?.id).to.be.closeTo(Math.min(30, wire), 0.5);
        expect(ticks, board?.id).to.be.closeTo(30, 0.1);
      }
    }
  });

  it("draws a stage between ticks only where the wire carries 45 frames a second", () => {
    const quick = BOARDS.find(({ id }) => id === "moddable_six");
    for (const hertz of [60, 75, 144]) {
      for (const board of [undefined, quick]) {
        const [frames, ticks] = rates(board, 64_000, hertz, true);
        expect(frames).to.be.within(59, 76);
        expect(ticks).to.be.closeTo(30, 0.1);
      }
      expect(rates(BOARDS[0], 64_000, hertz, true)[0]).to.be.closeTo(30, 0.1);
    }
  });

  it("is not held up by a frame that sends nothing", () => {
    expect(rates(slow, 0, 60)[0]).to.be.closeTo(30, 0.1);
  });

  it("does not catch up after the tab has been hidden", () => {
    const pace = new Pace(undefined);
    pace.ticksDue(0);
    expect(pace.ticksDue(600_000)).to.equal(3);
    expect(pace.ticksDue(600_016)).to.equal(undefined);
  });
});
