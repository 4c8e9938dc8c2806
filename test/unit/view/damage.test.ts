import { expect } from "chai";
import { ColumnHit, Frame, ONE, View, paintFlat } from "../../../src/index.js";
import { openPose, seeded } from "../../support/levels.js";
import { makeProofPack } from "../../support/proof.js";
import { Art } from "../../support/random-storeys.js";
import { randomTerraces } from "../../support/random-terraces.js";

const terracePack = makeProofPack();

describe("damaged tables", () => {
  it("give a picture or a RangeError, and never hang @slow", () => {
    const random = seeded(60);
    const below = (limit) => Math.floor(random() * limit);
    const damage = (table) => {
      for (let n = 1 + below(12); n > 0; n--) {
        const at = below(Math.min(table.length, below(2) ? 40 : Infinity));
        const words = [
          0,
          -1,
          table[at] ^ (1 << below(32)),
          table[below(table.length)],
        ];
        table[at] = words[below(4)];
      }
    };
    let [drawn, refused] = [0, 0];
    const attempt = (work) => {
      try {
        work();
        drawn++;
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        refused++;
      }
    };
    for (let round = 0; round < 400; round++) {
      const { rows, world } = randomTerraces(random, 8, 1);
      const pose = openPose(random, rows, world);
      const view = new View(terracePack, { width: 40, height: 24 });
      const { cells } = world.level;
      const tables = [cells, world.tiles, world.floors, world.fixtures.boxes];
      world.hasHeights = round % 3 > 0;
      if (round % 2) damage(tables[below(tables.length)]);
      attempt(() => {
        view.cast(world, pose);
        for (let i = 0; i < 20; i++)
          view.addSprite(Art.Sprite, below(8 * ONE), below(8 * ONE));
      });
      const { heights, sprites, order, windows } = view.scene;
      if (round % 2 === 0) damage([heights, sprites, order, windows][below(4)]);
      const frame = new Frame(40, 24);
      attempt(() => frame.drawView(view, 0, 0));
      attempt(() => paintFlat(frame, view, 0, 0));
      attempt(() => view.readColumn(below(40), new ColumnHit()));
    }
    expect(drawn).to.be.above(1000);
    expect(refused).to.be.above(0);
  });
});
