import { expect } from "chai";
import { Button, ONE, centreOf } from "../../../src/index.js";
import { randomMap, seeded } from "../../support/levels.js";
import { apart, expectOutOfWalls, inPlay, scatter, stageOf } from "./stage.js";

describe("bodies", () => {
  it("of any size, at any speed, enter neither walls, obstacles nor each other", () => {
    let meetings = 0;
    for (let seed = 0; seed < 40; seed++) {
      const random = seeded(seed);
      const stage = stageOf(randomMap(random, 7, 6, { "#": 0.15, o: 0.05 }));
      const { actors, player, things } = stage;
      scatter(stage, random, 16);
      const bodies = [player, ...inPlay(actors)].filter(
        ({ x, y }) => !things.isBlocked(x >> 12, y >> 12),
      );
      for (let move = 0; move < 500; move++) {
        const body = bodies[move % bodies.length];
        const offset = () =>
          Math.round((random() - 0.5) * 2 ** (6 + random() * 9));
        if (actors.move(body, offset(), offset())) meetings++;
        expectOutOfWalls(things.isBlocked, body);
        for (const other of bodies) {
          if (
            other !== body &&
            apart(body, other) < body.radius + other.radius
          ) {
            expect.fail(`bodies overlap: seed ${seed}, move ${move}`);
          }
        }
      }
    }
    expect(meetings).to.be.above(2000);
  });

  it("that chase as a pack enter neither walls nor each other", () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = seeded(seed);
      const stage = stageOf(randomMap(random, 10, 10, { "#": 0.2 }));
      const { actors, player, world } = stage;
      scatter(stage, random, 16);
      const bodies = [player, ...inPlay(actors)];
      for (let tick = 0; tick < 200; tick++) {
        actors.movePlayer(tick & 16 ? Button.Forward : Button.TurnLeft);
        actors.tick((actor) => actors.chase(actor, 64 * actor.id));
        for (const body of bodies) {
          expectOutOfWalls(world.isSolid, body);
          const overlaps = (other) =>
            other !== body && apart(body, other) < body.radius + other.radius;
          if (bodies.some(overlaps))
            expect.fail(`bodies overlap: seed ${seed}`);
        }
      }
    }
  });

  it("do not jump an actor that fills a corridor", () => {
    const { actors, cast } = stageOf("@a..a....", { radius: ONE >> 1 });
    expect(actors.move(cast[0], 7 * ONE, 0)).to.equal(cast[1]);
    expect(cast[0].x).to.be.within(centreOf(3) - 256, centreOf(3));
  });

  it("go round an actor that they meet head on", () => {
    const { actors, player } = stageOf("...... @.a... ......");
    for (let tick = 0; tick < 40; tick++) actors.movePlayer(Button.Forward);
    expect(player.x).to.be.above(4 * ONE);
  });

  it("come to rest against an actor that fills the way", () => {
    const { actors, player } = stageOf("@.a", { radius: ONE >> 1 });
    for (let tick = 0; tick < 20; tick++) actors.movePlayer(Button.Forward);
    const rest = { ...player };
    actors.movePlayer(Button.Forward);
    expect(apart(player, rest)).to.equal(0);
  });

  it("pass a corpse, and stop at an obstacle's cell", () => {
    const { actors, player, cast } = stageOf("@.a.o.", { radius: ONE >> 1 });
    cast[0].solid = false;
    for (let tick = 0; tick < 40; tick++) actors.movePlayer(Button.Forward);
    expect(player.x).to.equal(4 * ONE - player.radius);
  });

  it("that start on one spot come apart", () => {
    const { actors, player } = stageOf("......... ........@ .........");
    const heap = [0, 1, 2, 3].map(() =>
      actors.spawn({}, centreOf(0), centreOf(1)),
    );
    for (let tick = 0; tick < 90; tick++)
      actors.tick((actor) => actors.chase(actor, 256));
    for (const a of heap) {
      for (const b of [player, ...heap]) {
        if (a !== b) expect(apart(a, b)).to.be.at.least(a.radius + b.radius);
      }
    }
  });

  it("let the player out of a dead end that an actor was spawned in", () => {
    const { actors, player } = stageOf("@....");
    actors.spawn({ radius: ONE >> 1 }, player.x, player.y);
    for (let tick = 0; tick < 20; tick++) actors.movePlayer(Button.Forward);
    expect(player.x).to.be.above(2 * ONE);
  });

  it("do not meet those 32 cells away", () => {
    const { actors, cast } = stageOf(`a..${".".repeat(30)}a@`);
    expect(actors.move(cast[0], 2 * ONE, 0)).to.equal(undefined);
    expect(actors.isOccupied(1, 0)).to.equal(false);
  });

  it("hold a door open until they have left it", () => {
    const { world, actors, cast } = stageOf("##### @.Da. #####");
    const wait = () => {
      for (let tick = 0; tick < 300; tick++) world.tick(actors.isOccupied);
    };
    world.openDoor(2, 1, 0);
    actors.move(cast[0], -ONE, 0);
    expect(cast[0].x).to.equal(3 * ONE + cast[0].radius);
    for (let tick = 0; tick < 16; tick++) world.tick(actors.isOccupied);
    actors.move(cast[0], -1, 0);
    wait();
    expect(world.isSolid(2, 1)).to.equal(false);
    actors.move(cast[0], 1, 0);
    wait();
    expect(world.isSolid(2, 1)).to.equal(true);
  });

  it("and obstacles stop a push wall", () => {
    for (const map of ["@Pa.", "@Po."]) {
      const { world, actors, player } = stageOf(map);
      expect(world.use(player, 0, actors.isOccupied)).to.equal(0);
    }
  });
});
