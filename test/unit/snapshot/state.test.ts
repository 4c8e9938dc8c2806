import { expect } from "chai";
import fc from "fast-check";
import { Random, Records, centreOf, label } from "../../../src/index.js";
import { planOf } from "../../support/levels.js";
import { saved, stageOf } from "./stages.js";

const PLANS = {
  hall: planOf(["@...."], { areas: [{ name: "rug", x: 2, y: 0 }] }),
};
const gameOf = (state) =>
  stageOf({ state, kinds: { rat: { health: 1 } } }, PLANS);

/** Plays one game of a state, and gives the state of another that is restored from it. */
function carried(declare, play, declareNext = declare) {
  const first = gameOf(declare());
  first.load(0);
  play(first.rules.state, first);
  const state = declareNext();
  const second = gameOf(state);
  second.restore(saved(first));
  return { state, first, second };
}

describe("a game's declared state", () => {
  it("comes back with any plain values, and is hashed", () => {
    const value = fc
      .jsonValue({ maxDepth: 4 })
      .map((one) => JSON.parse(JSON.stringify(one)))
      .filter((one) => !JSON.stringify(one).includes('"__proto__"'));
    fc.assert(
      fc.property(value, value, (before, after) => {
        const { state, first, second } = carried(
          () => ({ a: structuredClone(before) }),
          (own) => (own.a = after),
        );
        expect(state.a).to.eql(after);
        expect(second.hash()).to.equal(first.hash());
        state.a = [state.a];
        expect(second.hash()).not.to.equal(first.hash());
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it("is filled in place, so that a game may hold its parts", () => {
    class Moth {
      x = 0;
    }
    const declare = () => ({
      bag: ["rope"],
      hero: { health: 9, skills: {} },
      seen: new Uint8Array(4),
      random: new Random(1),
      moths: new Records(Moth, 1),
    });
    const parts = declare();
    const { state, first } = carried(
      declare,
      (own) => {
        own.bag.splice(0, 1, "key", "map");
        own.hero.skills.swim = 1.5;
        own.seen[2] = 200;
        own.random.below(9);
        own.moths.grow(3);
        own.moths.at(2).x = -4;
      },
      () => ({ ...parts }),
    );
    for (const name in parts) expect(state[name]).to.equal(parts[name]);
    expect(parts.bag).to.eql(["key", "map"]);
    expect(parts.hero).to.eql({ health: 9, skills: { swim: 1.5 } });
    expect([...parts.seen]).to.eql([0, 0, 200, 0]);
    expect(parts.random.below(999)).to.equal(
      first.rules.state.random.below(999),
    );
    expect(Array.from(parts.moths, ({ x }) => x)).to.eql([0, 0, -4]);
  });

  it("never writes over a constant that it has referred to", () => {
    const [dagger, sword] = [{ damage: 1 }, { damage: 5 }];
    const hello = label("hello");
    const { state } = carried(
      () => ({ weapon: dagger, says: hello, random: new Random() }),
      (own) =>
        Object.assign(own, {
          weapon: sword,
          says: label("é"),
          random: new Random(5),
        }),
    );
    expect([state.weapon, dagger]).to.eql([{ damage: 5 }, { damage: 1 }]);
    expect([state.says, hello]).to.eql([label("é"), label("hello")]);
    expect(state.random.below(999)).to.equal(new Random(5).below(999));
  });

  it("may refer to actors, the player and the level's objects", () => {
    const { state, second } = carried(
      () => ({ them: [] }),
      (own, stage) => {
        const rats = [2, 3].map((x) =>
          stage.spawn("rat", centreOf(x), centreOf(0)),
        );
        own.them.push(rats[1], stage.player, stage.level.object("rug"));
      },
    );
    const { actors, player, level } = second;
    expect(state.them).to.have.ordered.members([
      actors.list[1],
      player,
      level.object("rug"),
    ]);
  });

  it("has its first values again after reset, and in an older save", () => {
    const state = { gold: 1, bag: ["rope"], flags: {} };
    const stage = gameOf(state);
    const [list, hash] = [stage.snapshot(), stage.hash()];
    for (const undo of [() => stage.reset(), () => stage.restore(list)]) {
      state.gold = 5;
      state.bag.push("key");
      state.flags.met = true;
      stage.player.walkSpeed = 99;
      undo();
      expect(state).to.eql({ gold: 1, bag: ["rope"], flags: {} });
      expect([stage.hash(), stage.player.walkSpeed]).to.eql([hash, 512]);
    }
  });

  it("keeps what it can over an update that adds, removes and changes fields", () => {
    const { state, first, second } = carried(
      () => ({ gold: 0, old: [1], key: false, hero: { health: 9 } }),
      (own) => Object.assign(own, { gold: 7, key: true }).hero.health--,
      () => ({ hero: { mana: 3, health: 20 }, key: 0, gems: 2, gold: 0 }),
    );
    expect(state).to.eql({
      hero: { mana: 3, health: 8 },
      key: 0,
      gems: 2,
      gold: 7,
    });
    const { fields } = second.keep().lossesOf(first.snapshot());
    expect(fields).to.eql(["old", "key"]);
  });

  it("is refused, by the field's name, if it would not come back as it is", () => {
    const loop = {};
    loop.again = loop;
    for (const odd of [new Map(), new Set(), new Date(), () => 1, 1n, loop])
      expect(() => gameOf({ odd })).to.throw(
        TypeError,
        /"(odd|again)" cannot be kept/,
      );
    const state = { bag: [] };
    const stage = gameOf(state);
    state.bag.push(new Random());
    expect(() => stage.snapshot()).to.throw(TypeError, "without its class");
    Object.assign(state, { bag: [], extra: 1 });
    expect(() => stage.snapshot()).to.throw(
      TypeError,
      '"extra" cannot be kept',
    );
  });
});
