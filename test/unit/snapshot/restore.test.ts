/** test/unit/games restores random games. These are the cases that a game's own code makes. */
import { expect } from "chai";
import { headlessMachine } from "../../../sim/headless.js";
import {
  Automap,
  Button,
  ONE,
  Restored,
  Role,
  Stage,
  buildLevel,
  centreOf,
  kind,
} from "../../../src/index.js";
import { differences } from "../../games/differences.js";
import { planOf, poseOf } from "../../support/levels.js";
import { hold, saved, stageOf, thing } from "./stages.js";

const { Forward } = Button;
const HALL = ["@..D......", "###.......", "###......."];

/** Two stages of one game, which `rulesOf` makes the rules of. */
function twins(rulesOf, plan) {
  return [0, 1].map(() => {
    const stage = stageOf(
      rulesOf(() => stage),
      { hall: plan },
    );
    return stage;
  });
}

function expectAlike(first, second, input = Forward) {
  expect(differences(first, second)).to.eql([]);
  for (const stage of [first, second]) hold(stage, input, 60);
  expect(second.hash()).to.equal(first.hash());
}

describe("a restored stage", () => {
  it("goes on from each tick of a walk through a door", () => {
    const plan = planOf(HALL, {
      things: [thing(1.5, "key", { role: Role.Key, value: 2 })],
    });
    for (let ticks = 0; ticks < 50; ticks++) {
      const [first, second] = twins(() => ({}), plan);
      hold(first, Forward, ticks);
      expect(second.restore(saved(first))).to.equal(Restored.Whole);
      expectAlike(first, second);
    }
  });

  it("has nothing twice that onLoad and start set up, and what they looked up still holds", () => {
    const rulesOf = (self) => {
      const game = { state: { foes: 0, loads: 0 }, starts: 0, boss: undefined };
      return Object.assign(game, {
        kinds: {
          rat: { health: 2, start: () => (game.state.foes++, game.starts++) },
          coin: {},
        },
        onLoad() {
          game.state.loads++;
          game.boss = self().spawn("rat", centreOf(8), centreOf(2));
          self().add("coin", centreOf(8), centreOf(1));
          self().world.lockDoor(3, 0);
        },
      });
    };
    const plan = planOf(HALL, { things: [thing(6.5, "rat")] });
    const [first, second] = twins(rulesOf, plan);
    first.load(0);
    first.actors.remove(first.actors.list[0]);
    first.rules.boss.health = 1;
    first.world.unlockDoor(3, 0);
    second.restore(saved(first));
    expect(second.rules.state).to.eql({ foes: 2, loads: 1 });
    expect(second.rules.starts).to.equal(0);
    expect(second.rules.boss).to.include({ id: 2, health: 1 });
    expectAlike(first, second);
  });

  it("is whole in a snapshot that its own onLoad or onTake makes", () => {
    const rulesOf = (self) => {
      const state = { gold: 0 };
      const save = () => (self().last = self().snapshot());
      const kinds = { coin: { take: () => state.gold++ } };
      return { state, kinds, onLoad: save, onTake: save };
    };
    const plan = planOf(HALL, { things: [thing(1.5, "coin")] });
    const [first, second] = twins(rulesOf, plan);
    hold(first, Forward, 12);
    second.restore(first.last);
    expect(second.last).to.eql(first.last);
    hold(second, 0, 2);
    expect([second.rules.state.gold, second.things.count]).to.eql([1, 0]);
  });

  it("keeps an actor's data, fractions, own route and other mind", () => {
    const rulesOf = (self) => ({
      kinds: {
        rat: kind({
          data: { name: "Rex", isAngry: false, friend: undefined },
          think: (rat) => self().actors.follow(rat, ONE >> 4),
        }),
        fleeing: { think: (rat) => void (rat.timer += 0.25) },
      },
    });
    const things = [5.5, 7.5, 9.5].map((x) => thing(x, "rat"));
    const [first, second] = twins(rulesOf, planOf(HALL, { things }));
    first.load(0);
    const [a, b, c] = first.actors.list;
    a.route = { points: [poseOf(4.5, 2.5), poseOf(9.5, 2.5)] };
    Object.assign(a.data, { name: "Zoë 🐀", isAngry: true, friend: c });
    b.think = first.rules.kinds.fleeing.think;
    b.health = 0.5;
    c.think = undefined;
    hold(first, 0, 21);
    second.restore(saved(first));
    const [rex, other, third] = second.actors.list;
    expect(rex.data).to.include({ name: "Zoë 🐀", friend: third });
    expect([other.data.name, other.health, other.timer]).to.eql([
      "Rex",
      0.5,
      5.25,
    ]);
    expect(b.health).to.equal(0.5);
    for (const stage of [first, second]) hold(stage, 0, 200);
    expect(second.hash()).to.equal(first.hash());
  });

  it("keeps a thing's data, which is hashed, and is not passed on with its number", () => {
    const chest = {
      data: { opened: 0 },
      use: (_, __, data, thing) => (data.opened += thing),
    };
    const plan = planOf(HALL, { things: [thing(1.3, "chest")] });
    const [first, second] = twins(() => ({ kinds: { chest } }), plan);
    first.tick(Button.Use);
    second.tick(0);
    second.dataOf(1);
    expect(second.hash()).not.to.equal(first.hash());
    second.restore(saved(first));
    expect(second.dataOf(1)).to.eql({ opened: 1 });
    second.things.remove(1);
    expect(second.dataOf(1)).to.equal(undefined);
    expect(second.dataOf(second.add("chest", ONE, ONE))).to.eql({ opened: 0 });
  });

  it("has the automap, and taking a snapshot changes nothing", () => {
    const [first, second] = twins(() => ({}), planOf(HALL));
    const maps = [first, second].map(({ world }) => new Automap(world));
    first.load(0);
    maps[0].tick(first.player);
    const hash = maps[0].hash(first.hash());
    second.restore(saved(first));
    expect(maps[0].hash(first.hash())).to.equal(hash);
    expect([2, 3, 4].map((x) => maps[1].hasSeen(x, 0))).to.eql([
      true,
      true,
      false,
    ]);
  });

  it("fits its tilt to a smaller screen", () => {
    const first = stageOf({}, { hall: planOf(HALL) });
    hold(first, Button.LookUp, 30);
    const small = headlessMachine(first.view.pack, { width: 80, height: 60 });
    const second = new Stage(small);
    second.restore(saved(first));
    expect([first.pitch, second.pitch]).to.eql([120, 30]);
  });

  it("makes a generated level again, from the state", () => {
    const rulesOf = () => {
      const state = { width: 3 };
      const makeLevel = (number) =>
        buildLevel(planOf(["@".padEnd(state.width + number, ".")]));
      return { state, makeLevel };
    };
    const [first, second] = twins(rulesOf, planOf(HALL));
    first.load(0);
    first.rules.state.width = 7;
    first.next();
    hold(first, Forward, 9);
    expect(second.restore(saved(first))).to.equal(Restored.Whole);
    expect([second.levelNumber, second.level.width]).to.eql([1, 8]);
    expectAlike(first, second);
  });
});

describe("what cannot be kept", () => {
  it("is refused by name: a mind that no kind has, and data that is an object", () => {
    const plans = { hall: planOf(HALL, { things: [thing(6.5, "rat")] }) };
    const stage = stageOf(
      { kinds: { rat: { health: 1, data: { a: 0 } } } },
      plans,
    );
    stage.load(0);
    const [rat] = stage.actors.list;
    rat.think = function flee() {};
    expect(() => stage.snapshot()).to.throw(RangeError, "flee");
    rat.think = undefined;
    rat.data.a = [];
    expect(() => stage.snapshot()).to.throw(TypeError, "data.a");
    const kinds = { rat: { data: { bag: [] } } };
    expect(() => stageOf({ kinds }, plans)).to.throw(
      TypeError,
      "rat's data.bag",
    );
  });
});

describe("restore", () => {
  const game = () => stageOf({ state: { gold: 0 } }, { hall: planOf(HALL) });

  it("does nothing where there is no save", () => {
    expect(game().restore(undefined)).to.equal(Restored.Nothing);
  });

  it("refuses any list that is cut short, changed or of a later version, and loses nothing", () => {
    const [first, second] = [game(), game()];
    hold(first, Forward, 30);
    second.load(0);
    second.rules.state.gold = 9;
    const [list, hash] = [Array.from(first.snapshot()), second.hash()];
    const bad = list.flatMap((word, i) => [
      list.slice(0, i),
      list.with(i, word ^ (1 << (i % 31))),
      list.with(i, "text"),
    ]);
    for (const each of [...bad, null, 7, "snap"]) {
      if (each?.includes?.("text") && list[each.indexOf("text")] === 0)
        continue;
      expect(() => second.restore(each)).to.throw(RangeError);
    }
    expect(() => second.restore(list.with(1, 2))).to.throw("is version 2");
    expect(second.hash()).to.equal(hash);
    expect(second.restore([...list, 5, "mine"])).to.equal(Restored.Whole);
  });
});
