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
import { poseOf, randomMap, seeded, testPack } from "../../support/levels.js";
import { inPlay, stageOf } from "./stage.js";

const CORRIDOR = `@${".".repeat(511)}`;
const MIDDLE = centreOf(0);

describe("a pool of actors", () => {
  it("drops the farthest when it is full, which may be the newcomer", () => {
    const { world, player, things } = stageOf(CORRIDOR);
    const actors = new Actors(world, player, things, 3);
    const spawned = [5, 500, 3, 9, 400].map((x) =>
      actors.spawn({ type: x }, centreOf(x), MIDDLE),
    );
    expect(spawned[4]).to.equal(undefined);
    expect(inPlay(actors).map(({ type }) => type)).to.eql([5, 3, 9]);
    expect(actors.isOccupied(500, 0)).to.equal(false);
  });

  it("spawns nobody in a wall, and refuses a capacity that it cannot hold", () => {
    const { world, player, things, actors } = stageOf("@#");
    expect(actors.spawn({}, centreOf(1), MIDDLE)).to.equal(undefined);
    expect(() => new Actors(world, player, things, 32)).to.throw(
      "from 1 to 31, not 32",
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
    const shared = "x y angle type texture size lift facings ";
    for (const [pool, member, fields] of [
      [actors, cast[0], `${shared}wait health state timer`],
      [shots, bolt, `${shared}speed range owner`],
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
    expect(taken).to.eql([[-7, 2, Role.Key, 2000, 2100]]);
  });

  it("are not taken through a diagonal join", () => {
    const { things, player } = stageOf("@# #.");
    player.place(poseOf(0.75, 0.75));
    things.add({}, ONE + 100, ONE + 100);
    expect(offered(things)).to.eql([]);
  });

  it("drop the farthest when full, but not a key or an exit", () => {
    const { world, player } = stageOf(CORRIDOR);
    const things = new Things(world, player, 3);
    const add = (x, role) => things.add({ role }, centreOf(x), MIDDLE);
    add(500, Role.Key);
    add(9, Role.Obstacle);
    add(5, Role.Obstacle);
    expect(add(10, Role.Obstacle)).to.equal(0);
    add(400, Role.Exit);
    expect([500, 400, 10, 9, 5].filter((x) => things.holds(x, 0))).to.eql([
      500, 400, 5,
    ]);
  });
});

describe("drawing", () => {
  function texturesOf(view, draw) {
    const textures = [];
    view.addSprite = (texture) => textures.push(texture);
    draw();
    return textures;
  }

  it("gives the pixels that adding every sprite would, from far fewer", () => {
    const pack = testPack();
    const frame = new Frame(48, 8);
    const pixelsOf = (view) => {
      frame.begin(0, 0, 48, 8);
      frame.drawView(view, 0, 0);
      frame.end();
      return Buffer.from(frame.pixels.buffer).toString("latin1");
    };
    let [added, offered] = [0, 0];
    for (let seed = 0; seed < 24; seed++) {
      const random = seeded(seed);
      const shares = { "#": [0.01, 0.1, 0.25][seed % 3], D: 0.03, G: 0.02 };
      const { world, things, actors, player } = stageOf(
        randomMap(random, 44, 36, shares),
      );
      const view = new View(pack, {
        width: 48,
        height: 8,
        fov: [60, 20, 150, 90][seed % 4],
      });
      const place = () => poseOf(random() * 44, random() * 36, random() * 360);
      const all = [];
      while (all.length < 48) {
        const thing = {
          ...place(),
          texture: 1 + (all.length % 9),
          size: 500 + Math.floor(random() * ONE),
        };
        if (world.isSolid(thing.x >> 12, thing.y >> 12)) continue;
        if (all.length < 16) all.push(actors.spawn(thing, thing.x, thing.y));
        else if (random() < 0.2)
          things.remove(things.add(thing, thing.x, thing.y));
        else all.push(things.add(thing, thing.x, thing.y) && thing);
      }
      for (let shot = 0; shot < 20; shot++) {
        // Two shots are from each pose, and doors move between them.
        while (shot % 2 === 0 && !player.place(place()));
        for (let i = 0; i < 81; i++)
          world.openDoor(
            (player.x >> 12) + (i % 9) - 4,
            (player.y >> 12) + Math.floor(i / 9) - 4,
            0,
          );
        for (let tick = 0; tick < (shot % 2) * 8; tick++)
          world.tick(actors.isOccupied);

        view.cast(world, player);
        for (const { texture, x, y, size } of all)
          view.addSprite(texture, x, y, size);
        const expected = pixelsOf(view);
        view.cast(world, player);
        const { addSprite } = view;
        view.addSprite = (...sprite) => {
          added++;
          addSprite(...sprite);
        };
        actors.draw(view);
        things.draw(view);
        view.addSprite = addSprite;
        expect(
          pixelsOf(view) === expected,
          `seed ${seed}, shot ${shot}`,
        ).to.equal(true);
        offered += all.length;
      }
    }
    expect(added).to.be.within(offered / 50, offered / 4);
  });

  it("shows what a door reveals to an eye that has not moved", () => {
    const { world, things, actors, player } = stageOf("###### @.D... ######");
    const view = new View(testPack());
    things.add({ texture: 1 }, centreOf(5), centreOf(1));
    const drawn = [0, 1].map(() => {
      view.cast(world, player);
      world.openDoor(2, 1, 0);
      for (let tick = 0; tick < 12; tick++) world.tick(actors.isOccupied);
      return texturesOf(view, () => things.draw(view));
    });
    expect(drawn).to.eql([[], [1]]);
  });

  it("shows a wide sprite that reaches in from a cell out of sight", () => {
    const { world, things, actors, player } = stageOf("@..... ###### ......");
    const view = new View(testPack());
    view.cast(world, player);
    const wide = { texture: 1, size: 4 * ONE };
    things.add(wide, centreOf(4), centreOf(2));
    actors.spawn(wide, centreOf(4), centreOf(2));
    expect(texturesOf(view, () => things.draw(view))).to.eql([1]);
    expect(texturesOf(view, () => actors.draw(view))).to.eql([1]);
  });

  it("stops at its range", () => {
    const { world, things, actors, player } = stageOf(CORRIDOR);
    const view = new View(testPack());
    view.cast(world, player);
    for (const x of [5, 6, 37]) {
      things.add({ texture: 1 }, centreOf(x), MIDDLE);
      actors.spawn({ texture: 1 }, centreOf(x), MIDDLE);
    }
    for (const pool of [things, actors]) {
      const draw = () =>
        pool === things
          ? things.draw(view, 0, 5 * ONE)
          : actors.draw(view, 5 * ONE);
      expect(texturesOf(view, draw)).to.eql([1]);
    }
  });

  it("turns an actor, and animates and lights a thing", () => {
    const { world, things, actors, player, cast } = stageOf("@..a.", {
      texture: 10,
      facings: 5,
    });
    const view = new View(testPack());
    view.cast(world, player);
    const textureOf = (draw) => texturesOf(view, draw)[0];
    const turned = [180, 270, 0, 90].map((degrees) => {
      cast[0].angle = fromDegrees(degrees);
      return textureOf(() => actors.draw(view));
    });
    expect(turned).to.eql([10, 12, 14, 12 | Sprite.Mirrored]);

    things.add({ texture: 20, light: 3, frames: 2 }, centreOf(2), MIDDLE);
    const frames = [0, 1].map((frame) =>
      textureOf(() => things.draw(view, frame)),
    );
    expect(frames).to.have.members([20 | Sprite.Bright, 21 | Sprite.Bright]);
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
