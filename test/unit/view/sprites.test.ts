import { expect } from "chai";
import {
  ColumnHit,
  Frame,
  ONE,
  TileKind,
  View,
  centreOf,
  paintFlat,
} from "../../../src/index.js";
import {
  LEGEND,
  poseOf,
  randomMap,
  randomPose,
  seeded,
  testPack,
  worldOf,
} from "../../support/levels.js";
import { gratesIn, watch } from "../../support/watcher.js";

/** Each texture is one colour. */
const pack = testPack({ paint: (texture) => texture * 20 });
const room = (side) => Array(side).fill(".".repeat(side));

function cast(world, pose, options) {
  const view = new View(pack, options);
  view.setGlow(31, 64 * ONE);
  view.cast(world, pose);
  return view;
}

function draw(view) {
  const frame = new Frame(view.width, view.height);
  frame.drawView(view, 0, 0);
  const textureAt = (x, y) =>
    pack.palette.indexOf(frame.pixels[y * view.width + x]) / 20;
  return { pixels: frame.pixels, textureAt };
}

describe("a frame's sprites", () => {
  const hidden = (middle, legend) => {
    const rows = [".", middle, ".", middle, "."].map((c) => c.repeat(30));
    const view = cast(worldOf(rows, {}, legend), poseOf(0.5, 2.5));
    for (let i = 0; i < 600; i++) {
      view.addSprite(8, centreOf(6) + i * 40, centreOf(i & 1 ? 0 : 4));
    }
    view.addSprite(9, centreOf(20), centreOf(2));
    expect(draw(view).textureAt(160, 100)).to.equal(9);
    expect(view.spritesDropped).to.equal(0);
  };

  it("give no place to those behind walls", () => hidden("#"));

  it("give no place to those behind raised floors", () => {
    const block = { kind: TileKind.Floor, texture: 1, floorHeight: ONE - 64 };
    hidden("B", { ...LEGEND, B: block });
  });

  it("are the nearest 256 if there are more, and the view says how many it dropped", () => {
    const view = cast(worldOf(room(9)), poseOf(0.5, 4.5), { width: 600 });
    // Each is two columns wide, and the farther, the more to the right.
    for (let n = 0; n < 300; n++) {
      const i = (n * 77) % 300;
      const depth = 2 * ONE + i * 40;
      const unit = depth / view.planeDistance;
      const y = 4.5 * ONE + (2 * i + 1 - 300) * unit;
      view.addSprite(8, ONE / 2 + depth, y, 2 * unit, ONE / 2 - unit);
    }
    view.addStamp(9, 0, 0, 10);
    const { textureAt } = draw(view);
    const shown = Array.from(
      { length: 300 },
      (_, i) => textureAt(2 * i + 1, 100) === 8,
    );
    expect(shown.indexOf(false)).to.equal(255);
    expect(shown.lastIndexOf(true)).to.equal(254);
    expect([textureAt(5, 5), view.spritesDropped]).to.eql([9, 45]);
  });

  it("all show from the next cast on, up to 1,024", () => {
    const world = worldOf(room(9));
    const view = cast(world, poseOf(0.5, 4.5), { width: 1000 });
    const dropped = (count) => {
      view.cast(world, poseOf(0.5, 4.5));
      for (let i = 0; i < count; i++) {
        const depth = 2 * ONE + i * 8;
        const unit = depth / view.planeDistance;
        const y = 4.5 * ONE + ((i % 500) * 2 - 499) * unit;
        view.addSprite(8, ONE / 2 + depth, y, 2 * unit, ONE / 2 - unit);
      }
      return view.spritesDropped;
    };
    expect([dropped(500), dropped(500)]).to.eql([244, 0]);
    const { textureAt } = draw(view);
    for (let x = 1; x < 1000; x += 2) expect(textureAt(x, 100)).to.equal(8);
    expect([dropped(1100) > 76, dropped(1100), dropped(1100)]).to.eql([
      true,
      76,
      76,
    ]);

    const frame = new Frame(1, 1);
    const warnings = [];
    frame.onWarning = (message) => warnings.push(message);
    [1, 2].forEach(() => frame.drawView(view, 0, 0));
    expect(warnings.join("|")).to.match(/^more than 1024 sprites[^|]*$/);
  });

  for (const count of [64, 255, 300]) {
    it(`keep two stamps in order among ${count}`, () => {
      const view = cast(worldOf(room(9)), poseOf(0.5, 4.5));
      for (let i = 0; i < count; i++)
        view.addSprite(7, 2 * ONE + i, centreOf(4));
      view.addStamp(8, 0, 0, 20);
      view.addStamp(9, 10, 0, 20);
      const { textureAt } = draw(view);
      expect([5, 15, 25].map((x) => textureAt(x, 5))).to.eql([8, 9, 9]);
    });
  }

  it("show 8 tiles up, and 200 tiles away", () => {
    const view = cast(worldOf(room(210)), poseOf(0.5, 100.5));
    view.addSprite(8, centreOf(30), centreOf(100), ONE, 8 * ONE);
    const before = draw(view);
    expect([26, 174].map((y) => before.textureAt(160, y) === 8)).to.eql([
      true,
      false,
    ]);
    view.addSprite(9, centreOf(200), centreOf(100), 4 * ONE);
    expect(draw(view).pixels[97 * 320 + 160]).not.to.equal(
      before.pixels[97 * 320 + 160],
    );
  });

  it("take any number, and refuse a size in tiles", () => {
    const view = cast(worldOf(room(9)), poseOf(0.5, 4.5));
    const empty = draw(view).pixels;
    for (const odd of [
      NaN,
      Infinity,
      -Infinity,
      2 ** 32 + 3 * ONE,
      undefined,
    ]) {
      view.addSprite(8, odd, centreOf(4));
      view.addSprite(8, centreOf(4), odd);
      view.addStamp(8, odd, 0, 9);
      view.addStamp(8, 0, odd, 9);
    }
    view.addSprite(4000, centreOf(4), centreOf(4));
    view.addSprite(8, centreOf(4), centreOf(4), NaN);
    view.addSprite(8, centreOf(4), centreOf(4), ONE, 2 ** 32);
    expect(draw(view).pixels).to.eql(empty);
    expect(() => view.addSprite(8, ONE, ONE, 0.5)).to.throw(
      RangeError,
      /4096ths/,
    );
  });
});

describe("grates", () => {
  it("are never dropped, however many show", () => {
    const row = ".".repeat(10) + "G.".repeat(15);
    const view = cast(worldOf(Array(64).fill(row)), poseOf(0.5, 32.5), {
      fov: 90,
    });
    for (let i = 0; i < 300; i++) view.addSprite(8, ONE + i, centreOf(32), 16);
    const cells = new Set();
    for (let column = 0; column < 320; column++) {
      for (let x = 10; x < 40; x += 2) {
        const y = Math.floor(32.5 + (x * (column + 0.5 - 160)) / 160);
        if (y >= 0 && y < 64) cells.add(`${x},${y}`);
      }
    }
    expect(cells.size).to.be.above(600);
    const columns = Array.from({ length: 320 }, (_, x) => gratesIn(view, x));
    expect(new Set(columns.flat()).size).to.be.closeTo(cells.size, 4);
    const { textureAt } = draw(view);
    for (let x = 0; x < 320; x++) expect(textureAt(x, 100)).to.equal(7);
  });
});

describe("a cast", () => {
  it("ends in fog, and changes neither the picture nor what a column reports", () => {
    const random = seeded(50);
    const rows = randomMap(random, 60, 60, { "#": 0.03, G: 0.01, D: 0.01 });
    const fog = { fogDistance: 6 * ONE, fogColour: 0x1234 };
    // A level with a sky is cast to the end; here no cell is open to it.
    const [foggy, whole] = [
      worldOf(rows, fog),
      worldOf(rows, { ...fog, sky: 9 }),
    ];
    const faces = (view) =>
      Array.from({ length: 80 }, (_, x) => watch(view, x))
        .flat()
        .filter(([what]) => what === "face" || what === "grate").length;
    let [few, many] = [0, 0];
    for (let round = 0; round < 40; round++) {
      const pose = randomPose(random, rows);
      const [a, b] = [foggy, whole].map((world) =>
        cast(world, pose, { width: 80, height: 50 }),
      );
      few += faces(a);
      many += faces(b);
      expect(draw(a).pixels).to.eql(draw(b).pixels);
      for (let i = 0; i < 80; i++) {
        const [first, second] = [new ColumnHit(), new ColumnHit()];
        a.readColumn((i * 37) % 80, first);
        b.readColumn((i * 37) % 80, second);
        expect(first).to.eql(second);
      }
      expect(draw(a).pixels).to.eql(draw(b).pixels);
    }
    expect(few).to.be.below(many / 2);
  });

  it("refuses a pose that lacks a number", () => {
    const [world, view] = [worldOf(["..D.."]), new View(pack)];
    for (const name of ["x", "y", "angle"]) {
      for (const odd of [NaN, undefined, Infinity]) {
        const pose = { ...poseOf(0.5, 0.5), [name]: odd };
        expect(() => view.cast(world, pose)).to.throw(RangeError);
        expect(() => draw(view)).to.throw(/not been cast/);
      }
    }
    view.cast(world, { x: 2048.7, y: 2048.2, angle: 2 ** 40 + 0.5 });
    expect(view).to.include({ x: 2048, y: 2048, angle: 0 });
  });

  it("sees a push wall from its very face as it does a plain wall", () => {
    const outcome = (letter, pose) => {
      try {
        return draw(cast(worldOf(room(3).with(1, `.${letter}.`)), pose)).pixels;
      } catch (error) {
        return error.message;
      }
    };
    for (const pose of [
      poseOf(2, 1.5, 180),
      poseOf(1.5, 2, 270),
      poseOf(1, 1.5, 0),
      poseOf(1.5, 1, 90),
    ]) {
      expect(outcome("P", pose)).to.eql(outcome("#", pose));
    }
  });

  it("must come before drawing, and again after the world loads a level", () => {
    const [world, view] = [worldOf(room(3)), new View(pack)];
    const uses = [
      () => draw(view),
      () => paintFlat(new Frame(9, 9), view, 0, 0),
      () => view.addSprite(8, ONE, ONE),
    ];
    for (const use of uses) expect(use).to.throw(RangeError, /not been cast/);
    view.cast(world, poseOf(1, 1));
    world.load(world.level);
    for (const use of uses) expect(use).to.throw(RangeError, /since its world/);
  });
});
