import { expect } from "chai";
import {
  Automap,
  Frame,
  Lights,
  MapColour,
  ONE,
  Random,
  World,
  buildLevel,
  centreOf,
  toFixed,
} from "../../../src/index.js";
import { nodeAt } from "../../../src/world/cells.js";
import { LEGEND, poseOf } from "../../support/levels.js";
import { randomStoreys } from "../../support/random-storeys.js";
import { firstMeeting, solidsOf } from "../../support/solids.js";
import { storeyWorld } from "../../support/storeys.js";

const UP = toFixed(1.25);
const SEEDS = Number(process.env.POCOCASTER_SEEDS ?? 20);
const DARK = { ambient: 0 };

/** A row of the level on one storey, with `*` for each cell that has any light. */
function litAlong(world, z, y = 0) {
  return Array.from({ length: world.level.width }, (_, x) =>
    world.light[nodeAt(world, centreOf(x), centreOf(y), z)] > 0 ? "*" : ".",
  ).join("");
}

function lamp(world, x, y, z?) {
  const lights = new Lights(world);
  const light = lights.add(centreOf(x), centreOf(y), 8, 31, z);
  lights.tick();
  return { lights, light };
}

describe("light on storeys", () => {
  it("stays in its own room, and goes upstairs with its source", () => {
    const world = storeyWorld("..... .....", DARK);
    const { lights, light } = lamp(world, 0, 0);
    expect([litAlong(world, 0), litAlong(world, UP)]).to.eql([
      "*****",
      ".....",
    ]);
    lights.move(light, centreOf(0), centreOf(0), UP);
    lights.tick();
    expect([litAlong(world, 0), litAlong(world, UP)]).to.eql([
      ".....",
      "*****",
    ]);
  });

  it("does not get through the floor over a wall", () => {
    const world = storeyWorld("..##. .....", DARK);
    lamp(world, 0, 0);
    expect(litAlong(world, UP)).to.equal(".....");
  });

  it("goes under a balcony, and spills on to its edge", () => {
    const world = storeyWorld("HHHHH --...", DARK);
    lamp(world, 0, 0);
    expect([litAlong(world, 0), litAlong(world, UP)]).to.eql([
      "*****",
      "***..",
    ]);
  });

  it("is stopped by a diagonal wall, and lights its face from the front alone", () => {
    const drawing = "..◢.\n.◢..\n◢...";
    const [front, back] = [0, 1].map(() => storeyWorld(drawing, DARK));
    lamp(front, 0, 0);
    lamp(back, 3, 2);
    const rows = (world) =>
      [0, 1, 2].map((y) => litAlong(world, 0, y)).join(" ");
    expect([rows(front), rows(back)]).to.eql([
      "***. **.. *...",
      "...* ..** .***",
    ]);
  });

  it("comes out of a wall on the storey that has it, until that is broken", () => {
    const legend = {
      L: { ...LEGEND["#"], light: 3 },
      B: { ...LEGEND.W, light: 3 },
    };
    const world = storeyWorld("..#.. ..L..", DARK, legend);
    new Lights(world);
    expect([
      litAlong(world, 0).replace(/(..).(..)/, "$1$2"),
      litAlong(world, UP).replace(/(..).(..)/, "$1$2"),
    ]).to.eql(["....", "****"]);

    const weak = storeyWorld("..B..", DARK, legend);
    const lights = new Lights(weak);
    expect(litAlong(weak, 0)).to.equal("*****");
    weak.breakWall(2, 0);
    lights.tick();
    expect(litAlong(weak, 0)).to.equal(".....");
  });

  it("goes along with a wall that is pushed", () => {
    const legend = { L: { ...LEGEND.P, light: 1 } };
    const world = storeyWorld(".L.....\n.......", DARK, legend);
    const lights = new Lights(world);
    const rows = [litAlong(world, 0, 1)];
    world.use(poseOf(0.5, 0.5, 0));
    for (let tick = 0; tick < 100; tick++) {
      world.tick();
      lights.tick();
      const row = litAlong(world, 0, 1);
      if (row !== rows.at(-1)) rows.push(row);
    }
    expect(rows).to.eql([".*.....", "..*....", "...*..."]);
  });

  it("is as if lit afresh while doors open and lifts move", () => {
    let changes = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = new Random(seed);
      const plan = { ...randomStoreys(seed, { fixtures: 0.2 }), ...DARK };
      const world = new World(buildLevel(plan));
      const place = () => [9, 9, 5].map((tiles) => random.below(tiles * ONE));
      const places = Array.from({ length: 4 }, place);
      const lights = new Lights(world);
      const all = places.map(([x, y, z]) => lights.add(x, y, 9, 20, z));
      lights.tick();
      for (let tick = 0, last = world.light.join(); tick < 80; tick++) {
        for (const [x, y, z] of [place(), place(), place(), place()])
          world.use({ x, y, z, angle: tick << 14 });
        world.tick();
        lights.tick();
        if (tick % 4 !== 3) continue;
        const shown = world.light.join();
        for (const brightness of [0, 20]) {
          for (const light of all) lights.set(light, 9, brightness);
          lights.tick();
        }
        expect(world.light.join(), `seed ${seed}`).to.equal(shown);
        if (shown !== last) changes++;
        last = shown;
      }
    }
    expect(changes).to.be.above(SEEDS / 2);
  });

  it("is as if lit afresh after any moves, and is gone with its sources", () => {
    for (let seed = 1; seed <= 12; seed++) {
      const random = new Random(seed);
      const world = new World(buildLevel({ ...randomStoreys(seed), ...DARK }));
      const lights = new Lights(world);
      const place = () => [9, 9, 5].map((tiles) => random.below(tiles * ONE));
      const places = Array.from({ length: 14 }, place);
      const add = (pool, [x, y, z]) => pool.add(x, y, 12, 31, z);
      const all = places.map((at) => add(lights, at));
      for (let tick = 0; tick < 60; tick++) {
        const [x, y, z] = place();
        world.use({ x, y, z, angle: tick << 14 });
        world.tick();
        lights.move(all[tick % 14], ...(places[tick % 14] = [x, y, z]));
        lights.tick();
      }
      const shown = [...world.light];
      for (const light of all) lights.remove(light);
      lights.tick();
      expect(Math.max(...world.light), `seed ${seed}`).to.equal(0);
      for (const at of places) add(lights, at);
      lights.tick();
      expect([...world.light], `seed ${seed}`).to.eql(shown);
    }
  });

  it("reaches each floor of its storey that a level floating-point line does", () => {
    let reached = 0;
    for (let seed = 1; seed <= 25; seed++) {
      const plan = randomStoreys(seed, { ramps: false });
      const world = new World(buildLevel({ ...plan, ...DARK }));
      const solids = solidsOf(world, "sight");
      lamp(world, 0, 0);
      for (let cell = 1; cell < 81; cell++) {
        const [x, y] = [cell % 9, Math.floor(cell / 9)];
        if (firstMeeting(solids, [0.5, 0.5, 0.5], [x, y, 0], 0.01).share <= 1)
          continue;
        if (world.floorAt(x, y, ONE / 2) < 0 || x * x + y * y > 64) continue;
        expect(
          litAlong(world, ONE / 2, y)[x],
          `seed ${seed}: ${[x, y]}`,
        ).to.equal("*");
        reached++;
      }
    }
    expect(reached).to.be.above(80);
  });
});

describe("the automap on storeys", () => {
  const colours = (automap, pose) => {
    const frame = new Frame(40, 8);
    automap.draw(frame, pose, 0, 0, 40, 8, 8);
    return [2, 3, 4].map((x) => frame.pixels[x * 8]);
  };

  it("knows and shows each apart", () => {
    const world = storeyWorld("...#. ..#..");
    const automap = new Automap(world);
    const [down, up] = [0, UP].map((z) => ({ ...poseOf(0.5, 0.5, 180), z }));
    automap.tick(down);
    expect([0, UP].map((z) => automap.hasSeen(1, 0, z))).to.eql([true, false]);
    automap.tick(up);
    expect(automap.hasSeen(1, 0, UP)).to.equal(true);
    const { Floor, Wall, Unknown } = MapColour;
    expect(colours(automap, down)).to.eql([Floor, Wall, Unknown]);
    expect(colours(automap, up)[0]).to.equal(Wall);
  });

  it("draws a diagonal as a triangle", () => {
    const world = storeyWorld("...◥");
    const automap = new Automap(world);
    const frame = new Frame(32, 8);
    automap.tick(poseOf(0.5, 0.5));
    automap.draw(frame, poseOf(0.5, 0.5, 180), 0, 0, 32, 8, 8);
    for (let y = 0; y < 8; y++) {
      for (let x = 0; x < 8; x++) {
        const expected = x >= y ? MapColour.Wall : MapColour.Floor;
        expect(frame.pixels[y * 32 + 24 + x], `${[x, y]}`).to.equal(expected);
      }
    }
  });
});
