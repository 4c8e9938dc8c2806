/** Ways through large levels and mazes, and how long an actor keeps the one that it has found. */
import { expect } from "chai";
import { ONE, Role, Walk, centreOf } from "../../../src/index.js";
import { review } from "../../../src/actors/barriers.js";
import { FILLED } from "../../../src/actors/marks.js";
import { aimSearch, reach, sideFrom } from "../../../src/actors/search.js";
import { poseOf, seeded } from "../../support/levels.js";
import { apart, stageOf, stepsTo } from "./stage.js";

/** A maze with an odd side, in which a share of the cells are then replaced by each of some letters. */
function maze(random, side, shares = {}) {
  const grid = Array.from({ length: side }, () => Array(side).fill("#"));
  grid[0][0] = "@";
  for (const trail = [[0, 0]]; trail.length > 0;) {
    const [x, y] = trail.at(-1);
    const steps = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ].filter(([dx, dy]) => grid[y + 2 * dy]?.[x + 2 * dx] === "#");
    if (steps.length === 0) {
      trail.pop();
      continue;
    }
    const [dx, dy] = steps[Math.floor(random() * steps.length)];
    grid[y + dy][x + dx] = grid[y + 2 * dy][x + 2 * dx] = ".";
    trail.push([x + 2 * dx, y + 2 * dy]);
  }
  const changed = (old) =>
    Object.keys(shares).find((letter) => random() < shares[letter]) ?? old;
  return grid.map((row) =>
    row.map((old) => (old === "@" ? old : changed(old))).join(""),
  );
}

function floorsOf(rows) {
  return rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letter === "." ? [[x, y]] : [])),
  );
}

const isOpenIn = (rows) => (x, y) => ".@aD".includes(rows[y]?.[x] ?? "#");

/** The sides of the way that a search gives. It checks that each step is into an open cell. */
function wayBy({ actors: { crowd }, world: { level }, rows }, from, to) {
  crowd.fit();
  const { errands } = crowd;
  review(crowd);
  aimSearch(errands, level.indexOf(...to), { radius: 0, height: 2560 }, false);
  if (!reach(errands, level.indexOf(...from), false)) return undefined;
  const sides = [];
  for (let [x, y] = from; x !== to[0] || y !== to[1];) {
    sides.push(sideFrom(errands, level.indexOf(x, y)));
    x += [1, 0, -1, 0][sides.at(-1)];
    y += [0, 1, 0, -1][sides.at(-1)];
    if (sides.length > 99_999 || !isOpenIn(rows)(x, y))
      expect.fail(`the way from ${from} to ${to} is wrong`);
  }
  return sides;
}

const stepsBy = (stage, from, to) => wayBy(stage, from, to)?.length;

/** Walks an actor to a cell. Returns how that ended, and after how many ticks. */
function errand({ actors, world }, actor, [x, y], speed, ticks) {
  let walk = Walk.Going;
  let tick = 0;
  for (; tick < ticks && walk === Walk.Going; tick++) {
    actors.tick(
      () => (walk = actors.walkTo(actor, centreOf(x), centreOf(y), speed)),
    );
    world.tick();
  }
  return { walk, tick };
}

/** Gives a function that says whether the errands' search has been started since it was last called. */
function searchWatcher({ actors: { crowd } }) {
  return () => {
    const hasSearched = crowd.errands.progress.at(0).goal >= 0;
    crowd.errands.progress.at(0).goal = -1;
    return hasSearched;
  };
}

describe("a search", () => {
  it("finds a shortest way in a maze with loops, doors and obstacles, whoever has asked before", () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = seeded(seed);
      const shares = { ".": [0, 0.02, 0.1][seed % 3], D: 0.01, o: 0.005 };
      const stage = stageOf(maze(random, 15 + 2 * (seed % 12), shares));
      const floors = floorsOf(stage.rows);
      const pick = () => floors[Math.floor(random() * floors.length)];
      for (let goals = 0; goals < 6; goals++) {
        const to = pick();
        const steps = stepsTo(...to, isOpenIn(stage.rows));
        for (const from of [pick(), pick(), pick()]) {
          expect(stepsBy(stage, from, to), `seed ${seed}`).to.equal(
            steps.get(`${from}`),
          );
        }
      }
      const { marks } = stage.actors.crowd.errands;
      const { level } = stage.world;
      const isDeadEnd = (cell) => marks[level.indexOf(...cell)] & FILLED;
      expect(floors.some(isDeadEnd)).to.equal(true);
    }
  });

  it("gives the same way whether it is fresh, or has been asked for others", () => {
    const rows = maze(seeded(4), 21, { ".": 0.3, D: 0.02, o: 0.01 });
    const floors = floorsOf(rows);
    const [used, fresh] = [stageOf(rows), stageOf(rows)];
    for (const from of floors) {
      wayBy(fresh, from, from);
      expect(wayBy(used, from, [10, 10])).to.eql(wayBy(fresh, from, [10, 10]));
    }
  });

  it("finds a shortest way in a large maze with loops", () => {
    const random = seeded(1);
    const stage = stageOf(maze(random, 201, { ".": 0.01 }));
    const floors = floorsOf(stage.rows);
    const steps = stepsTo(100, 100, isOpenIn(stage.rows));
    for (let i = 0; i < 12; i++) {
      const from = floors[Math.floor(random() * floors.length)];
      expect(stepsBy(stage, from, [100, 100])).to.equal(steps.get(`${from}`));
      stepsBy(stage, [0, 0], from);
    }
  });

  it("still finds the shortest ways if its queue is too short", () => {
    const { actors, player, rows } = stageOf(maze(seeded(2), 31, { ".": 0.6 }));
    player.place(poseOf(14.5, 14.5));
    actors.crowd.fit();
    const progress = actors.crowd.chase.progress.at(0);
    progress.wrap = 15;
    let hasOverflowed = false;
    for (const [start, steps] of stepsTo(14, 14, isOpenIn(rows))) {
      let [x, y] = start.split(",").map(Number);
      for (let left = steps; left > 0; left--) {
        const side = actors.paths.wayFrom(x, y);
        x += [1, 0, -1, 0][side];
        y += [0, 1, 0, -1][side];
      }
      hasOverflowed ||= progress.heldRing !== 0;
      expect([x, y], start).to.eql([14, 14]);
    }
    expect(hasOverflowed).to.equal(true);
  });

  it("heeds an obstacle that is put in a corridor, or taken away", () => {
    const stage = stageOf("@a......... ..#######.. ..#######.. ...........");
    const { things } = stage;
    expect(stepsBy(stage, [0, 0], [10, 0])).to.equal(10);
    const id = things.add({ role: Role.Obstacle }, centreOf(5), centreOf(0));
    expect(stepsBy(stage, [0, 0], [10, 0])).to.equal(16);
    things.remove(id);
    expect(stepsBy(stage, [0, 0], [10, 0])).to.equal(10);
  });
});

describe("a walker", () => {
  it("arrives at a point 100 cells off, past a wall of any length", () => {
    for (const length of [5, 60]) {
      const rows = Array.from({ length: 80 }, (_, y) =>
        `${".".repeat(70)}${Math.abs(y - 40) * 2 <= length ? "#" : "."}`.padEnd(
          200,
          ".",
        ),
      );
      const stage = stageOf(rows);
      const actor = stage.actors.spawn({}, centreOf(20), centreOf(40));
      const { walk, tick } = errand(stage, actor, [120, 40], 1024, 2000);
      expect(walk).to.equal(Walk.Arrived);
      expect(tick).to.be.below(4 * (104 + length));
    }
  });

  it("crosses a large maze, to any cell that is near on the map", () => {
    const random = seeded(3);
    const stage = stageOf(maze(random, 201));
    const steps = stepsTo(100, 100, isOpenIn(stage.rows));
    const starts = floorsOf(stage.rows).filter(
      ([x, y]) => Math.hypot(x - 100, y - 100) <= 10,
    );
    for (const from of starts.filter((_, i) => i % 40 === 0)) {
      const actor = stage.actors.spawn({}, ...from.map(centreOf));
      const enough = 10 + 3 * steps.get(`${from}`);
      const { walk } = errand(stage, actor, [100, 100], 2048, enough);
      expect(walk, `${from}`).to.equal(Walk.Arrived);
      stage.actors.remove(actor);
    }
  });

  it("keeps its way while a far lift runs and a near door opens and shuts", () => {
    const rows = [
      "a#" + ".".repeat(30),
      ...Array(9).fill(".#" + ".".repeat(30)),
      ".D" + ".".repeat(29) + "@",
    ];
    const lifts = [{ x: 28, y: 1, floorTo: ONE >> 1, repeats: true }];
    const stage = stageOf(rows, {}, { lifts });
    const hasSearched = searchWatcher(stage);
    errand(stage, stage.cast[0], [2, 0], 128, 1);
    expect(hasSearched()).to.equal(true);
    stage.world.openDoor(1, 10);
    const { walk } = errand(stage, stage.cast[0], [2, 0], 128, 900);
    expect([walk, hasSearched()]).to.eql([Walk.Arrived, false]);
  });

  it("says at once that there is no way, when a far door on its way is locked", () => {
    const stage = stageOf([
      "a" + ".".repeat(25),
      "#".repeat(25) + "D",
      "@" + ".".repeat(25),
    ]);
    const walkOn = () => errand(stage, stage.cast[0], [1, 2], 256, 1).walk;
    expect(walkOn()).to.equal(Walk.Going);
    stage.world.lockDoor(25, 1);
    expect(walkOn()).to.equal(Walk.NoWay);
    stage.world.unlockDoor(25, 1);
    expect(walkOn()).to.equal(Walk.Going);
  });

  it("takes a short cut that opens near it", () => {
    const stage = stageOf([
      "...a" + ".".repeat(25),
      "1" + "#".repeat(27) + ".",
      ".".repeat(28) + "@",
    ]);
    errand(stage, stage.cast[0], [3, 2], 256, 5);
    stage.world.unlockDoor(0, 1);
    const { walk } = errand(stage, stage.cast[0], [3, 2], 256, 170);
    expect(walk).to.equal(Walk.Arrived);
  });

  it("finds a way when a floor has come level, and loses it when that rises", () => {
    const areas = [{ name: "slab", x: 2, y: 0 }];
    const stage = stageOf("apppp", {}, { areas });
    const walkAfter = (height) => {
      stage.world.moveFloor("slab", height, ONE >> 3);
      return Array.from({ length: 12 }, () => {
        stage.world.tick();
        return stage.actors.walkTo(stage.cast[0], centreOf(4), centreOf(0), 0);
      }).at(-1);
    };
    expect([ONE, 0, -ONE, ONE >> 2].map(walkAfter)).to.eql([
      Walk.NoWay,
      Walk.Going,
      Walk.NoWay,
      Walk.Going,
    ]);
  });
});

describe("a chaser with no way", () => {
  it("looks again only when the player may have come within reach", () => {
    const stage = stageOf("a#@..... .#...... .####### ........");
    const { actors, player, cast } = stage;
    const start = { ...cast[0] };
    actors.chase(cast[0], 256);
    const progress = actors.crowd.chase.progress.at(0);
    const { goal } = progress;
    for (const x of [3.5, 4.5, 7.5]) {
      player.place(poseOf(x, 1.5));
      actors.chase(cast[0], 256);
    }
    expect([apart(cast[0], start), progress.goal]).to.eql([0, goal]);
    player.place(poseOf(7.5, 3.5));
    actors.chase(cast[0], 256);
    expect(apart(cast[0], start)).to.be.above(0);
  });
});
