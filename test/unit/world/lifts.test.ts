import { expect } from "chai";
import {
  Button,
  ONE,
  centreOf,
  fromFixed,
  toFixed,
} from "../../../src/index.js";
import { poseOf } from "../../support/levels.js";
import { areInEachOther } from "../../support/solids.js";
import { floorOf, terraced } from "../../support/terraces.js";
import { inPlay, stageIn } from "../actors/stage.js";

/** Returns the heights at which the player rested, in tiles. */
function ride({ world, player, actors }, ticks, think?) {
  const rests = [];
  for (let i = 0, still = 0; i < ticks; i++) {
    const { z } = player;
    actors.movePlayer(0);
    actors.tick(think);
    world.tick();
    still = player.z === z ? still + 1 : 0;
    if (still === 20) rests.push(fromFixed(z));
  }
  return rests;
}

describe("a lift at the end of a corridor one tile high", () => {
  const corridor = (more = {}) =>
    stageIn(
      terraced(
        "@____.h",
        { lifts: [{ x: 5, y: 0, floorTo: 2 * ONE, ...more }] },
        { "@": floorOf(0, 1), _: floorOf(0, 1) },
      ),
    );

  for (const repeats of [false, true]) {
    const which = repeats ? "repeats" : "waits to be boarded";

    it(`takes up a player who is an eighth of a tile inside, if it ${which}`, () => {
      const stage = corridor({ repeats });
      stage.player.place(poseOf(5.125, 0.5));
      expect(ride(stage, 120).at(-1)).to.equal(2);
    });

    it(`takes them up past a corpse on the threshold, if it ${which}`, () => {
      for (const x of [4.8, 5, 5.2]) {
        const stage = corridor({ repeats });
        stage.player.place(poseOf(5.7, 0.5));
        stage.actors.spawn({}, toFixed(x), centreOf(0)).solid = false;
        expect(ride(stage, 120).at(-1), `${x}`).to.equal(2);
      }
    });
  }

  it("takes them up with a crowd pressing in behind", () => {
    for (const count of [1, 3, 9]) {
      const stage = corridor();
      const { actors, player } = stage;
      player.place(poseOf(5.5, 0.5));
      for (let i = 0; i < count; i++)
        actors.spawn({}, toFixed(4.95 - i * 0.51), centreOf(0));
      const rests = ride(stage, 130, (actor) => actors.chase(actor, ONE >> 4));
      expect(rests.at(-1), `${count}`).to.equal(2);
      const bodies = [player, ...inPlay(actors)];
      for (const [i, body] of bodies.entries())
        expect(
          bodies.slice(i + 1).some((it) => areInEachOther(body, it)),
        ).to.equal(false);
    }
  });

  it("goes back down if somebody aboard is too tall for the top", () => {
    const stage = corridor();
    stage.player.place(poseOf(5.25, 0.25));
    stage.actors.spawn({ height: 3 * ONE }, toFixed(5.75), toFixed(0.75));
    expect(ride(stage, 220)).to.eql([1, 0]);
  });
});

describe("a lift beside a low doorway, with a higher floor at the corner", () => {
  // From the lift, `b` is only a step up. But whoever is also in the doorway has no room on it.
  for (const [map, lift, x, y] of [
    ["_b @.", { x: 0, y: 1 }, 0.755, 1.03],
    ["_@ b.", { x: 1, y: 0 }, 1.03, 0.755],
  ] as const) {
    it(`shoves a guard into the doorway past that corner, in "${map}"`, () => {
      const lifts = [{ ...lift, floorTo: 2 * ONE }];
      const stage = stageIn(terraced(map, { lifts }, { _: floorOf(0.25, 1) }));
      const guard = stage.actors.spawn({}, toFixed(x), toFixed(y));
      expect(ride(stage, 120).at(-1)).to.equal(2);
      expect(Math.max(guard.x, guard.y)).to.be.at.most(0.75 * ONE);
    });
  }
});

describe("a lift that rests at 2, goes to 0 and passes a landing at 1.25", () => {
  const shaft = () =>
    stageIn(
      terraced(
        "ehh #.@",
        { lifts: [{ x: 1, y: 0, floorTo: 0 }] },
        { e: floorOf(1.25, 4) },
      ),
    );

  it("comes to a player on the landing, and takes them on", () => {
    const stage = shaft();
    stage.player.place(poseOf(0.5, 0.5));
    ride(stage, 40);
    expect(fromFixed(stage.world.floorAt(1, 0))).to.equal(1.25);
    for (let i = 0; i < 8; i++) stage.actors.movePlayer(Button.Forward);
    expect(ride(stage, 90)).to.eql([0]);
  });

  it("stops there both ways for one who stays aboard", () => {
    const stage = shaft();
    stage.player.place(poseOf(1.5, 0.5));
    expect(ride(stage, 420)).to.eql([1.25, 0, 1.25, 2]);
  });
});
