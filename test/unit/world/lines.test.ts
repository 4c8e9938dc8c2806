import { expect } from "chai";
import {
  Hit,
  ONE,
  Part,
  Side,
  TileKind,
  World,
  buildLevel,
  castRay,
  toFixed,
  toRadians,
} from "../../../src/index.js";
import { Passage, traceLine } from "../../../src/world/line.js";
import { seeded } from "../../support/levels.js";
import {
  floorOf,
  randomTerraces,
  spanOf,
  terraced,
} from "../../support/terraces.js";

/** Every solid as a box in tiles: its low corner, and its high one. */
function solidsOf(plan, world) {
  const solids = [];
  const add = (x, y, low, high) =>
    solids.push([
      [x, y, low],
      [x + 1, y + 1, high],
    ]);
  for (let y = -1; y <= plan.height; y++) {
    for (let x = -1; x <= plan.width; x++) {
      if (world.kindAt(x, y) === TileKind.Wall) {
        add(x, y, -1e9, 1e9);
      } else {
        const { floor, roof } = spanOf(plan, world, x, y);
        add(x, y, -1e9, floor);
        if (roof < Infinity) add(x, y, roof, 1e9);
      }
    }
  }
  return solids;
}

/** How many of `way` lead from a point to the first solid, each grown by `margin`. */
function firstMeeting(solids, from, way, margin) {
  let nearest = Infinity;
  for (const [low, high] of solids) {
    let [enters, exits] = [0, Infinity];
    for (let axis = 0; axis < 3; axis++) {
      const a = (low[axis] - margin - from[axis]) / way[axis];
      const b = (high[axis] + margin - from[axis]) / way[axis];
      enters = Math.max(enters, Math.min(a, b));
      exits = Math.min(exits, Math.max(a, b));
    }
    if (enters <= exits) nearest = Math.min(nearest, enters);
  }
  return nearest;
}

/** How high the view draws the face that a ray has met. */
function topOfFace(plan, world, { cellX, cellY, side }) {
  const x = cellX + [1, 0, -1, 0][side];
  const y = cellY + [0, 1, 0, -1][side];
  if (spanOf(plan, world, x, y).roof < Infinity) return Infinity;
  const before = world.ceilingAt(x, y);
  if (world.kindAt(cellX, cellY) === TileKind.Wall) return before;
  const { floor, roof } = spanOf(plan, world, cellX, cellY);
  return Math.max(before, (roof < Infinity ? roof : floor) * ONE);
}

/** Whether a line's first solid is a ceiling that it is over: it then goes on, among the rooftops. */
function passesOverRoof(plan, world, solids, from, way) {
  return [MARGIN, -MARGIN].some((margin) => {
    const meeting = firstMeeting(solids, from, way, margin);
    const at = (more) =>
      from.map(
        (start, axis) => start + way[axis] * Math.max(meeting + more, 0),
      );
    const [before, after] = [at(-0.01), at(0.01)];
    const [last, next] = [before, after].map((point) =>
      point.slice(0, 2).map(Math.floor),
    );
    if (world.kindAt(...last) === TileKind.Wall) return false;
    if (meeting === 0) return from[2] > spanOf(plan, world, ...last).roof;
    return (
      world.kindAt(...next) !== TileKind.Wall &&
      spanOf(plan, world, ...last).roof === Infinity &&
      after[2] >
        Math.max(
          spanOf(plan, world, ...next).roof,
          world.ceilingAt(...last) / ONE,
        )
    );
  });
}

function sees(world, [x, y, z], to) {
  const line = { x, y, z, dx: to[0] - x, dy: to[1] - y, dz: to[2] - z };
  return !traceLine(world, line, Passage.Sight, new Hit());
}

/** Three 4096ths of a tile. */
const MARGIN = 3 / ONE;

describe("a line in three dimensions", () => {
  function forRandomLines(seed, check) {
    const random = seeded(seed);
    for (let round = 0; round < 60; round++) {
      const plan = randomTerraces(random, 9, 8, { "#": 0.05 });
      const world = new World(buildLevel(plan));
      const solids = solidsOf(plan, world);
      const point = () =>
        [9 * random(), 8 * random(), 0.2 + random()].map(toFixed);
      for (let i = 0; i < 60; i++) check(world, solids, point, random, plan);
    }
  }

  it("ends where a floating-point ray does", () => {
    const parts = [0, 0, 0, 0];
    forRandomLines(1, (world, solids, point, random, plan) => {
      const [x, y, z] = point();
      const angle = Math.floor(random() * 65536);
      const slope = Math.round((random() - 0.5) * 2 ** (9 + random() * 7));
      const hit = new Hit();
      const found = castRay(world, x, y, angle, hit, Infinity, z, slope);
      const from = [x / ONE, y / ONE, z / ONE];
      const radians = toRadians(angle);
      const way = [Math.cos(radians), Math.sin(radians), slope / ONE];
      if (passesOverRoof(plan, world, solids, from, way)) return;
      const length = hit.distance / ONE;
      expect(found).to.equal(hit.part !== Part.Sky);
      if (length > 0 && (hit.part === Part.Side || !found)) {
        expect(found).to.equal(hit.z <= topOfFace(plan, world, hit));
      }
      expect(length).to.be.within(
        firstMeeting(solids, from, way, MARGIN) - MARGIN,
        firstMeeting(solids, from, way, -MARGIN) + MARGIN,
      );
      [hit.x, hit.y, hit.z].forEach((place, axis) => {
        const expected = from[axis] + way[axis] * length;
        expect(place / ONE).to.be.closeTo(expected, 0.01);
      });
      if (length > 0) parts[hit.part]++;
    });
    expect(Math.min(...parts.slice(0, 3))).to.be.above(100);
    expect(parts[Part.Sky]).to.be.above(0);
  });

  it("is clear between two points just when a floating-point one is", () => {
    let clear = 0;
    forRandomLines(2, (world, solids, point, _, plan) => {
      const [from, to] = [point(), point()];
      const stopped = !sees(world, from, to);
      const start = from.map((at) => at / ONE);
      const way = to.map((at, axis) => (at - from[axis]) / ONE);
      if (passesOverRoof(plan, world, solids, start, way)) return;
      const meeting = firstMeeting(
        solids,
        start,
        way,
        stopped ? MARGIN : -MARGIN,
      );
      expect(meeting <= 1).to.equal(stopped);
      if (!stopped) clear++;
    });
    expect(clear).to.be.above(100);
  });

  it("goes over a counter and through a window, but not through a sill or a lintel", () => {
    const world = terraced("@aw.", {}, { w: floorOf(0.4, 0.8) });
    const shoot = (z, slope = 0) => {
      const hit = new Hit();
      castRay(world, ONE / 2, ONE / 2, 0, hit, undefined, z, slope);
      return hit;
    };
    expect(shoot()).to.include({ x: 4 * ONE, z: ONE / 2, side: Side.West });
    expect(shoot(toFixed(0.3))).to.include({ x: 2 * ONE, part: Part.Side });
    expect(shoot(toFixed(0.9))).to.include({ x: 2 * ONE, cellX: 2 });
    expect(shoot(ONE / 2, -ONE / 4)).to.include({
      x: 1.5 * ONE,
      z: ONE / 4,
      part: Part.Floor,
    });
  });

  it("passes a grate, and no part of a door, if it is of sight", () => {
    const across = (world) =>
      sees(world, [2048, 100, 2048], [10240, 100, 2048]);
    const world = terraced("@D.");
    world.openDoor(1, 0);
    for (let i = 0; i < 15; i++) world.tick();
    expect([across(terraced("@G.")), across(world)]).to.eql([true, false]);
    world.tick();
    expect(across(world)).to.equal(true);
  });
});
