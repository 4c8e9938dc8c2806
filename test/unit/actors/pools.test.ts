import { expect } from "chai";
import {
  Actors,
  Frame,
  ONE,
  Random,
  Role,
  Sprite,
  Things,
  View,
  centreOf,
  facingPicture,
  frameOf,
  fromDegrees,
} from "../../../src/index.js";
import { poseOf, seeded, testPack } from "../../support/levels.js";
import { inPlay, stageOf } from "./stage.js";

const CORRIDOR = `@${".".repeat(511)}`;
const MIDDLE = centreOf(0);

describe("a pool of actors", () => {
  it("keeps everybody when it is full, and refuses the newcomer", () => {
    const { world, player, things } = stageOf(CORRIDOR);
    const actors = new Actors(world, player, things, 3);
    const spawned = [5, 500, 3, 9].map((x) =>
      actors.spawn({ type: x }, centreOf(x), MIDDLE),
    );
    expect(spawned[3]).to.equal(undefined);
    expect(inPlay(actors).map(({ type }) => type)).to.eql([5, 500, 3]);
    expect(actors.isOccupied(9, 0)).to.equal(false);
  });

  it("holds by default all that its level places, and 128 more", () => {
    const things = Array(300).fill(poseOf(1.5, 0.5));
    const { actors } = stageOf(CORRIDOR, {}, { things });
    for (let x = 1; x < 500; x++) actors.spawn({}, centreOf(x), MIDDLE);
    expect(actors.count).to.equal(428);
    expect(actors.isOccupied(428, 0)).to.equal(true);
  });

  it("spawns nobody in a wall, and refuses a capacity that it cannot hold", () => {
    const { world, player, things, actors } = stageOf("@#");
    expect(actors.spawn({}, centreOf(1), MIDDLE)).to.equal(undefined);
    expect(() => new Actors(world, player, things, 0)).to.throw(
      "from 1 to 4096, not 0",
    );
  });

  it("lets each think once, whoever is removed or spawned meanwhile", () => {
    const random = seeded(1);
    const { actors } = stageOf(CORRIDOR);
    const spawn = () =>
      actors.spawn({}, Math.floor(random() * 512 * ONE), MIDDLE);
    for (let tick = 0; tick < 300; tick++) {
      while (actors.count < 8) spawn();
      const due = new Set(inPlay(actors).map(({ id }) => id));
      actors.tick((actor) => {
        expect(due.delete(actor.id)).to.equal(true);
        if (random() < 0.4)
          actors.remove(actors.list[Math.floor(random() * 16)]);
        if (random() < 0.4) spawn();
      });
      expect(inPlay(actors).filter(({ id }) => due.has(id))).to.eql([]);
    }
  });

  it("skips an actor for as long as it waits", () => {
    const { actors } = stageOf("@a");
    const thoughts = [];
    for (let tick = 0; tick < 9; tick++) {
      actors.tick((actor) => {
        thoughts.push(tick);
        actor.wait = 3;
      });
    }
    expect(thoughts).to.eql([0, 4, 8]);
  });

  it("hashes every field that a game can change", () => {
    const { actors, shots, cast } = stageOf("@.a");
    const bolt = shots.launch({ speed: 9 }, cast[0]);
    const shared = "x y z angle type texture size lift facings ";
    for (const [pool, member, fields] of [
      [actors, cast[0], `${shared}wait health state timer`],
      [shots, bolt, `${shared}speed slope range owner`],
    ]) {
      for (const field of fields.split(" ")) {
        const before = pool.hash(1);
        member[field]++;
        expect(pool.hash(1), field).not.to.equal(before);
      }
    }
  });
});

describe("things", () => {
  const offered = (things) => {
    const types = [];
    things.collect((type) => !types.push(type));
    return types.sort((a, b) => a - b);
  };

  it("block and are offered as a plain list of them would be", () => {
    const random = seeded(2);
    const { things, player } = stageOf(Array(70).fill(".".repeat(70)));
    const place = () =>
      (1 + 32 * Math.floor(random() * 3)) * ONE +
      Math.floor(random() * 2 * ONE);
    const list = new Map();
    for (let type = 0; type < 2000; type++) {
      const thing = {
        type,
        role: random() < 0.1 ? Role.Obstacle : Role.Prop,
        x: place(),
        y: place(),
      };
      if (list.size < 96) list.set(things.add(thing, thing.x, thing.y), thing);
      const id = Math.floor(random() * 110);
      things.remove(id);
      list.delete(id);

      Object.assign(player, { x: place(), y: place() });
      const all = [...list.values()];
      const near = (offset) => offset > -ONE / 2 && offset <= ONE / 2;
      const touched = all.filter(
        ({ x, y }) => near(x - player.x) && near(y - player.y),
      );
      expect(offered(things)).to.eql(
        touched.map((thing) => thing.type).sort((a, b) => a - b),
      );
      const [x, y] = [player.x >> 12, player.y >> 12];
      expect(things.isBlocked(x, y)).to.equal(
        all.some(
          (thing) => thing.role && thing.x >> 12 === x && thing.y >> 12 === y,
        ),
      );
      expect(things.count).to.equal(list.size);
    }
  });

  it("are taken once, with what they were given", () => {
    const { things } = stageOf("@.");
    things.add({ type: -7, value: 2, role: Role.Key }, 2000, 2100);
    const taken = [];
    for (let i = 0; i < 2; i++)
      things.collect((...thing) => !!taken.push(thing));
    expect(taken).to.eql([[-7, 2, Role.Key, 2000, 2100, 1]]);
  });

  it("are not taken through a diagonal join", () => {
    const { things, player } = stageOf("@# #.");
    player.place(poseOf(0.75, 0.75));
    things.add({}, ONE + 100, ONE + 100);
    expect(offered(things)).to.eql([]);
  });

  it("are all kept when their pool is full, and the newcomer is refused", () => {
    const { world, player } = stageOf(CORRIDOR);
    const things = new Things(world, player, 2);
    const ids = [500, 9, 5].map((x) =>
      things.add({ role: Role.Obstacle }, centreOf(x), MIDDLE),
    );
    expect(ids).to.eql([1, 2, 0]);
    expect([500, 9, 5].filter((x) => things.holds(x, 0))).to.eql([500, 9]);
  });

  it("are all held by default, however many the level places", () => {
    const placed = Array(600).fill(poseOf(1.5, 0.5));
    const { things } = stageOf(CORRIDOR, {}, { things: placed });
    for (let i = 0; i < 2000; i++)
      things.add({ role: Role.Obstacle }, centreOf(1 + (i % 500)), MIDDLE);
    expect(things.count).to.equal(600 + 512);
    for (let x = 1; x <= 500; x++) expect(things.holds(x, 0)).to.equal(true);
  });
});

describe("drawing", () => {
  const pack = testPack({ count: 24 });
  const frame = new Frame(48, 32);

  /** The pixels that the player sees after `draw`. */
  function pictureOf({ world, player }, draw) {
    const view = new View(pack, { width: 48, height: 32 });
    view.cast(world, player);
    draw(view);
    frame.begin(0, 0, 48, 32);
    frame.drawView(view, 0, 0);
    frame.end();
    return frame.hash();
  }

  /** Expects `draw` to show exactly these sprites, which must make a difference. */
  function expectSprites(stage, draw, ...sprites) {
    const expected = pictureOf(stage, (view) => {
      for (const sprite of sprites) view.addSprite(...sprite);
    });
    expect(expected).not.to.equal(pictureOf(stage, () => {}));
    expect(pictureOf(stage, draw)).to.equal(expected);
  }

  it("shows each thing and actor on its cell's floor, at its size and lift", () => {
    const stage = stageOf("pppppp ppqqrr pppppp");
    const { things, actors, player } = stage;
    player.place(poseOf(0.5, 1.5));
    const near = [1, centreOf(2), 5500, 1500, 300];
    const far = [2, centreOf(4), 7000, 2000, 900];
    const kindOf = ([texture, x, y, size, lift]) => [
      { texture, size, lift },
      x,
      y,
    ];
    for (const sprite of [near, far]) {
      things.add(...kindOf(sprite));
      actors.spawn(...kindOf(sprite));
    }
    things.remove(things.add({ texture: 3 }, centreOf(1), centreOf(1)));
    things.add({ light: 2 }, centreOf(1), centreOf(1));
    expectSprites(stage, (view) => things.draw(view), near, far);
    expectSprites(stage, (view) => actors.draw(view), near, far);
    expectSprites(stage, (view) => things.draw(view, 0, 3 * ONE), near);
    expectSprites(stage, (view) => actors.draw(view, 3 * ONE), near);
  });

  it("shows a level shot at its lift", () => {
    const stage = stageOf("@....");
    stage.shots.launch(
      { texture: 1, speed: 2 * ONE, size: 900, lift: 700 },
      stage.player,
    );
    stage.shots.tick(() => {});
    const sprite = [1, centreOf(2), MIDDLE, 900, 700];
    expectSprites(stage, (view) => stage.shots.draw(view), sprite);
  });

  it("turns an actor, and animates and lights a thing", () => {
    const stage = stageOf("@..a.", { texture: 10, facings: 5 }, { ambient: 9 });
    const { things, actors, cast } = stage;
    [10, 12, 14, 12 | Sprite.Mirrored].forEach((texture, i) => {
      cast[0].angle = fromDegrees(180 + 90 * i);
      expectSprites(stage, (view) => actors.draw(view), [
        texture,
        centreOf(3),
        MIDDLE,
      ]);
    });

    things.add({ texture: 20, light: 3, frames: 2 }, centreOf(2), MIDDLE);
    [21, 20].forEach((texture, frame) =>
      expectSprites(stage, (view) => things.draw(view, frame), [
        texture | Sprite.Bright,
        centreOf(2),
        MIDDLE,
      ]),
    );
  });

  it("makes eight facings from five drawings, and loops frames", () => {
    const eight = [0, 1, 2, 3, 4, 5, 6, 7];
    const mirrored = [4, 3, 2].map((texture) => texture | Sprite.Mirrored);
    expect(eight.map((facing) => facingPicture(1, facing, 5))).to.eql([
      1,
      2,
      3,
      4,
      5,
      ...mirrored,
    ]);
    expect(eight.map((facing) => facingPicture(0, facing, 8))).to.eql(eight);
    expect(eight.map((tick) => frameOf(tick, 3, 2))).to.eql([
      0, 0, 1, 1, 2, 2, 0, 0,
    ]);
  });
});

describe("random numbers", () => {
  /** Pearson's statistic for 36 outcomes; fair dice pass 67 once in a thousand times. */
  function chiSquared(roll) {
    const counts = Array(36).fill(0);
    for (let i = 0; i < 18000; i++) counts[roll(i)]++;
    return counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  }

  it("are even in pairs, and across neighbouring seeds", () => {
    const random = new Random(0);
    expect(
      chiSquared(() => random.below(6) * 6 + random.between(1, 6) - 1),
    ).to.be.below(67);
    const first = (seed) => new Random(seed).below(6);
    expect(chiSquared((i) => first(2 * i) * 6 + first(2 * i + 1))).to.be.below(
      67,
    );
  });

  it("repeat for a seed, and stick for none", () => {
    for (const seed of [0, -1, 0x706f636f]) {
      const random = new Random(seed);
      const roll = () =>
        Array.from({ length: 50 }, () => random.below(0x7fffffff));
      const rolls = roll();
      random.seed(seed);
      expect(roll()).to.eql(rolls);
      expect(new Set(rolls).size).to.equal(50);
    }
  });
});

describe("Things.forEach", () => {
  it("visits every thing that has not been removed, however far off", () => {
    const { things } = stageOf(CORRIDOR);
    const ids = [3, 200, 500].map((x) =>
      things.add({ type: x, value: 2, role: Role.Key }, centreOf(x), MIDDLE),
    );
    things.remove(ids[1]);
    const seen = [];
    things.forEach((...thing) => seen.push(thing));
    expect(seen).to.eql([
      [3, 2, Role.Key, centreOf(3), MIDDLE, ids[0]],
      [500, 2, Role.Key, centreOf(500), MIDDLE, ids[2]],
    ]);
  });
});
