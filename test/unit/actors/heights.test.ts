/** Actors, things and shots among stairs, ledges, windows and lifts. */
import { expect } from "chai";
import {
  Hit,
  ONE,
  blast,
  breakWalls,
  centreOf,
  fromDegrees,
  hitscan,
  toRadians,
} from "../../../src/index.js";
import { poseOf, randomMap, seeded } from "../../support/levels.js";
import { TERRACES, inPlay, scatter, stageOf, stepsTo } from "./stage.js";

const SHARES = {
  p: 0.35,
  q: 0.25,
  r: 0.15,
  s: 0.08,
  n: 0.04,
  w: 0.05,
  "#": 0.05,
};

/** The floor and ceiling of a cell, read from the map's letters. A wall has no room between them. */
function heightsAt({ rows }, x, y) {
  const letter = rows[y]?.[x] ?? "#";
  if (letter === "#") return [Infinity, -Infinity];
  return [
    TERRACES[letter]?.floorHeight ?? 0,
    TERRACES[letter]?.ceilingHeight ?? ONE,
  ];
}

function hunt({ world, actors, player }, speed, ticks, each = () => {}) {
  for (let tick = 0, caught = false; tick < ticks; tick++) {
    actors.tick((actor) => (caught ||= actors.chase(actor, speed) === player));
    world.tick();
    each();
    if (caught) return true;
  }
  return false;
}

/** A stage with one actor, and the player, in the middle of given cells. */
function duel(map, actorAt, playerAt, kind = {}, extra = {}) {
  const stage = stageOf(map, {}, extra);
  stage.player.place({
    x: centreOf(playerAt[0]),
    y: centreOf(playerAt[1]),
    angle: 0,
  });
  return {
    ...stage,
    actor: stage.actors.spawn(kind, ...actorAt.map(centreOf)),
  };
}

describe("a chaser among heights", () => {
  it("goes round by the stairs to a ledge", () => {
    const stage = duel("ppppt p###t qrrst", [2, 0], [4, 0]);
    expect(hunt(stage, 512, 120)).to.equal(true);
    expect(stage.actor.z).to.equal(ONE);
  });

  it("falls down a drop, and does not try to climb it", () => {
    const down = duel("ttppp", [0, 0], [4, 0]);
    const heights = new Set();
    expect(hunt(down, 256, 99, () => heights.add(down.actor.z))).to.equal(true);
    expect(down.actor.z).to.equal(0);
    expect(heights.size).to.be.above(4);
    const up = duel("ttppp", [4, 0], [0, 0]);
    expect(hunt(up, 256, 99)).to.equal(false);
    expect([up.actor.x, up.actor.z]).to.eql([2.25 * ONE, 0]);
  });

  it("takes a low arch only if it is short enough", () => {
    const stage = duel("p#ppp pnp#p p###p ppppp", [0, 0], [2, 0]);
    const rat = stage.actors.spawn(
      { height: ONE >> 2 },
      centreOf(0),
      centreOf(1),
    );
    const lowest = new Map([
      [rat, 0],
      [stage.actor, 0],
    ]);
    hunt(stage, 512, 40, () => {
      for (const [actor, y] of lowest)
        lowest.set(actor, Math.max(y, actor.y >> 12));
    });
    expect(rat.x >> 12).to.equal(2);
    expect(hunt(stage, 512, 1)).to.equal(true);
    stage.actors.remove(rat);
    expect(hunt(stage, 512, 200)).to.equal(true);
    expect(lowest.get(rat)).to.equal(1);
    expect(stage.actor.x).to.be.above(stage.player.x);
  });

  it("reaches the player from wherever there is a way, and is never in a floor or a ceiling @slow", () => {
    let chases = 0;
    for (let seed = 0; seed < 150; seed++) {
      const random = seeded(seed);
      const stage = stageOf(randomMap(random, 10, 8, SHARES));
      const { actors, player } = stage;
      // The search goes backward: a cell is added if a body can step from it to a cell that has a way.
      const reached = new Map([[`${player.x >> 12},${player.y >> 12}`, 0]]);
      for (const [key, count] of reached) {
        const [toX, toY] = key.split(",").map(Number);
        const [toFloor, toCeiling] = heightsAt(stage, toX, toY);
        const isNext = (x, y) => Math.abs(x - toX) + Math.abs(y - toY) === 1;
        for (const from of stepsTo(toX, toY, isNext).keys()) {
          const [floor, ceiling] = heightsAt(
            stage,
            ...from.split(",").map(Number),
          );
          const room = Math.min(ceiling, toCeiling) - Math.max(floor, toFloor);
          if (toFloor - floor <= 1536 && room >= 2560 && !reached.has(from))
            reached.set(from, count + 1);
        }
      }
      const [place, steps] = [...reached].at(-1);
      if (steps === 0) continue;
      const radius = [200, 1024, 1500, 2048][seed % 4];
      const speed = [128, 256, 500, 1000, 2048][seed % 5];
      const actor = actors.spawn(
        { radius },
        ...place.split(",").map(Number).map(centreOf),
      );
      const check = () => {
        const [floor, ceiling] = heightsAt(stage, actor.x >> 12, actor.y >> 12);
        expect(actor.z).to.be.within(floor, ceiling - actor.height);
      };
      const enough = 80 + steps * ((2 * ONE) / speed + 10);
      expect(hunt(stage, speed, enough, check), `seed ${seed}`).to.equal(true);
      chases++;
    }
    expect(chases).to.be.above(60);
  });
});

describe("a lift", () => {
  it("carries an actor who is asleep, and does not crush it", () => {
    const lifts = [{ x: 1, y: 0, floorTo: 2.75 * ONE, repeats: true }];
    const { world, actors, actor } = duel("ppp", [1, 0], [0, 0], {}, { lifts });
    actor.wait = 9999;
    const heights = [];
    for (let tick = 0; tick < 600; tick++) {
      actors.tick(() => {});
      world.tick();
      expect(actor.z).to.equal(world.floorAt(1, 0));
      heights.push(actor.z);
    }
    expect(Math.max(...heights)).to.be.within(2 * ONE, 3 * ONE - actor.height);
    expect(heights.slice(heights.indexOf(Math.max(...heights)))).to.include(0);
  });
});

describe("a thing", () => {
  it("is not taken from a floor far above or below", () => {
    const { things, player } = stageOf("ptq");
    things.add({}, ONE + 100, centreOf(0));
    player.place(poseOf(0.75, 0.5));
    things.collect(() => true);
    expect(things.count).to.equal(1);
    player.place(poseOf(1.4, 0.5));
    things.collect(() => true);
    expect(things.count).to.equal(0);
  });
});

/**
 * Marches a point along a shot in floating point. Returns how far it goes on the
 * map, if everything is grown by `doubt`.
 */
function march(stage, shooter, radians, slope, doubt) {
  const bodies = [stage.player, ...inPlay(stage.actors)].filter(
    (body) => body !== shooter,
  );
  for (let length = 0; ; length += 16) {
    const x = shooter.x + length * Math.cos(radians);
    const y = shooter.y + length * Math.sin(radians);
    const z = shooter.z + ONE / 2 + (length * slope) / ONE;
    const corners = [0, 1, 2, 3].map((corner) => {
      const cellX = Math.floor((x + (corner & 1 ? doubt : -doubt)) / ONE);
      const cellY = Math.floor((y + (corner & 2 ? doubt : -doubt)) / ONE);
      const [floor, ceiling] = heightsAt(stage, cellX, cellY);
      return z < floor + doubt || z > ceiling - doubt;
    });
    const isIn = (body) =>
      Math.hypot(body.x - x, body.y - y) < body.radius + doubt &&
      z > body.z - doubt &&
      z < body.z + body.height + doubt;
    if (doubt > 0 ? corners.includes(true) : !corners.includes(false))
      return length;
    if (bodies.some(isIn)) return length;
  }
}

describe("a shot among heights", () => {
  it("ends where a floating-point ray in three dimensions does @slow", () => {
    const hit = new Hit();
    let bodiesHit = 0;
    for (let seed = 0; seed < 12; seed++) {
      const random = seeded(seed);
      const stage = stageOf(randomMap(random, 8, 8, SHARES));
      scatter(stage, random, 24);
      const bodies = [stage.player, ...inPlay(stage.actors)];
      for (let shot = 0; shot < 30; shot++) {
        const shooter = bodies[shot % bodies.length];
        const angle = Math.floor(random() * 65536);
        const slope =
          32 * Math.round((random() - 0.5) * 2 ** (4 + random() * 5));
        const [least, most] = [16, -16].map((doubt) =>
          march(stage, shooter, toRadians(angle), slope, doubt),
        );
        if (hitscan(stage.actors, shooter, angle, hit, undefined, slope))
          bodiesHit++;
        expect(hit.distance, `seed ${seed}`).to.be.within(
          least - 16,
          most + 16,
        );
        expect(hit.z).to.be.closeTo(
          shooter.z + ONE / 2 + (hit.distance * slope) / ONE,
          16,
        );

        // A projectile is fatter, so it may meet a body sooner, but never goes farther.
        stage.shots.launch({ speed: 3000 }, shooter, angle, slope);
        while (stage.shots.count > 0) {
          stage.shots.tick(({ x, y }, target) => {
            const length = Math.hypot(x - shooter.x, y - shooter.y);
            expect(length).to.be.within(target ? 0 : least - 32, most + 32);
          });
        }
      }
    }
    expect(bodiesHit).to.be.above(40);
  });

  /** Whether the player and the actor see and hit each other, by every means. All must agree. */
  function meet(map, kind = {}) {
    const { actors, shots, player, actor } = duel(
      map,
      [map.length - 1, 0],
      [0, 0],
      kind,
    );
    const results = [];
    for (const [shooter, target, angle] of [
      [player, actor, 0],
      [actor, player, 32768],
    ]) {
      results.push(hitscan(actors, shooter, angle, new Hit()) === target);
      shots.launch({ speed: 700 }, shooter, angle);
      while (shots.count > 0)
        shots.tick((_, body) => results.push(body === target));
    }
    results.push(actors.sees(actor, 20 * ONE));
    expect(new Set(results).size, `${map}: ${results}`).to.equal(1);
    return results[0];
  }

  it("passes over a counter and through a window, and not through a sill", () => {
    expect(
      ["ppqpp", "ppwpp", "ppspp", "rrwrr", "rrnrr"].map((map) => meet(map)),
    ).to.eql([true, true, false, false, false]);
  });

  it("is aimed up and down, at a ledge or a short actor", () => {
    expect(meet("ppppu")).to.equal(true);
    expect(meet("upppp")).to.equal(true);
    expect(meet("ppppp", { height: ONE >> 3 })).to.equal(true);
    expect(meet("ppuuuuuu")).to.equal(false);
  });

  it("is aimed at the part of a body that shows, and past one that is hidden", () => {
    const { actors, player, actor } = duel("pppppprp", [7, 0], [0, 0]);
    actors.spawn({ height: 300 }, centreOf(7) - 1700, centreOf(0));
    expect(hitscan(actors, player, 0, new Hit())).to.equal(actor);
  });
});

describe("a blast among heights", () => {
  const hurtBy = (map, z) => {
    const { actors, actor } = duel(map, [2, 0], [4, 0]);
    const hurt = [];
    blast(actors, centreOf(0), centreOf(0), 2.5, (body) => hurt.push(body), z);
    return hurt.includes(actor);
  };

  it("passes over a counter, and not through a parapet unless it bursts above it", () => {
    expect([hurtBy("pqppp"), hurtBy("psppp"), hurtBy("psppp", 2 * ONE)]).to.eql(
      [true, false, true],
    );
    expect(hurtBy("ppppp", 2.9 * ONE)).to.equal(false);
  });

  it("breaks no wall behind a parapet", () => {
    const broken = ["pqpW", "pupW"].map((map) =>
      breakWalls(stageOf(map).world, centreOf(0), centreOf(0), 3),
    );
    expect(broken).to.eql([1, 0]);
  });
});

describe("a cone of sight", () => {
  it("holds the directions within half its width of the facing", () => {
    const { actors, player, cast } = stageOf("..... ..... ..a.. ..... ....@");
    const random = seeded(3);
    for (let i = 0; i < 500; i++) {
      const [facing, bearing, width] = [360, 360, 350].map(
        (most) => 5 + random() * most,
      );
      const off = Math.abs(((bearing - facing + 900) % 360) - 180);
      if (Math.abs(off - width / 2) < 0.1) continue;
      const radians = (bearing * Math.PI) / 180;
      player.place(
        poseOf(2.5 + 2 * Math.cos(radians), 2.5 + 2 * Math.sin(radians)),
      );
      cast[0].angle = fromDegrees(facing);
      expect(actors.sees(cast[0], 3 * ONE, fromDegrees(width))).to.equal(
        off < width / 2,
      );
    }
  });
});
