/** The parts of `pococaster bench` that need no rig. */
import { expect } from "chai";
import { framesPerSecond } from "../../../tools/bench/frames.js";
import { verdictOf } from "../../../tools/bench/verdict.js";
import { Clock } from "../../../src/app/clock.js";
import { boardNamed } from "../../../tools/firmware/board.js";

describe("a game's estimated frame rate", () => {
  /** At 240 MHz and two cycles each, these instructions take a millisecond. */
  const MS = 120_000;

  for (const [tick, draw] of [
    [5, 40],
    [15, 30],
    [25, 60],
    [50, 10],
  ]) {
    it(`is what a board's clock gives with ticks of ${tick} ms and draws of ${draw}`, () => {
      const clock = new Clock();
      let total = 0;
      for (let frame = 0, elapsed = 34; frame < 1000; frame++) {
        elapsed = clock.advance(elapsed) * tick + draw;
        total += elapsed;
      }
      const frame = {
        parts: { tick: tick * MS, sound: 0, draw: draw * MS },
        painting: { instructions: 0, pixels: 0 },
      };
      expect(framesPerSecond(boardNamed("cyd"), [frame])).to.be.closeTo(
        1e6 / total,
        0.1,
      );
    });
  }
});

describe("the verdict on a game", () => {
  const judge = (changes, used = 10, refusals = 0) => {
    const report = {
      frames: 100,
      framesPerSecond: 35,
      framesThatAllocate: 2,
      framesWithFloatOps: 0,
      milliseconds: { script: 2, painting: 9, pixels: 26 },
      memory: { pools: [{ name: "slots", used, has: 100 }] },
      ...changes,
    };
    const { runs, sentences } = verdictOf(report, "board", refusals);
    return [runs, sentences.join(" ")];
  };

  it("passes one that keeps up, and allocates only now and then", () => {
    expect(judge({})).to.eql([
      true,
      "It fits the board, and should keep up the full 30 frames a second.",
    ]);
  });

  it("names what a slow one waits for, and its waste", () => {
    expect(judge({ framesPerSecond: 25 })[1]).to.match(/fits.*25.*sending/);
    const milliseconds = { script: 80, painting: 9, pixels: 26 };
    const [runs, text] = judge({
      framesPerSecond: 9,
      milliseconds,
      framesThatAllocate: 90,
    });
    expect(runs).to.equal(true);
    expect(text).to.match(/too slow.*the script.*garbage frame after frame/);
  });

  it("warns of memory that is nearly full, and fails what would stop", () => {
    expect(judge({}, 100)[1]).to.match(/fits.*few slots/);
    expect(judge({}, 101)[0]).to.equal(false);
    expect(judge({}, 10, 1)[0]).to.equal(false);
  });
});
