/** What a game gets for an honest mistake: the result that it meant, or an error that names the cause. */
import { expect } from "chai";
import {
  Button,
  Frame,
  Hit,
  Lights,
  ONE,
  Player,
  Recorder,
  Things,
  TileKind,
  View,
  buildLevel,
  castRay,
  drawMap,
  drawNumber,
  idiv,
  imuldiv,
  moveDisc,
  paintFlat,
} from "../../../src/index.js";
import {
  LEGEND,
  planOf,
  poseOf,
  testPack,
  worldOf,
} from "../../support/levels.js";

const pack = testPack();
const SIZE = { width: 40, height: 30 };

function hashOf(draw) {
  const frame = new Frame(SIZE.width, SIZE.height);
  draw(frame);
  return frame.hash();
}

describe("a fraction where an integer belongs", () => {
  it("is cut off before a division, as XS does", () => {
    expect(imuldiv(409.6, 100, 10.9)).to.equal(4090);
    expect([idiv(7.9, 1.9), idiv(2 ** 32 + 6, 2)]).to.eql([7, 3]);
    expect([idiv(1, 0.5), imuldiv(1, 1, 0.5)]).to.eql([NaN, NaN]);
  });

  it("never gets into a body's place", () => {
    const world = worldOf("@..");
    const disc = { ...poseOf(0.5, 0.5), radius: ONE / 3 };
    moveDisc(world.isSolid, disc, ONE / 10, -ONE);
    expect([disc.x, disc.y]).to.eql([2048 + 409, 1365]);
  });

  it("is cut off by a frame in memory, as by a device's screen", () => {
    const view = new View(pack, { width: 20, height: 10 });
    view.cast(worldOf("@.. .#."), poseOf(0.5, 0.5));
    const draws = [
      (frame, n) => frame.fill(7, n(1.5), n(2.5), n(3.5), n(4.5)),
      (frame, n) => frame.drawView(view, n(1.5), n(2.5)),
      (frame, n) => drawMap(frame, view, n(1.5), n(2.5), n(30.5), n(20.5)),
      (frame, n) => drawNumber(frame, n(-0.5), 0, 0, 7),
      (frame, n) => {
        frame.begin(n(1.5), n(2.5), n(3.5), n(4.5));
        frame.fill(7, 0, 0, 40, 30);
      },
    ];
    for (const draw of draws) {
      expect(hashOf((frame) => draw(frame, Number))).to.equal(
        hashOf((frame) => draw(frame, (value) => value | 0)),
      );
    }
  });
});

describe("tiles where a Fixed length belongs", () => {
  it("are refused as a sprite's size, and make a stamp too small to show", () => {
    const view = new View(pack, SIZE);
    const picture = (add) => {
      view.cast(worldOf("@...."), poseOf(0.5, 0.5));
      add();
      return [
        hashOf((frame) => frame.drawView(view, 0, 0)),
        hashOf((frame) => paintFlat(frame, view, 0, 0)),
      ];
    };
    const bare = picture(() => {});
    const sprite = (size) => () => view.addSprite(9, 3 * ONE, ONE >> 1, size);
    expect(sprite(0.5)).to.throw(RangeError, "4096ths");
    expect(picture(sprite(NaN))).to.eql(bare);
    for (const size of [0.5, NaN]) {
      expect(picture(() => view.addStamp(9, 0, 0, size))).to.eql(bare);
    }
  });

  it("are refused as a radius, which would let the player through walls", () => {
    for (const radius of [0.25, 0, NaN, ONE]) {
      const player = new Player(worldOf("@#"));
      player.radius = radius;
      expect(() => player.tick(Button.Forward)).to.throw(RangeError, "radius");
    }
  });
});

describe("a ray", () => {
  it("takes Infinity for any range, and a negative range for none", () => {
    const world = worldOf("@..#");
    const hit = new Hit();
    expect(castRay(world, 2048, 2048, 0, hit, Infinity)).to.equal(true);
    expect(hit.x).to.equal(3 * ONE);
    expect(castRay(world, 2048, 2048, 0, hit, -ONE)).to.equal(false);
    expect([hit.x, hit.distance]).to.eql([2048, 0]);
  });
});

describe("a view that has no cast", () => {
  it("says so to whatever draws it, also after a cast that threw", () => {
    const world = worldOf("@#");
    const things = new Things(world, world.level.spawn);
    things.add({ texture: 1 }, 0, 0);
    const frame = new Frame(SIZE.width, SIZE.height);
    const [fresh, failed] = [new View(pack, SIZE), new View(pack, SIZE)];
    expect(() => failed.cast(world, poseOf(1.5, 0.5))).to.throw("a wall");
    for (const view of [fresh, failed]) {
      for (const draw of [
        () => frame.drawView(view, 0, 0),
        () => paintFlat(frame, view, 0, 0),
        () => drawMap(frame, view, 0, 0, 9, 9),
        () => things.draw(view),
      ]) {
        expect(draw).to.throw(RangeError, "has not been cast");
      }
    }
  });
});

describe("setting up", () => {
  it("refuses a name or a gap where a plan needs a number", () => {
    const build = (extra, tile = {}) => {
      const legend = { ...LEGEND, "#": { kind: TileKind.Wall, ...tile } };
      return () => buildLevel(planOf("@#", extra, legend));
    };
    const faults = [
      [build({}, { texture: "brick" }), "not brick"],
      [build({}, { texture: [1, 2, 3, -1] }), "not -1"],
      [build({}, { floor: "flags" }), "not flags"],
      [build({ sky: 4096 }), "not 4096"],
      [build({ spawn: { y: 0, angle: 0 } }), "the start's x"],
      [build({ things: [{ x: 0 }] }), "a thing's y"],
      [build({ things: [{ x: 0, y: 0, type: "rat" }] }), "a thing's type"],
    ];
    for (const [run, cause] of faults) expect(run).to.throw(RangeError, cause);
  });

  it("refuses a thing that a level lacks, and a capacity that is not whole", () => {
    const world = worldOf("@");
    expect(() => world.level.thing(0)).to.throw(RangeError, "thing");
    expect(() => new Lights(world, 1.5)).to.throw(RangeError, "lights");
    expect(() => new Recorder(1.5)).to.throw(RangeError, "capacity");
  });
});
