import { expect } from "chai";
import { Button, ONE, TileKind, Used, centreOf } from "../../../src/index.js";
import { planOf } from "../../support/levels.js";
import { hold, saved, stageOf, thing } from "../snapshot/stages.js";

describe("a kind that is an instance of a class", () => {
  class Creature {
    facings = 5;
    #thoughts = 0;
    get thoughts() {
      return this.#thoughts;
    }
    think() {
      this.#thoughts++;
    }
  }
  class Rat extends Creature {
    #health = 4;
    starts = 0;
    get health() {
      return this.#health;
    }
    start() {
      this.starts++;
    }
  }
  class Coin {
    taken = 0;
    get value() {
      return 7;
    }
    take(value) {
      this.taken += value;
    }
  }

  it("has its fields, getters and methods, placed or spawned, with itself as `this`", () => {
    const kinds = { rat: new Rat(), ant: new Creature(), coin: new Coin() };
    const things = [thing(1.5, "coin"), thing(5.5, "rat"), thing(6.5, "ant")];
    const stage = stageOf(
      { kinds },
      { hall: planOf(["@......."], { things }) },
    );
    stage.load(0);
    stage.spawn("rat", centreOf(7), ONE >> 1);
    hold(stage, Button.Forward, 5);
    stage.restore(saved(stage));
    hold(stage, Button.Forward, 5);
    const placed = stage.actors.list.slice(0, stage.actors.count);
    expect(placed.map(({ health, facings }) => [health, facings])).to.eql([
      [4, 5],
      [1, 5],
      [4, 5],
    ]);
    const { rat, ant, coin } = kinds;
    expect([rat.starts, rat.thoughts, ant.thoughts, coin.taken]).to.eql([
      2, 20, 10, 7,
    ]);
  });
});

describe("onUse", () => {
  it("is told what was used, as it was", () => {
    const { Door, PushWall, WeakWall, Wall, Floor } = TileKind;
    const told = [..."D1PW#."].map((letter) => {
      let said;
      const onUse = (used, _object, _x, _y, what) => (said = [used, what]);
      const row = `@${letter}..`;
      stageOf({ onUse }, { hall: planOf(["####", row, "####"]) }).tick(
        Button.Use,
      );
      return said;
    });
    expect(told).to.eql([
      [Used.Opened, Door],
      [Used.Locked, Door],
      [Used.Pushed, PushWall],
      [Used.Pushed, WeakWall],
      [Used.Nothing, Wall],
      [Used.Nothing, Floor],
    ]);
  });
});
