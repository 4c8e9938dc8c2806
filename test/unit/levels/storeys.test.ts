import { expect } from "chai";
import { ONE, World, buildLevel, toFixed } from "../../../src/index.js";
import { CELL_TILE } from "../../../src/level/layout.js";
import { gapAt } from "../../../src/world/cells.js";
import { gapsOf, readGrid } from "../../support/gaps.js";
import { readFiles } from "../../support/level-files.js";
import {
  ATLAS,
  layer,
  object,
  objects,
  properties,
  tmx,
} from "../tiled/maps.js";

const HALL = `
[walls]
#######
#>....#
#.....#
#######
`;
const BRIDGE = `${HALL}
[bridge at 1.5]
-------
---.---
---.---
-------
`;
const ACROSS = "# | 0-2.5 | 0-2.5 | 0-1.25 1.5-2.5 | 0-2.5 | 0-2.5 | #";

describe("an upper storey in a grid", () => {
  it("is a further grid with a height in its heading, and the room grows to hold it", () => {
    const { level, warnings } = readGrid(BRIDGE);
    expect(gapsOf(level, 1)).to.equal(ACROSS);
    expect(warnings).to.eql([]);
  });

  it("is read from a file with CRLF, other headings, or separators", () => {
    for (const text of [
      BRIDGE.replaceAll("\n", "\r\n"),
      BRIDGE.replace("[bridge at 1.5]", "Bridge AT 1.50:"),
      BRIDGE.replace("[bridge at 1.5]", "== storey at 1.5 =="),
      BRIDGE.replace(/^[-#].*/gm, (row) => [...row].join(",")),
      BRIDGE.replace(/^[-#].*/gm, (row) => [...row].join(" ")),
      BRIDGE.replace("[walls]", ""),
      BRIDGE.replace(" at ", "  at  "),
      BRIDGE.replace("[bridge at 1.5]", "[ bridge at 1.5 ]"),
    ]) {
      const { level, warnings, error } = readGrid(text);
      expect(error, text).to.equal(undefined);
      expect(gapsOf(level, 1), text).to.equal(ACROSS);
      expect(warnings, text).to.eql([]);
    }
  });

  it("is a program's array that the mapping names, with a thickness", () => {
    const { level } = readFiles({
      "a.c": `int map[3][4] = {{1,1,1,1},{1,0,0,1},{1,1,1,1}};
        int upper[3][4] = {{-1,-1,-1,-1},{-1,-1,0,-1},{-1,-1,-1,-1}};`,
      "mapping.json": { storeys: { upper: { height: 2, thickness: 0.5 } } },
    });
    expect(gapsOf(level, 1)).to.equal("# | 0-3 | 0-1.5 2-3 | #");
  });

  it("leaves a room beyond a door as it was, and keeps a ceiling that is high enough", () => {
    const text =
      "#######\n#>.D..#\n#######\n[loft at 1]\n-------\n-----.-\n-------";
    expect(gapsOf(readGrid(text).level, 1)).to.equal(
      "# | 0-1 | 0-1 | 0-1 | 0-2 | 0-0.75 1-2 | #",
    );
    expect(gapsOf(readGrid(BRIDGE, { ceilingHeight: 4 }).level, 1)).to.equal(
      ACROSS.replaceAll("2.5", "4"),
    );
  });

  it("has its own start, things, doors, lifts, stairs, areas and routes, at heights from its floor", () => {
    const { level, warnings } = readGrid(
      "#########\n#.......#\n#########\n[first at 2]\n#########\n#>kDLssa#\n#########",
      {
        ceilingHeight: 5,
        routes: {
          beat: [
            [1, 1, 2],
            [2, 1],
          ],
        },
        legend: {
          k: "key",
          L: { is: "lift", floorTo: 1 },
          s: { is: "stairs", from: 0.25, to: 0.5 },
          a: { is: "floor", floorHeight: 0.5, name: "dais" },
        },
      },
    );
    const { spawn, things, lifts, stairs, areas, routes } = level.plan;
    const all = [
      spawn,
      things[0],
      lifts[0],
      stairs[0],
      areas[0],
      routes[0].points[0],
    ];
    expect(all.map(({ z }) => z / ONE)).to.eql([2, 2, 2, 2, 2, 2]);
    expect(routes[0].points[1].z).to.equal(undefined);
    expect(lifts[0].floorTo).to.equal(3 * ONE);
    expect(gapsOf(level, 1).replaceAll("0-1.75 ", "")).to.equal(
      "# | 2-5 | 2-5 | 2-3 | 2-5 | 2.25-5 | 2.5-5 | 2.5-5 | #",
    );
    expect(buildLevel(level.plan).fixtureCount).to.equal(1);
    expect(warnings).to.eql([]);
  });

  it("stacks four floors", () => {
    const floor = (height) => `[floor at ${height}]\n----\n--.-\n----\n`;
    const { level } = readGrid(
      `####\n#>.#\n####\n${floor(3)}${floor(1)}${floor(2)}`,
    );
    expect(gapsOf(level, 1)).to.equal("# | 0-4 | 0-0.75 1-1.75 2-2.75 3-4 | #");
  });

  it("turns stairs toward the storey that they lead to", () => {
    const { level } = readGrid(
      "#######\n#.sss>#\n#######\n[up at 1]\n-------\n-.-----\n-------",
      {
        legend: { s: { is: "stairs", from: 0.25, to: 0.75 } },
      },
    );
    expect(gapsOf(level, 1)).to.equal(
      "# | 0-0.75 1-2 | 0.75-2 | 0.5-2 | 0.25-2 | 0-2 | #",
    );
  });

  it("floors the open half of a diagonal inside it, and not of one outside", () => {
    const { level } = readGrid(
      "######\n#>...#\n######\n[up at 1]\n------\n-a-a.-\n------",
      {
        legend: { a: { is: "wall", diagonal: "NW" } },
      },
    );
    const world = new World(buildLevel(level.plan));
    const floors = [1.9, 3.9].map(
      (x) =>
        world.floors[gapAt(world, toFixed(x), toFixed(1.9), ONE) & CELL_TILE],
    );
    expect(floors).to.eql([0, ONE]);
  });

  it("takes another symbol for what it does not cover", () => {
    const { level } = readGrid(BRIDGE.replace(/-/g, "~"), {
      legend: { "~": "nothing" },
    });
    expect(gapsOf(level, 1)).to.equal(ACROSS);
  });

  for (const [what, text, mapping, message] of [
    [
      "of another size",
      BRIDGE.replace("---.---", "---."),
      {},
      /a.txt:10:1: this storey is 4×4 cells, and the walls are 7×4: write - for each/,
    ],
    [
      "with no ground",
      BRIDGE.replace(HALL, ""),
      {},
      /"bridge at 1.5" is an upper storey, and the file has no grid for the ground/,
    ],
    [
      "that is too high",
      BRIDGE.replace("1.5", "40"),
      {},
      /a storey at a height of 40 tiles; the limit is 15/,
    ],
    [
      "with a second start",
      BRIDGE.replace("---.---", "--->---"),
      {},
      /a.txt:10:4: a second start/,
    ],
    [
      "that is not in the file",
      BRIDGE,
      { storeys: { attic: 3 } },
      /no array or section called "attic"/,
    ],
    ["below the ground", BRIDGE, { storeys: { cellar: -1 } }, /storeys.cellar/],
  ]) {
    it(`is refused if it is one ${what}`, () => {
      expect(readGrid(text, mapping).error).to.match(message);
    });
  }

  it("is refused by its heading if that cannot be read", () => {
    for (const heading of [
      "[deck at 1,5]",
      "[pit at -1]",
      "[2nd at 2]",
      "[at 2]",
      "[heights at 2]",
    ]) {
      const { error } = readGrid(BRIDGE.replace("[bridge at 1.5]", heading));
      expect(error).to.contain(
        `a.txt:8:1: "${heading}" cannot start an upper storey`,
      );
    }
  });

  it("says how to make one of a grid that has no height", () => {
    const { warnings } = readGrid(
      BRIDGE.replace(" at 1.5", "").replace(/-/g, "."),
    );
    expect(warnings.join()).to.contain(
      'If "bridge" is an upper storey, end its heading',
    );
  });

  it("has a stairwell where stairs come up through it", () => {
    const { level, warnings } = readGrid(
      "######\n#>ss.#\n######\n[up at 1]\n------\n-....-\n------",
      {
        legend: { s: { is: "stairs", from: 0.25, to: 0.75 } },
      },
    );
    expect(gapsOf(level, 1)).to.equal(
      "# | 0-0.75 1-2 | 0.25-2 | 0.75-2 | 0-0.75 1-2 | #",
    );
    expect(warnings).to.eql([]);
  });
});

describe("an upper storey in Tiled", () => {
  const ground = layer("Level", "1111111 1.....1 1.....1 1111111");
  const deck = "....... ...2... ...2... .......";
  const start = objects("things", object('name="start" x="6" y="6"'));
  const read = (parts, mapping = {}) =>
    readFiles({
      "a.tmx": tmx("7x4", ground, start, ...parts),
      "t.png": ATLAS,
      "mapping.json": mapping,
    });

  it("is a layer or a group with a height in its name, its property or the mapping", () => {
    for (const { level, warnings } of [
      read([layer("Bridge at 1.5", deck)]),
      read([
        `<group name="Upstairs">${properties({ storey: 1.5 })}${layer("floor", deck)}</group>`,
      ]),
      read([layer("planks", deck)], { storeys: { Planks: 1.5 } }),
    ]) {
      expect(gapsOf(level, 1)).to.equal(ACROSS);
      expect(warnings).to.eql([]);
    }
  });

  it("has its own walls and objects, whichever layer holds the ground's walls", () => {
    const { level, warnings } = read(
      [
        layer("floor at 1.5", deck),
        layer("walls at 1.5", "....... ....1.. ....... ......."),
        objects(
          "things at 1.5",
          object('type="key" x="14" y="6"'),
          object('type="exit" x="6" y="10"'),
          object(
            'name="beat" x="14" y="6"',
            {},
            '<polyline points="0,0 0,4"/>',
          ),
        ),
      ],
      { walls: "Level" },
    );
    expect(gapsOf(level, 1)).to.equal(
      "# | 0-2.5 | 0-2.5 | 0-1.25 1.5-2.5 | 0-1.25 | 0-2.5 | #",
    );
    const { things, routes } = level.plan;
    expect([things[0], ...routes[0].points].map(({ z }) => z / ONE)).to.eql([
      1.5, 1.5, 1.5,
    ]);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.contain(
      "there is no floor at a height of 1.5 in cell (1, 2)",
    );
  });
});

describe("an upper storey in LDtk", () => {
  const intGrid = (__identifier, rows) => ({
    __identifier,
    __type: "IntGrid",
    __cWid: 7,
    __cHei: 4,
    layerDefUid: 1,
    intGridCsv: Array.from(rows.replace(/ /g, ""), (digit) => +digit || 0),
  });
  const entities = (__identifier, ...entityInstances) => ({
    __identifier,
    __type: "Entities",
    __cWid: 7,
    __cHei: 4,
    entityInstances,
  });
  const entity = (__identifier, x, y, fields = {}, width = 16) => ({
    __identifier,
    px: [x * 16, y * 16],
    width,
    height: 16,
    fieldInstances: Object.entries(fields).map(([__identifier, __value]) => ({
      __identifier,
      __value,
    })),
  });
  const intGridValues = [
    { value: 1, identifier: "stone", color: "#808080" },
    { value: 2, identifier: "diagonal_NE", color: "#808080" },
  ];
  const read = (...layers) =>
    readFiles({
      "a.ldtk": {
        defs: { layers: [{ uid: 1, intGridValues }] },
        levels: [
          {
            identifier: "A",
            layerInstances: [
              ...layers,
              intGrid("IntGrid", "1111111 1.....1 1....21 1111111"),
            ],
          },
        ],
      },
    });

  it("is a layer with a height in its identifier, unless this level leaves that empty", () => {
    const { level, warnings } = read(
      entities("Entities_at_1_5", entity("Player", 3, 1)),
      intGrid("Attic_at_4", ".".repeat(28)),
      intGrid("Bridge_at_1_5", "....... ...1... ...1... ......."),
    );
    expect(gapsOf(level, 1)).to.equal(ACROSS);
    expect(level.plan.spawn.z).to.equal(1.5 * ONE);
    expect(warnings).to.eql([]);
  });

  it("stands beside shapes that values and entities make", () => {
    const { level, warnings } = read(
      entities(
        "Entities",
        entity("Player", 1, 1),
        entity("Shelf", 2, 1, { slabs: [0.25, 0.5] }),
        entity("Ramp", 3, 1, { from: 0, to: 0.25, toward: "East" }, 32),
        entity("Plaque", 0, 1, { eastDecal: "key" }),
        entity("Wall", 0, 2, { light: 3 }),
        entity("Window", 2, 2, { opacity: 0.5 }),
      ),
    );
    const { tiles, cells, ramps } = level.plan;
    expect(gapsOf(level, 1)).to.match(
      /^# \| 0-1 \| 0-0.25 0.5-1 \| 0-1 \| 0.125-1 /,
    );
    expect(ramps).to.have.length(1);
    expect(level.pictures[tiles[cells[7]].decals[0] - 1].name).to.equal("key");
    expect(tiles[cells[14]].light).to.equal(3);
    expect(tiles[cells[16]].opacity).to.equal(ONE / 2);
    expect(tiles[cells[19]].diagonal).to.equal(3);
    expect(warnings).to.eql([]);
  });
});
