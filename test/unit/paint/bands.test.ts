import { expect } from "chai";
import { Frame, View } from "../../../src/index.js";
import { openPose, seeded } from "../../support/levels.js";
import { randomView } from "../../support/scenes.js";
import { makeProofPack } from "../../support/proof.js";
import { Art } from "../../support/random-storeys.js";
import { randomTerraces } from "../../support/random-terraces.js";

const terracePack = makeProofPack();

function terracedView(random) {
  const { rows, world } = randomTerraces(random, 10, 2);
  const view = new View(terracePack, { width: 70, height: 50 });
  view.cast(world, openPose(random, rows, world));
  for (let i = 0; i < 12; i++) {
    const { x, y } = openPose(random, rows, world);
    view.addSprite(Art.Sprite, x, y);
  }
  return view;
}
import { filesOf, textureOf } from "../../../bench/scenes/levels.js";
import { storeys } from "../../../bench/scenes/terraces.js";
import { Pack } from "../../../src/pack/pack.js";
import { World } from "../../../src/world/world.js";

describe("a view of ramps and storeys, painted a few rows at a time", () => {
  it("has the pixels that it has whole", () => {
    const pack = new Pack(filesOf(storeys(textureOf).plan).pack);
    const world = new World(pack.level(0));
    const view = new View(pack, { width: 80, height: 60 });
    view.setGlow(12, 5 << 12);
    for (let angle = 0; angle < 65536; angle += 4000) {
      view.cast(world, { x: 15000, y: 45000, angle });
      const [whole, strips] = [new Frame(80, 60), new Frame(80, 60)];
      whole.drawView(view, 0, 0);
      for (let y = 0; y < 60; y += 3) {
        strips.begin(0, y, 80, 3);
        strips.drawView(view, 0, 0);
        strips.end();
      }
      expect(strips.hash(), `at ${angle}`).to.equal(whole.hash());
    }
  });
});

describe("a view painted in pieces", () => {
  it("has the pixels that it has whole, whatever was there before", () => {
    const random = seeded(70);
    for (let round = 0; round < 80; round++) {
      const view = (round % 2 ? randomView : terracedView)(random);
      const { width, height } = view;
      const [whole, pieces] = [
        new Frame(width, height),
        new Frame(width, height),
      ];
      whole.drawView(view, 0, 0);
      pieces.pixels.fill(0x5555);
      const [across, down] = [0, 0].map(() => 3 + Math.floor(random() * 40));
      for (let y = 0; y < height; y += down) {
        for (let x = 0; x < width; x += across) {
          pieces.begin(x, y, across, down);
          pieces.drawView(view, 0, 0);
          pieces.end();
        }
      }
      expect(pieces.hash(), `round ${round}`).to.equal(whole.hash());
    }
  });
});
