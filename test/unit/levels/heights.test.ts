import assert from "node:assert/strict";
import { ONE, TileKind, World, buildLevel } from "../../../src/index.js";
import { MAX_HEIGHT } from "../../../src/level/plan.js";
import { roofAt } from "../../../src/world/cells.js";
import { readLevel } from "../../../tools/reading/levels/read.js";
import { refusal, save } from "../images/files.js";
import {
  layer,
  load,
  object,
  objects,
  properties,
  tileset,
  tmx,
} from "../tiled/maps.js";

function grid(text, mapping = {}) {
  const warnings = [];
  const file = save({
    "a.txt": text,
    "a.mapping.json": JSON.stringify(mapping),
  });
  const source = readLevel(file, {}, (_, message) => warnings.push(message));
  return { ...source, warnings };
}

/** The heights along a row, in tiles, as the game has them. A wall with no top is "#". */
function row({ plan }, y, part = "floorAt") {
  const world = new World(buildLevel(plan));
  return Array.from({ length: plan.width }, (_, x) =>
    world.level.kindAt(x, y) === TileKind.Wall ? "#" : world[part](x, y) / ONE,
  ).join(" ");
}

const pictureAt = ({ plan, pictures }, x, y, part) =>
  [plan.tiles[plan.cells[y * plan.width + x]][part]]
    .flat()
    .map((n) => pictures[n - 1]?.name)
    .join(" ");

const hall = (middle) => {
  const wall = "1".repeat(middle.length);
  return `${wall}\n${middle}\n${wall}\n`;
};

describe("heights in a legend", () => {
  it("raises floors, things and ceilings, and textures the risers", () => {
    const level = grid(hall("1E=wk1"), {
      ceilingHeight: 3,
      legend: {
        "=": {
          is: "floor",
          floorHeight: 0.5,
          texture: "wall3",
          floor: "floor",
        },
        w: { is: "floor", floorHeight: -8, ceilingHeight: 8 },
        k: { is: "key", floorHeight: 1 / 64 },
      },
    });
    assert.equal(row(level, 1), "# 0 0.5 -8 0.015625 #");
    assert.equal(row(level, 1, "ceilingAt"), "# 3 3 8 3 #");
    assert.equal(pictureAt(level, 2, 1, "texture"), "wall3");
    assert.equal(pictureAt(level, 2, 1, "floor"), "floor");
    assert.equal(pictureAt(level, 4, 1, "texture"), "wall1");
    assert.deepEqual(level.warnings, []);
  });

  it("turns stairs to meet the floors at their ends, unless told", () => {
    const legend = {
      s: { is: "stairs", from: 0.25, to: 0.75, headroom: 1 },
      p: { is: "floor", floorHeight: 1, ceilingHeight: 2 },
    };
    assert.equal(
      row(grid(hall("1Esssp1"), { legend }), 1),
      "# 0 0.25 0.5 0.75 1 #",
    );
    const back = grid(hall("1psssE1"), { legend });
    assert.equal(row(back, 1), "# 1 0.75 0.5 0.25 0 #");
    assert.equal(row(back, 1, "ceilingAt"), "# 2 1.75 1.5 1.25 1 #");
    legend.s.toward = "east";
    assert.equal(
      row(grid(hall("1psssE1"), { legend }), 1),
      "# 1 0.25 0.5 0.75 0 #",
    );
  });

  it("refuses stairs that are not a rectangle, where they are", () => {
    const legend = { s: { is: "stairs", to: 1 } };
    assert.match(
      String(refusal(() => grid("11111\n1Ess1\n10s01\n11111", { legend }))),
      /2:3: the cells of these stairs must make a rectangle/,
    );
  });

  it("keeps stairs with a role and no heights a thing", () => {
    const { plan } = grid(hall("1Es1"), {
      legend: { s: { is: "stairs", role: "exit" } },
    });
    assert.deepEqual([plan.things.length, plan.stairs], [1, []]);
  });

  it("makes one lift of each patch, and crushers and rising doors", () => {
    const { plan } = grid(hall("1ELL0LCR01"), {
      legend: {
        L: { is: "lift", floorTo: -2, speed: 1.875 },
        C: { is: "crusher", ceilingTo: 0 },
        R: { is: "door", rises: true },
      },
    });
    assert.deepEqual(
      plan.lifts.map((l) => [l.x, l.width, l.floorTo, l.ceilingTo, l.speed]),
      [
        [2, 2, -2 * ONE, undefined, ONE / 16],
        [5, 1, -2 * ONE, undefined, ONE / 16],
        [6, 1, undefined, 0, undefined],
      ],
    );
    assert.equal(plan.tiles[plan.cells[17]].rises, true);
  });

  for (const name of ["height", "floorHeight", "ceilingHeight"]) {
    it(`makes a building of a wall with a ${name} under the sky, which shows over plain walls`, () => {
      const level = grid(hall("1E10T1"), {
        sky: "sky",
        legend: { T: { is: "wall", [name]: 4 } },
      });
      assert.equal(row(level, 1), "1 0 1 0 4 1");
      const world = new World(buildLevel(level.plan));
      assert.ok(roofAt(world, 4, 1) > MAX_HEIGHT);
    });
  }

  it("keeps a plain wall out of reach of the stairs beside it", () => {
    const legend = {
      T: { is: "wall", height: 4 },
      s: { is: "stairs", to: 0.75 },
    };
    assert.equal(
      row(grid(hall("1EssT"), { sky: "sky", legend }), 0),
      "1 1 1.75 1.75 1.75",
    );
  });

  it("leaves the walls indoors as walls beside a building", () => {
    const legend = {
      T: { is: "wall", height: 4 },
      r: { is: "floor", ceiling: "ceiling" },
    };
    assert.equal(
      row(grid(hall("TEDr1"), { sky: "sky", legend }), 1),
      "4 0 0 0 #",
    );
  });

  it("starts on top of a low wall if it is told to", () => {
    const legend = { c: { is: "wall", height: 0.5 } };
    const { plan } = grid(hall("10c1"), {
      sky: "sky",
      legend,
      start: { x: 2, y: 1 },
    });
    assert.equal(buildLevel(plan).spawn.z, ONE / 2);
  });

  it("warns of stairs and lifts that run into the ceiling", () => {
    const legend = {
      s: { is: "stairs", to: 0.5 },
      L: { is: "lift", floorTo: 2 },
    };
    assert.deepEqual(grid(hall("1EssL1"), { legend }).warnings, [
      "nobody can stand at the top of these stairs: it needs a ceilingHeight of at least 1.13",
      "nobody can stand at the top of this lift: it needs a ceilingHeight of at least 2.63",
    ]);
    assert.deepEqual(
      grid(hall("1EssL1"), { legend, ceilingHeight: 3 }).warnings,
      [],
    );
  });

  it("makes a counter of a low wall indoors, under the room's ceiling", () => {
    const level = grid(hall("1Ec1"), {
      ceilingHeight: 2,
      legend: { c: { is: "wall", height: 0.5 } },
    });
    assert.equal(row(level, 1), "# 0 0.5 #");
    assert.equal(row(level, 1, "ceilingAt"), "# 2 2 #");
  });
});

describe("a grid of heights", () => {
  const text = (heights) => `[walls]\n${hall("1E0001")}\n[heights]\n${heights}`;

  it("counts in quarters, or in the mapping's step", () => {
    const heights = "......\n.012..\n......\n";
    assert.equal(row(grid(text(heights)), 1), "# 0 0.25 0.5 0 #");
    assert.deepEqual(grid(text(heights)).warnings, []);
    assert.equal(row(grid(text(heights), { heightStep: 1 }), 1), "# 0 1 2 0 #");
  });

  it("leaves no gap where the ground's height runs under a wall", () => {
    const level = grid(text("004444\n004444\n004444\n"), { sky: "sky" });
    assert.equal(row(level, 1), "# 0 1 1 1 #");
    assert.equal(row(level, 0).slice(0, 9), "# # # # #");
  });

  it("reads named arrays, with signs", () => {
    const code =
      "int map[] = {\n1,1,1,1,\n1,0,0,1,\n1,1,1,1};\nint up[] = {\n0,0,0,0,\n0,6,12,0,\n0,0,0,0};\nint down[] = {\n0,0,0,0,\n0,-2,1,0,\n0,0,0,0};";
    const level = grid(code, { floorHeights: "down", ceilingHeights: "up" });
    assert.equal(row(level, 1), "# -0.5 0.25 #");
    assert.equal(row(level, 1, "ceilingAt"), "# 1.5 3 #");
  });

  it("refuses another size, or too great a height", () => {
    assert.match(
      String(refusal(() => grid(text("00000\n00000\n00000\n")))),
      /the heights are 5×3 cells, and the walls are 6×3/,
    );
    assert.match(
      String(
        refusal(() =>
          grid(text("000000\n000900\n000000\n"), { heightStep: 2 }),
        ),
      ),
      /8:4: 9 steps of 2 are 18 tiles/,
    );
  });
});

describe("heights in Tiled", () => {
  const walls = layer("walls", "111111 1....1 111111");
  const cells = (x, width) =>
    `x="${x * 4}" y="4" width="${width * 4}" height="4"`;

  it("come from groups, layers, tiles and rectangles, the nearest first", () => {
    const level = load(
      tmx(
        "6x3",
        tileset(`<tile id="2">${properties({ floorHeight: 0.25 })}</tile>`),
        `<group name="up">${properties({ floorHeight: 1, ceilingHeight: 3 })}${layer("floor", "222222 222322 222222")}${walls}</group>`,
        objects(
          "things",
          object(cells(4, 2), { floorHeight: 2, texture: "wall5" }),
        ),
      ),
    );
    assert.equal(row(level, 1), "# 1 1 0.25 2 #");
    assert.equal(row(level, 1, "ceilingAt"), "# 3 3 3 3 #");
    assert.equal(pictureAt(level, 4, 1, "floor"), "t:1");
    assert.equal(pictureAt(level, 4, 1, "texture"), "wall5");
    assert.deepEqual([level.warnings, level.things], [[], []]);
  });

  it("make stairs and a lift of a rectangle each", () => {
    const level = load(
      tmx(
        "6x3",
        walls,
        objects(
          "things",
          object(`class="stairs" ${cells(2, 2)}`, { from: -0.25, to: -0.5 }),
          object(`name="cage" ${cells(4, 1)}`, {
            floorHeight: -0.5,
            floorTo: -3,
          }),
        ),
      ),
    );
    assert.equal(row(level, 1), "# 0 -0.25 -0.5 -0.5 #");
    const [{ name, x, floorTo }] = level.plan.lifts;
    assert.deepEqual([name, x, floorTo], ["cage", 4, -3 * ONE]);
    assert.deepEqual([level.warnings, level.things], [[], []]);
  });
});
