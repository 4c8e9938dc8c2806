import { expect } from "chai";
import {
  ColumnHit,
  Frame,
  ONE,
  Side,
  TileKind,
  View,
  fromFixed,
} from "../../../src/index.js";
import { LEGEND, poseOf, testPack, worldOf } from "../../support/levels.js";

describe("a level with heights", () => {
  const legend = {
    ...LEGEND,
    ".": { kind: TileKind.Floor, ceilingHeight: 3 * ONE },
    c: {
      kind: TileKind.Floor,
      texture: 8,
      floorHeight: ONE / 4,
      ceilingHeight: 3 * ONE,
    },
    B: {
      kind: TileKind.Floor,
      texture: 9,
      floorHeight: 2 * ONE,
      ceilingHeight: 3 * ONE,
    },
    R: { kind: TileKind.Door, texture: 5, rises: true },
  };
  const pack = testPack({ paint: (texture) => texture * 20 });

  it("reports the face that a column has at the height of the eye", () => {
    const columnIn = (row) => {
      const [view, hit] = [new View(pack, { width: 321 }), new ColumnHit()];
      view.cast(worldOf([row], {}, legend), poseOf(0.5, 0.5));
      view.readColumn(160, hit);
      const tiles =
        (hit.height / 128 / view.planeDistance) * fromFixed(hit.depth);
      expect(hit).to.include({ side: Side.West, cellY: 0, y: ONE / 2 });
      return [hit.cellX, fromFixed(hit.x), Math.round(tiles * 100) / 100];
    };
    expect(columnIn("..c..")).to.eql([5, 5, 3]);
    expect(columnIn("..cB.")).to.eql([3, 3, 1.75]);
  });

  it("puts the eye above its floor, or above the pose's own height", () => {
    const world = worldOf(["c...."], {}, legend);
    const footOfWall = (pose) => {
      const [view, frame] = [new View(pack), new Frame(320, 200)];
      view.setGlow(31, 64 * ONE);
      view.cast(world, { ...poseOf(0.5, 0.5), ...pose });
      frame.drawView(view, 0, 0);
      const column = frame.pixels.filter((_, i) => i % 320 === 160);
      return ((column.lastIndexOf(pack.palette[60]) - 99) * 4.5) / 277.128;
    };
    expect(footOfWall({})).to.be.closeTo(0.75, 0.02);
    expect(footOfWall({ z: ONE })).to.be.closeTo(1.5, 0.02);
    expect(footOfWall({ z: ONE, eyeZ: ONE / 2 })).to.be.closeTo(1, 0.02);
  });

  for (const door of "DR") {
    it(`carries the wall on above "${door}" in a tall room`, () => {
      const world = worldOf(["....#.", `....${door}.`, "....#."], {}, legend);
      const [view, frame] = [new View(pack), new Frame(320, 200)];
      view.setGlow(31, 64 * ONE);
      view.cast(world, poseOf(0.5, 1.5));
      frame.drawView(view, 0, 0);
      const textureAt = (y) =>
        pack.palette.indexOf(frame.pixels[y * 320 + 160]) / 20;
      expect([10, 55, 70, 130].map(textureAt)).to.eql([3, 3, 5, 5]);
    });
  }
});
