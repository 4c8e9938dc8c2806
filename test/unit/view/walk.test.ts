import { expect } from "chai";
import { ColumnHit, Side, View, fromFixed } from "../../../src/index.js";
import {
  NOBODY,
  poseOf,
  randomMap,
  randomPose,
  seeded,
  stir,
  testPack,
  worldOf,
} from "../../support/levels.js";
import {
  clearance,
  columnCrossings,
  fixtureBoxes,
  planeOf,
  wallBoxes,
} from "../../support/oracle.js";
import { gratesIn } from "../../support/watcher.js";

const pack = testPack();

function columnsOf(world, pose, options = {}) {
  const view = new View(pack, options);
  view.cast(world, pose);
  const columns = Array.from({ length: view.width }, (_, column) => {
    const hit = new ColumnHit();
    view.readColumn(column, hit);
    return { ...hit, pixels: hit.height / 128 };
  });
  return { view, columns };
}

/**
 * Each column has the face, and the grates before it, that a floating-point
 * ray finds within a twentieth of a column of its middle; and its height is
 * within 1 pixel or 0.5%.
 */
function expectOracle(world, boxes, pose, { width = 64, fov = 60 } = {}) {
  const { view, columns } = columnsOf(world, pose, { width, fov });
  columns.forEach((hit, column) => {
    const got = `${[hit.cellX, hit.cellY]} ${hit.side} [${gratesIn(view, column).sort()}]`;
    const wanted = [];
    for (const place of [0.5, 0.45, 0.55, 0.499, 0.501]) {
      const all = columnCrossings(boxes, pose, column + place, width, fov);
      const wall = all.find((crossing) => !crossing.isGrate);
      // An eye on a wall's corner touches two faces, and may have either.
      if (wall.depth < 1 / 4096 && hit.distance <= 16) return;
      const grates = all.slice(0, all.indexOf(wall)).map((g) => `${g.cell}`);
      wanted.push(`${wall.cell} ${wall.side} [${grates.sort()}]`);
      if (wanted.at(-1) !== got) continue;
      if (place !== 0.5 || wall.depth < 1 / 4096) return;
      const height = planeOf(width, fov) / wall.depth;
      const slack = 0.001 + wall.depth / 1000;
      if (
        Math.abs(hit.pixels - height) <= Math.max(1, height / 200) &&
        Math.abs(fromFixed(hit.depth) - wall.depth) < slack &&
        Math.hypot(fromFixed(hit.x) - wall.x, fromFixed(hit.y) - wall.y) <
          slack * 6
      ) {
        return;
      }
      expect.fail(JSON.stringify({ pose, column, fov, hit, wall, height }));
    }
    expect(
      wanted,
      JSON.stringify({ pose, column, width, fov, wanted }),
    ).to.include(got);
  });
}

const expectRows = (rows, pose, options) =>
  expectOracle(worldOf(rows), wallBoxes(rows), pose, options);
const room = (side) => Array(side).fill(".".repeat(side));

describe("the walk of a column", () => {
  it("has a plane distance of 277.128 by default", () => {
    const view = new View(pack);
    expect([view.width, view.height]).to.eql([320, 200]);
    expect(view.planeDistance).to.be.closeTo(277.128, 0.0005);
  });

  it("agrees with a ray per column on random levels, at any width and field @slow", () => {
    const random = seeded(1);
    for (let round = 0; round < 120; round++) {
      const size = () => 1 + Math.floor(random() * 20);
      const rows = randomMap(random, size(), size(), {
        "#": random() ** 2 / 2,
      });
      const [world, boxes] = [worldOf(rows), wallBoxes(rows)];
      for (let i = 0; i < 8; i++) {
        const width = [1, 2, 33, 64, 81, 320][Math.floor(random() * 5.3)];
        const fov = [10, 60, 60, 90, 120, 160][Math.floor(random() * 6)];
        expectOracle(world, boxes, randomPose(random, rows), { width, fov });
      }
    }
  });

  it("agrees among doors, grates and moving walls, and from inside their cells @slow", () => {
    const random = seeded(2);
    for (let round = 0; round < 100; round++) {
      const shares = { "#": 0.12, D: 0.1, G: 0.05, P: 0.06, W: 0.02 };
      const rows = randomMap(random, 9, 8, shares);
      const world = worldOf(rows);
      for (let i = 0; i < 8; i++) {
        stir(random, world);
        const boxes = [...wallBoxes(rows), ...fixtureBoxes(world)];
        // An odd offset keeps the eye off the boxes' own lines, where either answer is right.
        const pose = randomPose(random, rows);
        pose.x |= 1;
        pose.y |= 1;
        const [x, y] = [fromFixed(pose.x), fromFixed(pose.y)];
        if (clearance(boxes, x, y) === 0) {
          expect(() => columnsOf(world, pose)).to.throw(/inside a wall/);
        } else {
          expectOracle(world, boxes, pose, { fov: [60, 90, 160][i % 3] });
        }
      }
    }
  });

  it("shows a door at every stage of opening and closing", () => {
    const rows = ["..#..", "..D..", "..#.."];
    const world = worldOf(rows);
    world.openDoor(2, 1, 0);
    for (let tick = 1; tick <= 160; tick++) {
      world.tick(NOBODY);
      const open = Math.max(0, Math.min(tick, 16, 152 - tick)) / 16;
      const door = { cell: [2, 1], box: [2.5, 1 + open, 2.5, 2] };
      const boxes = [...wallBoxes(rows), door];
      expectOracle(world, boxes, poseOf(0.6, 1.2, 10));
      expectOracle(world, boxes, poseOf(3.9, 1.9, 200));
    }
  });

  for (const [dx, dy] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    it(`shows a push wall at every stage of its way toward (${dx}, ${dy})`, () => {
      const rows = room(7).with(3, "...P...");
      const world = worldOf(rows);
      const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
      world.use(poseOf(3.5 - dx, 3.5 - dy, degrees), 0, NOBODY);
      const hit = new ColumnHit();
      for (let tick = 0; tick < 70; tick++, world.tick(NOBODY)) {
        const moved = Math.min(tick + (tick < 31 ? 1 : 2), 64) / 32;
        const [x, y] = [3 + dx * moved, 3 + dy * moved];
        const boxes = [...wallBoxes(rows), { box: [x, y, x + 1, y + 1] }];
        for (const pose of [poseOf(0.3, 0.4, 45), poseOf(6.7, 6.6, 224)]) {
          const view = new View(pack, { width: 64, fov: 100 });
          view.cast(world, pose);
          for (let column = 0; column < 64; column++) {
            view.readColumn(column, hit);
            const [wall] = columnCrossings(boxes, pose, column + 0.5, 64, 100);
            expect(fromFixed(hit.depth), `tick ${tick}`).to.be.closeTo(
              wall.depth,
              0.01,
            );
          }
        }
      }
    });
  }

  it("keeps a straight wall straight", () => {
    const { columns } = columnsOf(worldOf(room(60)), poseOf(57, 30, 20));
    const [first, last] = [columns[0].pixels, columns[319].pixels];
    expect(first - last).to.be.above(20);
    columns.forEach(({ pixels }, i) =>
      expect(pixels).to.be.closeTo(first + ((last - first) * i) / 319, 0.02),
    );
  });

  it("has no fisheye: a wall faced squarely is one height, though the rays grow", () => {
    const { columns } = columnsOf(worldOf(room(9)), poseOf(7, 4.5, 0));
    for (const { pixels } of columns)
      expect(pixels).to.be.closeTo(138.56, 0.01);
    expect(fromFixed(columns[0].distance)).to.be.closeTo(2.308, 0.002);
  });

  it("does not overflow at touching distance", () => {
    for (const gap of [0, 1, 2, 16]) {
      const pose = { x: gap, y: 6000, angle: 0x8000 };
      for (const hit of columnsOf(worldOf(room(3)), pose).columns) {
        expect(hit).to.include({ side: Side.East, cellX: -1, cellY: 1 });
        expect(hit.pixels).to.be.above(60000);
      }
    }
  });

  it("is right along axes and diagonals, from cells' edges and corners", () => {
    const rows = [".....", ".#.#.", ".....", ".#.#.", "....."];
    for (const [x, y] of [
      [2, 2],
      [2, 2.5],
      [2.5, 2],
      [2.5, 2.5],
      [0, 0],
      [4, 4],
    ]) {
      for (let degrees = 0; degrees < 360; degrees += 45) {
        expectRows(rows, poseOf(x, y, degrees), { width: 33 });
        expectRows(rows, poseOf(x, y, degrees), { width: 33, fov: 90 });
      }
    }
  });

  it("lets no ray through the point where two walls meet", () => {
    const world = worldOf(["..#.", "..#.", "##..", "...."]);
    for (let degrees = 44; degrees <= 46; degrees += 0.125) {
      const options = { width: 321, fov: 10 };
      for (const hit of columnsOf(world, poseOf(0.5, 0.5, degrees), options)
        .columns) {
        expect(`${hit.cellX},${hit.cellY}`).to.be.oneOf(["2,1", "1,2"]);
      }
    }
  });

  it("does not overflow at the far end of the largest level", () => {
    const rows = room(512).with(500, ".".repeat(500) + "#" + ".".repeat(11));
    const [world, boxes] = [worldOf(rows), wallBoxes(rows)];
    for (const pose of [
      poseOf(0.1, 0.1, 45),
      poseOf(511.9, 511.9, 225),
      poseOf(511.7, 0.3, 130),
      poseOf(511.5, 511.25, 30),
      poseOf(499.9, 499.95, 40),
    ]) {
      for (const fov of [10, 60, 160])
        expectOracle(world, boxes, pose, { fov });
    }
  });

  it("casts the widest view", () => {
    const rows = randomMap(seeded(3), 9, 9, { "#": 0.15 });
    expectRows(rows, randomPose(seeded(4), rows), { width: 2000, fov: 29 });
  });

  it("refuses an eye inside a wall or off the map", () => {
    for (const pose of [poseOf(1.5, 0.5), poseOf(-3, 0.5), poseOf(0.5, 900)]) {
      expect(() => columnsOf(worldOf([".#"]), pose)).to.throw(/inside a wall/);
    }
  });

  it("refuses settings that are out of range", () => {
    expect(() => new View(pack, { fov: 180 })).to.throw(/field of view/);
    expect(() => new View(pack, { fov: NaN })).to.throw(/field of view/);
    expect(() => new View(pack, { width: 0 })).to.throw(/width/);
    expect(() => new View(pack, { height: 2.5 })).to.throw(/height/);
    expect(() => new View(pack, { width: 2000, fov: 10 })).to.throw(/narrow/);
    expect(() => new View(pack).readColumn(0, new ColumnHit())).to.throw(
      /not been cast/,
    );
  });
});
