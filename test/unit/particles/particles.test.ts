import { expect } from "chai";
import { headlessMachine } from "../../../sim/headless.js";
import {
  Frame,
  GRAVITY,
  Hit,
  ONE,
  Particles,
  QUARTER_TURN,
  Stage,
  TURN,
  View,
  World,
  buildLevel,
  castRay,
  centreOf,
  paintFlat,
  rgb,
} from "../../../src/index.js";
import {
  planOf,
  poseOf,
  seeded,
  testPack,
  worldOf,
} from "../../support/levels.js";
import { randomTerraces, spanOf, terraced } from "../../support/terraces.js";

const room = (side) => Array(side).fill(".".repeat(side));
const MIDDLE = centreOf(10);
const RED = rgb(255, 0, 0);

function poolOf(world, kind, capacity?) {
  const particles = new Particles(world, capacity);
  const number = particles.define(kind);
  const emit = (...rest) => particles.emit(number, ...rest);
  const all = () =>
    Array.from({ length: particles.count }, (_, i) => {
      const { x, y, z, dx, dy, dz } = particles.all.at(i);
      return { x, y, z, dx, dy, dz };
    });
  const run = (ticks) => {
    for (let i = 0; i < ticks; i++) particles.tick();
    return all();
  };
  return { particles, emit, all, run };
}

describe("a burst", () => {
  it("goes all round, at half to all of its speed", () => {
    const { emit, all } = poolOf(terraced(room(21)), { speed: 1000 });
    emit(MIDDLE, MIDDLE, 2 * ONE, 256);
    const octants = Array(8).fill(0);
    for (const { dx, dy, dz } of all()) {
      expect(Math.hypot(dx, dy, dz)).to.be.within(496, 1001);
      octants[(dx < 0 ? 1 : 0) + (dy < 0 ? 2 : 0) + (dz < 0 ? 4 : 0)]++;
    }
    for (const count of octants) expect(count).to.be.within(16, 48);
  });

  it("keeps to a cone about its angle", () => {
    const kind = { speed: 2000, spread: TURN / 8 };
    const { emit, all } = poolOf(terraced(room(21)), kind);
    emit(MIDDLE, MIDDLE, 2 * ONE, 200, QUARTER_TURN);
    const turns = all().map(({ dx, dy }) => Math.atan2(dy, dx) / Math.PI);
    expect(Math.min(...turns)).to.be.within(0.374, 0.39);
    expect(Math.max(...turns)).to.be.within(0.61, 0.626);
    for (const { dx, dy, dz } of all())
      expect(Math.abs(dz) / Math.hypot(dx, dy)).to.be.below(0.42);
  });

  it("lives for three quarters to all of its life", () => {
    const { emit, run } = poolOf(worldOf(room(21)), { life: 40 });
    emit(MIDDLE, MIDDLE, 2000, 200);
    expect(run(30)).to.have.length(200);
    expect(run(5).length).to.be.within(80, 140);
    expect(run(5)).not.to.have.length(0);
    expect(run(1)).to.have.length(0);
  });

  it("refuses a place in tiles, unless the map's corner is open", () => {
    const walled = poolOf(worldOf("#### #@.# #..# ####"), {});
    expect(() => walled.emit(1.5, 2.5, 0)).to.throw(RangeError, "toFixed");
    walled.emit(1, 6000, 0);
    const open = poolOf(worldOf(room(4)), {});
    open.emit(1, 2, 0);
    expect([walled.particles.count, open.particles.count]).to.eql([1, 1]);
  });

  it("replaces the oldest in a full pool", () => {
    const { emit, all } = poolOf(worldOf(room(21)), { speed: 0 }, 5);
    const cells = () => all().map(({ x }) => x >> 12);
    for (const cell of [1, 2, 3]) emit(centreOf(cell), MIDDLE, 0, 2);
    expect(cells()).to.eql([1, 2, 2, 3, 3]);
    emit(centreOf(4), MIDDLE, 0, 1e9);
    expect(cells()).to.eql([4, 4, 4, 4, 4]);
  });

  it("comes whole out of any face that a ray has met", () => {
    const world = terraced("#h### #...# P.@.d #...# ##W##");
    const hit = new Hit();
    for (let angle = 0; angle < TURN; angle += 1111) {
      const { emit, run } = poolOf(world, { bounce: ONE >> 1, speed: 64 });
      castRay(world, centreOf(2), centreOf(2), angle, hit);
      emit(hit.x, hit.y, hit.z, 40);
      const left = run(10);
      expect(left, `at ${angle}`).to.have.length(40);
      for (const { x, y } of left) {
        expect(Math.min(x, y)).to.be.at.least(ONE);
        expect(Math.max(x, y)).to.be.at.most(4 * ONE);
      }
    }
  });
});

describe("a particle", () => {
  const still = { speed: 0, life: 1000 };

  it("falls on a parabola", () => {
    const kind = { ...still, rise: 600, gravity: 40 };
    const { emit, run } = poolOf(terraced(room(21)), kind);
    emit(MIDDLE, MIDDLE, ONE);
    for (let t = 1; t <= 30; t++)
      expect(run(1)[0].z).to.equal(ONE + 600 * t - (40 * t * (t + 1)) / 2);
  });

  it("loses the share of its speed that drag takes", () => {
    const kind = { speed: 2000, spread: 0, drag: ONE >> 2, life: 100 };
    const { emit, all, run } = poolOf(terraced(room(21)), kind);
    emit(MIDDLE, MIDDLE, ONE, 1, 0);
    const [{ x, dx }] = all();
    // The series 3/4 + 9/16 + … comes to 3.
    expect(run(60)[0].x - x).to.be.closeTo(3 * dx, 50);
    expect(run(1)[0].dx).to.equal(0);
  });

  it("bounces to the square of its share of the height, and comes to rest", () => {
    const kind = { ...still, gravity: 8, bounce: ONE >> 1 };
    const { emit, run } = poolOf(terraced(room(21)), kind);
    emit(MIDDLE, MIDDLE, 3 * ONE);
    const heights = Array.from({ length: 400 }, () => run(1)[0].z);
    const second = Math.max(...heights.slice(heights.indexOf(0)));
    expect(second / (3 * ONE)).to.be.closeTo(1 / 4, 0.015);
    expect(heights.slice(-50)).to.eql(Array(50).fill(0));
  });

  it("comes back off a wall, a shut door and a step", () => {
    for (const letter of "#Dd") {
      const world = terraced(["#####", `...${letter}.`, "#####"]);
      const kind = { ...still, speed: 1500, spread: 0, bounce: ONE >> 1 };
      const { emit, all, run } = poolOf(world, kind);
      emit(centreOf(1), centreOf(1), ONE >> 1, 1, 0);
      const [{ dx }] = all();
      const [after] = run(12);
      expect(after.dx, letter).to.equal(-Math.trunc(dx / 2));
      expect(after.x).to.be.below(centreOf(3));
    }
  });

  it("floats up to the ceiling, and rides a floor that rises", () => {
    const world = terraced("@..", { areas: [{ name: "pad", x: 1, y: 0 }] });
    const smoke = poolOf(world, { ...still, gravity: -20 });
    const chip = poolOf(world, { ...still, gravity: GRAVITY });
    for (const { emit } of [smoke, chip]) emit(centreOf(1), centreOf(0), 0);
    world.moveFloor("pad", ONE);
    for (let tick = 0; tick < 100; tick++) {
      for (const each of [world, smoke.particles, chip.particles]) each.tick();
    }
    expect([smoke.all()[0].z, chip.all()[0].z]).to.eql([4 * ONE, ONE]);
  });

  it("is never in a wall, under a floor or through a ceiling, in random levels", () => {
    let checked = 0;
    for (let seed = 1; seed <= 60; seed++) {
      const random = seeded(seed);
      const plan = randomTerraces(random, 7, 7, { "#": 0.15, W: 0.05 });
      // Under a sky it could land on a roof.
      for (const [i, tile] of plan.tiles.entries())
        plan.tiles[i] = { ...tile, ceiling: 0 };
      const world = new World(buildLevel(plan));
      const { emit, run } = poolOf(world, {
        life: 1000,
        speed: Math.floor(random() ** 2 * 3 * ONE),
        gravity: Math.floor(random() * 150) - 30,
        bounce: [0, 1000, 3500, ONE][seed & 3],
      });
      emit(ONE >> 1, ONE >> 1, world.floorAt(0, 0) + 2000, 30);
      for (let tick = 0; tick < 60; tick++) {
        const left = run(1);
        expect(left, `seed ${seed}`).to.have.length(30);
        for (const { x, y, z } of left) {
          const isClear = !world.isSolid(x >> 12, y >> 12);
          const span = isClear && spanOf(plan, world, x >> 12, y >> 12);
          if (!isClear || z < span.floor * ONE || z > span.roof * ONE)
            expect.fail(`seed ${seed}: one is at ${[x, y, z]}`);
          checked++;
        }
      }
    }
    expect(checked).to.equal(60 * 60 * 30);
  });

  it("ends in a wall that has closed on it, or over one under the sky", () => {
    const buried = poolOf(worldOf("@#."), still);
    buried.emit(centreOf(1), centreOf(0), 2000);
    expect(buried.run(1)).to.eql([]);
    const plan = planOf("@.#", { sky: 9 });
    plan.tiles = plan.tiles.map((tile) => ({ ...tile, ceiling: 9 }));
    const kind = { ...still, speed: 2000, spread: 0, bounce: ONE };
    const { emit, run } = poolOf(new World(buildLevel(plan)), kind);
    for (const z of [2000, 2 * ONE]) emit(centreOf(0), centreOf(0), z, 1, 0);
    expect(run(10).map(({ z }) => z)).to.eql([2000]);
  });

  it("is refused if a share, a length or a life is in the wrong unit", () => {
    for (const [kind, words] of [
      [{ bounce: 0.5 }, /bounce must be a share of ONE/],
      [{ drag: 1 }, /drag must be a share of ONE/],
      [{ gravity: 0.02 }, /gravity must be a Fixed/],
      [{ size: 0.1 }, /size must be a Fixed/],
      [{ life: 0.5 }, /life, in ticks/],
      [{ spread: 30 }, /use fromDegrees/],
      [{ colour: 0xff8000 }, /colour/],
    ]) {
      expect(() => poolOf(worldOf("@."), kind)).to.throw(RangeError, words);
    }
  });
});

describe("a particle's picture", () => {
  /** Each texture is one colour. */
  const pack = testPack({ paint: (texture) => texture * 20 });

  function show(pool, paint = (frame, view) => frame.drawView(view, 0, 0)) {
    const view = new View(pack);
    view.cast(pool.particles.world, poseOf(0.5, 10.5));
    pool.particles.draw(view);
    const frame = new Frame(320, 200);
    paint(frame, view);
    const area = (colour) => frame.pixels.filter((at) => at === colour).length;
    return { middle: frame.pixels[100 * 320 + 160], area };
  }
  const ahead = (kind, tiles = 2, world = worldOf(room(21))) => {
    const pool = poolOf(world, { speed: 0, isBright: true, ...kind });
    pool.emit(centreOf(0) + tiles * ONE, MIDDLE, ONE >> 1);
    return pool;
  };

  it("is a square of its exact colour round its place, with either painter", () => {
    const pool = ahead({ colour: RED, size: ONE >> 3 }, 0.75);
    const side = 277.128 / 8 / 0.75;
    for (const paint of [undefined, (...to) => paintFlat(...to, 0, 0)]) {
      const { middle, area } = show(pool, paint);
      expect(middle).to.equal(RED);
      expect(Math.sqrt(area(RED))).to.be.closeTo(side, 1);
    }
  });

  it("is dark in the dark, unless it is bright", () => {
    const dark = () => worldOf(room(21), { ambient: 0 });
    const kind = { colour: RED, isBright: false };
    expect(show(ahead(kind, 0.75, dark())).middle).to.equal(0);
    expect(show(ahead({ colour: RED }, 0.75, dark())).middle).to.equal(RED);
  });

  it("is one pixel however far off it is, and none behind a wall", () => {
    const changed = (tiles, world) => {
      const pool = ahead({ colour: RED, size: ONE >> 6 }, tiles, world);
      const pixels = [];
      const keep = (frame, view) => {
        frame.drawView(view, 0, 0);
        pixels.push(frame.pixels);
      };
      show(pool, keep);
      pool.particles.clear();
      show(pool, keep);
      return pixels[0].filter((pixel, at) => pixel !== pixels[1][at]).length;
    };
    for (let tiles = 9; tiles < 19; tiles++)
      expect(changed(tiles, worldOf(room(21)))).to.equal(1);
    expect(changed(9, worldOf(Array(21).fill("....#......")))).to.equal(0);
  });

  it("goes through its frames, sizes and colours once", () => {
    const pictured = ahead({ texture: 5, frames: 3, life: 2 }, 0.75);
    const blue = rgb(0, 0, 255);
    const kind = { colour: RED, endColour: blue, size: 256, endSize: 512 };
    const plain = ahead({ ...kind, life: 2 }, 0.75);
    const seen = [0, 1, 2].map(() => {
      const { middle, area } = show(plain);
      const texture = pack.palette.indexOf(show(pictured).middle) / 20;
      for (const pool of [pictured, plain]) pool.run(1);
      return [texture, middle, Math.round(Math.sqrt(area(middle)) / 11.5)];
    });
    expect(seen).to.eql([
      [5, RED, 2],
      [6, rgb(128, 0, 128), 3],
      [7, blue, 4],
    ]);
  });

  it("never takes the place of another sprite in a full frame", () => {
    const pool = poolOf(worldOf(room(21)), { colour: RED, speed: 0 });
    pool.emit(centreOf(2), MIDDLE + 2000, ONE >> 1, 128);
    pool.emit(centreOf(3), MIDDLE + 2000, ONE >> 1, 128);
    for (const isFirst of [true, false]) {
      const view = new View(pack);
      view.setGlow(31, 64 * ONE);
      view.cast(pool.particles.world, poseOf(0.5, 10.5));
      if (!isFirst) pool.particles.draw(view);
      view.addSprite(9, centreOf(15), MIDDLE);
      if (isFirst) pool.particles.draw(view);
      const frame = new Frame(320, 200);
      frame.drawView(view, 0, 0);
      expect(frame.pixels[100 * 320 + 160]).to.equal(pack.palette[180]);
      expect(view.spritesDropped).to.equal(1);
    }
  });
});

describe("a stage's particles", () => {
  function stageOf() {
    const level = buildLevel(planOf(room(5)));
    const pack = testPack({ levels: [{ name: "room", level }] });
    const particles = { spark: { colour: RED }, texture5: {} };
    const stage = new Stage(headlessMachine(pack), { particles });
    stage.load(0);
    return stage;
  }
  const burst = (stage, name = "spark") =>
    stage.emit(name, centreOf(2), centreOf(0), ONE >> 1, 9);

  it("are ticked, drawn and hashed, and start afresh with a level", () => {
    const stage = stageOf();
    const empty = stage.hash();
    const play = () => {
      burst(stage);
      const first = stage.particles.hash(0);
      expect(stage.hash()).not.to.equal(empty);
      stage.tick(0);
      expect(stage.particles.hash(0)).not.to.equal(first);
      stage.cast();
      expect(stage.view.scene.spriteCount).to.equal(9);
      return stage.hash();
    };
    const hash = play();
    stage.restart();
    expect([stage.particles.count, stage.hash()]).to.eql([0, empty]);
    expect(play()).to.equal(hash);
  });

  it("have the picture of their name, unless they have a colour", () => {
    const stage = stageOf();
    burst(stage, "texture5");
    stage.cast();
    expect(stage.view.scene.sprites[1] & 0xfff).to.equal(5);
    for (const name of ["smoke", "toString"])
      expect(() => burst(stage, name)).to.throw(`have no "${name}"`);
  });
});
