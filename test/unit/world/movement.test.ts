import { expect } from "chai";
import {
  Button,
  Player,
  fromFixed,
  moveDisc,
  toDegrees,
  withTurn,
} from "../../../src/index.js";
import { poseOf, randomMap, seeded, worldOf } from "../../support/levels.js";
import { clearance, wallBoxes } from "../../support/oracle.js";

function walk(map, pose, input, ticks) {
  const player = new Player(worldOf(map));
  player.place(pose);
  for (let i = 0; i < ticks; i++) player.tick(input);
  return [fromFixed(player.x), fromFixed(player.y), toDegrees(player.angle)];
}

const OPEN = Array(9).fill(".........");

describe("the player", () => {
  it("walks an eighth of a tile and turns 3° a tick", () => {
    const start = poseOf(4, 4, 90);
    expect(walk(OPEN, start, Button.Forward, 8)).to.eql([4, 5, 90]);
    expect(walk(OPEN, start, Button.Back, 8)).to.eql([4, 3, 90]);
    expect(walk(OPEN, start, Button.StrafeRight, 8)).to.eql([3, 4, 90]);
    expect(walk(OPEN, start, Button.StrafeLeft, 8)).to.eql([5, 4, 90]);
    expect(walk(OPEN, start, Button.TurnRight, 10)[2]).to.be.closeTo(120, 0.01);
    expect(walk(OPEN, start, Button.TurnLeft, 40)[2]).to.be.closeTo(330, 0.04);
    expect(walk(OPEN, start, withTurn(0, -8192), 1)[2]).to.equal(45);
  });

  it("is no faster on a slant", () => {
    const input = Button.Forward | Button.StrafeRight;
    const [x, y] = walk(OPEN, poseOf(4, 4, 0), input, 8);
    expect(x).to.be.closeTo(4.707, 0.002);
    expect(y).to.be.closeTo(4.707, 0.002);
  });

  it("slides along a wall at full tangential speed, past every joint", () => {
    const [x, y] = walk(OPEN, poseOf(0.5, 0.25, -45), Button.Forward, 80);
    expect(y).to.equal(0.25);
    expect(x).to.be.closeTo(0.5 + 10 * Math.SQRT1_2, 0.005);
  });

  it("does not catch on a corner, even head on", () => {
    const pillar = OPEN.with(4, "....#....");
    for (let quarter = 0; quarter < 4; quarter++) {
      for (let off = -20; off <= 20; off += 0.5) {
        const heading = 45 + quarter * 90 + off;
        const [dx, dy] = [Math.cos, Math.sin].map((f) =>
          f((heading * Math.PI) / 180),
        );
        const [cornerX, cornerY] = [dx > 0 ? 4 : 5, dy > 0 ? 4 : 5];
        const start = poseOf(cornerX - dx, cornerY - dy, heading);
        const [x, y] = walk(pillar, start, Button.Forward, 50);
        expect(
          (x - cornerX) * dx + (y - cornerY) * dy,
          `${heading}°`,
        ).to.be.above(1.5);
      }
    }
  });

  it("is guided into a doorway that it clips", () => {
    const [x] = walk(
      "..#.. ..... ..#..",
      poseOf(0.5, 1.05, 0),
      Button.Forward,
      40,
    );
    expect(x).to.be.above(4);
  });

  it("passes no diagonal join, at any speed", () => {
    const { isSolid } = worldOf(".# #.");
    for (const radius of [128, 1024, 2048]) {
      for (const speed of [1, 500, 4096, 5793, 100000]) {
        const disc = { x: 2048, y: 2048, radius };
        for (let i = 0; i < 20; i++) moveDisc(isSolid, disc, speed, speed);
        expect(Math.max(disc.x, disc.y)).to.be.at.most(4096 - radius);
      }
    }
  });

  it("never overlaps a wall or leaves its region, at random speeds and sizes", () => {
    const random = seeded(5);
    for (let round = 0; round < 100; round++) {
      const rows = randomMap(random, 8, 8, { "#": 0.35 });
      const [world, boxes] = [worldOf(rows), wallBoxes(rows)];
      const disc = {
        ...world.level.spawn,
        radius: 128 + Math.floor(random() * 1921),
      };
      const region = new Set([`${disc.x >> 12},${disc.y >> 12}`]);
      for (const cell of region) {
        const [x, y] = cell.split(",").map(Number);
        for (const [nx, ny] of [
          [x + 1, y],
          [x - 1, y],
          [x, y + 1],
          [x, y - 1],
        ]) {
          if ((rows[ny]?.[nx] ?? "#") !== "#") region.add(`${nx},${ny}`);
        }
      }
      for (let i = 0; i < 200; i++) {
        const move = () => Math.round((random() - 0.5) * 2 ** (8 + (i % 8)));
        moveDisc(world.isSolid, disc, move(), move());
        const room = clearance(boxes, fromFixed(disc.x), fromFixed(disc.y));
        if (
          room < fromFixed(disc.radius) ||
          !region.has(`${disc.x >> 12},${disc.y >> 12}`)
        ) {
          expect.fail(`${JSON.stringify(disc)} in\n${rows.join("\n")}`);
        }
      }
    }
  });

  it("will not be placed inside a wall, and steps clear of one", () => {
    const player = new Player(worldOf("@#"));
    expect(player.place(poseOf(1.5, 0.5))).to.equal(false);
    expect(player.x).to.equal(2048);
    expect(player.place(poseOf(0.99, 0))).to.equal(true);
    expect([player.x, player.y]).to.eql([3072, 1024]);
  });
});
