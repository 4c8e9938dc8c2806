import { expect } from "chai";
import {
  Button,
  ONE,
  Player,
  Side,
  TileKind,
  Used,
  World,
  buildLevel,
  fromFixed,
  toFixed,
  withTurn,
} from "../../../src/index.js";
import { NO_GAP } from "../../../src/world/steps.js";
import { cellAt } from "../../../src/level/level.js";
import { stepInto } from "../../../src/world/steps.js";
import { poseOf, seeded } from "../../support/levels.js";
import { clearance } from "../../support/oracle.js";
import {
  SKY,
  floorOf,
  randomTerraces,
  spanOf,
  terraced,
} from "../../support/terraces.js";

/** Ticks a player and its world, and returns where it is along the first row, in tiles. */
function play(world, player, input, ticks) {
  for (let i = 0; i < ticks; i++) {
    player.tick(input);
    world.tick();
  }
  return { x: fromFixed(player.x), z: fromFixed(player.z) };
}

function run(world, input = Button.Forward, ticks = 90) {
  return play(world, new Player(world), input, ticks);
}

const row = (world, heightAt = "floorAt") =>
  Array.from({ length: world.level.width }, (_, x) =>
    fromFixed(world[heightAt](x, 0)),
  );

describe("a body", () => {
  it("climbs steps, and stops at a ledge", () => {
    expect(run(terraced("@abc"))).to.eql({ x: 3.75, z: 0.75 });
    expect(run(terraced("@ac"))).to.eql({ x: 1.75, z: 0.25 });
  });

  it("stops at a low ceiling, but not at the sky", () => {
    const legend = { _: floorOf(0, 0.6), s: floorOf(0, 0.1, { ceiling: SKY }) };
    expect(run(terraced("@_.", {}, legend)).x).to.equal(0.75);
    expect(run(terraced("@s.", { sky: SKY }, legend)).x).to.equal(2.75);
  });

  it("falls from a ledge, faster and faster, and cannot go back", () => {
    const world = terraced("h..@");
    const player = new Player(world);
    player.place(poseOf(0.5, 0.5));
    expect(play(world, player, Button.Forward, 5).z).to.equal(2);
    const [a, b, c] = [1, 2, 3].map(
      () => play(world, player, Button.Forward, 1).z,
    );
    expect(b - c)
      .to.be.above(a - b)
      .and.above(0);
    expect(play(world, player, Button.Back, 60)).to.eql({ x: 1.25, z: 0 });
  });

  it("jumps onto a counter but no higher, and bumps its head", () => {
    const leap = Button.Forward | Button.Jump;
    expect(run(terraced("@b"), Button.Forward).x).to.equal(0.75);
    expect(run(terraced("@b"), leap).x).to.equal(1.75);
    expect(run(terraced("@c"), leap).x).to.equal(0.75);

    const world = terraced("@", {}, { "@": floorOf(0, 1) });
    const player = new Player(world);
    const heights = Array.from(
      { length: 20 },
      (_, i) => play(world, player, i ? 0 : Button.Jump, 1).z,
    );
    expect([Math.max(...heights), heights.at(-1)]).to.eql([0.375, 0]);
  });

  it("has an eye that takes a step smoothly, and catches up", () => {
    const world = terraced("@aba.");
    const player = new Player(world);
    for (let i = 0; i < 60; i++) {
      const before = player.eyeZ;
      player.tick(Button.Forward);
      expect(Math.abs(player.eyeZ - before)).to.be.at.most(ONE / 12);
    }
    expect([player.x, player.eyeZ]).to.eql([4.75 * ONE, 0]);
  });

  it("is not placed where it has no room", () => {
    const player = new Player(terraced("@_", {}, { _: floorOf(0, 0.5) }));
    expect(player.place(poseOf(1.5, 0.5))).to.equal(false);
    expect(player.x).to.equal(ONE / 2);
  });

  it("walks from a cell to the next just where the path search says that it can", () => {
    const random = seeded(2);
    const outcomes = new Set();
    for (let round = 0; round < 400; round++) {
      const world = new World(buildLevel(randomTerraces(random, 2, 1)));
      const arrives = run(world, Button.Forward, 40).x === 1.75;
      const [from, to] = [0, 1].map((x) => cellAt(world.level, x, 0));
      const entered = stepInto(world, from, to, Side.East, toFixed(0.625));
      expect(entered !== NO_GAP).to.equal(arrives);
      outcomes.add(arrives);
    }
    expect(outcomes.size).to.equal(2);
  });

  it("never ends in a floor, wall or ceiling, at any speed, with lifts moving", () => {
    const random = seeded(8);
    const pick = (count) => Math.floor(random() * count);
    const height = () => ((pick(48) - 16) * ONE) / 16;
    let [blocked, carried] = [0, 0];
    for (let round = 0; round < 120; round++) {
      const plan = randomTerraces(random, 5, 5, {
        "#": 0.08,
        R: 0.05,
        D: 0.04,
      });
      const floors = plan.cells.filter(
        (cell) => plan.tiles[cell].kind === TileKind.Floor,
      );
      plan.lifts = Array.from({ length: 6 }, () => {
        const cell = floors[pick(floors.length)];
        const [x, y] = [cell % 5, Math.floor(cell / 5)];
        const ends = [
          { floorTo: height() },
          { ceilingTo: height() },
          { floorTo: height(), ceilingTo: height() + ONE },
        ][pick(3)];
        const size = { width: x < 4 ? 1 + pick(2) : 1 };
        const pace = { speed: 32 << pick(9), repeats: pick(3) > 0 };
        return { x, y, ...size, ...ends, ...pace };
      });
      const world = new World(buildLevel(plan));
      const player = new Player(world);
      player.radius = 128 + pick(1921);
      player.height = ONE / 4 + pick(ONE * 0.75);

      for (let tick = 0, input = 0; tick < 250; tick++) {
        if (tick % 6 === 0) {
          player.walkSpeed = 64 << pick(9);
          input = withTurn(pick(64) | (pick(5) ? 0 : Button.Jump), pick(4000));
        }
        player.tick(input);
        checkRoom(plan, world, player, `round ${round}, walk ${tick}`);
        const { z } = player;
        world.use(player);
        world.tick();
        checkRoom(plan, world, player, `round ${round}, tick ${tick}`);
        if (player.z !== z) carried++;
        if (plan.lifts.some((_, i) => world.isBlocked(world.level.object(i)))) {
          blocked++;
        }
      }
    }
    expect(Math.min(blocked, carried)).to.be.above(100);
  });
});

function checkRoom(plan, world, player, when) {
  const [x, y, z, radius, height] = ["x", "y", "z", "radius", "height"].map(
    (field) => fromFixed(player[field]),
  );
  for (let v = Math.floor(y) - 1; v <= y + 1; v++) {
    for (let u = Math.floor(x) - 1; u <= x + 1; u++) {
      if (clearance([{ box: [u, v, u + 1, v + 1] }], x, y) >= radius) continue;
      if (world.isSolid(u, v)) expect.fail(`in a wall: ${when}`);
      const { floor, roof } = spanOf(plan, world, u, v);
      if (z < floor) expect.fail(`in a floor: ${when}`);
      if (z + height > roof) expect.fail(`in a ceiling: ${when}`);
    }
  }
}

describe("a staircase", () => {
  const flight = { x: 1, y: 0, width: 4, from: ONE / 4, to: ONE };

  it("is one rectangle, toward any side", () => {
    const up = terraced("@....d", {
      stairs: [{ ...flight, toward: Side.East }],
    });
    expect(row(up)).to.eql([0, 0.25, 0.5, 0.75, 1, 1]);
    expect(run(up)).to.eql({ x: 5.75, z: 1 });

    const tall = { x: 0, y: 1, width: 2, height: 3, from: 0, to: -ONE };
    const down = terraced("@. .. .. ..", {
      stairs: [{ ...tall, toward: Side.North }],
    });
    expect([1, 2, 3].map((y) => down.floorAt(1, y))).to.eql([-4096, -2048, 0]);
  });

  it("may take its ceiling along", () => {
    const stairs = [{ ...flight, toward: Side.West, headroom: ONE }];
    expect(row(terraced("@.....", { stairs }), "ceilingAt")).to.eql([
      4, 2, 1.75, 1.5, 1.25, 4,
    ]);
  });
});

describe("a lift", () => {
  const lifts = [{ x: 2, y: 0, floorTo: 2 * ONE, name: "lift" }];

  it("takes a player who only walks up to its top, and leaves other cells alone", () => {
    const world = terraced("@..hh", { lifts });
    expect(run(world, Button.Forward, 150)).to.eql({ x: 4.75, z: 2 });
    expect(row(world)).to.eql([0, 0, 2, 2, 2]);
  });

  it("comes to a player beside it, and takes back one who stays aboard", () => {
    const world = terraced("@..hh", { lifts });
    const player = new Player(world);
    player.place(poseOf(3.5, 0.5, 180));
    play(world, player, 0, 70);
    expect(world.floorAt(2, 0)).to.equal(2 * ONE);
    play(world, player, Button.Forward, 8);
    expect(play(world, player, 0, 80)).to.eql({ x: 2.5, z: 0 });
    expect(player.eyeZ).to.equal(0);
    expect(play(world, player, 0, 160).z).to.equal(2);
  });

  it("that is a crusher turns back from a head", () => {
    const crusher = [{ x: 0, y: 0, ceilingTo: 0, speed: ONE / 8, name: "c" }];
    const world = terraced("@.", { lifts: crusher });
    const player = new Player(world);
    const ceilings = () =>
      Array.from({ length: 200 }, () => {
        world.tick();
        return fromFixed(world.ceilingAt(0, 0));
      });
    const over = ceilings();
    expect([Math.min(...over), Math.max(...over.slice(30))]).to.eql([0.625, 4]);
    player.place(poseOf(1.5, 0.5));
    expect(Math.min(...ceilings())).to.equal(0);
  });
});

describe("an area that a game moves", () => {
  const areas = [{ name: "bridge", x: 1, y: 0, width: 2 }];
  const pit = { _: floorOf(-8, 8) };

  it("arrives exactly, and says so", () => {
    const world = terraced("@__.", { areas }, pit);
    const { changes } = world;
    world.moveFloor("bridge", 0, toFixed(0.3));
    let ticks = 0;
    for (; world.isMoving("bridge"); ticks++) world.tick();
    expect([ticks, world.changes - changes]).to.eql([27, 27]);
    expect(run(world)).to.eql({ x: 3.75, z: 0 });
    world.load(world.level);
    expect(row(world)).to.eql([0, -8, -8, 0]);
  });

  it("waits for a body to leave, and is solid once it is closed", () => {
    const world = terraced("@...", { areas });
    const player = new Player(world);
    player.place(poseOf(2.5, 0.5));
    world.moveCeiling("bridge", 0, Infinity);
    play(world, player, 0, 5);
    expect([world.isBlocked("bridge"), world.isSolid(1, 0)]).to.eql([
      true,
      false,
    ]);
    play(world, player, Button.Forward, 8);
    expect([world.isSolid(1, 0), world.isOpaque(2, 0)]).to.eql([true, true]);
  });
});

describe("doors and movable walls on a raised floor", () => {
  const upstairs = (map) => terraced(map, {}, { "@": floorOf(1, 4) });

  it("stand on the floor beside them, and work there", () => {
    for (const map of ["@Dd", "@Rd", "@Pddd"]) {
      const world = upstairs(map);
      const player = new Player(world);
      expect(world.use(player), map).not.to.equal(Used.Nothing);
      const { x, z } = play(world, player, Button.Forward, 100);
      expect([x, z], map).to.eql([2.75, 1]);
    }
    const world = upstairs("@Wd");
    world.breakWall(1, 0);
    expect(run(world)).to.eql({ x: 2.75, z: 1 });
  });

  it("rise from floor to ceiling, and are solid until they are up", () => {
    const world = upstairs("@Rd");
    const state = () => [fromFixed(world.ceilingAt(1, 0)), world.isSolid(1, 0)];
    const after = (ticks) => {
      for (let i = 0; i < ticks; i++) world.tick();
      return state();
    };
    expect(state()).to.eql([1, true]);
    world.openDoor(1, 0);
    expect([after(12), after(4), after(200)]).to.eql([
      [1.75, true],
      [2, false],
      [1, true],
    ]);
  });

  it("are not pushed off it", () => {
    const world = upstairs("@Pd..");
    world.use(new Player(world));
    for (let i = 0; i < 100; i++) world.tick();
    expect([2, 3].map((x) => world.isSolid(x, 0))).to.eql([true, false]);
  });
});
