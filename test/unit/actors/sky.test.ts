/** Under open sky, a shot is stopped only by what the view shows. */
import { expect } from "chai";
import {
  Hit,
  ONE,
  Part,
  blast,
  castRay,
  centreOf,
  hitscan,
} from "../../../src/index.js";
import { LEGEND } from "../../support/levels.js";
import { SKY, floorOf, terraced } from "../../support/terraces.js";
import { stageIn } from "./stage.js";

const OPEN = floorOf(0, 1, { ceiling: SKY });

/** `t` is a tower three tiles high, and `r` a room whose ceiling is at two. */
const yard = (letter) =>
  terraced(
    `@.${letter}.....`,
    { sky: SKY },
    {
      ".": OPEN,
      "@": OPEN,
      t: floorOf(3, 3.25, { ceiling: SKY }),
      r: floorOf(0, 2),
      ...Object.fromEntries(
        [..."DGPW"].map((key) => [key, { ...LEGEND[key], ceiling: SKY }]),
      ),
    },
  );

function rayAt(world, z) {
  const hit = new Hit();
  const isHit = castRay(world, centreOf(0), centreOf(0), 0, hit, 4 * ONE, z);
  return [isHit, hit.part];
}

describe("under open sky", () => {
  it("a ray meets a wall, a door or a tower only as high as it is drawn", () => {
    for (const letter of "#DPW") {
      expect(rayAt(yard(letter), ONE - 9)).to.eql([true, Part.Side]);
      expect(rayAt(yard(letter), ONE + 9)).to.eql([false, Part.Sky]);
    }
    expect(rayAt(yard("t"), 3 * ONE - 9)).to.eql([true, Part.Side]);
  });

  it("a ray goes on over a fence", () => {
    expect(rayAt(yard("G"), ONE - 9)).to.eql([true, Part.Side]);
    expect(rayAt(yard("G"), ONE + 9)).to.eql([false, Part.Side]);
  });

  it("a shot goes over a roof to a tower, or lands on it and spares those inside", () => {
    const { actors, player, shots } = stageIn(yard("rrt"));
    const guard = actors.spawn({}, centreOf(4) - 1000, centreOf(0));
    actors.spawn({}, centreOf(3), centreOf(0));
    player.z = 3 * ONE;
    expect(actors.sees(guard, 9 * ONE)).to.equal(true);
    const landed = [];
    for (const slope of [0, -ONE / 2]) {
      shots.launch({ speed: 300 }, player, 0, slope);
      for (let tick = 0; tick < 99; tick++) {
        shots.tick(({ x, y, z }, target) => {
          landed.push(target ?? [x >> 12, z]);
          if (!target) blast(actors, x, y, 1, (body) => landed.push(body), z);
        });
      }
    }
    expect(landed).to.eql([guard, [3, 2 * ONE + 1]]);
  });

  it("a shot over a wall ends on nothing, and hurts nobody behind it", () => {
    const { actors, player, shots } = stageIn(yard("#"));
    actors.spawn({ height: 8 * ONE }, centreOf(4), centreOf(0));
    const hit = new Hit();
    expect(hitscan(actors, player, 0, hit, 9 * ONE, ONE)).to.equal(undefined);
    expect(hit.distance).to.equal(9 * ONE);

    const landed = [];
    for (const slope of [ONE, 0])
      shots.launch({ speed: 900 }, player, 0, slope);
    for (let tick = 0; tick < 20; tick++) {
      shots.tick(({ slope }) => landed.push(slope));
    }
    expect([landed, shots.count]).to.eql([[0], 0]);
  });
});
