import { expect } from "chai";
import {
  Frame,
  ONE,
  Pack,
  TileKind,
  View,
  World,
  paintFlat,
  rgb,
  toRgb24,
} from "../../../src/index.js";
import { compilePack } from "../../../tools/building/pack/compile.js";
import { planOf, poseOf, testPack, worldOf } from "../../support/levels.js";

function pictureOf(side, colourAt, frames) {
  const data = new Uint8Array(side * side * 4);
  for (let i = 0; i < side * side; i++) {
    data.set([...colourAt(i % side, Math.floor(i / side)), 255], i * 4);
  }
  return { width: side, height: side, data, frames };
}

/** A corridor with one picture on every surface. */
function corridor(picture, extra = {}) {
  const legend = {
    ".": { kind: TileKind.Floor, floor: 1, ceiling: 1 },
    "#": { kind: TileKind.Wall, texture: 1 },
  };
  const plan = planOf(Array(3).fill(".".repeat(28)), extra, legend);
  const pictures = [{ name: "all", picture }];
  const pack = new Pack(
    compilePack({ levels: [{ name: "hall", files: [], plan, pictures }] }),
  );
  const [world, view] = [new World(pack.level(0)), new View(pack)];
  const draw = (pose, paint = (frame) => frame.drawView(view, 0, 0)) => {
    const frame = new Frame(320, 200);
    view.cast(world, pose);
    paint(frame);
    return frame.pixels;
  };
  return { pack, world, view, draw };
}

const channels = (colour) =>
  [16, 8, 0].map((by) => (toRgb24(colour) >> by) & 255);

describe("far walls and floors", () => {
  const mesh = pictureOf(64, (x, y) =>
    x % 4 && y % 4 ? [230, 230, 230] : [0, 0, 0],
  );

  it("blend to an even tone, and near ones keep every texel", () => {
    const { view, draw } = corridor(mesh);
    view.setGlow(31, 64 * ONE);
    const [first, second] = [0, 1 / 64].map((step) =>
      draw(poseOf(0.5 + step, 1.5, 8)),
    );
    for (let y = 85; y < 115; y++) {
      for (let x = 80; x < 165; x++) {
        const [a, b] = [first, second].map(
          (pixels) => channels(pixels[y * 320 + x])[1],
        );
        // As light, 9 parts in 16 of 230 are 177.
        expect([a, b]).to.satisfy((both) =>
          both.every((tone) => Math.abs(tone - 177) < 9),
        );
      }
    }
    expect(new Set(first.subarray(195 * 320))).to.eql(
      new Set([0, rgb(230, 230, 230)]),
    );
  });
});

describe("greys", () => {
  it("stay neutral at every shade, in black fog or grey", () => {
    const ramp = pictureOf(16, (x, y) => Array(3).fill(y * 16 + x));
    for (const fogColour of [0, rgb(130, 130, 130)]) {
      const { draw } = corridor(ramp, { fogDistance: 12 * ONE, fogColour });
      const colours = new Set(draw(poseOf(0.5, 1.5, 20)));
      expect(colours.size).to.be.above(20);
      for (const colour of colours) {
        expect((colour >> 6) & 31).to.equal(colour >> 11);
        expect(colour & 31).to.equal(colour >> 11);
      }
    }
  });
});

describe("an animated texture", () => {
  const COLOURS = [
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
  ];
  const stills = COLOURS.map((colour) => pictureOf(8, () => colour));
  const frames = [100, 200, 100].map((milliseconds, i) => ({
    picture: stills[i],
    milliseconds,
  }));

  it("plays by the world's ticks on walls, floors and sprites, in both painters", () => {
    const { world, view, draw } = corridor({ ...stills[0], frames });
    view.setGlow(31, 64 * ONE);
    let shown = "";
    for (let tick = 0; tick < 26; tick++, world.tick(() => false)) {
      const textured = draw(poseOf(25, 1.5), (frame) => {
        view.addSprite(1, 27 * ONE, 1.5 * ONE);
        frame.drawView(view, 0, 0);
      });
      const flat = draw(poseOf(25, 1.5), (frame) =>
        paintFlat(frame, view, 0, 0),
      );
      expect([...new Set(textured)]).to.eql([flat[100 * 320 + 160]]);
      shown += "rgb"[channels(textured[0]).indexOf(255)];
    }
    expect(shown).to.equal("rrrggggggbbb".repeat(2) + "rr");
  });

  it("leaves the pictures' numbers alone, and shares the frames that the pack has", () => {
    const pictures = [
      { name: "fire", picture: { ...stills[0], frames } },
      { name: "green", picture: stills[1] },
    ];
    const pack = new Pack(compilePack({ levels: [], pictures }));
    expect([pack.texture("fire"), pack.texture("green")]).to.eql([1, 2]);
    expect(pack.textureCount).to.equal(5);
  });

  it("is refused if a frame has no sensible length", () => {
    const picture = {
      ...stills[0],
      frames: [{ picture: stills[1], milliseconds: -5 }],
    };
    expect(() => corridor(picture)).to.throw(/frame 1 of "all"/);
  });
});

describe("doors", () => {
  // A handle at the right of the picture.
  const pack = testPack({
    paint: (texture, u) => (texture === 5 && u > 11 ? 255 : texture),
  });
  const SIGNS = { 255: "h", 5: "-" };

  /** What shows along the middle row: `h` for a handle, `-` for the rest of a door. */
  function across(world, pose) {
    const [view, frame] = [new View(pack), new Frame(320, 200)];
    view.setGlow(31, 64 * ONE);
    view.cast(world, pose);
    frame.drawView(view, 0, 0);
    const row = Array.from(
      frame.pixels.subarray(32000, 32320),
      (colour) => SIGNS[pack.palette.indexOf(colour)] ?? " ",
    );
    return row
      .join("")
      .replace(/(.)\1+/g, "$1")
      .trim();
  }

  it("keep a handle by the same jamb from both sides", () => {
    const world = worldOf("..... ..... ##D## ..... .....");
    expect(across(world, poseOf(2.5, 4.9, 270))).to.equal("h-");
    expect(across(world, poseOf(2.5, 0.1, 90))).to.equal("-h");
  });

  it("part in the middle if they are a pair, where their handles are", () => {
    const world = worldOf(".... .... #DD# .... ....");
    const views = () =>
      [poseOf(2, 4.9, 270), poseOf(2, 0.1, 90)].map((pose) =>
        across(world, pose),
      );
    expect(views()).to.eql(["-h-", "-h-"]);
    world.openDoor(1, 2, 0);
    world.openDoor(2, 2, 0);
    for (let i = 0; i < 6; i++) world.tick(() => false);
    expect(views()).to.eql(["-h h-", "-h h-"]);
  });
});
