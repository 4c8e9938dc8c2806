/** The parts of `pococaster bench` that need no rig. */
import { expect } from "chai";
import { framesPerSecond } from "../../../tools/running/bench/frames.js";
import { verdictOf } from "../../../tools/running/bench/verdict.js";
import { Clock } from "../../../src/app/clock.js";
import { boardNamed } from "../../../tools/boards/firmware/board.js";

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
  const times = (script, painting, sending = 25.6) => ({
    script,
    painting,
    sending,
    pixels: Math.max(painting, sending),
  });
  /** A game whose every frame is alike. */
  const steady = (framesPerSecond, milliseconds) => ({
    framesPerSecond,
    milliseconds,
    slowest: { tick: 7, framesPerSecond, milliseconds },
    lateFrames: 100,
    jerkyFrames: framesPerSecond < 20 ? 100 : 0,
  });
  const judge = (changes, used = 10, refusals = 0) => {
    const report = {
      frames: 100,
      framesPerSecond: 35,
      framesThatAllocate: 2,
      framesWithFloatOps: 0,
      milliseconds: times(2, 9),
      slowest: { tick: 7, framesPerSecond: 31, milliseconds: times(6, 9) },
      lateFrames: 0,
      jerkyFrames: 0,
      loops: [],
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

  it("names what loses the 30, which need not be what takes longest", () => {
    for (const [rate, milliseconds, judgement, causes] of [
      [15, times(25, 20), /too slow/, ["script"]],
      [28, times(10, 20), /fits .* 28 frames/, ["script"]],
      [29.8, times(2.9, 9, 30.7), /fits .* 29 frames/, ["sending"]],
      [23, times(3, 40), /fits/, ["painting"]],
      [12, times(30, 45), /too slow/, ["script", "painting"]],
      [22, times(40, 4, 5), /fits/, ["script"]],
    ]) {
      const [runs, text] = judge(steady(rate, milliseconds));
      expect(runs).to.equal(true);
      expect(text).to.match(judgement);
      expect(
        text.match(/\w+(?=( pixels)? \()/g).filter((word) => word !== "pixels"),
      ).to.eql(causes);
    }
  });

  it("heeds the slowest frames", () => {
    const dip = (framesPerSecond, milliseconds, jerkyFrames) => ({
      slowest: { tick: 7, framesPerSecond, milliseconds },
      lateFrames: 3,
      jerkyFrames,
    });
    const [, jerky] = judge(dip(8, times(60, 9), 2));
    expect(jerky).to.match(
      /^It stutters.* 2 of its 100 .*tick 7 .* 8, .*script/,
    );
    expect(jerky).not.to.include("fits");
    expect(judge(dip(24, times(2, 39), 0))[1]).to.match(
      /^It fits.*all but 3 .*tick 7 .* 24, .*painting/,
    );
  });

  it("names its waste", () => {
    expect(judge({ framesThatAllocate: 90 })[1]).to.include(
      "garbage frame after frame",
    );
  });

  it("warns of memory that is nearly full, and fails what would stop", () => {
    expect(judge({}, 100)[1]).to.match(/fits.*few slots/);
    expect(judge({}, 101)[0]).to.equal(false);
    expect(judge({}, 10, 1)[0]).to.equal(false);
  });
});
