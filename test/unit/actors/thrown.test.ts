/** Projectiles with gravity, a bounce or a fuse. */
import { expect } from "chai";
import {
  Frame,
  GRAVITY,
  HALF_TURN,
  ONE,
  TURN,
  View,
  World,
  buildLevel,
  centreOf,
} from "../../../src/index.js";
import { seeded, testPack } from "../../support/levels.js";
import { randomTerraces, spanOf, terraced } from "../../support/terraces.js";
import { stageIn } from "./stage.js";

const LANE = `@${".".repeat(29)}`;
const GRENADE = { speed: ONE >> 2, gravity: GRAVITY, bounce: ONE >> 1 };

/** Gives each place that one projectile of the player's is at, and how it landed. */
function follow({ shots, player }, kind, ...aim) {
  const projectile = shots.launch(kind, player, ...aim);
  const path = [];
  let landing;
  while (shots.count > 0 && path.length < 2000) {
    shots.tick((at, target) => (landing = { ...at, target }));
    path.push({ ...projectile });
  }
  return { path, landing, ticks: path.length };
}

describe("a thrown projectile", () => {
  it("flies on a parabola, and without a bounce lands on the floor", () => {
    const kind = { speed: 1024, gravity: 64 };
    const { path, landing } = follow(stageIn(terraced(LANE)), kind, 0, ONE);
    const heightAt = (t) => ONE / 2 + 1024 * t - 32 * t * (t + 1);
    path.slice(0, -1).forEach(({ x, z }, i) => {
      expect([x, z]).to.eql([centreOf(0) + 1024 * (i + 1), heightAt(i + 1)]);
    });
    const time = (992 + Math.sqrt(992 ** 2 + 4 * 32 * 2048)) / 64;
    expect(landing.z).to.equal(0);
    expect(landing.x).to.be.closeTo(centreOf(0) + 1024 * time, 8);
  });

  it("bounces lower each time, and lands when it has come to rest", () => {
    const { path, landing } = follow(stageIn(terraced(LANE)), GRENADE, 0, ONE);
    const peaks = path
      .filter(({ z }, i) => z > path[i - 1]?.z && z >= path[i + 1]?.z)
      .map(({ z }) => z);
    expect(peaks.length).to.be.at.least(3);
    expect(peaks[1] / peaks[0]).to.be.closeTo(1 / 4, 0.04);
    expect(landing).to.include({ z: 0, speed: 0, target: undefined });
  });

  it("lands when its fuse has burnt, in the air or at rest", () => {
    for (const kind of [GRENADE, { speed: 16 }]) {
      for (const fuse of [1, 5, 300]) {
        const stage = stageIn(terraced(LANE));
        const { ticks, landing } = follow(stage, { ...kind, fuse }, 0, 0);
        expect(ticks).to.equal(fuse);
        expect(landing.target).to.equal(undefined);
      }
    }
  });

  it("lands when it has gone its range", () => {
    const kind = { ...GRENADE, range: 3 * ONE, fuse: 999 };
    const { landing } = follow(stageIn(terraced(LANE)), kind, 0, ONE);
    expect(landing.x).to.equal(centreOf(3));
  });

  it("leaves a wall at the angle at which it met it", () => {
    const stage = stageIn(terraced(["@..#", ...Array(9).fill("...#")]));
    const kind = { speed: 1000, bounce: ONE, fuse: 16 };
    const { landing } = follow(stage, kind, TURN / 12, 0);
    expect(landing.angle).to.be.closeTo(HALF_TURN - TURN / 12, 20);
    expect(landing.speed).to.be.closeTo(1000, 2);
  });

  it("lands on a body that it meets, or drops on, but passes its thrower", () => {
    const stage = stageIn(terraced(LANE));
    const actor = stage.actors.spawn({}, centreOf(2), centreOf(0));
    const rolled = follow(stage, { ...GRENADE, fuse: 99 }, 0, 0).landing;
    expect(rolled.target).to.equal(actor);
    expect(rolled.x).to.be.closeTo(actor.x - (ONE * 5) / 16, 2);

    const dropped = stage.shots.launch({ ...GRENADE, speed: 0 }, stage.player);
    Object.assign(dropped, { x: actor.x, z: 3 * ONE });
    let landing;
    while (!landing) stage.shots.tick((at, on) => (landing = { ...at, on }));
    expect(landing.on).to.equal(actor);
    expect(landing.z).to.be.closeTo(actor.height + ONE / 16, 32);

    const back = { speed: 1000, bounce: ONE, fuse: 30 };
    expect(follow(stageIn(terraced("@.#")), back, 0, 0).ticks).to.equal(30);
  });

  it("is lobbed at the body in its direction, near or far, high or low", () => {
    for (const letter of ".bd") {
      for (let cell = 2; cell <= 12; cell += 2) {
        const world = terraced(LANE.slice(0, cell) + letter.repeat(2));
        const stage = stageIn(world);
        const actor = stage.actors.spawn({}, centreOf(cell), centreOf(0));
        const kind = { speed: ONE >> 1, gravity: GRAVITY };
        expect(follow(stage, kind).landing.target, `${cell}`).to.equal(actor);
      }
    }
  });

  it("stays out of walls, floors and ceilings at any speed, in random levels", () => {
    for (let seed = 1; seed <= 300; seed++) {
      const random = seeded(seed);
      const plan = randomTerraces(random, 6, 6, { "#": 0.15, P: 0.05 });
      for (const [i, tile] of plan.tiles.entries())
        plan.tiles[i] = { ...tile, ceiling: 0 };
      const stage = stageIn(new World(buildLevel(plan)));
      const kind = {
        speed: Math.ceil(random() ** 2 * 4 * ONE),
        gravity: Math.floor(random() * 200),
        bounce: 2 + Math.floor(random() * (ONE - 1)),
        fuse: 80,
      };
      const aim = [random() * TURN, (random() - 0.5) * 4 * ONE];
      const { path } = follow(stage, kind, ...aim);
      expect(path, `seed ${seed}`).to.have.length(80);
      for (const { x, y, z } of path) {
        const isClear = !stage.world.isSolid(x >> 12, y >> 12);
        const span = isClear && spanOf(plan, stage.world, x >> 12, y >> 12);
        if (!isClear || z < span.floor * ONE || z > span.roof * ONE)
          expect.fail(`seed ${seed}: it is at ${[x, y, z]}`);
      }
    }
  });

  it("is drawn standing on the floor when it lies there", () => {
    const pack = testPack();
    const { world, player, shots } = stageIn(terraced("@.aaaa"));
    const kind = { ...GRENADE, texture: 5, size: ONE >> 2, fuse: 999 };
    const grenade = shots.launch(kind, player, 0, ONE >> 1);
    for (let tick = 0; tick < 200; tick++) shots.tick(() => {});
    const pictureWith = (add) => {
      const view = new View(pack);
      view.cast(world, player);
      add(view);
      const frame = new Frame(320, 200);
      frame.drawView(view, 0, 0);
      return frame.pixels.join();
    };
    const { x, y, z, size } = grenade;
    const drawn = pictureWith((view) => shots.draw(view));
    expect(z).to.equal(ONE >> 2);
    expect(drawn === pictureWith(() => {})).to.equal(false);
    for (const add of [
      (view) => view.addSprite(5, x, y, size),
      (view) => view.addSpriteAt(5, x, y, z, size),
    ]) {
      expect(drawn === pictureWith(add)).to.equal(true);
    }
  });

  it("refuses a bounce, a gravity or a fuse in the wrong unit", () => {
    const { shots, player } = stageIn(terraced(LANE));
    for (const [fields, words] of [
      [{ bounce: 0.5 }, /share of ONE/],
      [{ gravity: 0.01 }, /toFixed/],
      [{ fuse: 1.5 }, /in ticks/],
    ]) {
      const launch = () => shots.launch({ ...GRENADE, ...fields }, player);
      expect(launch).to.throw(RangeError, words);
    }
    expect(shots.count).to.equal(0);
  });
});
