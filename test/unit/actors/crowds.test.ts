/** Walkers get round each other, and take doorways in turn. */
import { expect } from "chai";
import { ONE, Walk, centreOf, toFixed } from "../../../src/index.js";
import { poseOf, randomMap, seeded } from "../../support/levels.js";
import { apart, inPlay, stageOf, stepsTo } from "./stage.js";

const SEEDS = 25;

const twoRooms = (gap) => [
  "....#....",
  "....#....",
  `....${gap}...@`,
  "....#....",
  "....#....",
];

/** Spawns actors at random places in some cells, where they overlap nobody. */
function gather({ actors, player }, random, cells, count, radiusOf) {
  for (let tries = 0; actors.count < count && tries < 400; tries++) {
    const [x, y] = cells[Math.floor(random() * cells.length)];
    const actor = actors.spawn(
      { radius: radiusOf() },
      toFixed(x + random() * 0.99),
      toFixed(y + random() * 0.99),
    );
    const touches = (other) =>
      other !== actor && apart(actor, other) < actor.radius + other.radius;
    if ([player, ...inPlay(actors)].some(touches)) actors.remove(actor);
  }
}

const block = (left, right) =>
  Array.from({ length: (right - left) * 5 }, (_, i) => [
    left + Math.floor(i / 5),
    i % 5,
  ]);

/** Removes each actor as it arrives, and returns how many are left after `ticks`. */
function leftAfter({ actors, world }, ticks, hasArrived) {
  for (let tick = 0; tick < ticks && actors.count > 0; tick++) {
    actors.tick((actor) => hasArrived(actor) && actors.remove(actor));
    world.tick();
  }
  return actors.count;
}

const speedOf = (random) => Math.round(2 ** (6 + random() * 5));

describe("a crowd of chasers", () => {
  const crowds = {
    "two of radius 0.35": [2, () => toFixed(0.35)],
    "six of radius 0.25": [6, () => ONE >> 2],
    "eight that each fill the gap": [8, () => ONE >> 1],
    "twenty of any radius": [20, (random) => 128 + Math.floor(random() * 1921)],
  };
  for (const [name, [count, radiusOf]] of Object.entries(crowds)) {
    it(`gets through a gap or a door: ${name}`, () => {
      for (let seed = 0; seed < SEEDS; seed++) {
        const random = seeded(seed);
        const stage = stageOf(twoRooms(seed % 3 ? "." : "D"));
        const { actors, player } = stage;
        gather(stage, random, block(0, 4), count, () => radiusOf(random));
        const speed = speedOf(random);
        // Long enough for each to walk three tiles while the rest wait.
        const ticks =
          40 + Math.ceil(((9 + 3 * count) * ONE) / Math.min(speed, 512));
        const chases = (actor) =>
          actors.chase(actor, seed & 1 ? speed : speed + 20 * actor.id) ===
          player;
        expect(leftAfter(stage, ticks, chases), `seed ${seed}`).to.equal(0);
      }
    });
  }

  it("gets through any level", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const stage = stageOf(
        randomMap(random, 12, 10, { "#": 0.25, D: 0.03, o: 0.03 }),
      );
      const { actors, player, rows } = stage;
      const cells = [
        ...stepsTo(player.x >> 12, player.y >> 12, (x, y) =>
          ".D".includes(rows[y]?.[x] ?? "#"),
        ).keys(),
      ]
        .map((key) => key.split(",").map(Number))
        .filter(([x, y]) => rows[y][x] === ".");
      if (cells.length === 0) continue;
      gather(stage, random, cells, 14, () => 128 + Math.floor(random() * 1921));
      const speed = speedOf(random);
      const ticks = 200 + (90 * ONE) / Math.min(speed, 512);
      const chases = (actor) => actors.chase(actor, speed) === player;
      expect(leftAfter(stage, ticks, chases), `seed ${seed}`).to.equal(0);
    }
  });

  it("closes in on the player from every side", () => {
    const stage = stageOf(Array(9).fill(".".repeat(9)));
    const { actors, player } = stage;
    player.place(poseOf(5.5, 4.5));
    gather(stage, seeded(1), block(0, 2), 10, () => ONE >> 2);
    let touching = 0;
    for (let tick = 0; tick < 300; tick++) {
      touching = 0;
      actors.tick((actor) => actors.chase(actor, 256) === player && touching++);
    }
    expect(touching).to.be.at.least(4);
  });
});

describe("a chaser", () => {
  it("gets round an actor who stands in line with the player", () => {
    for (const radius of [128, 700, 1024, 1434, 2048]) {
      for (const speed of [32, 256, 777, 2048]) {
        const stage = stageOf("....... ....... a..a..@ ....... .......", {
          radius,
        });
        const { actors, player, cast } = stage;
        const chases = (actor) =>
          actor === cast[0] && actors.chase(actor, speed) === player;
        const ticks = 10 + (9 * ONE) / speed;
        expect(leftAfter(stage, ticks, chases), `${radius}, ${speed}`).to.equal(
          1,
        );
        expect(cast[1].x).to.equal(centreOf(3));
      }
    }
  });

  it("takes another way, with those behind it, if standers bar a passage", () => {
    const map = [
      "...#####...",
      ".....a....@",
      "...#####...",
      "...a.......",
      "...#####...",
      "...#####...",
      "...........",
    ];
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const radius = 1024 + Math.floor(random() * 1025);
      const stage = stageOf(map, { radius });
      const { actors, player, cast } = stage;
      const count = 3 + (seed % 4);
      gather(stage, random, block(0, 2), count, () => 700 + random() * 1300);
      const speed = speedOf(random);
      const chases = (actor) =>
        !cast.includes(actor) && actors.chase(actor, speed) === player;
      const ticks = 100 + (70 * ONE) / Math.min(speed, 512);
      expect(leftAfter(stage, ticks, chases), `seed ${seed}`).to.equal(2);
    }
  });

  it("waits behind a stander who bars the only way", () => {
    const stage = stageOf("a.....a..@");
    const { actors, player, cast } = stage;
    const chases = (actor) =>
      actor === cast[0] && actors.chase(actor, 256) === player;
    leftAfter(stage, 400, chases);
    expect(apart(cast[0], cast[1])).to.be.below(2 * ONE);
    actors.remove(cast[1]);
    expect(leftAfter(stage, 100, chases)).to.equal(0);
  });

  it("gets round a row of them, by whichever end is open", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const stage = stageOf(Array(7).fill(".".repeat(9)));
      const { actors, player } = stage;
      player.place(poseOf(8.5, 1 + random() * 5));
      const radius = 400 + Math.floor(random() * 1600);
      const chaser = actors.spawn(
        { radius },
        centreOf(0),
        toFixed(1 + random() * 5),
      );
      for (let i = 0; i < 5; i++) {
        const y = 0.4 + i * 0.85;
        actors.spawn(
          { radius: 1600 },
          toFixed(4.4 + random() / 5),
          toFixed(seed & 1 ? y : 7 - y),
        );
      }
      const speed = speedOf(random);
      const chases = (actor) =>
        actor === chaser && actors.chase(actor, speed) === player;
      const ticks = 40 + (40 * ONE) / speed;
      expect(leftAfter(stage, ticks, chases), `seed ${seed}`).to.equal(5);
    }
  });
});

describe("two crowds", () => {
  it("change rooms through one gap", () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const stage = stageOf(twoRooms("."));
      const { actors, player } = stage;
      player.place(poseOf(8.7, 4.7));
      const radius = 500 + Math.floor(random() * 1549);
      gather(stage, random, [...block(0, 3), ...block(6, 9)], 6, () => radius);
      for (const actor of inPlay(actors))
        actor.state = actor.x < 4 * ONE ? 7 : 1;
      const speed = speedOf(random);
      const walks = (actor) =>
        actors.walkTo(actor, centreOf(actor.state), centreOf(1), speed) ===
        Walk.Arrived;
      const ticks = 100 + (80 * ONE) / Math.min(speed, 512);
      expect(leftAfter(stage, ticks, walks), `seed ${seed}`).to.equal(0);
    }
  });
});
