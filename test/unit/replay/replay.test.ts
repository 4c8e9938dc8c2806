import { expect } from "chai";
import fc from "fast-check";
import {
  MAX_REPLAY_TICKS,
  Playback,
  Recorder,
  replayFromFile,
  replayTicks,
  replayToFile,
  withTurn,
} from "../../../src/index.js";

function inputsOf(playback) {
  const inputs = [];
  while (!playback.done) inputs.push(playback.next());
  return inputs;
}

function recorded(inputs, capacity) {
  const recorder = new Recorder(capacity);
  return { recorder, kept: inputs.map((input) => recorder.record(input)) };
}

describe("a replay", () => {
  it("gives back what was recorded, through its file", () => {
    const setup = {
      width: 240,
      height: 135,
      controls: "twoButtons",
      pack: -7,
      code: 9,
    };
    const input = fc.oneof(
      fc.constantFrom(0, 1, withTurn(1, -5)),
      fc.integer(),
    );
    fc.assert(
      fc.property(fc.array(input, { maxLength: 60 }), (inputs) => {
        const text = JSON.stringify(
          replayToFile({
            ...setup,
            replay: recorded(inputs).recorder.toReplay(),
          }),
        );
        const { replay, ...read } = replayFromFile(JSON.parse(text));
        expect(read).to.eql(setup);
        expect(inputsOf(new Playback(replay))).to.eql(inputs);
        expect(replayTicks(replay)).to.equal(inputs.length);
      }),
      { seed: 1 },
    );
  });

  it("keeps an unbroken start when the recorder fills", () => {
    const { recorder, kept } = recorded([1, 1, 2, 2, 3, 2], 2);
    expect(kept).to.eql([true, true, true, true, false, false]);
    expect([recorder.toReplay(), recorder.ticks, recorder.full]).to.eql([
      [2, 1, 2, 2],
      4,
      true,
    ]);
    recorder.clear();
    recorder.record(2);
    expect(recorder.toReplay()).to.eql([1, 2]);
  });

  it("skips empty runs, gives no input after its end, and starts again", () => {
    const playback = new Playback(Object.freeze([0, 9, 2, 5, 0, 9]));
    expect([inputsOf(playback), playback.next()]).to.eql([[5, 5], 0]);
    playback.start();
    expect(inputsOf(playback)).to.eql([5, 5]);
  });
});

describe("a replay file", () => {
  const good = { format: "pococaster-replay", version: 1, runs: [[3, 1]] };

  it("that names no machine is for keys and 320×240", () => {
    expect(replayFromFile(good)).to.eql({
      replay: [3, 1],
      width: 320,
      height: 240,
      controls: "keys",
      pack: undefined,
      code: undefined,
    });
  });

  for (const [change, message] of [
    [{ format: "map" }, "this is not a replay"],
    [{ version: 2 }, "version 2, and this pococaster reads version 1"],
    [{ version: "1" }, '"version" must be 1'],
    [{ height: 0 }, '"width" and "height" must be from 1 to 2000'],
    [{ controls: "toString" }, '"controls" must be one of keys, touch'],
    [{ pack: "1" }, '"pack" must be'],
    [{ runs: {} }, '"runs" must be a list'],
    [{ runs: [3, 1] }, "runs[0]: a run must be [ticks, input]"],
    [
      {
        runs: [
          [1, 1],
          [0, 1],
        ],
      },
      "runs[1]: the ticks must be",
    ],
    [{ runs: [[1, 2 ** 31]] }, "runs[0]: the input must be"],
    [
      {
        runs: [
          [MAX_REPLAY_TICKS, 0],
          [1, 1],
        ],
      },
      "runs[1]: a replay may last",
    ],
  ]) {
    it(`is refused with: ${message}`, () => {
      expect(() => replayFromFile({ ...good, ...change })).to.throw(
        RangeError,
        message,
      );
    });
  }

  it("with any JSON in it gives a replay or a RangeError", () => {
    const damaged = fc
      .tuple(
        fc.constantFrom("version", "runs", "width", "controls", "pack"),
        fc.jsonValue(),
      )
      .map(([key, value]) => ({ ...good, [key]: value }));
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), damaged), (file) => {
        try {
          return replayFromFile(file).replay.every(Number.isInteger);
        } catch (error) {
          return error instanceof RangeError;
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
