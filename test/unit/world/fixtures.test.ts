import { expect } from "chai";
import {
  Player,
  Role,
  Things,
  TileKind,
  Used,
  buildLevel,
} from "../../../src/index.js";
import { NOBODY, planOf, poseOf, worldOf } from "../../support/levels.js";

function wait(world, ticks, isOccupied = NOBODY) {
  for (let i = 0; i < ticks; i++) world.tick(isOccupied);
}

/** The first row, with `#` for what is solid now. */
const solids = (world) =>
  Array.from({ length: world.level.width }, (_, x) =>
    world.isSolid(x, 0) ? "#" : ".",
  ).join("");

const EAST = poseOf(0.5, 0.5, 0);

describe("a door", () => {
  it("blocks until it is fully open, and shuts by itself", () => {
    const world = worldOf(".D.");
    expect(world.use(EAST, 0, NOBODY)).to.equal(Used.Opened);
    wait(world, 15);
    expect(solids(world)).to.equal(".#.");
    wait(world, 1);
    expect(solids(world)).to.equal("...");
    expect(world.isOpaque(1, 0)).to.equal(false);
    wait(world, 121);
    expect(solids(world)).to.equal(".#.");
    expect(world.isOpaque(1, 0)).to.equal(true);
  });

  it("never shuts on anybody", () => {
    const world = worldOf(".D.");
    world.openDoor(1, 0, 0);
    wait(world, 1000, (x, y) => x === 1 && y === 0);
    expect(solids(world)).to.equal("...");
    wait(world, 40);
    expect(solids(world)).to.equal(".#.");
  });

  it("opens again while it is closing", () => {
    const world = worldOf(".D.");
    world.openDoor(1, 0, 0);
    wait(world, 140);
    expect(world.openDoor(1, 0, 0)).to.equal(Used.Opened);
    wait(world, 4);
    expect(solids(world)).to.equal("...");
  });

  it("needs its own key", () => {
    const world = worldOf(".2.");
    expect([0, 0b1, 0b10].map((keys) => world.use(EAST, keys, NOBODY))).to.eql([
      Used.Locked,
      Used.Locked,
      Used.Opened,
    ]);
  });
});

describe("a grate", () => {
  it("stops bodies but not sight, and does not open", () => {
    const world = worldOf(".G.");
    expect([world.isSolid(1, 0), world.isOpaque(1, 0)]).to.eql([true, false]);
    expect(world.use(EAST, 255, NOBODY)).to.equal(Used.Nothing);
  });
});

describe("a push wall", () => {
  const pushed = (map, isOccupied = NOBODY) => {
    const world = worldOf(map);
    world.use(EAST, 0, isOccupied);
    wait(world, 100, isOccupied);
    return world;
  };

  it("moves two cells, once", () => {
    const world = pushed(".P....");
    expect(solids(world)).to.equal("...#..");
    expect(world.use(poseOf(4.5, 0.5, 180), 0, NOBODY)).to.equal(Used.Nothing);
    expect([1, 2, 3].map((x) => world.kindAt(x, 0))).to.eql([
      TileKind.Floor,
      TileKind.Floor,
      TileKind.Wall,
    ]);
  });

  it("stops at a wall, a door, another push wall or a body", () => {
    expect(solids(pushed(".P.#"))).to.equal("..##");
    expect(solids(pushed(".PD."))).to.equal(".##.");
    expect(solids(pushed(".P.P"))).to.equal("..##");
    expect(solids(pushed(".P...", (x) => x === 3))).to.equal("..#..");
    expect(solids(pushed(".P...", (x) => x === 2))).to.equal(".#...");
  });

  it("stops at the world's own key or player, with no callback", () => {
    for (const stand of [
      (_, things) => things.add({ role: Role.Key, value: 1 }, 14336, 2048),
      (player) => player.place(poseOf(3.5, 0.5)),
    ]) {
      const world = worldOf(".P...");
      const player = new Player(world);
      stand(player, new Things(world, player));
      world.use(EAST);
      for (let i = 0; i < 100; i++) world.tick();
      expect(solids(world)).to.equal("..#..");
    }
  });

  it("does not run into one that comes the other way", () => {
    const world = worldOf(".P...P.");
    world.use(EAST, 0, NOBODY);
    world.use(poseOf(6.5, 0.5, 180), 0, NOBODY);
    wait(world, 100);
    expect(solids(world)).to.be.oneOf(["..##...", "...##.."]);
  });
});

describe("a world", () => {
  it("breaks weak walls, and no others", () => {
    const world = worldOf(".W#PD");
    expect([1, 1, 2, 3, 4, 9].map((x) => world.breakWall(x, 0))).to.eql([
      true,
      false,
      false,
      false,
      false,
      false,
    ]);
    expect(solids(world)).to.equal("..###");
  });

  it("starts afresh with each load", () => {
    const world = worldOf(".WD.P..");
    const fresh = world.fixtures.hash(1);
    world.breakWall(1, 0);
    world.openDoor(2, 0, 0);
    world.use(poseOf(3.5, 0.5), 0, NOBODY);
    wait(world, 40);
    expect(world.fixtures.hash(1)).not.to.equal(fresh);
    world.load(world.level);
    wait(world, 40);
    expect(world.fixtures.hash(1)).to.equal(fresh);
    world.load(buildLevel(planOf("#.", { ambient: 7 })));
    expect(solids(world)).to.equal("#.");
    expect(world.light[world.level.indexOf(1, 0)]).to.equal(7);
  });
});
