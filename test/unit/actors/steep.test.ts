/** Shots that go almost straight up or down. */
import { expect } from "chai";
import { Hit, ONE, centreOf, hitscan, toFixed } from "../../../src/index.js";
import { floorOf, terraced } from "../../support/terraces.js";
import { stageIn } from "./stage.js";

/** The player is at the foot of a tower six tiles high, and a guard leans over its edge. */
function underTower() {
  const legend = { "@": floorOf(0, 8), t: floorOf(6, 8) };
  const stage = stageIn(terraced("@t", {}, legend));
  const guard = stage.actors.spawn({}, centreOf(1), centreOf(0));
  stage.actors.move(guard, toFixed(-0.7), 0);
  return { ...stage, guard };
}

/** Flies the one projectile, and returns where it lands and on whom. */
function landing(shots) {
  let end;
  while (shots.count > 0)
    shots.tick(({ x, z }, target) => (end = { x, z, target }));
  return end;
}

describe("a steep shot", () => {
  it("is aimed at somebody who is almost straight over or under", () => {
    const { actors, player, guard, shots } = underTower();
    for (const [from, to, angle] of [
      [player, guard, 0],
      [guard, player, 1 << 15],
    ]) {
      expect(hitscan(actors, from, angle, new Hit()) === to).to.equal(true);
      shots.launch({ speed: 300 }, from, angle);
      expect(landing(shots).target === to).to.equal(true);
    }
  });

  it("lands where its slope leads", () => {
    const { actors, player, shots } = underTower();
    const hit = new Hit();
    hitscan(actors, player, 1 << 15, hit, undefined, 30 * ONE);
    shots.launch({ speed: 300 }, player, 1 << 15, 30 * ONE);
    for (const { x, z } of [hit, landing(shots)]) {
      expect(x).to.be.closeTo(ONE / 4, 2);
      expect(z).to.equal(8 * ONE - 1);
    }
  });
});
