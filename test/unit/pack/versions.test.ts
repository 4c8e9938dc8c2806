import { existsSync, readFileSync } from "node:fs";
import { expect } from "chai";
import {
  ColumnHit,
  Pack,
  Role,
  TileKind,
  View,
  World,
  nameId,
  textWidth,
} from "../../../src/index.js";
import { fixtureX, fixtureY } from "../../../src/level/corners.js";
import { shapeOf } from "../../../src/level/gaps.js";
import { CELL_FIXTURE, Shape } from "../../../src/level/layout.js";
import { cellAt } from "../../../src/level/level.js";
import { PACK_VERSION } from "../../../src/pack/pack.js";
import { ceilingAt, floorAt } from "../../../src/world/cells.js";
import { poseOf } from "../../support/levels.js";
import { gapsAt } from "../../support/storeys.js";

/** These files are never rebuilt: each stands for the packs that people keep. */
const fileOf = (version) => `test/fixtures/packs/version-${version}.pack`;

describe("stored packs", () => {
  it("include one of the present version", () => {
    expect(existsSync(fileOf(PACK_VERSION))).to.equal(true);
  });

  it("of version 1 open whole", () => {
    const pack = new Pack(new Uint8Array(readFileSync(fileOf(1))));
    expect([pack.textureBits, pack.textureCount, pack.palette[3]]).to.eql([
      3, 10, 771,
    ]);
    expect(pack.texels[pack.texture("texture3") * 64 + 5]).to.equal(45);

    const level = pack.level("everything");
    const rows = [0, 1].map((y) =>
      Array.from({ length: 7 }, (_, x) => ".#DGPW"[level.kindAt(x, y)]).join(
        "",
      ),
    );
    expect(rows).to.eql(["....D..", "#G#P#W#"]);
    expect(level.keyAt(4, 0)).to.equal(2);
    expect(level.spawn).to.eql(poseOf(0.5, 0.5));
    expect(level).to.include({
      height: 4,
      floorColour: 0x1234,
      ceilingColour: 0x4321,
      sky: 9,
      fogColour: 0x0841,
      fogDistance: 10 * 4096,
      ambient: 20,
    });
    expect(level.thing(0)).to.eql({
      ...poseOf(1.5, 0.5, 90),
      role: Role.Key,
      type: nameId("gold"),
      texture: 8,
      size: 2048,
      lift: 512,
      light: 3,
      value: 2,
    });

    // Through the grate, to the far wall.
    const [view, hit] = [new View(pack), new ColumnHit()];
    view.cast(new World(level), poseOf(1.5, 0.5, 90));
    view.readColumn(160, hit);
    expect(hit).to.include({ cellX: 1, cellY: 4, depth: 3.5 * 4096 });
    expect(
      level.tiles[(level.cells[level.indexOf(1, 4)] & 0x3fff) * 8 + hit.side],
    ).to.equal(4);
  });

  it("of version 1 keep where each door and movable wall is", () => {
    const level = new Pack(new Uint8Array(readFileSync(fileOf(1)))).level(0);
    expect(level.fixtureCount).to.be.above(3);
    for (let i = 0; i < level.fixtureCount; i++) {
      expect(cellAt(level, fixtureX(level, i), fixtureY(level, i))).to.equal(
        CELL_FIXTURE | i,
      );
    }
  });

  it("of version 3 keep their storeys and shapes", () => {
    const level = new Pack(
      new Uint8Array(readFileSync(fileOf("3-storeys"))),
    ).level("storeys");
    expect(gapsAt(level, 3.5, 1.5)).to.eql([
      [0, 1],
      [1.25, Infinity],
    ]);
    expect(gapsAt(level, 2.5, 0.5)).to.eql([[0.25, Infinity]]);
    expect([4.2, 4.9].map((x) => gapsAt(level, x, 0.5)[0][0])).to.eql([0, 1]);
    expect([
      level.spawn.z,
      level.object("ghost").z,
      level.thing(0).opacity,
    ]).to.eql([5120, 5120, 2048]);
    expect([0, 1].map((i) => [fixtureX(level, i), fixtureY(level, i)])).to.eql([
      [1, 1],
      [2, 1],
    ]);
    expect(shapeOf(level, 0, Shape.Clarity)).to.equal(16);
    const wall = cellAt(level, 5, 0);
    expect(
      [Shape.Decals + 2, Shape.Light].map((field) =>
        shapeOf(level, wall, field),
      ),
    ).to.eql([7, 3]);
  });

  it("keep their fonts, which have kerning from version 3", () => {
    const widths = ["2-font", 3].map((version) => {
      const pack = new Pack(new Uint8Array(readFileSync(fileOf(version))));
      return ["Té", "éT"].map((text) => textWidth(text, 1, pack.font("tiny")));
    });
    expect(widths).to.eql([
      [5, 5],
      [4, 5],
    ]);
  });

  it("of version 2 open whole", () => {
    const pack = new Pack(new Uint8Array(readFileSync(fileOf(2))));
    expect([pack.textureBits, pack.textureCount]).to.eql([3, 4]);
    expect([...pack.copyStarts]).to.eql([0, 256, 320]);
    const second = pack.texture("second");
    expect(pack.texels[second * 64 + 5]).to.equal(2);
    expect(pack.texels[256 + second * 16 + 5]).to.equal(12);
    expect(pack.texels[320 + second * 4 + 3]).to.equal(22);
    expect([...pack.animations]).to.eql([1, 2, 2, 3, 3, 9]);
    expect([...pack.section("notes")]).to.eql([1, 2, 3, 4, 5]);

    const world = new World(pack.level("steps"));
    expect([0, 1, 2].map((x) => floorAt(world, x, 0))).to.eql([0, 1024, -512]);
    expect([0, 1, 2].map((x) => ceilingAt(world, x, 0))).to.eql([
      4096, 8192, 3072,
    ]);
    expect(world.level.kindAt(3, 0)).to.equal(TileKind.Door);
  });
});
