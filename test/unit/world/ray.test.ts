import { expect } from "chai";
import {
  Hit,
  ONE,
  Side,
  castRay,
  fromFixed,
  toRadians,
} from "../../../src/index.js";
import {
  poseOf,
  randomMap,
  randomPose,
  seeded,
  stir,
  worldOf,
} from "../../support/levels.js";
import {
  clearance,
  crossings,
  fixtureBoxes,
  wallBoxes,
} from "../../support/oracle.js";

function shoot(world, { x, y, angle }, range) {
  const hit = new Hit();
  return { found: castRay(world, x, y, angle, hit, range), ...hit };
}

describe("a single ray", () => {
  it("ends where a floating-point ray does, among doors and moving walls", () => {
    const random = seeded(6);
    for (let round = 0; round < 150; round++) {
      const rows = randomMap(random, 14, 12, {
        "#": 0.1,
        D: 0.06,
        G: 0.02,
        P: 0.04,
      });
      const world = worldOf(rows);
      stir(random, world);
      const fixtures = fixtureBoxes(world);
      const boxes = [...wallBoxes(rows), ...fixtures];
      for (let i = 0; i < 30; i++) {
        const pose = randomPose(random, rows);
        if (world.isSolid(pose.x >> 12, pose.y >> 12)) continue;
        // From the very end of a panel, it may be hit or missed.
        if (!clearance(fixtures, fromFixed(pose.x), fromFixed(pose.y)))
          continue;
        const hit = shoot(world, pose);
        // A ray that grazes a corner may go to either side of it.
        const lengths = [
          [0, 1e-9, 1e-9],
          [3e-4, 1e-6, 1e-9],
          [-3e-4, 1e-9, 1e-6],
        ].map(([aside, east, south]) => {
          const [dx, dy] = [Math.cos, Math.sin].map((f) =>
            f(toRadians(pose.angle) + aside),
          );
          const [x, y] = [fromFixed(pose.x) + east, fromFixed(pose.y) + south];
          return crossings(boxes, x, y, dx, dy)[0].depth;
        });
        const error = Math.min(
          ...lengths.map((l) => Math.abs(l - fromFixed(hit.distance))),
        );
        expect(hit.found).to.equal(true);
        expect(error, JSON.stringify({ pose, hit, lengths, rows })).to.be.below(
          0.01,
        );
      }
    }
  });

  it("names the cell and the side", () => {
    const world = worldOf("... .@. ...");
    expect(shoot(world, poseOf(1.5, 1.5, 0))).to.include({
      cellX: 3,
      cellY: 1,
      side: Side.West,
      x: 3 * ONE,
    });
    expect(shoot(world, poseOf(1.5, 1.5, 90))).to.include({
      cellX: 1,
      cellY: 3,
      side: Side.North,
    });
    expect(shoot(world, poseOf(1, 1, 180))).to.include({
      cellX: -1,
      cellY: 1,
      side: Side.East,
    });
    expect(shoot(world, poseOf(1, 1, 270))).to.include({
      cellX: 1,
      cellY: -1,
      side: Side.South,
    });
  });

  it("stops at the point where two walls meet", () => {
    for (const [map, pose] of [
      [".# #.", poseOf(0.5, 0.5, 45)],
      ["#. .#", poseOf(1.5, 0.5, 135)],
      [".# #.", poseOf(1.5, 1.5, 225)],
      ["#. .#", poseOf(0.5, 1.5, 315)],
    ]) {
      expect(shoot(worldOf(map), pose).distance).to.be.closeTo(
        ONE * Math.SQRT1_2,
        2,
      );
    }
  });

  it("hits at once from inside a wall", () => {
    expect(shoot(worldOf(".#"), poseOf(1.5, 0.5, 10))).to.include({
      found: true,
      distance: 0,
      cellX: 1,
    });
  });

  it("gives up at its range", () => {
    const world = worldOf("..D.");
    expect(shoot(world, poseOf(0.5, 0.5), 2 * ONE - 1)).to.include({
      found: false,
      x: 2.5 * ONE - 1,
    });
    expect(shoot(worldOf("..#"), poseOf(0.5, 0.5), 1.5 * ONE).found).to.equal(
      true,
    );
    expect(
      shoot(worldOf(["###", "..D", "###"]), poseOf(0.5, 1.5), (1.9 * ONE) | 0)
        .found,
    ).to.equal(false);
  });

  it("crosses the largest level", () => {
    const world = worldOf(Array(512).fill(".".repeat(512)));
    const hit = shoot(world, poseOf(0.5, 0.25, 45));
    expect(fromFixed(hit.distance)).to.be.closeTo(511.5 * Math.SQRT2, 0.1);
    expect(fromFixed(hit.y)).to.be.closeTo(511.75, 0.01);
  });
});
