import { expect } from "chai";
import { FLOORS, descent } from "../../../bench/scenes/descent.js";
import { headlessMachine } from "../../../sim/headless.js";
import {
  Automap,
  Button,
  Dungeon,
  HALF_TURN,
  ONE,
  Restored,
  Role,
  centreOf,
  encodeRecord,
  fromFixed,
} from "../../../src/index.js";
import { planOf, poseOf, testPack } from "../../support/levels.js";
import { THEME } from "../dungeon/theme.js";
import { exit, hold, saved, stageOf, thing } from "./stages.js";

const { Forward, Back } = Button;

const stairs = (x, name, to, at) =>
  exit(x, { name, angle: HALF_TURN, properties: at ? { to, at } : { to } });

function house(rules = {}, at?) {
  const plans = {
    hall: planOf(["@..D....", "###....."], {
      things: [
        thing(1.5, "coin"),
        thing(2.5, "key", { role: Role.Key, value: 1 }),
        stairs(6.5, "down", "cellar", at && "up"),
        { ...thing(7.5, "rat"), y: centreOf(1) },
      ],
      areas: [{ name: "landing", x: 6, y: 0 }],
    }),
    cellar: planOf(["..@...."], { things: [stairs(0.5, "up", "hall", at)] }),
  };
  const heard = [];
  const stage = stageOf(
    {
      remembers: true,
      kinds: { coin: { take() {} }, rat: { health: 3, data: { fed: 0 } } },
      onExit: (it) => stage.load(it.text("to"), it.text("at")),
      onEnter: (area) => heard.push(area.name),
      onRestore: (restored) => heard.push(restored),
      ...rules,
    },
    plans,
  );
  stage.load(0);
  return { stage, heard };
}

function walkOut(stage, input) {
  const { levelNumber } = stage;
  for (let i = 0; i < 200 && stage.levelNumber === levelNumber; i++)
    stage.tick(input);
}

describe("a stage that remembers", () => {
  it("finds a level as it was left, with the player on the stairs that they took", () => {
    const { stage, heard } = house();
    const automap = new Automap(stage.world);
    automap.tick(stage.player);
    stage.actors.list[0].health = 1;
    stage.actors.list[0].data.fed = 2;
    walkOut(stage, Forward);
    expect([stage.keys, automap.hasSeen(1, 0)]).to.eql([0, false]);
    walkOut(stage, Back);
    expect([stage.levelNumber, stage.keys, stage.things.count]).to.eql([
      0, 1, 1,
    ]);
    expect([stage.world.isSolid(3, 0), automap.hasSeen(1, 0)]).to.eql([
      false,
      true,
    ]);
    expect(stage.actors.list[0]).to.deep.include({
      health: 1,
      data: { fed: 2 },
    });
    expect(fromFixed(stage.player.x)).to.equal(6);

    hold(stage, 0, 9);
    expect([stage.levelNumber, heard]).to.eql([0, ["landing", Restored.Whole]]);
    hold(stage, Back, 3);
    walkOut(stage, Forward);
    expect(stage.levelNumber).to.equal(1);
  });

  it("lets the player in at an object, facing as it does, or at a pose", () => {
    const { stage } = house({}, "down");
    walkOut(stage, Forward);
    hold(stage, 0, 9);
    expect(stage.levelNumber).to.equal(1);
    expect(stage.player).to.include(poseOf(0.5, 0.5, 180));
    // The door there was left open.
    stage.load("hall", poseOf(3.5, 0.5, 90));
    expect(stage.player).to.include(poseOf(3.5, 0.5, 90));
    expect(() => stage.load("cellar", "nowhere")).to.throw(
      'no object "nowhere"',
    );
    expect([stage.levelNumber, stage.keys]).to.eql([0, 1]);
    expect(() => house().stage.load(1, poseOf(20, 20))).to.throw("no room");
  });

  it("lets onLoad place the player, and onRestore change the level", () => {
    const onLoad = () => game?.stage.player.place(game.stage.level.spawn);
    const onRestore = () => game.stage.add("coin", centreOf(5), centreOf(1));
    let game = undefined;
    game = house({ onLoad, onRestore });
    const { stage } = game;
    walkOut(stage, Forward);
    stage.load("hall");
    expect([stage.player.x, stage.things.count]).to.eql([ONE >> 1, 2]);
  });

  it("has its other levels in a snapshot and in its hash", () => {
    const [{ stage }, { stage: other }] = [house(), house()];
    walkOut(stage, Forward);
    other.load("cellar");
    expect(other.hash()).not.to.equal(stage.hash());
    other.restore(saved(stage));
    for (const one of [stage, other]) walkOut(one, Back);
    expect([other.hash(), other.keys]).to.eql([stage.hash(), 1]);
  });

  it("forgets one level at restart, and all at reset", () => {
    const { stage } = house();
    const leave = () => (walkOut(stage, Forward), stage.things.clear());
    leave();
    stage.restart();
    expect(stage.things.count).to.equal(1);
    stage.load("hall");
    expect(stage.keys).to.equal(1);
    stage.restart();
    leave();
    stage.reset();
    expect(stage.hash()).to.equal(house().stage.hash());
  });

  it("is not the default", () => {
    const { stage } = house({ remembers: undefined });
    walkOut(stage, Forward);
    walkOut(stage, Back);
    expect([stage.levelNumber, stage.things.count]).to.eql([0, 3]);
  });

  it("says so if the level in play has been built over", () => {
    const { stage } = house();
    const dungeon = new Dungeon();
    stage.load(dungeon.generate(THEME, 1, 0));
    expect(() => stage.load(dungeon.generate(THEME, 2, 0))).to.throw(
      "makeLevel",
    );
  });

  it("keeps twenty dungeons in a record that a board has room for twice, beside 8 KB of others'", () => {
    const { stage: any } = house();
    const machine = headlessMachine(
      testPack({ count: 110, levels: [{ name: "a", level: any.level }] }),
    );
    const [first, second] = [descent(machine), descent(machine)];
    const summary = ({ things, actors, world }) => [
      things.hash(world.hash(world.automap.hash(0))),
      actors.list
        .slice(0, actors.count)
        .map(({ x, y, health, texture, data }) => [
          x,
          y,
          health,
          texture,
          { ...data },
        ]),
    ];
    const left = [];
    for (let floor = 0; floor < FLOORS; floor++) {
      first.enter(floor);
      first.explore();
      left.push(summary(first.stage));
    }
    const list = saved(first.stage);
    expect(encodeRecord(list).byteLength).to.be.below(6000);
    second.stage.restore(list);
    for (let floor = 0; floor < FLOORS; floor++) {
      second.enter(floor);
      expect(summary(second.stage)).to.eql(left[floor]);
    }
  });
});
