import { expect } from "chai";
import {
  Button,
  NO_WAY,
  ONE,
  Role,
  Walk,
  centreOf,
} from "../../../src/index.js";
import { poseOf, randomMap, seeded } from "../../support/levels.js";
import { apart, stageOf, stepsTo } from "./stage.js";

/** Lets every actor chase; returns the tick at which one touches the player, or Infinity. */
function hunt({ world, actors, player }, speed, ticks) {
  for (let tick = 0, caught = false; tick < ticks; tick++) {
    actors.tick((actor) => (caught ||= actors.chase(actor, speed) === player));
    world.tick(actors.isOccupied);
    if (caught) return tick;
  }
  return Infinity;
}

function stepsToPlayer({ rows, player }) {
  return stepsTo(player.x >> 12, player.y >> 12, (x, y) =>
    ".@aD".includes(rows[y]?.[x] ?? "#"),
  );
}

/** Counts the steps along the way from a cell to the player. */
function stepsAlong({ actors: { paths }, player }, x, y, cells) {
  for (let steps = 0; steps <= cells; steps++) {
    if (x === player.x >> 12 && y === player.y >> 12) return steps;
    const side = paths.wayFrom(x, y);
    if (side === NO_WAY) return undefined;
    x += [1, 0, -1, 0][side];
    y += [0, 1, 0, -1][side];
  }
  expect.fail("the way is a loop");
}

const CLUTTER = { "#": 0.2, D: 0.05, 1: 0.02, G: 0.02, W: 0.02, o: 0.03 };

describe("the way to the player", () => {
  it("is a shortest one from every cell that has one", () => {
    for (let seed = 0; seed < 25; seed++) {
      const stage = stageOf(randomMap(seeded(seed), 14, 11, CLUTTER));
      const steps = stepsToPlayer(stage);
      stage.rows.forEach((row, y) =>
        [...row].forEach((letter, x) => {
          if (letter !== ".") return;
          expect(stepsAlong(stage, x, y, 154), `seed ${seed}`).to.equal(
            steps.get(`${x},${y}`),
          );
        }),
      );
    }
  });

  it("is walked by actors of any size and speed, through doors", () => {
    for (let seed = 0; seed < 150; seed++) {
      const random = seeded(seed);
      const stage = stageOf(randomMap(random, 14, 11, CLUTTER));
      const [place, steps] = [...stepsToPlayer(stage)].findLast(([key]) => {
        const [x, y] = key.split(",");
        return stage.rows[y][x] !== "D";
      });
      if (steps === 0) continue;
      const speed = [128, 256, 500, 1000, 2048][seed % 5];
      const radius = [200, 1024, 1500, 2048][seed % 4];
      stage.actors.spawn(
        { radius },
        ...place.split(",").map(Number).map(centreOf),
      );
      const enough = 60 + steps * ((1.5 * ONE) / speed + 10);
      expect(hunt(stage, speed, enough), `seed ${seed}`).to.be.below(enough);
    }
  });

  it("leads to a player who has kept moving", () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = seeded(seed);
      const stage = stageOf(randomMap(random, 20, 20, { "#": 0.25 }));
      const { actors, player } = stage;
      const [place, steps] = [...stepsToPlayer(stage)].at(-1);
      if (steps === 0) continue;
      actors.spawn({}, ...place.split(",").map(Number).map(centreOf));
      for (let tick = 0; tick < 400; tick++) {
        if (tick % 16 === 0) player.angle = Math.floor(random() * 65536);
        actors.movePlayer(Button.Forward);
        actors.tick((actor) => actors.chase(actor, 64));
      }
      expect(hunt(stage, 512, 600), `seed ${seed}`).to.be.below(600);
    }
  });

  it("passes no locked door until the player opens it", () => {
    const stage = stageOf("####### @.1...a #######");
    expect(hunt(stage, 512, 200)).to.equal(Infinity);
    expect(stage.cast[0].x).to.equal(centreOf(6));
    stage.world.openDoor(2, 1, 1);
    expect(hunt(stage, 512, 100)).to.be.below(100);
  });

  it("goes the long way round when a locked door has shut again", () => {
    const stage = stageOf(`
      @...1.......a
      .###########.
      .............`);
    stage.world.openDoor(4, 0, 1);
    expect(hunt(stage, 64, 130)).to.equal(Infinity);
    expect(stage.cast[0].x).to.be.below(centreOf(11));
    expect(hunt(stage, 512, 400)).to.be.below(400);
  });

  it("follows a player who is put somewhere else", () => {
    const stage = stageOf("@.#.... ..#.##. ....#a.");
    hunt(stage, 256, 40);
    stage.player.place(poseOf(5.5, 2.5));
    expect(hunt(stage, 512, 100)).to.be.below(100);
  });

  it("is found in the far corner of the largest level", () => {
    const rows = Array(512).fill(".".repeat(512));
    rows[509] = "#".repeat(503) + ".".repeat(8) + "a";
    rows[510] = "#".repeat(503) + "." + "#".repeat(8);
    rows[511] = ".".repeat(511) + "@";
    const stage = stageOf(rows);
    expect(hunt(stage, 512, 300)).to.be.below(300);
    expect(apart(stage.cast[0], stage.player)).to.be.below(ONE);
  });

  it("is found from any distance", () => {
    const stage = stageOf(`${".".repeat(500)}@`);
    expect(stepsAlong(stage, 0, 0, 600)).to.equal(500);
  });

  it("is taken at once, from anywhere in a field of pillars", () => {
    const rows = Array.from({ length: 64 }, (_, y) =>
      (y % 4 === 2 ? "..#." : "....").repeat(16),
    );
    for (const away of [12, 20, 63]) {
      const stage = stageOf(rows);
      const actor = stage.actors.spawn({}, centreOf(away), centreOf(away));
      const start = { ...actor };
      hunt(stage, 256, 1);
      expect(apart(actor, start)).to.be.closeTo(256, 2);
      expect(hunt(stage, 256, 2000)).to.be.below(away * 16 * 1.6);
    }
  });

  it("is searched only as far as it is asked for, and again only after a change", () => {
    const row = ".".repeat(60);
    const { actors, player, things } = stageOf([`@${row}`, `.${row}`]);
    const { paths, crowd } = actors;
    paths.wayFrom(20, 0);
    expect(crowd.chase.progress.at(0).depth).to.equal(20);
    player.place(poseOf(0.7, 0.5));
    paths.wayFrom(5, 0);
    expect(crowd.chase.progress.at(0).depth).to.equal(20);
    for (const y of [0, 1])
      things.add({ role: Role.Obstacle }, centreOf(3), centreOf(y));
    expect(paths.wayFrom(5, 0)).to.equal(NO_WAY);
  });
});

describe("a point or a route", () => {
  it("is walked to by a short way, while others chase", () => {
    for (let seed = 0; seed < 60; seed++) {
      const random = seeded(seed);
      const stage = stageOf(randomMap(random, 14, 11, CLUTTER));
      const { actors, world, rows, player } = stage;
      const floor = [...stepsToPlayer(stage).keys()]
        .map((key) => key.split(",").map(Number))
        .filter(([x, y]) => rows[y][x] === ".");
      if (floor.length < 2) continue;
      const [from, to] = [floor.at(-1), floor[floor.length >> 2]];
      const actor = actors.spawn({}, ...from.map(centreOf));
      actor.solid = false;
      const steps = stepsTo(...to, (x, y) =>
        ".@D".includes(rows[y]?.[x] ?? "#"),
      ).get(`${from}`);
      const goal = { x: centreOf(to[0]) + 700, y: centreOf(to[1]) - 300 };
      let [walked, walk] = [0, Walk.Going];
      for (let tick = 0; tick < 2000 && walk === Walk.Going; tick++) {
        const last = { ...actor };
        actors.paths.wayFrom(player.x >> 12, 0);
        actors.tick(() => (walk = actors.walkTo(actor, goal.x, goal.y, 300)));
        world.tick();
        walked += apart(actor, last);
      }
      expect([walk, actor.x, actor.y], `seed ${seed}`).to.eql([
        Walk.Arrived,
        goal.x,
        goal.y,
      ]);
      expect(walked).to.be.at.most((steps + 2) * ONE);
    }
  });

  it("has no way if it is sealed off, in a wall or off the map", () => {
    const { actors, cast } = stageOf("@a.#.");
    for (const x of [3, 4, 5, -1]) {
      expect(actors.walkTo(cast[0], centreOf(x), centreOf(0), 256)).to.equal(
        Walk.NoWay,
      );
    }
    expect(cast[0].x).to.equal(centreOf(1));
  });

  it("is reached as nearly as a wall or somebody standing on it allows", () => {
    for (const [x, y] of [
      [3.98, 0.02],
      [2.5, 1.5],
    ]) {
      const { actors, cast } = stageOf("a... @.a. ....");
      const goal = poseOf(x, y);
      let walk = Walk.Going;
      for (let tick = 0; tick < 99 && walk === Walk.Going; tick++)
        walk = actors.walkTo(cast[0], goal.x, goal.y, 256);
      expect(walk).to.equal(Walk.Arrived);
      expect(apart(cast[0], goal)).to.be.below(0.6 * ONE);
    }
  });

  it("is followed from its nearest point: round a loop, or there and back", () => {
    const points = [poseOf(0.5, 0.5), poseOf(4.5, 0.5), poseOf(4.5, 2.5)];
    for (const [isLoop, expected] of [
      [true, [1, 2, 0, 1, 2]],
      [false, [1, 2, 1, 0, 1]],
    ]) {
      const routes = [{ name: "beat", points, isLoop }];
      for (const isLevels of [true, false]) {
        const { actors, cast, world } = stageOf(
          "...a.# .###.# .....@",
          {},
          { routes },
        );
        cast[0].route = isLevels ? world.level.object("beat") : routes[0];
        const reached = [];
        for (let tick = 0; tick < 400 && reached.length < 5; tick++) {
          if (actors.follow(cast[0], 500) !== Walk.Arrived) continue;
          reached.push(
            points.findIndex((point) => apart(point, cast[0]) === 0),
          );
        }
        expect(reached).to.eql(expected);
      }
    }
  });
});
