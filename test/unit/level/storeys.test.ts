import { expect } from "chai";
import {
  ONE,
  Side,
  TileKind,
  allocate,
  buildLevel,
  toFixed,
} from "../../../src/index.js";
import { fixtureX, fixtureY } from "../../../src/level/corners.js";
import {
  gapAbove,
  hasTrait,
  isGap,
  shapeOf,
  stackAt,
} from "../../../src/level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  Shape,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_FLOOR,
  TRAIT_ALONG_Y,
  TRAIT_PARAPET,
} from "../../../src/level/layout.js";
import { cellAt } from "../../../src/level/level.js";
import { cellOfNode, gapOfNode, nodeOf } from "../../../src/level/nodes.js";
import { gapAtStart } from "../../../src/level/start.js";
import { LEGEND, poseOf, seeded } from "../../support/levels.js";
import { solidityOf } from "../../support/plan-oracle.js";
import { randomStoreys } from "../../support/random-storeys.js";
import { SKY, gapsAt, storeyPlan } from "../../support/storeys.js";
import { floorOf } from "../../support/terraces.js";

const build = (...how) => buildLevel(storeyPlan(...how));
const UP = toFixed(1.25);

/** The open gaps at a point, as text such as "0-1 1.25-sky". */
const gaps = (level, x, y) =>
  gapsAt(level, x, y)
    .map(([floor, roof]) => `${floor}-${roof === Infinity ? "sky" : roof}`)
    .join(" ");
const row = (level, y) =>
  Array.from({ length: level.width }, (_, x) => gaps(level, x + 0.5, y + 0.5));
const gapAt = (level, x, y, z) =>
  gapAtStart(level, cellAt(level, x, y), toFixed(z));
const field = (level, gap, which) =>
  level.tiles[(gap & CELL_TILE) * TILE_FIELDS + which];
/** The texture on the east side of what is solid at a height. */
function sideAt(level, x, y, z) {
  let gap = cellAt(level, x, y);
  while (isGap(gap) && level.floors[gap & CELL_TILE] <= toFixed(z))
    gap = gapAbove(level, gap);
  return field(level, gap, Side.East);
}

const stone = { kind: TileKind.Wall, texture: 20 };
const timber = { kind: TileKind.Wall, texture: 21 };

describe("storeys", () => {
  it("make a bridge over open ground, with its deck's picture beneath it", () => {
    const level = build(
      ",,, -b-",
      {},
      { b: { kind: TileKind.Floor, floor: 8 } },
    );
    expect(row(level, 0)).to.eql(["0-sky", "0-1 1.25-sky", "0-sky"]);
    expect(field(level, gapAt(level, 1, 0, 0), TILE_CEILING)).to.equal(8);
    expect(field(level, gapAt(level, 1, 0, 1.25), TILE_FLOOR)).to.equal(8);
  });

  it("bring a room's ceiling down to the underside of the room over it", () => {
    const level = build(
      ".Hl rrr",
      { heights: [1] },
      { l: floorOf(0, 0.5), r: floorOf(0, 1) },
    );
    expect(row(level, 0)).to.eql(["0-0.75 1-2", "0-0.75 1-2", "0-0.5 1-2"]);
  });

  it("leave a hall's ceiling over a gallery that gives none", () => {
    expect(row(build("HH .-"), 0)).to.eql(["0-1 1.25-4", "0-4"]);
  });

  it("stack five rooms in a cell, each with a node", () => {
    const level = build(". . . . .");
    expect(gaps(level, 0.5, 0.5)).to.equal(
      "0-1 1.25-2.25 2.5-3.5 3.75-4.75 5-6",
    );
    expect(level.nodeCount).to.equal(level.cells.length + 4);
  });

  it("put a wall on a wall, each with its own sides, and a wall over an open cell", () => {
    const level = build("SSH. TST-", {}, { S: stone, T: timber });
    expect(row(level, 0)).to.eql(["", "", "0-1", "0-1"]);
    expect([sideAt(level, 0, 0, 1.2), sideAt(level, 0, 0, 1.3)]).to.eql([
      20, 21,
    ]);
    expect(cellAt(level, 1, 0) & CELL_WALL).to.equal(CELL_WALL);
    expect(sideAt(level, 2, 0, 1.1)).to.equal(21);
    expect(level.kindAt(0, 0)).to.equal(TileKind.Wall);
  });

  it("end a wall at the floor on it, which is out of doors if the wall is", () => {
    const level = build(",S.S. -.-.-", {}, { S: stone });
    expect(row(level, 0)[1]).to.equal("1.25-sky");
    expect(row(level, 0)[3]).to.match(/^1.25-2.25/);
    expect(sideAt(level, 1, 0, 1.2)).to.equal(20);
  });

  it("make a wall upstairs a tile high, and too high to climb from the floor beside it", () => {
    expect(row(build(",#.#, -.##-"), 0).slice(2, 4)).to.eql([
      "0-1 2.25-sky",
      "2.25-sky",
    ]);
    const raised = { r: { kind: TileKind.Floor, floorHeight: toFixed(0.75) } };
    expect(row(build(",, r#", {}, raised), 0)[1]).to.equal("0-1 3-sky");
  });

  it("carve a passage through a tall building", () => {
    const level = build(",T -.", {}, { T: { ...stone, height: 4 * ONE } });
    expect(row(level, 0)[1]).to.equal("1.25-2.25 4-sky");
  });

  describe("a tower in a low courtyard", () => {
    const level = build(
      `########  --------
       #,,,,,,#  --------
       #,◢##◣,#  --◢##◣--
       #,#◤.D,#  --#◤.G--
       #,#..#,#  --#..w--
       #,◥##◤,#  --◥##◤--
       #,,,,,,#  --------
       ########  --------`,
      {},
      { w: floorOf(0.25, 0.75) },
    );

    it("stands to its full height, with a level roof over its walls, rooms and windows", () => {
      expect(row(level, 4)).to.eql([
        "1-sky",
        "0-sky",
        "2.25-sky",
        "0-1 1.25-2.25 2.25-sky",
        "0-1 1.25-2.25 2.25-sky",
        "1.5-2 2.25-sky",
        "0-sky",
        "1-sky",
      ]);
      expect(hasTrait(level, cellAt(level, 0, 4), TRAIT_PARAPET)).to.equal(
        true,
      );
    });

    it("has nothing outside its cut corners, and floors inside them", () => {
      expect(gaps(level, 2.2, 2.2)).to.equal("0-sky");
      expect(gaps(level, 2.8, 2.8)).to.equal("2.25-sky");
      expect(gaps(level, 3.2, 3.2)).to.equal("2.25-sky");
      expect(gaps(level, 3.8, 3.8)).to.equal("0-1 1.25-2.25 2.25-sky");
    });

    it("has a window over its door, and the wall goes on round both", () => {
      const [door, window] = [0, 1.25].map((z) => gapAt(level, 5, 3, z));
      expect([door, window].map((gap) => gap & CELL_FIXTURE)).to.eql([
        CELL_FIXTURE,
        CELL_FIXTURE,
      ]);
      expect([door, window].map((gap) => field(level, gap, Side.East))).to.eql([
        5, 7,
      ]);
      expect(hasTrait(level, window, TRAIT_ALONG_Y)).to.equal(true);
      expect([
        fixtureX(level, window & CELL_TILE),
        fixtureY(level, window & CELL_TILE),
      ]).to.eql([5, 3]);
      expect(sideAt(level, 5, 3, 1.1)).to.equal(1);
    });
  });

  it("roof a room's window and its lift's well, though the ground is under the sky", () => {
    const level = build(
      `,,,,,  -###-
       ,,,,,  G.-#-
       ,,,,,  -###-`,
      { lifts: [{ x: 2, y: 1, floorTo: UP }] },
      { G: { ...LEGEND.G, ceiling: SKY }, ".": floorOf(0, 1) },
    );
    expect(row(level, 1).slice(0, 3)).to.eql([
      "0-1 1.25-2.25 2.25-sky",
      "0-1 1.25-2.25 2.25-sky",
      "0-2.25 2.25-sky",
    ]);
  });

  it("cut a balcony's corner", () => {
    const level = build(
      "HH ..\nHH .c",
      {},
      { c: { kind: TileKind.Floor, diagonal: 0 } },
    );
    expect([gaps(level, 1.2, 1.2), gaps(level, 1.8, 1.8)]).to.eql([
      "0-1 1.25-4",
      "0-4",
    ]);
  });

  it("stand a door on its own storey's floor, and turn it by its own storey's walls", () => {
    const level = build(
      "... -#-\n#.# aDa\n... -#-",
      {},
      { a: floorOf(0.25, 2) },
    );
    expect(row(level, 1)[1]).to.equal("0-1 1.5-2.5");
    expect(hasTrait(level, gapAt(level, 1, 1, 1.5), TRAIT_ALONG_Y)).to.equal(
      true,
    );
    expect(cellAt(level, 1, 1) & CELL_FIXTURE).to.equal(0);
  });

  it("run a railing along the edge of a walkway", () => {
    const level = build("HHH -G.\nHHH -G.\nHHH -G.");
    const runs = [0, 1, 2].map((y) =>
      hasTrait(level, gapAt(level, 1, y, 1.25), TRAIT_ALONG_Y),
    );
    expect(runs).to.eql([true, true, true]);
  });

  it("give a push wall upstairs a track upstairs", () => {
    const level = build("..... P....");
    const isTrack = (z) =>
      [0, 1, 2, 3].map((x) => (gapAt(level, x, 0, z) & CELL_FIXTURE) > 0);
    expect(isTrack(1.25)).to.eql([true, true, true, false]);
    expect(isTrack(0)).to.eql([false, false, false, false]);
  });

  describe("stairs and lifts", () => {
    const flight = {
      x: 1,
      y: 0,
      width: 3,
      toward: Side.East,
      from: ONE / 2,
      to: ONE,
    };
    const well = [
      "0-1 1.25-2.25",
      "0.5-2.25",
      "0.75-2.25",
      "1-2.25",
      "0-1 1.25-2.25",
    ];

    it("open a well in the storey that they reach, whether or not it is drawn", () => {
      expect(row(build("..... .---.", { stairs: [flight] }), 0)).to.eql(well);
      expect(row(build("..... .....", { stairs: [flight] }), 0)).to.eql(well);
    });

    it("leave a storey that they do not reach", () => {
      const low = { ...flight, from: ONE / 8, to: ONE / 4, width: 2 };
      expect(row(build(".... ....", { stairs: [low] }), 0)[2]).to.equal(
        "0.25-1 1.25-2.25",
      );
    });

    it("may start upstairs", () => {
      const upper = { ...flight, from: UP + ONE / 2, to: UP + ONE, z: UP };
      expect(
        row(build("..... ..... .---.", { stairs: [upper] }), 0)[2],
      ).to.equal("0-1 2-3.5");
    });

    it("have a shaft through every storey that they pass, going up or down", () => {
      const up = build(".. .. ..", {
        lifts: [{ x: 1, y: 0, floorTo: 2 * UP }],
      });
      expect(row(up, 0)[1]).to.equal("0-3.5");
      const down = build(".. .. ..", {
        lifts: [{ x: 1, y: 0, z: 2 * UP, floorTo: 0 }],
      });
      expect(row(down, 0)[1]).to.equal("2.5-3.5");
      expect(gapAt(down, 1, 0, 2.5)).to.equal(cellAt(down, 1, 0));
    });
  });

  it("give an area tiles of its own on every storey", () => {
    const level = build("... ...", {
      areas: [{ x: 1, y: 0, z: UP, name: "a" }],
    });
    const upper = [0, 1, 2].map((x) => gapAt(level, x, 0, 1.25));
    expect(upper[0]).to.equal(upper[2]).and.not.to.equal(upper[1]);
  });

  it("keep each z, and each thing's opacity", () => {
    const [here, there] = [poseOf(0.5, 0.5), poseOf(1.5, 0.5)];
    const level = build(".. @.", {
      things: [here, { ...there, z: UP, opacity: ONE / 2, name: "ghost" }],
      areas: [
        { x: 0, y: 0, name: "low" },
        { x: 0, y: 0, z: UP, name: "high" },
      ],
      routes: [{ name: "way", points: [here, { ...there, z: UP }] }],
    });
    expect(level.spawn.z).to.equal(UP);
    expect(level.thing(0)).not.to.have.any.keys("z", "opacity");
    expect(level.thing(1)).to.include({ z: UP, opacity: ONE / 2 });
    expect(["low", "high", "ghost"].map((name) => level.object(name).z)).to.eql(
      [undefined, UP, UP],
    );
    const way = level.object("way");
    expect([way.pointZ(0), way.pointZ(1), way.isLoop]).to.eql([
      undefined,
      UP,
      false,
    ]);
  });
});

describe("a tile's shape", () => {
  it("may have slabs, with the tile's pictures by default", () => {
    const slabs = [
      [2, 2.5],
      [0, 0.25],
      [1, 1.25],
      [1.125, 1.5],
    ].map(([bottom, top]) => ({ bottom: toFixed(bottom), top: toFixed(top) }));
    const level = build(
      ".s",
      {},
      { s: floorOf(0, 2.5, { floor: 7, ceiling: 8, texture: 6, slabs }) },
    );
    expect(row(level, 0)[1]).to.equal("0.25-1 1.5-2");
    expect(field(level, gapAt(level, 1, 0, 0.5), TILE_CEILING)).to.equal(8);
    expect(field(level, gapAt(level, 1, 0, 1.5), TILE_FLOOR)).to.equal(7);
    expect(sideAt(level, 1, 0, 1.1)).to.equal(6);
  });

  it("may be a low wall, under the ceiling or the sky beside it", () => {
    expect(row(build("Ho#o,"), 0)).to.eql([
      "0-4",
      "0.5-4",
      "",
      "0.5-sky",
      "0-sky",
    ]);
  });

  it("may be a building, which gives plain walls tops so that it shows over them", () => {
    const level = build(",#,T", {}, { T: { ...stone, height: 3 * ONE } });
    expect(row(level, 0)).to.eql(["0-sky", "1-sky", "0-sky", "3-sky"]);
  });

  it("may be a diagonal wall, whose open half is like the floor beside it", () => {
    const level = build(".◢", {}, { ".": floorOf(0.25, 2, { floor: 8 }) });
    expect([gaps(level, 1.2, 0.2), gaps(level, 1.8, 0.8)]).to.eql([
      "0.25-2",
      "",
    ]);
    expect(field(level, cellAt(level, 1, 0), TILE_FLOOR)).to.equal(8);
  });

  it("may slope, from one end of a ramp to the other", () => {
    for (const [from, to] of [
      [0, 1],
      [1, 0],
    ]) {
      const ramp = {
        x: 1,
        y: 0,
        width: 2,
        toward: Side.West,
        from: from * ONE,
        to: to * ONE,
        headroom: ONE,
      };
      const level = build("....", { ramps: [ramp] });
      const floors = [1, 1.5, 2, 2.5].map((x) => gapsAt(level, x, 0.5)[0][0]);
      expect(floors).to.eql(
        [0, 0.25, 0.5, 0.75].map((up) => (from ? up : 1 - up)),
      );
    }
  });

  it("keeps glass, decals and light", () => {
    const level = build(
      ".gL",
      {},
      { L: { ...stone, decals: [0, 0, 8, 0], light: 5 } },
    );
    const [glass, wall] = [1, 2].map((x) => cellAt(level, x, 0));
    expect(shapeOf(level, glass, Shape.Clarity)).to.equal(16);
    expect(shapeOf(level, wall, Shape.Decals + Side.West)).to.equal(8);
    expect(shapeOf(level, wall, Shape.Light)).to.equal(5);
    expect(level.floors).to.have.length(0);
  });
});

describe("a plan that cannot be built", () => {
  const ramp = { x: 1, y: 0, toward: Side.East, from: 0, to: ONE / 2 };
  const slab = (bottom, top) => ({
    bottom: toFixed(bottom),
    top: toFixed(top),
  });
  const floor = (more) => ({ x: { kind: TileKind.Floor, ...more } });
  const shelves = Array.from({ length: 15 }, (_, i) =>
    slab(i / 16 + 1 / 32, i / 16 + 1 / 16),
  );
  for (const [message, ...how] of [
    ["cell (1, 0) has diagonals that cross", ".◢ .◣"],
    ["cell (1, 0) has a diagonal, so it cannot have a door", ".◢ .D"],
    [
      "cell (1, 0) has a diagonal, so it cannot have a ramp",
      ".◢",
      { ramps: [ramp] },
    ],
    ["the ramp in cell (1, 0) is in a door", ".D", { ramps: [ramp] }],
    [
      "cell (1, 0) has a ramp that runs into",
      "..",
      { ramps: [{ ...ramp, to: 2 * ONE }] },
    ],
    [
      "rises by 16 tiles or more",
      ",,",
      { ramps: [{ ...ramp, from: -9 * ONE, to: 9 * ONE }] },
    ],
    [
      "cell (1, 0) has a floor that is higher",
      ".x -.",
      {},
      { x: floorOf(1.5, 4) },
    ],
    [
      "that the storey above leaves no room for",
      ".x -#",
      {},
      { x: { ...LEGEND.D, floorHeight: ONE } },
    ],
    [
      "cell (1, 0) has a slab above its ceiling",
      ".x",
      {},
      floor({ slabs: [slab(1, 1.25)] }),
    ],
    ["a slab's top is below", ".x", {}, floor({ slabs: [slab(0.5, 0.25)] })],
    [
      "a slab's top must be a Fixed",
      ".x",
      {},
      floor({ slabs: [{ bottom: 0, top: 1.25 }] }),
    ],
    [
      "a wall has no room for slabs",
      ".x",
      {},
      { x: { ...stone, slabs: [slab(0, 1)] } },
    ],
    ["more than 16 gaps", ".x -x", {}, floor({ slabs: shelves })],
    ["more than 16 tiles from 0", ".. -H", { heights: [14] }],
    ["storey 2 is no higher than storey 1", ". . .", { heights: [2, 1] }],
    [
      "needs 2 cells on storey 1, not 1",
      "..",
      { storeys: [{ height: ONE, cells: [0] }] },
    ],
    [
      "cell 0 on storey 1 is tile 99",
      ".",
      { storeys: [{ height: ONE, cells: [99] }] },
    ],
    [
      "a storey's height must be a Fixed",
      ".",
      { storeys: [{ height: 2, cells: [0] }] },
    ],
    [
      "only a floor or a wall can have a diagonal",
      ".",
      {},
      { x: { ...LEGEND.D, diagonal: 1 } },
    ],
    ["a diagonal's corner must be", ".", {}, floor({ diagonal: "NE" })],
    [
      "only a wall or a diagonal can have a height",
      ".",
      {},
      floor({ height: ONE }),
    ],
    [
      "the only tile that can have an opacity",
      ".",
      {},
      floor({ opacity: ONE / 2 }),
    ],
    [
      "a grate's opacity must be a share of ONE",
      ".",
      {},
      { x: { ...LEGEND.G, opacity: 0.5 } },
    ],
    [
      "decals need a texture, or 0, for each side",
      ".",
      {},
      floor({ decals: [1] }),
    ],
    [
      "the z of a thing must be a Fixed",
      ".",
      { things: [{ ...poseOf(0.5, 0.5), z: 1.25 }] },
    ],
    [
      "has a z that is above the ceiling",
      ".",
      { spawn: { ...poseOf(0.5, 0.5), z: UP } },
    ],
    ["is not on open floor", ",# -#", { spawn: poseOf(1.5, 0.5) }],
    ["is not on open floor", ".◢", { spawn: poseOf(1.9, 0.9) }],
  ]) {
    it(`is refused: ${message}`, () => {
      expect(() => build(...how)).to.throw(RangeError, message);
    });
  }
});

describe("random levels with every shape", () => {
  it("are solid just where their plans say, and have tops that leave no hole in a room @slow", () => {
    let tops = 0;
    for (let seed = 0; seed < 150; seed++) {
      const plan = randomStoreys(seed, { flights: false });
      const level = buildLevel(plan);
      const { isSolid, needsTop, ceilingsRound } = solidityOf(plan);
      const random = seeded(seed);
      for (let i = 0; i < 150; i++) {
        const [x, y] = [0, 0].map(
          (_, n) => (Math.floor(random() * 9 * 64) + 0.25 + n / 8) / 64,
        );
        const where = `seed ${seed} at (${x}, ${y})`;
        const found = gapsAt(level, x, y);
        if (needsTop(x, y)) {
          const [top, roof] = found.pop();
          expect(roof, where).to.equal(Infinity);
          expect(top, where).to.be.at.least(ceilingsRound(x, y));
          tops++;
        }
        for (let z = -1 + 1 / 32 + random() / 64; z < 9; z += 1 / 16) {
          if (found.some(([floor]) => Math.abs(floor - z) < 0.002)) continue;
          const isOpen = found.some(([floor, roof]) => z >= floor && z < roof);
          if (isOpen === isSolid(x, y, z))
            expect.fail(`${where}, ${z} up: ${found.join(" ")}`);
        }
      }
    }
    expect(tops).to.be.above(1000);
  });

  it("give each gap of each cell a node of its own, and keep their gaps in order", () => {
    for (let seed = 0; seed < 60; seed++) {
      const level = buildLevel(randomStoreys(seed));
      const seen = new Set(level.cells.keys());
      level.cells.forEach((word, cell) => {
        const stacks = new Set(
          [
            [9, 99],
            [4000, 2000],
            [2000, 4000],
            [2000, 9],
          ].map((at) => stackAt(level, word, ...at)),
        );
        for (let gap of stacks) {
          for (let last = -Infinity; isGap(gap); gap = gapAbove(level, gap)) {
            const node = nodeOf(level, cell, gap);
            expect([cellOfNode(level, node), gapOfNode(level, node)]).to.eql([
              cell,
              gap,
            ]);
            seen.add(node);
            expect(
              level.floors[gap & CELL_TILE] ?? 0,
              `seed ${seed}`,
            ).to.be.at.least(last);
            last = level.ceilings[gap & CELL_TILE];
          }
        }
      });
      expect([seen.size, Math.max(...seen) + 1]).to.eql([
        level.nodeCount,
        level.nodeCount,
      ]);
    }
  });

  it("come out the same in memory that has been used", () => {
    const memory = allocate(1 << 16);
    for (let seed = 0; seed < 30; seed++) {
      const plan = randomStoreys(seed);
      expect(buildLevel(plan, memory).words).to.eql(buildLevel(plan).words);
    }
  });
});
