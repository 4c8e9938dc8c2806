import { expect } from "chai";
import { Frame, ONE, View, paintFlat } from "../../../src/index.js";
import {
  openPose,
  poseOf,
  randomMap,
  randomPose,
  seeded,
  stir,
  testPack,
  worldOf,
} from "../../support/levels.js";

/** With textures of one colour each, and no shade, the two painters should nearly agree. */
const pack = testPack({ paint: (texture) => texture * 20 });

function both(world, pose, addTo) {
  const view = new View(pack);
  view.setGlow(31, 64 * ONE);
  view.cast(world, pose);
  addTo(view);
  const [flat, reference] = [new Frame(320, 200), new Frame(320, 200)];
  paintFlat(flat, view, 0, 0);
  reference.drawView(view, 0, 0);
  return { flat: flat.pixels, reference: reference.pixels, view };
}

describe("the flat painter", () => {
  it("shows the walls, doors and sprites that the textured painter does", () => {
    const random = seeded(31);
    for (let round = 0; round < 40; round++) {
      const rows = randomMap(random, 9, 9, { "#": 0.12, D: 0.08, P: 0.03 });
      const world = worldOf(rows);
      stir(random, world);
      const { flat, reference } = both(
        world,
        openPose(random, rows, world),
        (view) => {
          view.look(Math.floor(random() * 60) - 30, 1500);
          for (let i = 0; i < 12; i++) {
            const { x, y } = randomPose(random, rows);
            view.addSprite(7 + (i % 3), x + i, y + i, 2500, 300);
          }
        },
      );
      const wrong = flat.filter((colour, i) => colour !== reference[i]).length;
      expect(wrong / flat.length, `round ${round}`).to.be.below(0.03);
    }
  });

  it("lets one see through a grate", () => {
    const { flat } = both(
      worldOf("#### .G.. ####"),
      poseOf(0.2, 1.5),
      () => {},
    );
    const middle = new Set(flat.subarray(100 * 320 + 140, 100 * 320 + 180));
    expect(middle).to.eql(new Set([pack.palette[140], pack.palette[60]]));
  });

  it("stays inside its view", () => {
    const { view } = both(worldOf("... ..."), poseOf(2.8, 1, 20), (view) => {
      view.addStamp(8, -50, -50, 500);
    });
    const frame = new Frame(340, 220);
    paintFlat(frame, view, 10, 10);
    expect(frame.pixels.filter(Boolean)).to.have.length(320 * 200);
    expect(frame.pixels.findIndex(Boolean)).to.equal(10 * 340 + 10);
  });
});
