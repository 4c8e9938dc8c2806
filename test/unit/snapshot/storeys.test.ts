import { expect } from "chai";
import { Button, ONE, TileKind, centreOf } from "../../../src/index.js";
import { NO_TILE } from "../../../src/level/plan.js";
import { differences } from "../../games/differences.js";
import { planOf } from "../../support/levels.js";
import { exit, hold, saved, stageOf, thing } from "./stages.js";

const STOREY = 1.5 * ONE;

/** A lift in the west serves three floors. Each has a coin, and the top one an exit. */
function tower() {
  const legend = { "@": { kind: TileKind.Floor, ceilingHeight: 5 * ONE } };
  const upper = (height) => ({ height, cells: [NO_TILE, 0, 0, 0, 0] });
  const things = [0, 1, 2].map((n) => thing(2.5, "coin", { z: n * STOREY }));
  const plan = planOf(
    ["@@@@@"],
    {
      storeys: [upper(STOREY), upper(2 * STOREY)],
      lifts: [{ x: 0, y: 0, floorTo: 2 * STOREY, repeats: true, speed: 256 }],
      things: [...things, exit(4.5, { name: "top", z: 2 * STOREY })],
    },
    legend,
  );
  const kinds = { coin: { take() {} }, rat: { health: 1 } };
  const plans = { tower: plan, roof: planOf(["@."]) };
  return stageOf({ kinds, remembers: true }, plans);
}

describe("a level with storeys", () => {
  it("is restored on any tick of a lift's round, with its rider", () => {
    const first = tower();
    const heights = new Set();
    for (let tick = 0; tick < 260; tick += 13) {
      hold(first, 0, 13);
      heights.add(first.player.z);
      const second = tower();
      second.restore(saved(first));
      expect(differences(first, second)).to.eql([]);
      const third = tower();
      hold(third, 0, first.ticks + 40);
      hold(second, 0, 40);
      expect(second.hash()).to.equal(third.hash());
    }
    expect([...heights]).to.include.members([0, STOREY, 2 * STOREY]);
    expect(heights.size).to.be.above(5);
  });

  it("is remembered with everybody on their own storey", () => {
    const stage = tower();
    stage.load(0);
    stage.spawn("rat", centreOf(3), centreOf(0), 0, STOREY);
    stage.player.place({
      x: centreOf(1),
      y: centreOf(0),
      z: 2 * STOREY,
      angle: 0,
    });
    hold(stage, Button.Forward, 22);
    expect(stage.levelNumber).to.equal(1);
    for (const at of [undefined, "top"]) {
      stage.load("tower", at);
      const { player, actors, things } = stage;
      expect([player.z, actors.list[0].z]).to.eql([2 * STOREY, STOREY]);
      expect([1, 2, 3].map((id) => things.has(id))).to.eql([true, true, false]);
      stage.load("roof");
    }
  });
});
