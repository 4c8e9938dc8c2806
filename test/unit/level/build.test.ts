import { expect } from "chai";
import {
  ONE,
  Role,
  TileKind,
  allocate,
  buildLevel,
} from "../../../src/index.js";
import { planOf, poseOf, randomMap, seeded } from "../../support/levels.js";

describe("buildLevel", () => {
  it("keeps every cell's kind, and has wall beyond the edge", () => {
    const level = buildLevel(planOf(".#D GPW"));
    const kinds = [0, 1].flatMap((y) =>
      [0, 1, 2].map((x) => level.kindAt(x, y)),
    );
    expect(kinds).to.eql([0, 1, 2, 3, 4, 5]);
    expect([level.kindAt(-1, 0), level.kindAt(0, 99)]).to.eql([
      TileKind.Wall,
      TileKind.Wall,
    ]);
  });

  it("keeps things, with defaults", () => {
    const key = { x: 100, y: 200, role: Role.Key, value: 2, type: -5 };
    expect(buildLevel(planOf("..", { things: [key] })).thing(0)).to.eql({
      ...key,
      angle: 0,
      texture: 0,
      size: ONE,
      lift: 0,
      light: 0,
    });
  });

  it("builds the same words in reused memory, whether or not that is enough", () => {
    const random = seeded(7);
    const reuse = allocate(2000);
    const places = new Set();
    for (let round = 0; round < 60; round++) {
      const side = () => 1 + Math.floor(random() * 30);
      const plan = planOf(
        randomMap(random, side(), side(), { "#": 0.2, D: 0.03, P: 0.02 }),
      );
      const level = buildLevel(plan, reuse);
      places.add(level.words.buffer === reuse);
      expect(Array.from(level.words)).to.eql(
        Array.from(buildLevel(plan).words),
      );
    }
    expect(places.size).to.equal(2);
  });

  for (const [what, extra, message] of [
    [
      "a start inside a wall",
      { spawn: poseOf(1.5, 0.5) },
      /start, in cell \(1, 0\)/,
    ],
    ["a start off the map", { spawn: poseOf(-4, 0.5) }, /start/],
    ["too great a width", { width: 513 }, /width .* 512/],
    ["too few cells", { cells: [0] }, /needs 2 cells/],
    ["an unknown tile", { cells: [0, 77] }, /tile 77/],
    ["a thing off the map", { things: [poseOf(5, 0)] }, /thing/],
    ["a border that is floor", { border: 0 }, /border/],
    ["too much light", { ambient: 32 }, /ambient/],
  ]) {
    it(`refuses ${what}`, () => {
      expect(() => buildLevel(planOf(".#", extra))).to.throw(
        RangeError,
        message,
      );
    });
  }

  it("refuses areas that would take too long to mark", () => {
    const areas = Array(513).fill({ x: 0, y: 0, width: 64, height: 64 });
    const plan = planOf(Array(64).fill(".".repeat(64)), { areas });
    expect(() => buildLevel(plan)).to.throw("more than 2097152 cells");
  });

  it("takes two bytes a cell for the most intricate level", () => {
    const chequers = Array.from({ length: 512 }, (_, y) =>
      (y & 1 ? "#." : ".#").repeat(256),
    );
    const { words } = buildLevel(planOf(chequers));
    expect(words.byteLength).to.be.within(514 * 514 * 2, 530_000);
  });

  it("has squares for open ground in full light, and otherwise none", () => {
    const field = Array(40).fill(".".repeat(40));
    const has = (...how) => buildLevel(planOf(...how)).squares.length > 0;
    expect(has(field)).to.equal(true);
    expect(has(field, { ambient: 8 })).to.equal(false);
    expect(has(["..#", "#.."])).to.equal(false);
  });

  it("refuses a level with too many doors", () => {
    const doors = Array(200).fill("." + "D".repeat(199));
    expect(() => buildLevel(planOf(doors))).to.throw(/more than 16383 doors/);
  });
});
