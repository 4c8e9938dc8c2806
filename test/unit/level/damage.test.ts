import { expect } from "chai";
import {
  Frame,
  Hit,
  Level,
  Lights,
  ONE,
  View,
  World,
  buildLevel,
  castRay,
} from "../../../src/index.js";
import { CELL_TILE, Header, Shape } from "../../../src/level/layout.js";
import { cellAt } from "../../../src/level/level.js";
import { NOBODY, seeded } from "../../support/levels.js";
import { makeProofPack } from "../../support/proof.js";
import { randomStoreys } from "../../support/random-storeys.js";
import { storeyPlan } from "../../support/storeys.js";

describe("a level whose stacks are damaged", () => {
  for (const [what, field, value] of [
    ["a gap that is above itself", Shape.Above, (cell) => cell],
    ["a gap above that is no tile", Shape.Above, () => CELL_TILE],
    ["a half that is its own cell", Shape.Half, (cell) => cell],
    ["a gap whose number is too high", Shape.Number, () => 16],
  ]) {
    it(`is refused, for ${what}`, () => {
      const level = buildLevel(storeyPlan(".◢ .◢ .."));
      const cell = cellAt(level, 1, 0);
      expect(() => new Level(level.words)).not.to.throw();
      level.shapes[cell * Shape.Fields + field] = value(cell);
      expect(() => new Level(level.words)).to.throw(RangeError, "damaged");
    });
  }

  it("is refused, gives a RangeError or plays, and never hangs @slow", () => {
    const pack = makeProofPack();
    const frame = new Frame(32, 20);
    const ends = { refused: 0, stopped: 0, played: 0 };
    for (let seed = 0; seed < 600; seed++) {
      const random = seeded(seed);
      const below = (limit) => Math.floor(random() * limit);
      const plan = randomStoreys(seed % 50, { side: 7 });
      const things = [{ x: ONE / 2, y: ONE / 2, z: 0, light: 6 }];
      const sound = buildLevel({ ...plan, things, ambient: seed % 2 ? 8 : 31 });
      const { cells, tiles, shapes, nodes, corners, placings, words } = sound;
      const flags = words.subarray(Header.Flags, Header.Words);
      const tables = [
        cells,
        tiles,
        shapes,
        shapes,
        nodes,
        corners,
        placings,
        flags,
      ];
      const table = tables[below(tables.length)];
      for (let n = table.length && 1 + below(6); n > 0; n--) {
        const at = below(table.length);
        table[at] = [
          0,
          -1,
          table[at] ^ (1 << below(16)),
          table[below(table.length)],
        ][below(4)];
      }
      let end = "refused";
      try {
        const level = new Level(words);
        end = "stopped";
        const world = new World(level);
        const lights = new Lights(world);
        const view = new View(pack, { width: 32, height: 20 });
        for (let angle = 0; angle < 16384; angle += 4000) {
          const pose = { ...plan.spawn, angle };
          world.use(pose, 0, NOBODY);
          world.tick(NOBODY);
          lights.tick();
          castRay(world, pose.x, pose.y, angle, new Hit());
          view.cast(world, pose);
          frame.drawView(view, 0, 0);
        }
        end = "played";
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
      }
      ends[end]++;
    }
    expect(ends.refused).to.be.above(50);
    expect(ends.played).to.be.above(200);
  });
});
