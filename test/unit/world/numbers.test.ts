/** No number that a game passes, and no damage to a level's tables, hangs the world or puts a body in a wall. */
import { expect } from "chai";
import {
  Button,
  Hit,
  Level,
  ONE,
  Player,
  Side,
  TileKind,
  World,
  buildLevel,
  castRay,
  moveDisc,
} from "../../../src/index.js";
import { planOf, poseOf, seeded, worldOf } from "../../support/levels.js";
import { TERRACES, floorOf, terraced } from "../../support/terraces.js";

const ODD = [
  NaN,
  Infinity,
  -Infinity,
  undefined,
  1e12,
  -1e12,
  2 ** 31,
  0.5,
  -1,
];

function ignoringRefusal(run) {
  try {
    run();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
}

describe("an odd number", () => {
  it("is refused or obeyed, and leaves the player on open floor", () => {
    const areas = [{ name: "a", x: 0, y: 0 }];
    const set = (field) => (n, _, player) => (player[field] = n);
    const calls = [
      ...["radius", "height", "walkSpeed", "turnSpeed"].map(set),
      ...["jumpHeight", "angle", "z", "zSpeed", "eyeZ"].map(set),
      (n, world, player) => moveDisc(world.isSolid, player, n, 100),
      (n, _, player) => player.place({ x: n, y: 2048, angle: 0 }),
      (n, _, player) => player.place({ x: 2048, y: 2048, angle: n }),
      (n, _, player) => player.tick(n),
      (n, world) => world.use({ x: n, y: n, angle: n }, n),
      (n, world) => world.openDoor(n, n, n) + world.breakWall(n, n),
      (n, world) => world.moveFloor("a", n),
      (n, world) => world.moveCeiling("a", 0, n),
      (n, world) => castRay(world, n, 2048, 0, new Hit()),
      (n, world) => castRay(world, 2048, 2048, n, new Hit(), n, n, n),
    ];
    calls.forEach((call, i) => {
      for (const n of ODD) {
        const world = terraced("@.# D..", { areas });
        const player = new Player(world);
        ignoringRefusal(() => call(n, world, player));
        for (let tick = 0; tick < 30; tick++) {
          ignoringRefusal(() => player.tick(Button.Forward | Button.Jump));
          world.tick();
        }
        const { x, y, z } = player;
        const what = `${n} in call ${i}`;
        expect(world.isSolid(x / ONE, y / ONE), what).to.equal(false);
        expect(z >= 0 && z <= 4 * ONE, what).to.equal(true);
      }
    });
  });

  it("names the cell that it lies in, or none", () => {
    const { isSolid, isOpaque } = worldOf("@.# ...");
    expect([isSolid(1.25, 0.25), isOpaque(1.9, 1.9)]).to.eql([false, false]);
    for (const x of [2.5, -0.5, NaN, 2 ** 32]) {
      expect(isSolid(x, 0), `${x}`).to.equal(true);
    }
  });

  it("is refused as a step", () => {
    const disc = { ...poseOf(0.5, 0.5), radius: 1024 };
    expect(() => moveDisc(() => false, disc, NaN, 0)).to.throw("step");
  });
});

describe("tiles where a Fixed belongs", () => {
  const build = (extra, legend) => () => terraced("@..# ....", extra, legend);
  const walk = (settings) => () =>
    Object.assign(new Player(worldOf("@.")), settings).tick(Button.Forward);
  const cell = { x: 1, y: 0 };
  const mistakes = {
    "a start": build({ spawn: { x: 2.5, y: 1.5, angle: 0 } }),
    "a whole start": build({ spawn: { x: 2, y: 1, angle: 0 } }),
    "a thing's place": build({ things: [{ x: 1.5, y: 0.5 }] }),
    "a size": build({ things: [{ ...poseOf(1, 1), size: 0.5 }] }),
    "a lift of a thing": build({ things: [{ ...poseOf(1, 1), lift: 1 }] }),
    "a fog distance": build({ fogDistance: 20 }),
    "a floor": build({}, { ".": { kind: TileKind.Floor, floorHeight: -2 } }),
    stairs: build({ stairs: [{ ...cell, toward: 0, from: 0, to: 1 }] }),
    "a lift": build({ lifts: [{ ...cell, floorTo: 2 }] }),
    "a route": build({ routes: [{ points: [{ x: 1.5, y: 0.5 }] }] }),
    "a pose": () => new Player(worldOf("@.")).place({ x: 1.5, y: 0.5 }),
    "a walkSpeed": walk({ walkSpeed: 0.1 }),
    "a height": walk({ height: 2 }),
    "a radius": walk({ radius: 0.25 }),
  };
  for (const [what, run] of Object.entries(mistakes)) {
    it(`are refused as ${what}, by the unit's name`, () => {
      expect(run).to.throw(RangeError, "Fixed");
    });
  }
});

describe("a plan with heights or objects", () => {
  const cell = { x: 1, y: 0 };
  for (const [extra, legend, cause] of [
    [{}, { "@": floorOf(0.5, 1) }, "no room to stand"],
    [{}, { ".": floorOf(0, 17) }, "-16 to 16 tiles"],
    [{ areas: [{ ...cell, width: 3 }] }, {}, "width in cells of an area"],
    [{ lifts: [cell] }, {}, "needs a floorTo"],
    [{ lifts: [{ x: 2, y: 0, floorTo: ONE }] }, {}, "has no floor"],
    [{ stairs: [{ ...cell, from: 0, to: ONE }] }, {}, "toward"],
    [{ routes: [{ points: [] }] }, {}, "needs a point"],
    [{ areas: [{ ...cell, properties: { a: null } }] }, {}, 'property "a"'],
    [{ areas: [{ ...cell, properties: { a: { object: "b" } } }] }, {}, '"b"'],
  ]) {
    it(`is refused with "${cause}"`, () => {
      expect(() => terraced("@.#", extra, legend)).to.throw(RangeError, cause);
    });
  }
});

describe("a level whose tables are damaged", () => {
  it("gives some result or an error, and does not hang", () => {
    const plan = planOf(
      "@..DD.. .P..R.. ..W....",
      {
        stairs: [
          { x: 5, y: 0, height: 3, toward: Side.South, from: 0, to: ONE },
        ],
        lifts: [{ x: 1, y: 0, floorTo: ONE, repeats: true, name: "a" }],
      },
      TERRACES,
    );
    const { words } = buildLevel(plan);
    const random = seeded(4);
    let played = 0;
    for (let round = 0; round < 1500; round++) {
      const copy = words.slice();
      copy[Math.floor(random() * copy.length)] ^= 1 << (random() * 32);
      ignoringRefusal(() => {
        const world = new World(new Level(copy));
        const player = new Player(world);
        world.level.find("b");
        for (let tick = 0; tick < 24; tick++) {
          player.tick(Button.Forward);
          world.use(player);
          world.tick();
        }
        castRay(world, player.x, player.y, round * 99, new Hit());
        played++;
      });
    }
    expect(played).to.be.within(1000, 1499);
  });
});
