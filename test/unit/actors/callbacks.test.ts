/** Pools whose callbacks change them, or whose world changes under them. */
import { expect } from "chai";
import {
  Actors,
  ONE,
  Projectiles,
  Role,
  TileKind,
  blast,
  breakWalls,
  centreOf,
} from "../../../src/index.js";
import { NOBODY, poseOf } from "../../support/levels.js";
import { inPlay, stageOf } from "./stage.js";

const MIDDLE = centreOf(0);

describe("a callback that starts the next level", () => {
  it("ends `collect`, and loses none of the new level's things", () => {
    const { things } = stageOf("@..");
    things.add({ role: Role.Exit }, MIDDLE, MIDDLE);
    things.collect(() => {
      things.clear();
      things.add({ role: Role.Key }, centreOf(2), MIDDLE);
      return true;
    });
    expect(things.holds(2, 0)).to.equal(true);
  });

  it("ends a blast before it reaches the new level's actors", () => {
    const { actors, player } = stageOf("@aa");
    const hurt = [];
    blast(actors, MIDDLE, MIDDLE, 3, (body) => {
      hurt.push(body);
      if (body !== player) return;
      actors.clear();
      actors.spawn({}, centreOf(1), MIDDLE);
    });
    expect(hurt).to.eql([player]);
  });

  it("ends the actors' tick", () => {
    const { actors } = stageOf("@aa");
    let thoughts = 0;
    actors.tick(() => {
      if (thoughts++ > 0) return;
      actors.clear();
      for (const x of [1, 2]) actors.spawn({}, centreOf(x), MIDDLE);
    });
    expect(thoughts).to.equal(1);
  });

  it("ends the projectiles' tick, and leaves a new one where it starts", () => {
    const { shots, player } = stageOf("@..");
    shots.launch({ speed: 9 * ONE }, player);
    shots.tick(() => {
      shots.clear();
      shots.launch({ speed: 1 }, player);
    });
    expect(inPlay(shots).map(({ x }) => x)).to.eql([MIDDLE]);
  });
});

describe("a callback that changes its pool", () => {
  it("is still offered the rest when it removes the next thing", () => {
    const { things } = stageOf("@");
    const ids = [1, 2, 3].map((type) => things.add({ type }, MIDDLE, MIDDLE));
    const offered = [];
    things.collect((type) => {
      offered.push(type);
      things.remove(ids[1]);
      return true;
    });
    expect(offered).to.have.members([1, 3]);
  });

  it("spawns an actor whose wait starts next tick", () => {
    const { actors } = stageOf("@a.");
    let child;
    actors.tick(() => {
      child = actors.spawn({}, centreOf(2), MIDDLE);
      child.wait = 3;
    });
    expect(child.wait).to.equal(3);
  });
});

describe("a pool", () => {
  it("ignores a request to remove what is not its own", () => {
    const { world, player, things, actors, shots, cast } = stageOf("@a");
    const shot = shots.launch({ speed: 1 }, player);
    const others = new Actors(world, player, things);
    expect(new Projectiles(actors).remove(shot)).to.equal(false);
    expect(others.remove(cast[0])).to.equal(false);
    expect(actors.remove(player)).to.equal(false);
    things.add({}, MIDDLE, MIDDLE);
    things.remove(1.5);
    expect([shots.count, actors.count, things.count]).to.eql([1, 1, 1]);
    expect(actors.isOccupied(1, 0)).to.equal(true);
  });
});

describe("a projectile", () => {
  it("hits the player when its shooter was removed before the launch", () => {
    const { actors, shots, player, cast } = stageOf("a..@");
    actors.remove(cast[0]);
    shots.launch({ speed: ONE >> 2 }, cast[0], 0);
    const targets = [];
    while (shots.count > 0) shots.tick((_, target) => targets.push(target));
    expect(targets).to.eql([player]);
  });

  it("lands when a push wall slides onto it", () => {
    const { world, shots, player } = stageOf(".P.. ..@.");
    Object.assign(player, poseOf(2.25, 0.5));
    shots.launch({ speed: 0 }, player);
    player.place(poseOf(2.5, 1.5));
    world.use(poseOf(0.5, 0.5), 0, NOBODY);
    let ticks = 0;
    for (; shots.count > 0 && ticks < 99; ticks++) {
      world.tick(NOBODY);
      shots.tick(() => {});
    }
    // The wall starts a 32nd of a cell in, and goes a 32nd a tick.
    expect(ticks).to.equal(8);
  });
});

describe("a blast's radius", () => {
  it("may be anything larger than the level", () => {
    for (const radius of [3 * ONE, Infinity]) {
      const { world } = stageOf("@.... ..... ..... ....W");
      expect(breakWalls(world, MIDDLE, MIDDLE, radius)).to.equal(1);
      expect(world.kindAt(4, 3)).to.equal(TileKind.Floor);
    }
  });

  it("reaches nothing if it is negative", () => {
    const { actors } = stageOf("@a");
    blast(actors, MIDDLE, MIDDLE, -2, () => expect.fail("hurt"));
  });
});
