import { expect } from "chai";
import {
  Frame,
  ONE,
  Side,
  Sprite,
  TileKind,
  View,
  blend,
  fromFixed,
  toFixed,
} from "../../../src/index.js";
import {
  LEGEND,
  NOBODY,
  poseOf,
  randomMap,
  randomPose,
  seeded,
  testPack,
  worldOf,
} from "../../support/levels.js";
import { columnCrossings, planeOf, wallBoxes } from "../../support/oracle.js";

/** Each texture is four quarters, so a pixel tells its texture and corner. Texture 7 is half holes. */
const quarterOf = (texture, u, v) => texture * 4 + (u >> 3) + (v >> 3) * 2;
const pack = testPack({
  paint: (texture, u, v) =>
    texture === 7 && v & 8 ? 0 : quarterOf(texture, u, v),
});
const [FLOOR, CEILING] = [0x1234, 0x4321];

/** Paints with a glow that cancels all shade, and reads pixels back as palette indexes. */
function render(world, pose, addTo = () => {}, options = {}) {
  const view = new View(pack, options);
  view.setGlow(31, 64 * ONE);
  view.cast(world, pose);
  addTo(view);
  const frame = new Frame(view.width, view.height);
  frame.drawView(view, 0, 0);
  const colourAt = (x, y) => frame.pixels[y * view.width + x];
  const at = (x, y) => pack.palette.indexOf(colourAt(x, y));
  return { view, at, colourAt, textureAt: (x, y) => at(x, y) >> 2 };
}

const plain = (map, extra, legend) =>
  worldOf(
    map,
    { floorColour: FLOOR, ceilingColour: CEILING, ...extra },
    legend,
  );
const room = (side) => Array(side).fill(".".repeat(side));
const AROUND = [
  [Side.West, poseOf(0.5, 2.5, 0)],
  [Side.North, poseOf(2.5, 0.5, 90)],
  [Side.East, poseOf(4.5, 2.5, 180)],
  [Side.South, poseOf(2.5, 4.5, 270)],
];

describe("the textured painter", () => {
  for (const letter of "#P") {
    it(`gives each side of "${letter}" its own texture, upright and not mirrored`, () => {
      const world = plain(room(5).with(2, `..${letter}..`));
      for (const [side, pose] of AROUND) {
        const { at } = render(world, pose);
        const corners = [at(100, 50), at(220, 50), at(100, 150), at(220, 150)];
        expect(corners).to.eql([0, 1, 2, 3].map((i) => (side + 1) * 4 + i));
      }
    });
  }

  it("paints the rows and the texture column that a floating-point ray gives", () => {
    const random = seeded(21);
    for (let round = 0; round < 40; round++) {
      const rows = randomMap(random, 10, 10, { "#": 0.15 });
      const pose = randomPose(random, rows);
      pose.x |= 32;
      pose.y |= 32;
      const boxes = wallBoxes(rows);
      const { colourAt, at } = render(plain(rows), pose, undefined, {
        width: 80,
        height: 60,
      });
      for (let x = 0; x < 80; x++) {
        const [wall] = columnCrossings(boxes, pose, x + 0.5, 80, 60);
        const along = (wall.side & 1 ? wall.x : wall.y) % 1;
        if (Math.abs(((along * 2) % 1) - 0.5) > 0.46) continue;
        const column = Array.from({ length: 60 }, (_, y) => colourAt(x, y));
        const height = column.filter(
          (c) => c !== FLOOR && c !== CEILING,
        ).length;
        expect(height).to.be.closeTo(
          Math.min(60, planeOf(80, 60) / wall.depth),
          1.02,
        );
        const u =
          wall.side === Side.West || wall.side === Side.South
            ? along
            : 1 - along;
        expect(at(x, 29)).to.equal(quarterOf(wall.side + 1, u * 16, 0));
      }
    }
  });

  it("fills the view with the middle of a wall at touching distance", () => {
    for (const gap of [0, 1, 40, 1000]) {
      const { at } = render(plain(room(3)), {
        x: gap,
        y: ONE + 1024,
        angle: 0x8000,
      });
      expect([0, 50, 150, 199].map((y) => at(160, y))).to.eql([5, 5, 7, 7]);
    }
  });

  it("darkens by side, by distance and by light, toward the fog's colour", () => {
    const centre = (extra, pose) =>
      render(plain(room(21), extra), pose, (view) =>
        view.setGlow(0, 0),
      ).colourAt(159, 99);
    const colourOf = (side) => pack.palette[(side + 1) * 4];
    expect(centre({}, poseOf(20.4, 5.25, 0))).to.equal(colourOf(Side.West));
    expect(centre({}, poseOf(5.75, 20.4, 90))).to.equal(
      blend(colourOf(Side.North), 0, 5),
    );
    expect(centre({}, poseOf(12.5, 5.25, 0))).to.equal(
      blend(colourOf(Side.West), 0, 8),
    );
    expect(centre({ ambient: 21 }, poseOf(20.4, 5.25, 0))).to.equal(
      blend(colourOf(Side.West), 0, 10),
    );
    expect(
      centre({ fogColour: 0xabcd, fogDistance: 8 * ONE }, poseOf(12, 5.25, 0)),
    ).to.equal(0xabcd);
  });

  it("flashes everything", () => {
    const { colourAt } = render(plain(room(9)), poseOf(1, 4), (view) =>
      view.setFlash(0xf800, 32),
    );
    expect([0, 100, 199].map((y) => colourAt(9, y))).to.eql([
      0xf800, 0xf800, 0xf800,
    ]);
  });

  it("puts each floor and ceiling texel where a ray meets it, from any height and pitch", () => {
    const legend = {
      ...LEGEND,
      ".": { kind: TileKind.Floor, floor: 5, ceiling: 6 },
      ",": { kind: TileKind.Floor, floor: 8, ceiling: 1 },
    };
    const rows = Array.from({ length: 12 }, (_, y) =>
      (y & 1 ? ".,." : ",..").repeat(4),
    );
    const pose = poseOf(2.3, 3.4, 33);
    let checked = 0;
    for (const [pitch, eye] of [
      [0, 0.5],
      [40, 0.25],
      [-30, 0.75],
    ]) {
      const { at } = render(plain(rows, {}, legend), pose, (view) =>
        view.look(pitch, toFixed(eye)),
      );
      for (let y = 0; y < 200; y += 3) {
        const below = y + 0.5 - 100 - pitch;
        const depth = (277.128 * (below > 0 ? eye : eye - 1)) / below;
        for (let x = 0; x < 320 && depth < 6; x += 7) {
          const turn = (33 * Math.PI) / 180;
          const aside = (x + 0.5 - 160) / 277.128;
          const px =
            fromFixed(pose.x) +
            depth * (Math.cos(turn) - aside * Math.sin(turn));
          const py =
            fromFixed(pose.y) +
            depth * (Math.sin(turn) + aside * Math.cos(turn));
          if ([px, py].some((p) => Math.abs(((p * 2) % 1) - 0.5) > 0.48))
            continue;
          const tile = legend[rows[Math.floor(py)][Math.floor(px)]];
          const texture = below > 0 ? tile.floor : tile.ceiling;
          expect(at(x, y)).to.equal(
            quarterOf(texture, (px % 1) * 16, (py % 1) * 16),
          );
          checked++;
        }
      }
    }
    expect(checked).to.be.above(5000);
  });

  it("has a sky that turns with the view, but does not move with the eye", () => {
    const legend = { ...LEGEND, ".": { kind: TileKind.Floor, ceiling: 9 } };
    const topRow = (pose) => {
      const { at } = render(plain(room(30), { sky: 9 }, legend), pose);
      return Array.from({ length: 320 }, (_, x) => at(x, 0));
    };
    const sky = topRow(poseOf(15, 15, 0));
    expect(new Set(sky)).to.eql(new Set([36, 37]));
    expect(topRow(poseOf(12.3, 17.1, 0))).to.eql(sky);
    expect(topRow(poseOf(15, 15, 11.25)).slice(0, 260)).to.eql(sky.slice(60));
  });

  it("shows a fence under the sky, over a wall that hides its foot", () => {
    const open = { kind: TileKind.Floor, ceiling: 9, ceilingHeight: 3 * ONE };
    const legend = {
      ...LEGEND,
      ".": open,
      w: { ...open, texture: 2, floorHeight: toFixed(0.625) },
      f: { ...open, kind: TileKind.Grate, texture: 8 },
    };
    const world = plain("######### ..w.f.... #########", { sky: 9 }, legend);
    const { textureAt } = render(world, poseOf(0.5, 1.5, 0));
    // The wall's top is 1.5 tiles off, and 23 rows above the horizon. The fence is 4 off.
    expect([85, 70].map((y) => textureAt(160, y))).to.eql([2, 8]);
  });

  it("slides a door's texture with it, between its frames", () => {
    const world = plain("###### ..D... ######");
    const pose = poseOf(0.5, 1.5, 0);
    const row = () =>
      [80, 100, 150, 170, 220].map((x) => render(world, pose).at(x, 90));
    expect(row().map((index) => index >> 2)).to.eql([6, 5, 5, 5, 5]);
    expect(row().slice(1)).to.eql([21, 21, 20, 20]);
    world.openDoor(2, 1, 0);
    for (let i = 0; i < 8; i++) world.tick(NOBODY);
    expect(row().slice(3)).to.eql([21, 21]);
    expect(row()[2] >> 2).to.equal(Side.West + 1);
  });
});

describe("sprites", () => {
  const EYE = poseOf(0.5, 4.5, 0);
  const add = (view, texture, x, y, size = 1, lift = 0) =>
    view.addSprite(
      texture,
      toFixed(x),
      toFixed(y),
      toFixed(size),
      toFixed(lift),
    );

  /** The left, top, right and bottom of the pixels that have a texture. */
  function extent({ textureAt }, texture) {
    const box = [320, 200, 0, 0];
    for (let y = 0; y < 200; y++) {
      for (let x = 0; x < 320; x++) {
        if (textureAt(x, y) !== texture) continue;
        box.splice(
          0,
          4,
          Math.min(box[0], x),
          Math.min(box[1], y),
          Math.max(box[2], x + 1),
          y + 1,
        );
      }
    }
    return box;
  }

  it("scales, raises and hangs them, and cuts them at the view's edge", () => {
    for (const [x, y, size, lift] of [
      [4.5, 4.5, 1, 0],
      [3.1, 5.2, 0.5, 0],
      [2.5, 4, 0.25, 0.75],
      [2.5, 3.3, 0.6, 0.1],
      [2.5, 5.9, 1, 0],
      [0.6, 4.5, 1, 0],
    ]) {
      const scale = 277.128 / (x - 0.5);
      const wanted = [
        160 + (y - 4.5 - size / 2) * scale,
        100 + (0.5 - lift - size) * scale,
        160 + (y - 4.5 + size / 2) * scale,
        100 + (0.5 - lift) * scale,
      ].map((edge, i) => Math.max(0, Math.min(edge, i & 1 ? 200 : 320)));
      const drawn = render(plain(room(9)), EYE, (view) =>
        add(view, 9, x, y, size, lift),
      );
      extent(drawn, 9).forEach((edge, i) =>
        expect(edge).to.be.closeTo(wanted[i], 0.7),
      );
    }
  });

  it("mirrors them, and shows what is behind their holes", () => {
    const { at, textureAt } = render(plain(room(9)), EYE, (view) =>
      add(view, 7 | Sprite.Mirrored, 3, 4.5),
    );
    expect([at(130, 90), at(190, 90), textureAt(130, 105)]).to.eql([
      29,
      28,
      Side.West + 1,
    ]);
  });

  it("draws none that is behind the eye or a wall, and part of one at a corner", () => {
    const world = plain(room(9).with(3, "..#......").with(2, "..#......"));
    const drawn = render(world, EYE, (view) => {
      add(view, 8, 0.2, 4.5);
      add(view, 8, 5, 2.6);
      add(view, 9, 5.5, 3.5);
    });
    expect(extent(drawn, 8)).to.eql([320, 200, 0, 0]);
    expect(extent(drawn, 9)[0]).to.be.closeTo(160 - (277.128 * 0.5) / 2.5, 1);
  });

  it("sorts them among each other and grates, in whatever order they come", () => {
    const world = plain(
      ["####", "..G.", "####"].map((row) => row + row[3].repeat(3)),
    );
    const things = [
      [8, 4, 1.5, 1],
      [9, 3.5, 1.5, 0.4, 0.3],
      [6, 2.2, 1.4, 0.1, 0.5],
    ];
    for (const order of [things, things.toReversed()]) {
      const { textureAt } = render(world, poseOf(0.5, 1.5), (view) =>
        order.forEach((thing) => add(view, ...thing)),
      );
      expect(
        [
          [144, 92],
          [170, 92],
          [160, 110],
          [160, 130],
        ].map((p) => textureAt(...p)),
      ).to.eql([6, 7, 9, 8]);
    }
  });

  it("takes the light of its cell, unless it is bright", () => {
    const colour = (look) =>
      render(plain(room(9), { ambient: 19 }), EYE, (view) => {
        view.setGlow(0, 0);
        add(view, look, 1.2, 4.5);
      }).colourAt(150, 90);
    expect(colour(9)).to.equal(blend(pack.palette[36], 0, 12));
    expect(colour(9 | Sprite.Bright)).to.equal(pack.palette[36]);
  });

  it("picks one of eight facings", () => {
    const { view } = render(plain(room(9)), EYE);
    // The viewer looks east, so north is to the left.
    const facings = [180, 200, 225, 270, 0, 90, 160].map((d) =>
      view.facingOf(poseOf(4, 4.5, d)),
    );
    expect(facings).to.eql([0, 0, 1, 2, 4, 6, 0]);
  });
});
