import { expect } from "chai";
import { showMessage } from "../../host/device/message.js";
import { Button, Frame } from "../../src/index.js";
import games from "../fixtures/host/probe/games.js";
import { buildApp } from "./support/build.js";
import { expectFrames, fingers, play } from "./support/play.js";
import {
  framesOnNode,
  probeFolder,
  running,
  withFlatPainter,
} from "./support/probe.js";

const SIZE = { width: 320, height: 240 };

/** Fingers, what they mean, and for how many ticks. */
const WALK = [
  [[], 0, 1],
  [[[160, 20]], Button.Forward, 6],
  [[[300, 90]], Button.TurnRight, 5],
  [[[20, 20]], Button.Forward | Button.TurnLeft, 4],
  [
    [
      [20, 150],
      [300, 90],
    ],
    Button.StrafeLeft | Button.TurnRight,
    4,
  ],
  [[[20, 220]], Button.Map, 2],
];
const steps = WALK.flatMap(([points, input, ticks]) =>
  Array(ticks).fill({ points, input }),
);
const inputs = steps.map((step) => step.input);

function walk(app) {
  const commands = steps.map(({ points }) => [
    fingers(app, SIZE, points),
    "turn 1",
    "frame",
  ]);
  return play(app, SIZE, ["turn 1", commands], running("viewer"));
}

function clip(app) {
  const commands = Array(120).fill(["turn 1", "frame"]);
  return play(app, SIZE, ["turn 1", commands], running("clipping"));
}

const still = Array(120).fill(0);

describe("real Poco on XS", function () {
  this.timeout(600_000);

  for (const rotation of [0, 180, 270, 90]) {
    for (const format of ["RGB565BE", "RGB565LE"]) {
      const build = () => buildApp(probeFolder(), { rotation, format });

      it(`shows Node's pixels for a walk by touch, at ${rotation}° in ${format}`, () => {
        const { frames, console } = walk(build());
        expect(console).to.deep.equal([]);
        expectFrames(frames, framesOnNode(games.viewer, SIZE, inputs), SIZE);
        expect(frames[6]).not.to.deep.equal(frames[0]);
      });

      it(`clips areas, fills, views, images, text and menus as Node does, at ${rotation}° in ${format}`, () => {
        expectFrames(
          clip(build()).frames,
          framesOnNode(games.clipping, SIZE, still),
          SIZE,
        );
      });
    }
  }

  const screens = {
    native: () => buildApp(probeFolder()),
    flat: () =>
      buildApp(probeFolder(), { format: "RGB565BE", settings: ["flat=1"] }),
  };
  for (const [name, build] of Object.entries(screens)) {
    it(`draws any number of fills and lines of text on the ${name} screen`, () => {
      const { frames, console } = play(
        build(),
        SIZE,
        ["turn 4", "frame"],
        running("crowded"),
      );
      expectFrames(frames, framesOnNode(games.crowded, SIZE, [0]), SIZE);
      expect(console).to.deep.equal([]);
    });

    it(`refuses a view that has not been cast, on the ${name} screen`, () => {
      const commands = ["turn 3", "frame"];
      const played = play(build(), SIZE, commands, running("uncast"));
      const cause = "the view has not been cast: call view.cast first";
      const expected = new Frame(SIZE.width, SIZE.height);
      showMessage(expected, ["POCOCASTER HAS STOPPED:", cause]);
      expect(played.console[0]).to.equal(`pococaster: ${cause}`);
      expectFrames(played.frames, [expected.pixels], SIZE);
    });
  }

  it("shows the flat painter's pixels with flat=1", () => {
    const app = screens.flat();
    expectFrames(
      walk(app).frames,
      framesOnNode(games.viewer, SIZE, inputs, withFlatPainter),
      SIZE,
    );
    expectFrames(
      clip(app).frames,
      framesOnNode(games.clipping, SIZE, still, withFlatPainter),
      SIZE,
    );
  });
});
