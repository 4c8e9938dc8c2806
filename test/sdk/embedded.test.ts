/** examples/embedded: a view inside an app's own Poco drawing. */
import path from "node:path";
import { expect } from "chai";
import { Frame, Pack, Player, View, World, rgb } from "../../src/index.js";
import { writeWhole } from "../../tools/reading/files.js";
import { loadProject } from "../../tools/building/project.js";
import { buildApp, inPackage } from "./support/build.js";
import { expectFrames, play } from "./support/play.js";

const SIZE = { width: 320, height: 240 };
const GOLD = rgb(255, 200, 0);
/** The strip that the app blends over the view, and by how much. */
const STRIP = { left: 80, top: 156, right: 240, bottom: 180, share: 96 / 256 };

const channelsOf = (pixel) => [pixel >> 11, (pixel >> 5) & 63, pixel & 31];

/** The app's picture after some turns, but for the strip. */
function onNode(pack, turns) {
  const world = new World(pack.level(0));
  const player = new Player(world);
  const view = new View(pack, { width: 160, height: 120 });
  player.angle += 200 * turns;
  view.cast(world, player);
  const frame = new Frame(SIZE.width, SIZE.height);
  frame.begin(0, 0, SIZE.width, SIZE.height);
  frame.fill(rgb(24, 64, 96), 0, 0, SIZE.width, SIZE.height);
  frame.fill(GOLD, 76, 56, 168, 128);
  frame.drawView(view, 80, 60);
  frame.end();
  return frame.pixels;
}

describe("the embedded example", function () {
  this.timeout(600_000);
  const folder = inPackage("examples/embedded");
  let pack;
  before(async () => {
    const project = await loadProject(folder);
    writeWhole(path.join(folder, "build/game.pack"), project.pack);
    pack = new Pack(project.pack);
  });

  // At 90° the painter writes into Poco's own band; at any other turn, into a copy.
  for (const rotation of [90, 0]) {
    it(`shows Node's view over and under Poco's own drawing, at ${rotation}°`, () => {
      const app = {
        ...buildApp(folder, { rotation }),
        folder: path.join(folder, "build"),
      };
      const commands = ["turn 1", "frame", "turn 80", "frame"];
      const { frames, console } = play(app, SIZE, commands);
      const expected = [1, 81].map((turns) => onNode(pack, turns));
      expect(console).to.deep.equal([]);
      expect(expected[1]).not.to.deep.equal(expected[0]);

      // Poco's rounding is its own, so the strip may be a step off in each channel.
      const gold = channelsOf(GOLD);
      expected.forEach((pixels, number) => {
        for (let y = STRIP.top; y < STRIP.bottom; y++) {
          for (let x = STRIP.left; x < STRIP.right; x++) {
            const at = y * SIZE.width + x;
            const shown = channelsOf(frames[number][at]);
            channelsOf(pixels[at]).forEach((under, i) => {
              const blend = under + (gold[i] - under) * STRIP.share;
              expect(shown[i], `(${x}, ${y})`).to.be.closeTo(blend, 1);
            });
            pixels[at] = frames[number][at];
          }
        }
      });
      expectFrames(frames, expected, SIZE);
    });
  }
});
