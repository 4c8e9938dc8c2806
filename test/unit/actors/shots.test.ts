import { expect } from "chai";
import {
  Hit,
  ONE,
  blast,
  breakWalls,
  centreOf,
  fieldOfView,
  fromDegrees,
  hitscan,
  isClearLine,
  toRadians,
} from "../../../src/index.js";
import { poseOf, randomMap, seeded } from "../../support/levels.js";
import {
  apart,
  distanceToDisc,
  distanceToWall,
  inPlay,
  scatter,
  stageOf,
} from "./stage.js";

/** Calls `check` with a random shooter and angle in crowded random levels. */
function forRandomShots(check) {
  for (let seed = 0; seed < 36; seed++) {
    const random = seeded(seed);
    const stage = stageOf(randomMap(random, 12, 10, { "#": 0.15 }));
    scatter(stage, random, 16);
    const bodies = [stage.player, ...inPlay(stage.actors)];
    for (let shot = 0; shot < 40; shot++) {
      const shooter = bodies[shot % bodies.length];
      const angle = Math.floor(random() * 65536);
      /** How far the shot goes if walls grow by `doubt`, and bodies by that and `girth`. */
      const flight = (doubt, girth) =>
        Math.min(
          distanceToWall(stage.world, shooter, toRadians(angle), doubt),
          ...bodies
            .filter((body) => body !== shooter)
            .map((body) =>
              distanceToDisc(body, shooter, toRadians(angle), doubt + girth),
            ),
        );
      check(stage, shooter, angle, flight, random);
    }
  }
}

/** Flies one projectile to its end. */
function shoot({ shots }, kind, shooter, angle) {
  let end;
  shots.launch(kind, shooter, angle);
  while (shots.count > 0)
    shots.tick(({ x, y, range }, target) => (end = { x, y, range, target }));
  return end;
}

describe("hitscan", () => {
  it("ends where a floating-point ray first meets a wall or a body", () => {
    const hit = new Hit();
    let bodiesHit = 0;
    forRandomShots(({ actors, world }, shooter, angle, flight) => {
      const target = hitscan(actors, shooter, angle, hit);
      expect(hit.distance).to.be.within(flight(4, 0) - 12, flight(-4, 0) + 12);
      expect(world.isSolid(hit.x >> 12, hit.y >> 12)).to.equal(false);
      if (!target) return;
      expect(apart(hit, target)).to.be.closeTo(target.radius, 4);
      bodiesHit++;
    });
    expect(bodiesHit).to.be.above(150);
  });

  it("stops at a shut door, and passes an open one and a corpse", () => {
    const { world, actors, player, cast } = stageOf("###### @aD..a ######");
    const hit = new Hit();
    cast[0].solid = false;
    expect(hitscan(actors, player, 0, hit)).to.equal(undefined);
    expect(hit.x).to.equal(centreOf(2) - 1);
    world.openDoor(2, 1, 0);
    for (let tick = 0; tick < 16; tick++) world.tick(actors.isOccupied);
    expect(hitscan(actors, player, 0, hit)).to.equal(cast[1]);
    expect(hitscan(actors, player, 0, hit, 4 * ONE)).to.equal(undefined);
  });

  it("carries across the largest level", () => {
    const { actors, player, cast } = stageOf(`@${".".repeat(510)}a`);
    expect(hitscan(actors, player, 0, new Hit())).to.equal(cast[0]);
  });
});

describe("a projectile", () => {
  it("ends where a floating-point ray does, at any speed", () => {
    forRandomShots((stage, shooter, angle, flight, random) => {
      const speed = Math.floor(2 ** (9 + random() * 9));
      const end = shoot(stage, { speed }, shooter, angle);
      // Each tick's flight is rounded toward zero.
      const doubt = 8 + (2 * apart(end, shooter)) / speed;
      expect(apart(end, shooter)).to.be.within(
        flight(doubt, 256) - doubt,
        flight(-doubt, 256) + doubt,
      );
      if (end.target)
        expect(apart(end, end.target)).to.be.closeTo(
          end.target.radius + 256,
          4,
        );
    });
  });

  it("passes no diagonal join, door or grate", () => {
    const diagonal = stageOf("@..# ..#. .#.. #...");
    const panels = stageOf("##.## ##G## .D@D. ##G## ##.##");
    for (let speed = 101; speed < 9 * ONE; speed += 1 + (speed >> 5)) {
      for (let turn = -2; turn <= 2; turn++) {
        const { x, y } = shoot(
          diagonal,
          { speed },
          diagonal.player,
          fromDegrees(45) + turn,
        );
        expect((x >> 12) + (y >> 12)).to.be.below(3);
      }
      for (let side = 0; side < 4; side++) {
        const end = shoot(panels, { speed }, panels.player, side << 14);
        expect(apart(end, panels.player)).to.equal(ONE - 1);
      }
    }
  });

  it("falls at its range, and can be steered on the way", () => {
    const stage = stageOf("@.... ..... .....");
    const bolt = stage.shots.launch(
      { speed: 1024, range: 2 * ONE + 100 },
      stage.player,
      0,
    );
    const ends = [];
    for (let tick = 0; tick < 12; tick++) {
      if (tick === 4) bolt.angle = fromDegrees(90);
      stage.shots.tick(({ x, y, range }) => ends.push([x, y, range]));
    }
    expect(ends).to.eql([[centreOf(1), centreOf(1) + 100, 0]]);
  });

  it("may launch another as it lands, which starts in the next tick", () => {
    const { shots, player } = stageOf("@.");
    let landings = 0;
    shots.launch({ speed: 9 * ONE }, player);
    shots.tick(() => {
      landings++;
      shots.launch({ speed: 9 * ONE }, player);
    });
    expect([landings, shots.count]).to.eql([1, 1]);
  });
});

describe("a blast", () => {
  it("reaches the bodies and weak walls in the field of view", () => {
    let total = 0;
    for (let seed = 0; seed < 200; seed++) {
      const random = seeded(seed);
      const stage = stageOf(
        randomMap(random, 11, 11, { "#": 0.08, W: 0.2, D: 0.03, G: 0.03 }),
      );
      const { world, actors, player, rows } = stage;
      scatter(stage, random, 16);
      const radius = [0, 1, 2, 2.9, 3, 5, 8][seed % 7];
      const seen = new Set();
      fieldOfView(
        player.x >> 12,
        player.y >> 12,
        radius,
        world.isOpaque,
        (x, y) => seen.add(`${x},${y}`),
      );

      const hurt = [];
      blast(actors, player.x, player.y, radius, (body, distance) => {
        expect(distance).to.be.closeTo(apart(body, player), 8);
        hurt.push(body);
      });
      const bodies = [player, ...inPlay(actors)];
      expect(hurt).to.have.ordered.members(
        bodies.filter(({ x, y }) => seen.has(`${x >> 12},${y >> 12}`)),
      );

      const count = breakWalls(world, player.x, player.y, radius);
      const weak = rows.flatMap((row, y) =>
        [...row].flatMap((letter, x) => (letter === "W" ? [[x, y]] : [])),
      );
      const broken = weak.filter(([x, y]) => !world.isSolid(x, y));
      expect(broken, `seed ${seed}`).to.eql(
        weak.filter((cell) => seen.has(`${cell}`)),
      );
      expect(count).to.equal(broken.length);
      total += count;
    }
    expect(total).to.be.above(300);
  });

  it("against a shut door stays on its own side", () => {
    const { actors, player, cast } = stageOf("##### .@Da. #####");
    for (const [shooter, angle] of [
      [player, 0],
      [cast[0], fromDegrees(180)],
    ]) {
      const hit = new Hit();
      const hurt = [];
      hitscan(actors, shooter, angle, hit);
      blast(actors, hit.x, hit.y, 3, (body) => hurt.push(body));
      expect(hurt).to.have.members([shooter]);
    }
  });

  it("can set off a chain, in which nobody is hurt after removal", () => {
    const { actors } = stageOf("a.a.aa.a....a.@");
    const gone = [];
    const hurt = (barrel) => {
      gone.push(barrel.id);
      actors.remove(barrel);
      blast(actors, barrel.x, barrel.y, 2, hurt);
    };
    blast(actors, centreOf(3), centreOf(0), 2, hurt);
    expect(gone).to.have.members([1, 2, 3, 4, 5]);
  });
});

describe("a clear line", () => {
  it("is one that a floating-point ray finishes", () => {
    forRandomShots(({ world }, from, angle, _flight, random) => {
      const radians = toRadians(angle);
      const length = random() * 6 * ONE;
      const toX = Math.round(from.x + length * Math.cos(radians));
      const toY = Math.round(from.y + length * Math.sin(radians));
      if (isClearLine(world.isSolid, from.x, from.y, toX, toY)) {
        expect(distanceToWall(world, from, radians, -2)).to.be.above(length);
      } else {
        expect(distanceToWall(world, from, radians, 2)).to.be.at.most(length);
      }
    });
  });

  it("lets an actor see through a grate, within range, and not through a door or a diagonal join", () => {
    const { actors, player, cast } = stageOf("a#a## #.G#. aD@Ga");
    const seers = (range) => cast.map((actor) => actors.sees(actor, range));
    expect(seers(9 * ONE)).to.eql([false, true, false, true]);
    player.place(poseOf(2.4, 2.5));
    expect(seers(2 * ONE + 100)).to.eql([false, true, false, false]);
  });
});
