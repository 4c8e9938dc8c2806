/** A save that one version of a game makes, and another opens. */
import { expect } from "chai";
import { Button, ONE, Restored, Sprite, TileKind } from "../../../src/index.js";
import { planOf } from "../../support/levels.js";
import { hold, saved, stageOf, thing } from "./stages.js";

/** With `shift`, each texture is so many later. */
function planWith(map, shift = 0) {
  const floor = { kind: TileKind.Floor };
  const wall = { kind: TileKind.Wall, texture: 1 + shift };
  const things = [thing(1.5, "coin"), thing(4.5, "rat"), thing(5.5, "rat")];
  return planOf(
    [map, "#".repeat(map.length)],
    {
      things: things.map((one) => ({ ...one, texture: 2 + shift })),
      areas: [{ name: "lever", x: 0, y: 1 }],
    },
    { "@": floor, ".": floor, "#": wall },
  );
}

const ROOM = planWith("@......");
const WIDER = planWith("@.......");

function gameOf(plans, { health = 3, walkSpeed = ONE >> 3, ...pack } = {}) {
  const state = { gold: 0, foe: undefined };
  const told = [];
  const kinds = { coin: { take: () => state.gold++ }, rat: { health } };
  const onRestore = (restored) => told.push(restored);
  const rules = { state, kinds, remembers: true, onRestore };
  const stage = stageOf(rules, plans, pack);
  stage.player.walkSpeed = walkSpeed;
  return { stage, state, told };
}

/** The player has taken each level's coin, and has hurt a rat in the last. */
function firstSave() {
  const { stage, state } = gameOf({ hall: ROOM, cellar: ROOM });
  for (const name of ["hall", "cellar"]) {
    stage.load(name);
    hold(stage, Button.Forward, 9);
  }
  state.foe = stage.actors.list[0];
  state.foe.health = 1;
  state.foe.texture = 5 | Sprite.Bright;
  stage.world.setTextures("lever", { texture: 6 });
  return saved(stage);
}

describe("after an update", () => {
  it("a level that has not changed is restored, wherever it now is in the pack", () => {
    const { stage, told } = gameOf({ cellar: ROOM, attic: WIDER, hall: ROOM });
    expect(stage.restore(firstSave())).to.equal(Restored.Whole);
    expect([stage.levelNumber, stage.things.count]).to.eql([0, 0]);
    stage.load("hall");
    expect([stage.things.count, told]).to.eql([
      0,
      [Restored.Whole, Restored.Whole],
    ]);
  });

  it("one that has starts afresh with the game's state, and the game is told", () => {
    const { stage, state, told } = gameOf({ hall: ROOM, cellar: WIDER });
    expect(stage.restore(firstSave())).to.equal(Restored.Afresh);
    expect([stage.levelNumber, stage.things.count, stage.ticks]).to.eql([
      1, 1, 0,
    ]);
    expect([state, told]).to.eql([
      { gold: 2, foe: undefined },
      [Restored.Afresh],
    ]);
    stage.load("hall");
    expect(stage.things.count).to.equal(0);
  });

  it("so does one that was remembered, when the player comes to it", () => {
    const { stage, told } = gameOf({ hall: WIDER, cellar: ROOM });
    stage.restore(firstSave());
    expect(stage.keep().lossesOf(firstSave()).levels).to.eql([0]);
    stage.load("hall");
    expect([stage.things.count, told]).to.eql([
      1,
      [Restored.Whole, Restored.Afresh],
    ]);
  });

  it("the first level takes the place of one that has gone", () => {
    const { stage, state } = gameOf({ attic: WIDER });
    expect(stage.restore(firstSave())).to.equal(Restored.Afresh);
    expect([stage.levelNumber, state.gold]).to.eql([0, 2]);
  });

  it("the first level, in that place, is as it was left", () => {
    const { stage } = gameOf({ hall: ROOM });
    expect(stage.restore(firstSave())).to.equal(Restored.Afresh);
    expect([stage.things.count, stage.actors.list[0].health]).to.eql([0, 3]);
  });

  it("pictures keep their names, though new ones have changed their numbers", () => {
    const plan = planWith("@......", 2);
    const nameOf = (texture) => `texture${texture - 2}`;
    const { stage } = gameOf({ hall: plan, cellar: plan }, { nameOf });
    expect(stage.restore(firstSave())).to.equal(Restored.Whole);
    const [hurt, other] = stage.actors.list;
    expect([hurt.texture, other.texture]).to.eql([7 | Sprite.Bright, 4]);
    const walls = new Set(stage.world.tiles);
    expect([8, 3, 6].map((texture) => walls.has(texture))).to.eql([
      true,
      true,
      false,
    ]);
  });

  it("what play has not changed takes the update's values", () => {
    const changes = { health: 8, walkSpeed: 99 };
    const { stage } = gameOf({ hall: ROOM, cellar: ROOM }, changes);
    stage.restore(firstSave());
    const [hurt, other] = stage.actors.list;
    expect([hurt.health, other.health, stage.player.walkSpeed]).to.eql([
      1, 8, 99,
    ]);
  });
});
