import { expect } from "chai";
import {
  Lights,
  MAX_LIGHT_RADIUS,
  NO_LIGHT,
  TileKind,
  buildLevel,
  centreOf,
  fieldOfView,
} from "../../../src/index.js";
import {
  planOf,
  poseOf,
  randomMap,
  seeded,
  worldOf,
} from "../../support/levels.js";

const nobody = () => false;
const DARK = { ambient: 0 };
const lightAt = (world, x, y) => world.light[world.level.indexOf(x, y)];
const room = (side) => Array(side).fill(".".repeat(side));
const addAt = (lights, x, y, ...rest) =>
  lights.add(centreOf(x), centreOf(y), ...rest);

function run(world, lights, ticks) {
  for (let i = 0; i < ticks; i++) {
    world.tick(nobody);
    lights.tick();
  }
}

/** The light of each cell by the documented rule, in doubles, and how many sources give it. */
function expectedLight(world, sources) {
  const { level, isOpaque } = world;
  const light = Array.from(world.light, () => ({
    sum: level.ambient,
    count: 0,
  }));
  for (const { x, y, radius, brightness } of sources) {
    if (isOpaque(x, y) || brightness === 0) continue;
    const seen = new Set();
    fieldOfView(
      x,
      y,
      radius,
      isOpaque,
      (u, v) => isOpaque(u, v) || seen.add(level.indexOf(u, v)),
    );
    for (let v = 0; v < level.height; v++) {
      for (let u = 0; u < level.width; u++) {
        const at = level.indexOf(u, v);
        const beside = [-1, 1, -level.stride, level.stride].some((step) =>
          seen.has(at + step),
        );
        const part = seen.has(at) ? 1 : beside ? 0.5 : 0;
        if (!part || (u - x) ** 2 + (v - y) ** 2 > radius * radius) continue;
        const distance = Math.floor(Math.hypot(u - x, v - y) * 8) / 8;
        light[at].sum += part * brightness * (1 - distance / (radius + 1));
        light[at].count++;
      }
    }
  }
  return light;
}

function expectLit(world, sources, what) {
  const expected = expectedLight(world, sources);
  for (let y = 0; y < world.level.height; y++) {
    for (let x = 0; x < world.level.width; x++) {
      if (world.level.kindAt(x, y) === TileKind.Wall) continue;
      const { sum, count } = expected[world.level.indexOf(x, y)];
      const light = lightAt(world, x, y);
      if (Math.abs(light - sum) > count * 0.8) {
        expect.fail(`(${x}, ${y}) has ${light}, not ${sum}: ${what}`);
      }
    }
  }
}

describe("Lights", () => {
  it("fall evenly from the source, on top of the ambient light", () => {
    const world = worldOf("........", { ambient: 2 });
    const lights = new Lights(world);
    addAt(lights, 1, 0, 4, 20);
    lights.tick();
    const row = Array.from({ length: 8 }, (_, x) => lightAt(world, x, 0));
    expect(row).to.deep.equal([18, 22, 18, 14, 10, 6, 2, 2]);
  });

  it("are stopped by walls, joins and shut doors, and not by grates", () => {
    const world = worldOf(
      `.##.##.
       #..#...
       .#..G..
       ##D####
       .......`,
      DARK,
    );
    const lights = new Lights(world);
    addAt(lights, 2, 2, 8);
    lights.tick();
    expect(lightAt(world, 6, 2)).to.be.above(10);
    for (const [x, y] of [
      [0, 0],
      [3, 0],
      [0, 2],
      [2, 4],
      [1, 4],
    ]) {
      expect(lightAt(world, x, y), `(${x}, ${y})`).to.equal(0);
    }
  });

  it("pass a door while it is open", () => {
    const world = worldOf("##### ..D.. #####", DARK);
    const lights = new Lights(world);
    addAt(lights, 0, 1, 7, 24);
    world.openDoor(2, 1, 0);
    run(world, lights, 24);
    expect(lightAt(world, 4, 1)).to.equal(12);
    run(world, lights, 130);
    expect(lightAt(world, 4, 1)).to.equal(0);
  });

  it("come from a level's lamps at once, however many it has", () => {
    const lamps = Array.from({ length: 50 }, (_, i) => ({
      x: (i % 10) * 3,
      y: Math.floor(i / 10) * 3,
      radius: 2,
      brightness: 31,
    }));
    const things = lamps.map(({ x, y }) => ({
      ...poseOf(x + 0.5, y + 0.5),
      light: 2,
    }));
    const world = worldOf(room(30), {
      ...DARK,
      things: [poseOf(29, 29), ...things],
    });
    const lights = new Lights(world, 4);
    expectLit(world, lamps);
    expect(addAt(lights, 0, 0, 0, 0)).to.equal(50);
    lights.load(false);
    expectLit(world, []);
  });

  it("are right after each tick, whatever has changed, and leave nothing behind", () => {
    for (let seed = 1; seed <= 40; seed++) {
      const random = seeded(seed);
      const pick = (count) => Math.floor(random() * count);
      const map = randomMap(random, 30, 16, {
        "#": 0.12,
        D: seed % 2 ? 0.02 : 0.1,
        G: 0.02,
        W: 0.02,
        P: 0.01,
      });
      const world = worldOf(map, { ambient: 3 });
      const lights = new Lights(world, 6);
      const sources = new Map();
      const place = () => ({ x: pick(32) - 1, y: pick(18) - 1 });
      const shine = () => ({
        radius: pick(MAX_LIGHT_RADIUS + 1),
        brightness: pick(32),
      });
      for (let step = 1; step <= 200; step++) {
        const id = pick(6);
        const { x, y, radius, brightness } = { ...place(), ...shine() };
        const source = sources.get(id);
        const action = pick(8);
        if (action === 0) {
          const added = addAt(lights, x, y, radius, brightness);
          expect(added === NO_LIGHT).to.equal(sources.size === 6);
          if (added !== NO_LIGHT)
            sources.set(added, { x, y, radius, brightness });
        } else if (action === 1 && pick(3) === 0) {
          lights.remove(id);
          sources.delete(id);
        } else if (action === 2) {
          lights.set(id, radius, brightness);
          if (source) Object.assign(source, { radius, brightness });
        } else if (action === 3 && source) {
          Object.assign(
            source,
            pick(4) ? { x: source.x + pick(3) - 1 } : { x, y },
          );
          lights.move(id, centreOf(source.x), centreOf(source.y));
        } else {
          for (let u = 0; u < 30; u++) {
            if (pick(4) === 0) world.use(poseOf(u, y, pick(360)), 0, nobody);
            if (pick(9) === 0) world.breakWall(u, y);
          }
        }
        run(world, lights, 1 + pick(3));
        if (step % 25 === 0) {
          expectLit(world, sources.values(), `seed ${seed}, step ${step}`);
        }
      }
      for (const id of sources.keys()) lights.remove(id);
      lights.tick();
      expect([...new Set(world.light)]).to.deep.equal([3]);
    }
  });

  it("do not overflow in a crowd, and the last one left still shines", () => {
    const world = worldOf(room(9), { ambient: 30 });
    const lights = new Lights(world);
    const crowd = Array.from({ length: 32 }, () => addAt(lights, 4, 4, 6));
    lights.tick();
    expect(lightAt(world, 4, 4)).to.equal(255);
    for (const light of crowd.slice(0, -1)) {
      lights.remove(light);
      lights.tick();
      expect(lightAt(world, 4, 4)).to.be.above(31);
    }
    lights.tick();
    expectLit(world, [{ x: 4, y: 4, radius: 6, brightness: 31 }]);
  });

  it("are right after a step or a jump of any length, at the greatest radius", () => {
    const world = worldOf(room(40), DARK);
    const lights = new Lights(world);
    const source = { x: 12, y: 20, radius: MAX_LIGHT_RADIUS, brightness: 31 };
    const torch = addAt(lights, source.x, source.y, source.radius);
    for (const step of [0, 5, -4, 6, -7, 15]) {
      lights.move(torch, centreOf((source.x += step)), centreOf(source.y));
      run(world, lights, 1);
      expectLit(world, [source], `a step of ${step}`);
    }
  });

  it("follow a door while other sources never stop moving", () => {
    const world = worldOf(["..D..#....", "######....", ".........."], DARK);
    const lights = new Lights(world);
    const flyers = [0, 1, 2].map(() => addAt(lights, 7, 1, 2));
    addAt(lights, 0, 0, 6);
    world.openDoor(2, 0, 0);
    for (let tick = 0; tick < 50; tick++) {
      for (const flyer of flyers)
        lights.move(flyer, centreOf(7 + (tick % 3)), 0);
      run(world, lights, 1);
    }
    expect(lightAt(world, 4, 0)).to.be.above(0);
  });

  it("relight only the sources near a change, or all after many changes", () => {
    const world = worldOf(
      ["..W.......", "..........", "W".repeat(10), "W".repeat(10)].map(
        (row) => row + ".".repeat(10),
      ),
      DARK,
    );
    const lights = new Lights(world);
    addAt(lights, 0, 0, 4);
    addAt(lights, 18, 0, 1);
    lights.tick();
    world.breakWall(2, 0);
    lights.tick();
    // The last source to be lit is the one that looked last.
    expect(lights.sources.x).to.equal(0);
    const both = [
      { x: 0, y: 0, radius: 4, brightness: 31 },
      { x: 18, y: 0, radius: 1, brightness: 31 },
    ];
    expectLit(world, both);
    for (let i = 0; i < 20; i++) world.breakWall(i >> 1, 2 + (i & 1));
    lights.tick();
    expectLit(world, both);
  });

  it("make room for any number, unless they were given a size", () => {
    const world = worldOf(room(12), DARK);
    const lights = new Lights(world);
    const places = Array.from({ length: 120 }, (_, i) => {
      const [x, y] = [i % 12, Math.floor(i / 12)];
      expect(addAt(lights, x, y, 1, 8)).to.equal(i);
      lights.tick();
      return { x, y, radius: 1, brightness: 8 };
    });
    expectLit(world, places);
  });

  it("keep up with ten carriers", () => {
    const world = worldOf(randomMap(seeded(1), 24, 12, { "#": 0.1 }), DARK);
    const lights = new Lights(world);
    const torches = Array.from({ length: 10 }, () => lights.add(0, 0, 3));
    for (let x = 0; x < 20; x++) {
      const places = torches.map((torch, y) => {
        lights.move(torch, centreOf(x), centreOf(y));
        return { x, y, radius: 3, brightness: 31 };
      });
      lights.tick();
      expectLit(world, places, `at ${x}`);
    }
  });

  it("take any number without harm", () => {
    const world = worldOf(room(5), DARK);
    const lights = new Lights(world);
    const lamp = addAt(lights, 2, 2, 2);
    for (const n of [NaN, undefined, Infinity, -Infinity, 1e12, -3, 7.5]) {
      const other = lights.add(n, n, n, n);
      lights.tick();
      lights.move(n, n, n);
      lights.set(n, n, n);
      lights.remove(n);
      lights.remove(other);
      lights.tick();
      expectLit(world, [{ x: 2, y: 2, radius: 2, brightness: 31 }], `${n}`);
    }
    expect(lamp).to.equal(0);
  });

  it("do nothing in a level that is fully lit", () => {
    const world = worldOf("...", { things: [{ ...poseOf(1, 0), light: 3 }] });
    const lights = new Lights(world);
    const light = addAt(lights, 0, 0, 3);
    expect(light).to.equal(NO_LIGHT);
    lights.move(light, 0, 0);
    lights.set(0, 3);
    lights.remove(light);
    lights.tick();
    expect(world.light).to.have.length(0);
  });

  it("start afresh when the world loads a level, in the same memory", () => {
    const world = worldOf(room(20), {
      ...DARK,
      things: [{ ...poseOf(9, 9), light: 2 }],
    });
    const lights = new Lights(world);
    const { masks } = lights.sources;
    const old = [3, 9].map((x) => addAt(lights, x, 9, 9));
    run(world, lights, 3);
    world.load(
      buildLevel(
        planOf(room(5), {
          ambient: 1,
          things: [{ ...poseOf(1, 1), light: 2 }],
        }),
      ),
    );
    lights.move(old[1], 0, 0);
    lights.tick();
    expectLit(world, [{ x: 1, y: 1, radius: 2, brightness: 31 }]);
    expect(lights.sources.masks).to.equal(masks);
  });

  it("reach the far corner of the largest level, and nothing from outside it", () => {
    const world = worldOf(room(512), DARK);
    const lights = new Lights(world);
    addAt(lights, 511, 511, 99, 99);
    for (const x of [-1, 512, 1024, -1024]) addAt(lights, x, 0, 5);
    lights.tick();
    expect([511, 499, 498].map((x) => lightAt(world, x, 511))).to.deep.equal([
      31, 2, 0,
    ]);
    expect([0, 511].map((x) => lightAt(world, x, 0))).to.deep.equal([0, 0]);
  });
});
