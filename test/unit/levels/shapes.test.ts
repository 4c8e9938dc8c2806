import { expect } from "chai";
import {
  Corner,
  ONE,
  Side,
  World,
  buildLevel,
  toFixed,
} from "../../../src/index.js";
import { CELL_TILE } from "../../../src/level/layout.js";
import { gapAt } from "../../../src/world/cells.js";
import { gapsOf, readGrid } from "../../support/gaps.js";
import { readFiles, tileAt } from "../../support/level-files.js";
import {
  ATLAS,
  layer,
  object,
  objects,
  properties,
  tileset,
  tmx,
} from "../tiled/maps.js";

const ROOM = "#####\n#>ab#\n#...#\n#####";
const withEntry = (a, b = "floor", rest = {}) =>
  readGrid(ROOM, { legend: { a, b }, ...rest });
const namesOf = ({ pictures }, ...textures) =>
  textures
    .flat()
    .map((texture) => pictures[texture - 1]?.name ?? "-")
    .join(" ");

describe("shapes in a legend", () => {
  it("makes slabs, in any order, with their own pictures or the entry's", () => {
    const slabs = [
      {
        bottom: 2,
        top: 2.5,
        texture: "wall4",
        floor: "wall5",
        ceiling: "wall6",
      },
      { bottom: 1, top: 1.25 },
    ];
    const { level, warnings } = withEntry({ is: "floor", slabs }, "floor", {
      ceilingHeight: 4,
    });
    expect(gapsOf(level, 1)).to.equal("# | 0-4 | 0-1 1.25-2 2.5-4 | 0-4 | #");
    const [plain, own] = tileAt(level, 2, 1).slabs;
    expect(
      namesOf(level, own.texture, own.floor, own.ceiling, plain.texture),
    ).to.equal("wall4 wall5 wall6 -");
    expect(warnings).to.eql([]);
  });

  it("stands a thing under a slab, or with a z on it", () => {
    const key = { is: "key", slabs: [{ bottom: 0.25, top: 0.5 }] };
    const { things } = withEntry(key, { ...key, z: 0.5 }).level.plan;
    expect(things.map(({ z }) => z)).to.eql([undefined, ONE / 2]);
  });

  it("makes the same diagonal of a wall and of a floor", () => {
    for (const is of ["wall", "floor"]) {
      for (const [diagonal, corner] of [
        ["NE", Corner.NorthEast],
        ["se", Corner.SouthEast],
        ["south-west", Corner.SouthWest],
        ["NorthWest", Corner.NorthWest],
      ]) {
        const { level } = withEntry({
          is,
          diagonal,
          texture: "wall7",
          floor: "wall2",
        });
        const tile = tileAt(level, 2, 1);
        expect(tile.diagonal).to.equal(corner);
        expect(namesOf(level, tile.texture, tile.floor)).to.equal(
          "wall7 wall2",
        );
      }
    }
  });

  it("carries the floor beside a diagonal wall into its open half", () => {
    const { level } = withEntry(
      { is: "wall", diagonal: "NW", height: 0.5 },
      { is: "floor", floorHeight: 0.25 },
    );
    const world = new World(buildLevel(level.plan));
    const floorAt = (x, y) =>
      world.floors[gapAt(world, toFixed(x), toFixed(y), 0) & CELL_TILE];
    expect([floorAt(2.1, 1.1), floorAt(2.9, 1.9)]).to.eql([ONE / 2, ONE / 4]);
  });

  it("turns a ramp to meet the floors at its ends", () => {
    const { level } = readGrid("######\n#prr<#\n######", {
      ceilingHeight: 2,
      legend: {
        p: { is: "floor", floorHeight: 1 },
        r: { is: "ramp", from: 0, to: 1 },
      },
    });
    expect(level.plan.ramps[0]).to.include({
      x: 2,
      width: 2,
      toward: Side.West,
    });
    expect(gapsOf(level, 1)).to.equal("# | 1-2 | 0.5-2 | 0-2 | 0-2 | #");
  });

  it("gives a grate and a thing an opacity, and the grate a pane of glass", () => {
    const { level } = withEntry(
      { is: "grate", opacity: 0.25 },
      { is: "ghost", texture: "key", opacity: 0.5 },
    );
    const { opacity, texture } = tileAt(level, 2, 1);
    expect([opacity, namesOf(level, texture)]).to.eql([ONE / 4, "glass"]);
    expect(level.plan.things[0].opacity).to.equal(ONE / 2);
  });

  it("puts decals on the sides that it names, and makes a wall give light", () => {
    const { level } = withEntry({
      is: "wall",
      light: 4,
      decals: { west: "key", south: "exit" },
    });
    const { decals, light } = tileAt(level, 2, 1);
    expect([namesOf(level, decals), light]).to.eql(["- exit key -", 4]);
  });

  const slab = (bottom, top) => ({ bottom, top });
  for (const [entry, message] of [
    [
      { is: "floor", slabs: [slab(1, 0.5)] },
      /"top" must be above its "bottom"/,
    ],
    [
      { is: "floor", slabs: [slab(1, 1.25)] },
      /json:5:\d+: the slab from 1 to 1.25 is above its cell's ceiling, which is at 1: give/,
    ],
    [{ is: "floor", slabs: [slab(-1, -0.5)] }, /is below its cell's floor/],
    [
      { is: "floor", slabs: [slab(0.2, 0.6), slab(0.5, 0.7)] },
      /from 0.5 to 0.7 overlaps/,
    ],
    [{ is: "wall", slabs: [] }, /"wall" cannot have this "slabs"/],
    [{ is: "wall", diagonal: "north" }, /expected NE, SE, SW or NW/],
    [{ is: "door", diagonal: "NE" }, /"door" cannot have this "diagonal"/],
    [{ is: "wall", opacity: 0.5 }, /"wall" cannot have this "opacity"/],
    [{ is: "grate", opacity: 50 }, /a number from 0 to 1/],
    [{ is: "wall", decals: { up: "key" } }, /there is no setting.*up/],
    [{ is: "ramp", from: 0 }, /"ramp" has no height to go to: give it a "to"/],
  ]) {
    it(`refuses ${JSON.stringify(entry)}`, () => {
      expect(withEntry(entry).error).to.match(message);
    });
  }
});

describe("shapes in Tiled", () => {
  const start = object('name="start" x="6" y="10"');
  const read = (...parts) =>
    readFiles({ "a.tmx": tmx("5x4", ...parts), "t.png": ATLAS });
  const WALLS = layer("walls", "11111 1...1 1...1 11111");

  it("turns a diagonal with its tile", () => {
    const tiles = tileset(
      `<tile id="1">${properties({ diagonal: "NE" })}</tile>`,
    );
    const [across, down, transposed] = [2 ** 31, 2 ** 30, 2 ** 29];
    // As Tiled's X, Y and Z keys leave it: as drawn, flipped twice, and turned right and left.
    const row = [0, across, down, transposed + across, transposed + down].map(
      (flips) => flips + 2,
    );
    const { level } = read(
      tiles,
      layer("walls", [...row, ...Array(15).fill(0)]),
      objects("things", start),
    );
    expect(row.map((_, x) => tileAt(level, x, 0).diagonal)).to.eql([
      Corner.NorthEast,
      Corner.NorthWest,
      Corner.SouthEast,
      Corner.SouthEast,
      Corner.NorthWest,
    ]);
  });

  it("changes the wall under a point, and keeps its picture", () => {
    const { level, warnings } = read(
      WALLS,
      objects(
        "things",
        start,
        object('x="2" y="6"', { eastDecal: 3 }),
        object('x="2" y="10"', { decal: "key" }),
        object('x="18" y="6"', { diagonal: "SE" }),
      ),
    );
    const [plaque, all, cut] = [
      tileAt(level, 0, 1),
      tileAt(level, 0, 2),
      tileAt(level, 4, 1),
    ];
    expect(
      namesOf(level, plaque.texture, plaque.decals, all.decals, cut.texture),
    ).to.equal("t:0 t:3 - - - key key key key t:0");
    expect(cut.diagonal).to.equal(Corner.SouthEast);
    expect(level.plan.things).to.eql([]);
    expect(warnings).to.eql([]);
  });

  it("reads slabs as pairs of heights, or as a legend's JSON", () => {
    for (const slabs of [
      "0.25 to 0.5",
      "0.25-0.5",
      " 0.25, 0.5 ",
      "[{&quot;bottom&quot;:0.25,&quot;top&quot;:0.5}]",
    ]) {
      const { level } = read(
        WALLS,
        objects(
          "things",
          start,
          object('x="8" y="4" width="8" height="4"', { slabs }),
        ),
      );
      expect(gapsOf(level, 1)).to.equal(
        "# | 0-1 | 0-0.25 0.5-1 | 0-0.25 0.5-1 | #",
      );
    }
    const { warnings } = read(
      WALLS,
      objects(
        "things",
        start,
        object('x="8" y="4" width="8" height="4"', { slabs: "0.25" }),
      ),
    );
    expect(warnings.join()).to.contain(
      'a bottom and a higher top for each slab, as in "1 to 1.25"',
    );
  });

  it("leaves another game's z and decal alone", () => {
    const { level, warnings } = read(
      WALLS,
      objects(
        "things",
        start,
        object('type="blood" x="10" y="6"', { z: 900, decal: true }),
      ),
    );
    expect(level.plan.things.map(({ z }) => z)).to.eql([undefined]);
    expect(warnings).to.eql([]);
  });
});
