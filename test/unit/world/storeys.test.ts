import { expect } from "chai";
import {
  Button,
  GRAVITY,
  Hit,
  ONE,
  Role,
  Side,
  TileKind,
  Used,
  blast,
  breakWalls,
  castRay,
  centreOf,
  fromDegrees,
  fromFixed,
  toFixed,
  volumeAt,
} from "../../../src/index.js";
import { poseOf } from "../../support/levels.js";
import { areInEachOther } from "../../support/solids.js";
import { storeyWorld } from "../../support/storeys.js";
import { floorOf, terraced } from "../../support/terraces.js";
import { stageIn } from "../actors/stage.js";

const UP = toFixed(1.25);
const stageOf = (...plan) => stageIn(storeyWorld(...plan));
const upstairs = (x, y, degrees = 0) => ({ ...poseOf(x, y, degrees), z: UP });

/** Returns where the player is then, in tiles. */
function play({ world, player, actors }, input, ticks, think?) {
  for (let i = 0; i < ticks; i++) {
    actors.movePlayer(input);
    actors.tick(think);
    world.tick();
  }
  return [player.x, player.y, player.z].map(fromFixed);
}

describe("a body on storeys", () => {
  it("goes under a bridge, and over it", () => {
    const stage = stageOf(",,,, -..-");
    expect(play(stage, Button.Forward, 40)).to.eql([3.75, 0.5, 0]);
    stage.player.place(upstairs(1.5, 0.5));
    expect(play(stage, Button.Forward, 9)).to.eql([2.625, 0.5, 1.25]);
    expect(play(stage, Button.Forward, 30)).to.eql([3.75, 0.5, 0]);
  });

  it("steps on to a slab that is too low to go under", () => {
    const slabs = [{ bottom: ONE / 8, top: ONE / 4 }];
    const legend = { _: { ...floorOf(0, 2), slabs } };
    expect(play(stageOf(".__", {}, legend), Button.Forward, 40)[2]).to.equal(
      0.25,
    );
  });

  it("slides along a diagonal wall at an even pace", () => {
    const stage = stageOf(`
      @.◥###
      ...◥##
      ....◥#
      .....◥
      ......`);
    play(stage, Button.Forward, 18);
    for (let tick = 0; tick < 30; tick++) {
      const { x, y } = stage.player;
      play(stage, Button.Forward, 1);
      expect(stage.player.x - x).to.be.closeTo(ONE / 16, 4);
      expect(stage.player.y - y).to.be.closeTo(ONE / 16, 4);
    }
  });

  it("goes up and down a ramp with no step, and never leaves it", () => {
    const ramps = [
      { x: 1, y: 0, width: 3, toward: Side.East, from: 0, to: ONE * 1.5 },
    ];
    const stage = stageOf("HHHH^", { ramps }, { "^": floorOf(1.5, 4) });
    for (const input of [Button.Forward, Button.Back]) {
      for (let tick = 0; tick < 40; tick++) {
        const { z } = stage.player;
        play(stage, input, 1);
        expect(Math.abs(stage.player.z - z)).to.be.at.most(ONE / 16);
        expect(stage.player.zSpeed).to.equal(0);
      }
      expect(stage.player.z).to.equal(input === Button.Back ? 0 : ONE * 1.5);
    }
    expect(stage.world.floorUnder(2 * ONE, ONE / 2)).to.equal(ONE / 2);
  });

  it("is stopped by an obstacle only on its own storey, whoever is asked", () => {
    const stage = stageOf(".... ....");
    const { player, things } = stage;
    things.add({ role: Role.Obstacle, z: UP }, centreOf(2), centreOf(0));
    const ways = [
      () => play(stage, Button.Forward, 1),
      () => player.tick(Button.Forward, things.isBlocked),
    ];
    for (const tick of ways) {
      const ends = [poseOf(0.5, 0.5), upstairs(0.5, 0.5)].map((pose) => {
        player.place(pose);
        for (let i = 0; i < 40; i++) tick();
        return fromFixed(player.x);
      });
      expect(ends).to.eql([3.75, 1.75]);
    }
  });

  it("lands on another that it falls on, and slides off", () => {
    const stage = stageIn(terraced("h.. ... ..@"));
    const under = stage.actors.spawn({}, toFixed(1.5), centreOf(0));
    stage.player.place(poseOf(0.5, 0.5));
    play(stage, Button.Forward, 7);
    const heights = Array.from({ length: 40 }, () => {
      expect(areInEachOther(stage.player, under)).to.equal(false);
      return play(stage, 0, 1)[2];
    });
    expect(heights).to.include(0.625);
    expect(heights.at(-1)).to.equal(0);
  });
});

describe("a cell on storeys", () => {
  it("is a wall at the heights where one stands, whatever is over or under it", () => {
    const world = storeyWorld(",#.#, HH##H");
    const row = (z) =>
      [0, 1, 2, 3].map((x) => +world.isSolid(x, 0, z)).join("");
    expect([row(undefined), row(0), row(UP)]).to.eql(["0101", "0101", "0011"]);
    expect(world.kindAt(1, 0)).to.equal(TileKind.Wall);
    expect([world.floorAt(2, 0), world.floorAt(1, 0, UP)]).to.eql([0, UP]);
  });

  it("has a door on each, which opens and waits for its own", () => {
    const stage = stageOf(`
      ### ###
      .D. .D.
      ### ###`);
    const { world, player } = stage;
    const solids = () => [0, UP].map((z) => world.isSolid(1, 1, z));
    player.place(upstairs(0.5, 1.5));
    expect(world.use(player)).to.equal(Used.Opened);
    play(stage, 0, 20);
    expect(solids()).to.eql([true, false]);
    world.openDoor(1, 1);
    play(stage, Button.Forward, 8);
    play(stage, 0, 300);
    expect(solids()).to.eql([true, false]);
    world.lockDoor(1, 1, 2, UP);
    expect([world.openDoor(1, 1, 0, UP), world.openDoor(1, 1)]).to.eql([
      Used.Locked,
      Used.Opened,
    ]);
  });

  it("has walls that are pushed and blown up on their own", () => {
    const { world } = stageOf(".P..W. .P..W.");
    expect(world.use(upstairs(0.5, 0.5))).to.equal(Used.Pushed);
    for (let i = 0; i < 80; i++) world.tick();
    expect(
      breakWalls(world, centreOf(5), centreOf(0), 2, UP + ONE / 2),
    ).to.equal(1);
    const row = (z) =>
      [1, 2, 3, 4].map((x) => +world.isSolid(x, 0, z)).join("");
    expect([row(0), row(UP)]).to.eql(["1001", "0010"]);
  });

  it("is in an area, which is entered and used, only on the storey that it names", () => {
    const areas = [
      { name: "deck", x: 1, y: 0, z: UP },
      { name: "lever", x: 2, y: 0, z: UP },
    ];
    const stage = stageOf("..# ..#", { areas });
    const { world, player } = stage;
    const visit = (pose) => {
      player.place(pose);
      const entered = Array.from({ length: 8 }, () => {
        play(stage, Button.Forward, 1);
        return player.entered?.name ?? "";
      });
      world.use(player);
      return [
        entered.join(""),
        world.level.object("deck").contains(player),
        world.used?.name,
      ];
    };
    expect(visit(poseOf(0.5, 0.5))).to.eql(["", false, undefined]);
    expect(visit(upstairs(0.5, 0.5))).to.eql(["deck", true, "lever"]);
  });

  it("has floors and ceilings that stop at the next gap", () => {
    const areas = [0, UP].map((z) => ({ name: `at${z}`, x: 1, y: 0, z }));
    const { world } = stageOf(".. ..", { areas });
    world.moveFloor(`at${UP}`, 0, ONE);
    world.moveCeiling("at0", 3 * ONE, ONE >> 3);
    for (let i = 0; i < 30; i++) world.tick();
    expect([world.ceilingAt(1, 0), world.floorAt(1, 0, UP)]).to.eql([
      ONE * 1.125,
      ONE * 1.125,
    ]);
    expect(world.isMoving("at0")).to.equal(false);
  });
});

describe("what happens on one storey", () => {
  it("is not picked up from another, or from far below", () => {
    const { player, things } = stageOf(".H .-");
    things.add({ type: 1, z: UP }, centreOf(0), centreOf(0));
    things.add({ type: 2, lift: 3 * ONE }, centreOf(1), centreOf(0));
    things.add({ type: 3, lift: ONE / 2 }, centreOf(1), centreOf(0));
    const touched = (pose, z = pose.z) => {
      const types = [];
      player.place(pose);
      player.z = z ?? 0;
      things.collect((type) => void types.push(type));
      return types;
    };
    expect(touched(poseOf(0.5, 0.5))).to.eql([]);
    expect(touched(upstairs(0.5, 0.5))).to.eql([1]);
    expect(touched(poseOf(1.5, 0.5))).to.eql([3]);
    expect(touched(poseOf(1.5, 0.5), 2.5 * ONE)).to.eql([2]);
  });

  it("hurts nobody on another, nor behind a diagonal or a door upstairs", () => {
    const hurt = (drawing, z) => {
      const { actors, player } = stageOf(drawing);
      const bodies = [0, UP].map((at) =>
        actors.spawn({}, centreOf(2), centreOf(0), 0, at),
      );
      const found = [];
      blast(
        actors,
        centreOf(0),
        centreOf(0),
        3,
        (body) => body !== player && found.push(bodies.indexOf(body)),
        z,
      );
      return found;
    };
    expect(hurt("... ...", undefined)).to.eql([0]);
    expect(hurt("... ...", UP + ONE / 2)).to.eql([1]);
    expect(hurt("... .D.", UP + ONE / 2)).to.eql([]);
    expect(hurt(".D. ...", UP + ONE / 2)).to.eql([1]);
    expect(hurt(".◢. ...", undefined)).to.eql([]);
  });

  it("sounds farther off from another", () => {
    const listener = { x: 0, y: 0, z: 0 };
    expect(volumeAt(listener, 3 * ONE, 0, 9 * ONE, 4 * ONE)).to.equal(
      volumeAt(listener, 5 * ONE, 0, 9 * ONE),
    );
  });
});

describe("a grenade", () => {
  const kind = { speed: ONE / 8, bounce: ONE, fuse: 200 };

  it("comes off a diagonal as off a mirror", () => {
    const { world, player, shots } = stageOf("@.◥\n...\n...");
    const hit = new Hit();
    castRay(world, player.x, player.y, 0, hit);
    expect([hit.x, hit.normal]).to.eql([2.5 * ONE, fromDegrees(135)]);
    const grenade = shots.launch(kind, player, 0, 0);
    for (let i = 0; i < 24; i++) shots.tick(() => {});
    expect(grenade.angle).to.be.closeTo(fromDegrees(90), 100);
  });

  it("rolls down a ramp, on its surface", () => {
    const ramps = [
      { x: 0, y: 0, width: 4, toward: Side.West, from: 0, to: 2 * ONE },
    ];
    const { world, player, shots } = stageOf("HHHHHH", { ramps });
    const dropped = { speed: 1, gravity: GRAVITY, bounce: ONE / 2, fuse: 400 };
    const grenade = shots.launch(dropped, player, 0, 0);
    for (let tick = 0; tick < 300; tick++) {
      const { x } = grenade;
      shots.tick(() => {});
      const above = grenade.z - world.floorUnder(grenade.x, grenade.y);
      expect(grenade.x).to.be.at.least(x);
      expect(above).to.be.within(0, tick < 40 ? ONE : ONE / 32);
    }
    expect(grenade.x).to.be.at.least(4 * ONE);
  });
});

describe("opacity", () => {
  it("is a kind's, and outlasts a change of picture", () => {
    const { actors, things } = stageOf("...");
    const kind = { texture: 8, opacity: ONE / 4, facings: 5 };
    const ghost = actors.spawn(kind, centreOf(2), centreOf(0));
    ghost.texture = 7;
    expect([ghost.opacity, ghost.facings]).to.eql([ONE / 4, 5]);
    ghost.opacity = ONE;
    expect([ghost.opacity, ghost.facings]).to.eql([ONE, 5]);
    const pane = things.add(kind, centreOf(1), centreOf(0));
    const { texture } = things.read(pane);
    things.setTexture(pane, 7);
    expect([texture > 0x3fff, things.read(pane).texture]).to.eql([
      true,
      texture - 1,
    ]);
    expect(() => actors.spawn({ opacity: 0.5 }, ONE, ONE / 2)).to.throw(
      /share of ONE/,
    );
  });
});
