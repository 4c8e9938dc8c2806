/** Ways over bridges and storeys, up ramps, past diagonals and by lifts. */
import { expect } from "chai";
import { NO_WAY, ONE, Side, Walk, centreOf } from "../../../src/index.js";
import { poseOf } from "../../support/levels.js";
import { storeyWorld } from "../../support/storeys.js";
import { terraced } from "../../support/terraces.js";
import { apart, stageIn } from "./stage.js";

const UP = 1.25 * ONE;

function put({ actors }, [x, y, z], kind = {}) {
  return actors.spawn(kind, centreOf(x), centreOf(y), 0, z);
}

function standAt({ player }, [x, y, z]) {
  expect(player.place({ ...poseOf(x + 0.5, y + 0.5), z })).to.equal(true);
}

/** Calls `think` for each actor, until each has returned true and been removed. Gives the ticks that took, or Infinity. */
function play({ world, actors }, ticks, think) {
  for (let tick = 0; tick < ticks; tick++) {
    actors.movePlayer(0);
    actors.tick((actor) => think(actor) && actors.remove(actor));
    world.tick();
    if (actors.count === 0) return tick;
  }
  return Infinity;
}

const hunt = (stage, ticks, speed = 256) =>
  play(stage, ticks, (it) => stage.actors.chase(it, speed) === stage.player);

/** Walks an actor to a cell. Gives how that ended, and its cell and height then. */
function errand({ world, actors }, actor, [x, y, z], ticks = 1500) {
  let walk = Walk.Going;
  for (; ticks > 0 && walk === Walk.Going; ticks--) {
    actors.tick(() => {
      walk = actors.walkTo(actor, centreOf(x), centreOf(y), 256, z);
    });
    world.tick();
  }
  return [walk, actor.x >> 12, actor.y >> 12, actor.z];
}

/** A walkway runs south from the head of a flight, which starts at (1, 0). */
function bridge(kind) {
  const flight = { x: 1, y: 0, width: 4, toward: Side.East, to: UP };
  return stageIn(
    storeyWorld(
      `@,,,,,,,  -----,--
       ,,,,,,,,  -----,--
       ,,,,,,,,  -----,--
       ,,,,,,,,  -----,--`,
      { [kind]: [{ ...flight, from: kind === "ramps" ? 0 : UP >> 2 }] },
    ),
  );
}

describe("an actor and a bridge", () => {
  for (const kind of ["stairs", "ramps"]) {
    it(`goes up the ${kind} to a player who is right above it`, () => {
      for (const radius of [200, 1024, 2048]) {
        const stage = bridge(kind);
        standAt(stage, [5, 3, UP]);
        put(stage, [5, 3], { radius });
        expect(hunt(stage, 400), `radius ${radius}`).to.be.within(100, 400);
      }
    });
  }

  it("drops off it, to a point that is right below", () => {
    for (const radius of [200, 1024, 2048]) {
      const stage = bridge("stairs");
      const actor = put(stage, [5, 2, UP], { radius });
      expect(errand(stage, actor, [5, 2], 90)).to.eql([Walk.Arrived, 5, 2, 0]);
    }
  });

  it("passes under it, and is not held up by an obstacle or a stander on it", () => {
    const stage = bridge("stairs");
    for (const y of [1, 2])
      stage.things.add({ role: 1, z: UP }, centreOf(5), centreOf(y));
    const actor = put(stage, [3, 2]);
    expect(errand(stage, actor, [7, 2], 66)).to.eql([Walk.Arrived, 7, 2, 0]);
    expect(errand(stage, actor, [5, 3, UP])[0]).to.equal(Walk.NoWay);
  });

  it("follows a route that is on both", () => {
    const stage = bridge("ramps");
    const actor = put(stage, [5, 3, UP]);
    const place = { x: centreOf(5), y: centreOf(3) };
    actor.route = { points: [0, UP].map((z) => ({ ...place, z })) };
    const heights = [];
    play(stage, 1000, () => {
      if (stage.actors.follow(actor, 256) === Walk.Arrived)
        heights.push(actor.z);
      return heights.length === 4;
    });
    expect(heights).to.eql([UP, 0, UP, 0]);
  });

  it("has a way from each storey of a cell", () => {
    const stage = bridge("stairs");
    const { paths } = stage.actors;
    standAt(stage, [5, 3, UP]);
    expect(paths.wayFrom(5, 2, UP)).to.equal(Side.South);
    expect(paths.wayFrom(5, 2)).to.be.oneOf([Side.West, Side.North]);
    expect(paths.wayFrom(5, 3, UP)).to.equal(NO_WAY);
  });

  it("stays on it, for a player who leans out over its edge", () => {
    const stage = bridge("stairs");
    standAt(stage, [5, 3, UP]);
    stage.actors.move(stage.player, 0.6 * ONE, 0);
    const actor = put(stage, [5, 0, UP]);
    expect(hunt(stage, 60)).to.be.below(60);
    expect(actor.z).to.equal(UP);
  });
});

describe("an actor among diagonals", () => {
  const slant = (rows) => stageIn(storeyWorld(rows.replaceAll(" ", "\n")));

  it("takes a slanting passage that is wide enough for it, and no other", () => {
    const narrow = "..◥## #◣◥## ##◣◥# ###◣. @###.";
    const wide = "..◥## ◣..◥# #◣..◥ ##◣.. @##◣.";
    const ends = (rows) =>
      [1024, 1400, 1500, 2048].map((radius) => {
        const stage = slant(rows);
        return errand(stage, put(stage, [0, 0], { radius }), [4, 4])[0];
      });
    const { Arrived, NoWay } = Walk;
    expect(ends(narrow.replace("..◥", ".◥#"))).to.eql([
      Arrived,
      Arrived,
      NoWay,
      NoWay,
    ]);
    expect(ends(wide)).to.eql([Arrived, Arrived, Arrived, Arrived]);
  });

  it("has no way to a point in the solid half of a cell", () => {
    const stage = slant("@.. ..◢");
    const { actors } = stage;
    const actor = put(stage, [0, 1]);
    const walkTo = (x, y) => actors.walkTo(actor, x * ONE, y * ONE, 256);
    expect([walkTo(2.75, 1.75), walkTo(2.25, 1.25)]).to.eql([
      Walk.NoWay,
      Walk.Going,
    ]);
  });
});

describe("an actor and a lift", () => {
  /** Three floors, whose landings are all on the same side of the shaft. */
  const tower = (lift = {}) =>
    stageIn(
      storeyWorld(
        `@....  ....-  ....-
         ....#  ....#  ....#`,
        { lifts: [{ x: 4, y: 0, floorTo: 2 * UP, ...lift }] },
      ),
    );

  for (const repeats of [false, true]) {
    it(`rides from each floor to each other${repeats ? ", on one that repeats" : ""}`, () => {
      const stage = tower({ repeats });
      const actor = put(stage, [1, 1]);
      for (const floor of [2, 1, 0, 1, 2, 0]) {
        expect(errand(stage, actor, [1, 1, floor * UP])).to.eql([
          Walk.Arrived,
          1,
          1,
          floor * UP,
        ]);
      }
    });
  }

  it("calls it away from a player who stands beside it, however slowly it walks", () => {
    for (const speed of [24, 256, 2048]) {
      const stage = tower();
      standAt(stage, [3, 0, 2 * UP]);
      play(stage, 1, () => false);
      for (let tick = 0; tick < 200; tick++) stage.world.tick();
      put(stage, [2, 0]);
      expect(hunt(stage, 1500, speed), `speed ${speed}`).to.be.below(1500);
    }
  });

  it("shares it with others who are bound for other floors", () => {
    for (const radius of [400, 1024, 1800]) {
      const stage = tower();
      for (let i = 0; i < 6; i++) {
        const actor = put(stage, [1 + (i & 1), 1, (i >> 1) * UP], { radius });
        actor.state = (((i >> 1) + 1 + (i & 1)) % 3) * UP;
      }
      const walks = (it) =>
        stage.actors.walkTo(it, centreOf(0), centreOf(1), 256, it.state) ===
        Walk.Arrived;
      expect(play(stage, 4000, walks), `radius ${radius}`).to.be.below(4000);
    }
  });

  it("walks round one that is in an open room", () => {
    const lifts = [{ x: 3, y: 1, floorTo: 2 * ONE, repeats: true }];
    const stage = stageIn(terraced("#...... ....... ..#...@", { lifts }));
    const actor = put(stage, [0, 1]);
    let highest = 0;
    play(stage, 140, () => {
      highest = Math.max(highest, actor.z);
      return stage.actors.chase(actor, 256) === stage.player;
    });
    expect([stage.actors.count, highest]).to.eql([0, 0]);
  });

  it("waits for a ceiling that comes and goes", () => {
    const lifts = [{ x: 2, y: 0, ceilingTo: 0 }];
    const stage = stageIn(storeyWorld("....@", { lifts }));
    for (let tick = 0; tick < 40; tick++) stage.world.tick();
    expect(errand(stage, put(stage, [0, 0]), [3, 0])[0]).to.equal(Walk.Arrived);
  });

  it("has no way by one that the game has taken over", () => {
    const stage = tower({ name: "lift" });
    const actor = put(stage, [1, 1]);
    expect(errand(stage, actor, [1, 1, UP], 1)[0]).to.equal(Walk.Going);
    stage.world.moveFloor("lift", ONE >> 3);
    expect(errand(stage, actor, [1, 1, UP], 9)[0]).to.equal(Walk.NoWay);
  });
});

describe("a chaser that cannot reach the player", () => {
  /** Where a chaser has come to rest. */
  function settle(stage, from) {
    const actor = put(stage, from);
    hunt(stage, 500);
    const last = { ...actor };
    hunt(stage, 20);
    expect(apart(actor, last)).to.equal(0);
    return actor;
  }

  it("comes up to a crate, and faces them", () => {
    const stage = stageIn(terraced("@........... ..........b."));
    standAt(stage, [10, 1]);
    const actor = settle(stage, [0, 1]);
    expect([actor.x, actor.y, actor.angle]).to.eql([9.75 * ONE, 1.5 * ONE, 0]);
  });

  it("goes round a high terrace, to the side that they are nearest to", () => {
    const stage = stageIn(
      terraced("@....... .dddddd. .dddddd. .dddddd. ........"),
    );
    standAt(stage, [6, 2]);
    const actor = settle(stage, [0, 2]);
    expect([actor.x >> 12, actor.y >> 12]).to.eql([7, 2]);
  });

  it("stands under a bridge that has no stairs", () => {
    const stage = stageIn(storeyWorld(",,,,,,, ----@--\n,,,,,,, ----,--"));
    const actor = settle(stage, [0, 1]);
    expect([apart(actor, stage.player), actor.z]).to.eql([0, 0]);
  });

  it("stays where it is, if a wall or a lock is what stops it", () => {
    for (const map of ["...#..b@", "...1..b@"]) {
      const stage = stageIn(terraced(map));
      expect(settle(stage, [0, 0]).x).to.equal(centreOf(0));
    }
  });
});
