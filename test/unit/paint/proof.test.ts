import { expect } from "chai";
import { Frame, paintFlat } from "../../../src/index.js";
import { seeded, testPack } from "../../support/levels.js";
import {
  compare,
  makeProofPack,
  randomSight,
  stirredWorld,
} from "../../support/proof.js";
import { Art, randomStoreys } from "../../support/random-storeys.js";
import { randomTerraces } from "../../support/random-terraces.js";

const pack = makeProofPack();

/** POCOCASTER_VIEWS=1000 tries that many of each sort. */
const VIEWS = Number(process.env.POCOCASTER_VIEWS ?? 60);

const FLAT = {
  storeys: 0,
  heights: false,
  slabs: false,
  lowWalls: false,
  ramps: false,
};
const USUAL = ["floor", "ceiling", "face", "panel", "sky", "sprite"];

const SORTS = [
  [
    "storeys and every shape",
    (seed) => randomStoreys(seed, { fixtures: 0.35 }),
    [...USUAL, "ramp", "diagonal", "decal", "grate", "glass"],
  ],
  [
    "one storey and every shape",
    (seed) => randomStoreys(seed, { storeys: 0 }),
    [...USUAL, "ramp", "diagonal", "decal"],
  ],
  [
    "no heights",
    (seed) => randomStoreys(seed, FLAT),
    [...USUAL, "diagonal", "decal"],
  ],
  [
    "steep terraces",
    (seed) => randomTerraces(seeded(seed), 9, [0.5, 1, 2, 12][seed % 4]).plan,
    [...USUAL, "grate"],
  ],
];

describe("each pixel shows what a floating-point ray meets, within a pixel", () => {
  for (const [name, planOf, surfaces] of SORTS) {
    it(`in levels with ${name} @slow`, () => {
      const counts = {};
      for (let seed = 0; seed < VIEWS; seed++) {
        const random = seeded(seed);
        const world = stirredWorld(random, planOf(seed));
        const sight = randomSight(
          random,
          world,
          pack,
          { width: 64, height: 48 },
          seed % 2 ? 12 : 0,
        );
        const [wrong] = compare(sight, pack, counts).wrong;
        expect(wrong, `seed ${seed}: ${JSON.stringify(wrong)}`).to.equal(
          undefined,
        );
      }
      for (const what of surfaces) {
        expect(counts[what].all, what).to.be.above(100);
        expect(counts[what].exact / counts[what].all, what).to.be.above(0.98);
      }
      const total = (key) =>
        Object.values(counts).reduce((sum, count) => sum + count[key], 0);
      expect(total("exact") / total("all")).to.be.above(0.995);
    });
  }

  it("in a few levels with every shape; and a view from a little aside does not pass", () => {
    let caught = 0;
    for (let seed = 0; seed < 5; seed++) {
      const random = seeded(seed);
      const world = stirredWorld(random, randomStoreys(seed));
      const { view, trace } = randomSight(
        random,
        world,
        pack,
        { width: 48, height: 32 },
        6,
      );
      expect(compare({ view, trace }, pack).wrong).to.eql([]);
      const aside = (x, y) => trace(x + 2.5, y + 2.5);
      if (compare({ view, trace: aside }, pack).wrong.length > 0) caught++;
    }
    expect(caught).to.equal(5);
  });
});

describe("the flat painter", () => {
  it("draws the same surfaces as the textured one", () => {
    const plain = testPack({
      count: Art.Count,
      paint: (texture) => texture * 4,
    });
    let wrong = 0;
    for (let seed = 0; seed < 30; seed++) {
      const random = seeded(seed);
      const plan =
        seed % 2
          ? randomStoreys(seed, { glass: false })
          : randomTerraces(random, 9, 2).plan;
      // At this width each strip is one column.
      const { view } = randomSight(
        random,
        stirredWorld(random, plan),
        plain,
        { width: 40, height: 30 },
        6,
        [1],
      );
      const [flat, textured] = [new Frame(40, 30), new Frame(40, 30)];
      paintFlat(flat, view, 0, 0);
      textured.drawView(view, 0, 0);
      wrong += flat.pixels.filter((c, i) => c !== textured.pixels[i]).length;
    }
    expect(wrong / (30 * 40 * 30)).to.be.below(0.002);
  });
});
