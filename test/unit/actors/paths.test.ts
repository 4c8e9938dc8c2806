import { expect } from "chai";
import { Button, NO_WAY, ONE, centreOf } from "../../../src/index.js";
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

/** Asks until the search has had time to cover `cells`, and then counts the steps along its way. */
function stepsAlong({ actors: { paths }, player }, x, y, cells) {
  for (let tick = 0; tick <= cells / paths.cellsPerTick + 1; tick++) {
    paths.wayFrom(x, y);
    paths.tick();
  }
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
    expect(hunt(stage, 64, 200)).to.equal(Infinity);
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

  it("reaches 31 cells", () => {
    const stage = stageOf(`@${".".repeat(70)}`);
    expect(stepsAlong(stage, 31, 0, 80)).to.equal(31);
    expect(stepsAlong(stage, 32, 0, 80)).to.equal(undefined);
    expect(stepsAlong(stage, 66, 0, 80)).to.equal(undefined);
  });

  it("is searched for a few cells a tick, and only while somebody asks", () => {
    const { paths } = stageOf(`@${".".repeat(30)}`).actors;
    paths.cellsPerTick = 1;
    expect(paths.wayFrom(20, 0)).to.equal(NO_WAY);
    for (let tick = 0; tick < 100; tick++) paths.tick();
    let asked = 0;
    for (; paths.wayFrom(20, 0) === NO_WAY; asked++) paths.tick();
    expect(asked).to.be.within(10, 20);
  });

  it("is still right after the searches' numbers have gone round", () => {
    const stage = stageOf("@....... #######. ........");
    const { paths } = stage.actors;
    expect(stepsAlong(stage, 0, 2, 24)).to.equal(16);
    stage.player.place(poseOf(1.5, 2.5));
    paths.tick();
    for (let search = 2; search < 0x4000; search++) {
      paths.doubt();
      paths.wayFrom(1, 2);
    }
    expect(stepsAlong(stage, 0, 0, 24)).to.equal(15);
  });
});
