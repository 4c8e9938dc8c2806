import { expect } from "chai";
import { headlessMachine } from "../../../sim/headless.js";
import {
  Frame,
  Hit,
  ONE,
  Stage,
  View,
  buildLevel,
  castRay,
  fromDegrees,
  nameId,
  rgb,
  toFixed,
} from "../../../src/index.js";
import { planOf, poseOf, testPack, worldOf } from "../../support/levels.js";
import { SHAPES } from "../../support/storeys.js";

const MARK = 9;
/** Each texture is one colour, and the mark's top left quarter is clear. */
const paint = (texture, u, v) =>
  texture === MARK && u < 8 && v < 8 ? 0 : texture * 20;
const pack = testPack({ paint });

function mark(world, pose, size, z?) {
  const hit = new Hit();
  castRay(world, pose.x, pose.y, pose.angle, hit, undefined, z);
  return world.addDecal(MARK, hit, size);
}

/** The box round the mark's pixels, from the view's middle, and how many it has. */
function marked(world, pose) {
  const [view, frame] = [new View(pack), new Frame(320, 200)];
  view.setGlow(31, 64 * ONE);
  view.cast(world, pose);
  frame.drawView(view, 0, 0);
  const all = [...frame.pixels.keys()].filter(
    (i) => frame.pixels[i] === pack.palette[MARK * 20],
  );
  const [xs, ys] = [
    all.map((i) => (i % 320) - 160),
    all.map((i) => Math.floor(i / 320) - 100),
  ];
  const box = [
    Math.min(...xs),
    Math.min(...ys),
    Math.max(...xs) + 1,
    Math.max(...ys) + 1,
  ];
  return { box, count: all.length, frame };
}

const expectBox = ({ box }, tiles, depth) =>
  tiles.forEach((side, i) =>
    expect(box[i]).to.be.closeTo((side * 277.128) / depth, 1.1),
  );

describe("a decal that is added in play", () => {
  const ROOM = Array(5).fill(".....");

  it("is a square round the hit, upright and not mirrored, on each side", () => {
    for (const degrees of [0, 90, 180, 270]) {
      const [world, pose] = [worldOf(ROOM), poseOf(2.5, 2.5, degrees)];
      expect(mark(world, pose, ONE / 2)).to.equal(true);
      const seen = marked(world, pose);
      expectBox(seen, [-0.25, -0.25, 0.25, 0.25], 2.5);
      expect(seen.count).to.be.closeTo(55.4 ** 2 * 0.75, 70);
      expect(seen.frame.pixels[90 * 320 + 150]).not.to.equal(
        pack.palette[MARK * 20],
      );
    }
  });

  it("is moved sideways rather than cut off at its cell's edge", () => {
    const [world, pose] = [worldOf(ROOM), poseOf(2.5, 2.05)];
    mark(world, pose, ONE / 2);
    expectBox(marked(world, pose), [-0.05, -0.25, 0.45, 0.25], 2.5);
  });

  it("lies on a diagonal wall", () => {
    const world = worldOf(["....", "....", "....", "...◢"], {}, SHAPES);
    const pose = poseOf(1.5, 1.5, 45);
    mark(world, pose, ONE / 2);
    const across = 0.25 * Math.SQRT2;
    expectBox(
      marked(world, pose),
      [-across, -0.25, across, 0.25],
      2 * Math.SQRT2,
    );
  });

  it("slides with a door, goes with a push wall, and rises with a lift", () => {
    const pose = poseOf(0.5, 1.5);
    const rows = (middle) => ["..#...", `..${middle}...`, "..#..."];
    const after = (world, ticks) => {
      for (let i = 0; i < ticks; i++) world.tick();
      return marked(world, pose);
    };
    const door = worldOf(rows("D"));
    mark(door, pose, ONE / 4);
    door.openDoor(2, 1);
    expectBox(after(door, 4), [0.125, -0.125, 0.375, 0.125], 2);

    const secret = worldOf(rows("P"));
    mark(secret, pose, ONE / 4);
    secret.use(poseOf(1.5, 1.5));
    expectBox(after(secret, 90), [-0.125, -0.125, 0.125, 0.125], 3.5);

    const lift = worldOf(rows("."), { areas: [{ name: "step", x: 2, y: 1 }] });
    lift.moveFloor("step", ONE / 2, ONE);
    lift.tick();
    mark(lift, pose, ONE / 4, ONE / 4);
    lift.moveFloor("step", toFixed(0.75), ONE);
    expectBox(after(lift, 1), [-0.125, -0.125, 0.125, 0.125], 1.5);
  });

  it("is refused by a floor and a grate, and takes the place of the oldest of 32", () => {
    const [world, hit] = [worldOf([".G."]), new Hit()];
    expect(mark(world, poseOf(0.5, 0.5), ONE)).to.equal(false);
    castRay(world, 2048, 2048, 0, hit, undefined, undefined, -4 * ONE);
    expect(world.addDecal(MARK, hit)).to.equal(false);
    expect(() => world.addDecal(MARK, hit, 0.5)).to.throw(RangeError, /size/);

    const [room, first] = [worldOf(ROOM), poseOf(2.5, 2.5)];
    mark(room, first, ONE / 2);
    for (let i = 0; i < 31; i++) mark(room, poseOf(2.5, 2.5, 180), ONE / 2);
    expect(marked(room, first).count).to.be.above(0);
    mark(room, poseOf(2.5, 2.5, 180), ONE / 2);
    expect(marked(room, first).count).to.equal(0);
  });
});

describe("a second view", () => {
  const things = [{ ...poseOf(0.5, 0.7), type: nameId("vase"), texture: 8 }];
  const level = buildLevel(planOf([".#...", "..@..", ".D..."], { things }));
  const machine = headlessMachine(testPack({ levels: [{ name: "a", level }] }));
  const { screen } = machine;

  /** The pixels of a small view that looks back, drawn over the stage's own. */
  function inset(options) {
    const stage = new Stage(machine);
    const mirror = new View(machine.pack, {
      width: 75,
      height: 40,
      ...options(stage),
    });
    stage.view.setFlash(rgb(255, 0, 0), 8);
    stage.draw(() => {
      const { x, y, angle } = stage.view;
      stage.cast(mirror, { x, y, angle: angle + fromDegrees(190) });
      screen.drawView(mirror, 9, 5);
    });
    return Array.from({ length: 40 }, (_, y) => [
      ...screen.pixels.subarray((y + 5) * 320 + 9, (y + 5) * 320 + 84),
    ]);
  }

  it("is flipped if it likes, sprites and all, and can take the first one's colours", () => {
    const plain = inset(({ view }) => ({ coloursOf: view }));
    const flipped = inset(({ view }) => ({ coloursOf: view, isFlipped: true }));
    expect(flipped).not.to.eql(plain);
    expect(flipped.map((row) => row.toReversed())).to.eql(plain);
    expect(inset(() => ({}))).not.to.eql(plain);
  });
});

describe("a hall of 500 coins", () => {
  it("shows them all from its first frame", () => {
    const things = Array.from({ length: 500 }, (_, i) => ({
      ...poseOf(23.5 + (i % 25), 14.5 + Math.floor(i / 25)),
      texture: 8,
      size: (ONE / 3) | 0,
    }));
    const plan = planOf(Array(48).fill(".".repeat(48)), {
      things,
      spawn: poseOf(0.5, 24),
    });
    const levels = [{ name: "hall", level: buildLevel(plan) }];
    const stage = new Stage(headlessMachine(testPack({ levels })));
    stage.draw();
    expect(stage.view.spritesDropped).to.equal(0);
    expect(stage.view.scene.spriteCount).to.be.above(450);
  });
});
