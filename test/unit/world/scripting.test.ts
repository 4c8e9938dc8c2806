import { expect } from "chai";
import {
  Button,
  ONE,
  ObjectKind,
  Player,
  Used,
  World,
  buildLevel,
} from "../../../src/index.js";
import { TILE_FIELDS, TILE_FLOOR } from "../../../src/level/layout.js";
import { tileAt } from "../../../src/level/level.js";
import { planOf, poseOf, testPack, worldOf } from "../../support/levels.js";
import { fixtureBoxes } from "../../support/oracle.js";

const at = (x, y) => ({ x: x * ONE, y: y * ONE });

const PLAN = planOf("@...# ##D## .....", {
  areas: [
    { name: "hall", x: 1, y: 0, width: 4 },
    {
      name: "Switch",
      x: 4,
      y: 0,
      properties: {
        opens: { object: "gate" },
        says: "Très bien: $5 🔑",
        delay: 2.5,
        code: -1234,
        isOn: false,
      },
    },
    { name: "gate", x: 2, y: 1, properties: { by: { object: "switch" } } },
    { name: "mat", x: 1, y: 0 },
  ],
  things: [
    at(0.5, 2.5),
    { ...at(1.5, 2.5), name: "guard", properties: { on: { object: "beat" } } },
    { ...at(3.5, 2.5), name: "guard" },
  ],
  routes: [{ name: "beat", points: [at(1, 2), at(4.5, 2.5)], isLoop: true }],
});

function wait(world, ticks) {
  for (let i = 0; i < ticks; i++) world.tick();
}

describe("a level's objects", () => {
  const levels = [{ name: "a", level: buildLevel(PLAN) }];
  const level = testPack({ levels }).level("a");

  it("are found by name, in any case, in a pack", () => {
    expect(level.object("HALL")).to.include({
      kind: ObjectKind.Area,
      ...at(3, 0.5),
      cellX: 1,
      width: 4,
    });
    expect(level.object("switch").name).to.equal("Switch");
    expect(level.findAll("guard").map(({ thing, x }) => [thing, x])).to.eql([
      [1, 1.5 * ONE],
      [2, 3.5 * ONE],
    ]);
    expect([0, 1].map((i) => level.objectOfThing(i))).to.have.ordered.members([
      undefined,
      level.find("guard"),
    ]);
    expect(level.find("vault")).to.equal(undefined);
    expect(() => level.object("vault")).to.throw(RangeError, '"vault"');
  });

  it("have properties of four types", () => {
    const lever = level.object("switch");
    expect([
      lever.text("says"),
      lever.number("delay"),
      lever.number("Code"),
      lever.flag("isOn", true),
      lever.number("missing", 7),
    ]).to.eql(["Très bien: $5 🔑", 2.5, -1234, false, 7]);
    expect(lever.object("opens").object("by")).to.equal(lever);
    expect(() => lever.number("says")).to.throw("is text, not a number");
  });

  it("may be routes", () => {
    const beat = level.object("guard").object("on");
    expect(beat).to.include({ pointCount: 2, isLoop: true, ...at(1, 2) });
    expect([beat.pointX(1), beat.pointY(1)]).to.eql([4.5 * ONE, 2.5 * ONE]);
    expect(() => beat.pointX(2)).to.throw(RangeError);
  });
});

describe("a game that scripts a level", () => {
  let world, player;
  beforeEach(() => {
    world = new World(buildLevel(PLAN));
    player = new Player(world);
  });

  it("learns what was entered, once, and what was used", () => {
    const hall = world.level.object("hall");
    const entries = [];
    for (let i = 0; i < 40; i++) {
      player.tick(Button.Forward);
      if (player.entered) entries.push(player.entered.name);
      if (player.hasEntered(hall)) entries.push("the hall too");
    }
    expect(entries).to.eql(["mat", "the hall too"]);
    expect(hall.contains(player)).to.equal(true);
    const used = (pose) => (world.use(pose), world.used?.name);
    expect([player, poseOf(0.5, 2.5), poseOf(0.5, 0.5, 180)].map(used)).to.eql([
      "Switch",
      "guard",
      undefined,
    ]);
  });

  it("changes the textures of one area, and of no other cell", () => {
    const tile = (x, y) => {
      const start = tileAt(world.level, x, y) * TILE_FIELDS;
      return [...world.tiles.subarray(start, start + TILE_FLOOR + 1)].join("");
    };
    const hash = world.hash(0);
    world.setTextures("switch", { texture: 8 });
    world.setTextures("mat", { floor: 7 });
    expect([tile(4, 0), tile(4, 1), tile(1, 0), tile(2, 0)]).to.eql([
      "88880",
      "12340",
      "00007",
      "00000",
    ]);
    expect(world.hash(0)).not.to.equal(hash);
    world.load(world.level);
    expect(world.hash(0)).to.equal(hash);
    expect(() => world.setTextures("guard", {})).to.throw("not an area");
  });

  it("locks and unlocks a door", () => {
    world.lockDoor(2, 1);
    expect(world.openDoor(2, 1, -1)).to.equal(Used.Locked);
    world.lockDoor(2, 1, 3);
    expect(world.openDoor(2, 1, 0b011)).to.equal(Used.Locked);
    world.unlockDoor(2, 1);
    expect(world.openDoor(2, 1)).to.equal(Used.Opened);
    expect(() => world.lockDoor(0, 0)).to.throw("no door in cell (0, 0)");
  });

  it("holds a door, and shuts it once it is clear", () => {
    world.lockDoor(2, 1);
    world.holdDoor(2, 1);
    wait(world, 500);
    expect(player.place(poseOf(2.5, 1.5))).to.equal(true);
    world.shutDoor(2, 1);
    wait(world, 500);
    expect(world.isSolid(2, 1)).to.equal(false);
    player.place(world.level.spawn);
    wait(world, 31);
    expect(world.isSolid(2, 1)).to.equal(true);
  });
});

describe("a pair of doors", () => {
  it("parts in the middle, whichever leaf is used and whichever way it runs", () => {
    const boxesOf = (map, x, y) => {
      const world = worldOf(map);
      world.openDoor(x, y);
      wait(world, 4);
      return fixtureBoxes(world).map(({ box }) => box);
    };
    expect(boxesOf("@... #DD# ....", 2, 1)).to.eql([
      [1, 1.5, 1.75, 1.5],
      [2.25, 1.5, 3, 1.5],
    ]);
    expect(boxesOf("@#. .D. .D. .#.", 1, 1)).to.eql([
      [1.5, 1, 1.5, 1.75],
      [1.5, 2.25, 1.5, 3],
    ]);
  });

  it("stays open while either leaf has somebody in it", () => {
    const world = worldOf("@... #DD# ....");
    world.openDoor(1, 1);
    for (let i = 0; i < 300; i++) world.tick((x) => x === 2);
    expect([world.isSolid(1, 1), world.isSolid(2, 1)]).to.eql([false, false]);
  });
});
