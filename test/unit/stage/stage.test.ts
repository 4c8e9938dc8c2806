import { expect } from "chai";
import { headlessMachine } from "../../../sim/headless.js";
import {
  Button,
  ONE,
  QUARTER_TURN,
  Role,
  Stage,
  Used,
  buildLevel,
  centreOf,
  fromFixed,
  nameId,
} from "../../../src/index.js";
import { planOf, poseOf, seeded, testPack } from "../../support/levels.js";

const { Forward, Back, Use } = Button;

function stageOf(rules, ...plans) {
  const levels = plans.map((plan, i) => ({
    name: `level${i}`,
    level: buildLevel(plan),
  }));
  const machine = headlessMachine(testPack({ levels }));
  const stage = new Stage(machine, rules);
  const hold = (input, ticks) => {
    for (let i = 0; i < ticks; i++) stage.tick(input);
    return fromFixed(stage.player.x);
  };
  return { machine, stage, hold };
}

/** A thing in the first row. */
const thing = (x, name, fields = {}) => ({
  ...poseOf(x, 0.5),
  type: nameId(name),
  texture: 8,
  ...fields,
});
const exit = (x) => thing(x, "exit", { role: Role.Exit });
const lightAt = ({ world }, x) => world.light[world.level.indexOf(x, 0)];

describe("a stage's pools", () => {
  const sizesOf = (rules) => {
    const { stage } = stageOf(rules, planOf(Array(20).fill(".".repeat(20))));
    stage.load(0);
    return [stage.actors.list.length, stage.projectiles.list.length, stage];
  };

  it("take slots only for the sorts of kind that the game has", () => {
    expect(sizesOf({}).slice(0, 2)).to.eql([8, 8]);
    expect(sizesOf({ kinds: { dart: { speed: 99 } } })[1]).to.equal(32);
  });

  it("may each have nothing to spare, and a burst then does nothing", () => {
    const texture = 8;
    const kinds = {
      dart: { texture, speed: 99 },
      rat: { texture, health: 1 },
      coin: { texture },
    };
    const pools = ["things", "actors", "projectiles", "particles"];
    for (const pool of pools) {
      const rules = {
        spare: { [pool]: 0 },
        kinds,
        particles: { spark: { texture } },
      };
      const stage = sizesOf(rules)[2];
      const at = centreOf(5);
      stage.add("coin", at, at);
      stage.spawn("rat", at, at);
      stage.launch("dart");
      stage.emit("spark", at, at, ONE >> 1);
      stage.tick(0);
      stage.draw();
      stage.restore(stage.snapshot());
      const counts = pools.map((name) => stage[name].count);
      expect(counts, pool).to.eql([1, 1, 1, pool === "particles" ? 0 : 1]);
    }
  });

  it("give each member fresh data, though its object has been another's", () => {
    const kinds = {
      rat: { texture: 8, health: 1, data: { mood: 1 } },
      bat: { texture: 8, health: 1, data: { mood: 2 } },
      coin: { texture: 8, data: { mood: 3 } },
    };
    const stage = sizesOf({ kinds, spare: { actors: 0, things: 0 } })[2];
    const rat = stage.spawn("rat", centreOf(5), centreOf(5));
    const coin = stage.add("coin", ONE, ONE);
    const { data } = rat;
    data.mood = stage.dataOf(coin).mood = 9;
    expect(() => (data.other = 1)).to.throw(TypeError);
    stage.actors.clear();
    const bat = stage.spawn("bat", centreOf(5), centreOf(5));
    expect(bat.data).to.equal(data).and.to.eql({ mood: 2 });
    expect(stage.dataOf(coin)).to.eql({ mood: 9 });
    stage.things.clear();
    expect(stage.dataOf(stage.add("coin", ONE, ONE))).to.eql({ mood: 3 });
    expect(bat.data).to.eql({ mood: 2 });
  });

  it("hold as many as `spare` asks for, past their usual limits", () => {
    const spare = { things: 600, actors: 200, projectiles: 100 };
    const texture = 8;
    const kinds = {
      dart: { texture, speed: 99 },
      rat: { texture, health: 1 },
      coin: { texture },
    };
    const [actors, projectiles, stage] = sizesOf({ spare, kinds });
    expect([actors, projectiles]).to.eql([200, 100]);
    const { words } = stage.things.records;
    for (let i = 0; i < 700; i++) {
      const place = [centreOf(i % 20), centreOf(1 + (((i / 20) | 0) % 19))];
      stage.launch("dart");
      stage.spawn("rat", ...place);
      stage.add("coin", ...place);
    }
    for (const pool in spare) expect(stage[pool].count).to.equal(spare[pool]);
    expect(stage.things.records.words).to.equal(words);
    expect(() => sizesOf({ spare: { actors: -1 } })).to.throw("spare.actors");
  });
});

describe("a stage's kinds", () => {
  it("may inherit their fields, and have their own as `this`", () => {
    const frozen = Object.freeze({
      health: 7,
      start(actor) {
        actor.state = this.mood;
      },
    });
    const rat = Object.setPrototypeOf({ mood: 3, texture: 8 }, frozen);
    const plan = { ...planOf(["...."]), things: [thing(2.5, "rat")] };
    const { stage } = stageOf({ kinds: { rat } }, plan);
    stage.load(0);
    const both = [
      stage.actors.list[0],
      stage.spawn("rat", centreOf(3), centreOf(0)),
    ];
    for (const actor of both) expect(actor).to.include({ health: 7, state: 3 });
  });
});

describe("a stage with no rules", () => {
  it("opens doors, takes keys, and leaves them behind at an exit", () => {
    const key = thing(1.5, "key", { role: Role.Key, value: 2 });
    const { stage, hold } = stageOf(
      {},
      planOf("@.D.2.", { things: [key, exit(5.5)] }),
      planOf("@.2."),
    );
    expect(hold(Forward, 200)).to.equal(1.75);
    expect([stage.levelNumber, stage.keys]).to.eql([1, 0]);
  });

  it("goes from the last level to the first", () => {
    const plan = planOf("@.", { things: [exit(1.5)] });
    const { stage, hold } = stageOf({}, plan, plan);
    stage.load("level1");
    expect(stage.levelNumber).to.equal(1);
    hold(Forward, 6);
    expect(stage.levelNumber).to.equal(0);
    stage.load(buildLevel(plan));
    stage.restart();
    expect(stage.levelNumber).to.equal(-1);
  });

  it("opens a secret that is leant on, unless it needs a bomb", () => {
    for (const [map, rules, end] of [
      ["@P..", {}, 2.75],
      ["@W.#", {}, 2.75],
      ["@W.#", { hasBombs: true }, 0.75],
    ]) {
      expect(stageOf(rules, planOf(map)).hold(Forward, 150)).to.equal(end);
    }
  });

  it("takes the player up in a lift", () => {
    const plan = planOf(
      "@.^",
      { lifts: [{ x: 1, y: 0, floorTo: ONE }] },
      {
        "@": { kind: 0, ceilingHeight: 2 * ONE },
        ".": { kind: 0, ceilingHeight: 2 * ONE },
        "^": { kind: 0, floorHeight: ONE, ceilingHeight: 2 * ONE },
        "#": { kind: 1, texture: 1 },
      },
    );
    const { stage, hold } = stageOf({}, plan);
    expect(hold(Forward, 150)).to.equal(2.75);
    expect(stage.player.z).to.equal(ONE);
  });
});

describe("a stage's kinds", () => {
  it("hold all that the level places", () => {
    const things = [
      ...Array.from({ length: 130 }, (_, i) => thing(1.5 + i, "barrel")),
      ...Array.from({ length: 200 }, (_, i) => thing(1.5 + i, "Ghost")),
    ];
    let thoughts = 0;
    const kinds = { ghost: { think: () => thoughts++ } };
    const { stage, hold } = stageOf(
      { kinds },
      planOf(`@${".".repeat(200)}`, { things }),
    );
    hold(0, 1);
    expect([stage.things.count, stage.actors.count, thoughts]).to.eql([
      130, 200, 200,
    ]);
  });

  it("lie over what the level gives, and what is spawned looks like its name", () => {
    const started = [];
    const kinds = {
      texture3: {
        health: 4,
        size: 999,
        start: (actor) => started.push(actor.id),
      },
    };
    const things = [thing(2.5, "texture3", { angle: QUARTER_TURN, size: ONE })];
    const { stage } = stageOf({ kinds }, planOf("@...", { things }));
    stage.load(0);
    expect(stage.actors.list[0]).to.include({
      texture: 8,
      size: 999,
      health: 4,
      angle: QUARTER_TURN,
    });
    expect(stage.spawn("texture3", centreOf(3), centreOf(0)).texture).to.equal(
      3,
    );
    expect(started).to.eql([1, 2]);
    expect(() => stage.spawn("rat", ONE, ONE)).to.throw('no "rat"');
  });

  it("name the cell of an actor that has no room", () => {
    const kinds = { giant: { health: 1, height: 2 * ONE } };
    const { stage } = stageOf(
      { kinds },
      planOf("@..", { things: [thing(2.5, "giant")] }),
    );
    expect(() => stage.load(0)).to.throw("cell (2, 0)");
  });

  it("take a thing, or leave it, and tell the game", () => {
    const taken = [];
    const things = [
      thing(1.5, "coin", { value: 5, properties: { mint: "Köln" } }),
      thing(2.5, "potion"),
      thing(3.5, "barrel"),
    ];
    const { stage, hold } = stageOf(
      {
        kinds: {
          coin: {
            take: (value, object) => taken.push(value, object.text("mint")),
          },
          potion: { take: () => false },
        },
        onTake: (type) => taken.push(type),
      },
      planOf("@....", { things }),
    );
    hold(Forward, 40);
    expect(taken).to.eql([5, "Köln", nameId("coin")]);
    expect(stage.things.count).to.equal(2);
  });

  it("let a lever change its look and open a far door, and an actor be spoken to", () => {
    const heard = [];
    const things = [
      thing(1.5, "lever", {
        name: "lever",
        properties: { opens: { object: "gate" } },
      }),
      thing(5.5, "clerk", { name: "Zoë" }),
    ];
    const { stage, hold, machine } = stageOf(
      {
        kinds: {
          lever: {
            use(lever) {
              const gate = lever.object("opens");
              stage.world.holdDoor(gate.cellX, gate.cellY);
              stage.things.setTexture(stage.thingOf(lever), 7);
            },
          },
          clerk: {
            health: 1,
            radius: ONE >> 1,
            use: (object, actor) => heard.push(object.name, actor),
          },
        },
      },
      planOf("@..1..", { things, areas: [{ name: "gate", x: 3, y: 0 }] }),
    );
    const picture = () => (stage.draw(), machine.screen.hash());
    const before = picture();
    hold(Use, 1);
    expect(picture()).not.to.equal(before);
    hold(Forward, 200);
    expect(heard).to.eql(["Zoë", stage.actorOf(stage.level.object("Zoë"))]);
  });

  it("send a guard along the route that its object refers to", () => {
    const things = [
      thing(1.5, "guard", { properties: { route: { object: "beat" } } }),
    ];
    const routes = [
      { name: "beat", points: [poseOf(2.5, 0.5), poseOf(5.5, 0.5)] },
    ];
    const kinds = {
      guard: { think: (guard) => stage.actors.follow(guard, 512) },
    };
    const { stage, hold } = stageOf(
      { kinds },
      planOf("@......", { things, routes }),
    );
    hold(0, 32);
    expect(stage.actors.list[0].x).to.equal(centreOf(5));
    hold(0, 24);
    expect(stage.actors.list[0].x).to.equal(centreOf(2));
  });

  it("keep a light with its owner after every tick, and put it out when that has gone", () => {
    const landed = [];
    const kinds = {
      candle: { light: 1, take() {} },
      spark: {
        texture: 8,
        light: 1,
        speed: ONE,
        land: (spark) => landed.push(spark.x >> 12),
      },
    };
    const plan = planOf(`@${".".repeat(19)}`, {
      things: [thing(2.5, "candle")],
      ambient: 0,
    });
    const { stage, hold } = stageOf({ kinds }, plan);
    hold(0, 1);
    expect(lightAt(stage, 2)).to.be.above(0);
    hold(Forward, 16);
    expect(lightAt(stage, 2)).to.equal(0);
    stage.launch("spark");
    for (let x = 3; x < 20; x++) {
      hold(0, 1);
      expect([lightAt(stage, x) > 0, lightAt(stage, x - 3)]).to.eql([true, 0]);
    }
    hold(0, 1);
    expect([landed, lightAt(stage, 19)]).to.eql([[19], 0]);
  });
});

describe("a stage's rules", () => {
  it("hear once of each area entered, door opened and lock tried", () => {
    const heard = [];
    const areas = [
      { name: "hall", x: 1, y: 0, width: 2 },
      { name: "porch", x: 3, y: 0 },
      { name: "vault", x: 5, y: 0 },
    ];
    const { hold } = stageOf(
      {
        onEnter: (area) => heard.push(area.name),
        onUse: (used, object, x, y) => heard.push([used, object.name, x, y]),
      },
      planOf("@..D.1.", { areas }),
    );
    hold(Forward, 200);
    expect(heard).to.eql([
      "hall",
      [Used.Opened, "porch", 3, 0],
      "porch",
      [Used.Locked, "vault", 5, 0],
    ]);
  });

  it("may keep the player at an exit, and hear of it once for each visit", () => {
    let visits = 0;
    const onExit = () => ++visits > 1;
    const { stage, hold } = stageOf(
      { onExit },
      planOf("@.", { things: [exit(1.5)] }),
      planOf("@"),
    );
    hold(Forward, 30);
    expect([visits, stage.levelNumber]).to.eql([1, 0]);
    hold(Back, 10);
    hold(Forward, 10);
    expect([visits, stage.levelNumber]).to.eql([2, 1]);
  });

  it("may each load a level, which is then as new", () => {
    const things = [thing(0.9, "it", { name: "it" }), exit(0.6)];
    const plan = planOf("@...", {
      things,
      areas: [{ name: "start", x: 0, y: 0 }],
    });
    const next = planOf("@...", {
      things: [thing(0.6, "key", { role: Role.Key, value: 1 })],
    });
    const load = () => stage.load(1);
    let stage;
    for (const rules of [
      { kinds: { it: { think: load } } },
      { kinds: { it: { take: load } } },
      { kinds: { it: { use: load } } },
      { onEnter: load },
      { onExit: load },
    ]) {
      ({ stage } = stageOf({ onExit: () => false, ...rules }, plan, next));
      stage.tick(Use);
      const hash = stage.hash();
      load();
      expect(hash, JSON.stringify(rules)).to.equal(stage.hash());
    }
  });
});

describe("a stage's hash", () => {
  it("follows the inputs, whatever was played before", () => {
    const things = [
      thing(5.5, "ghost"),
      thing(1.5, "key", { role: Role.Key, value: 1 }),
    ];
    const kinds = {
      ghost: { think: (ghost) => stage.actors.chase(ghost, 100) },
    };
    const { stage } = stageOf(
      { kinds },
      planOf("@..D.. .P.#.. ...1..", { things }),
    );
    const play = (seed) => {
      const random = seeded(seed);
      stage.tick(0);
      stage.load(0);
      return Array.from({ length: 300 }, () => {
        stage.tick(Math.floor(random() * 1024) | Forward);
        return stage.hash();
      });
    };
    const first = play(1);
    expect(play(2)).not.to.eql(first);
    expect(play(1)).to.eql(first);
  });
});

describe("a level whose things are damaged", () => {
  it("is played, or is refused with a RangeError", () => {
    let played = 0;
    for (let seed = 0; seed < 150; seed++) {
      const random = seeded(seed);
      const things = ["ghost", "coin", "barrel"].map((name, i) =>
        thing(1.5 + i, name),
      );
      const level = buildLevel(
        planOf("@.... .#D#. .....", { things, ambient: 9 }),
      );
      for (let i = 0; i < 3; i++) {
        const word = (random() * 2 ** 32) >> Math.floor(random() * 32);
        level.things[Math.floor(random() * level.things.length)] = word;
      }
      const kinds = {
        ghost: { think: (ghost) => stage.actors.chase(ghost, 900) },
        coin: { take() {} },
      };
      const { stage, hold } = stageOf({ kinds }, planOf("@"));
      try {
        stage.load(level);
        stage.cast();
        hold(Forward, 20);
        played++;
      } catch (error) {
        expect(error, `seed ${seed}`).to.be.instanceOf(RangeError);
      }
    }
    expect(played).to.be.within(75, 149);
  });
});

describe("a locked door that is held open", () => {
  it("is not reported as locked until it is let go", () => {
    const uses = [];
    const onUse = (used) => uses.push(used);
    const { stage, hold } = stageOf({ onUse }, planOf("@2."));
    const use = () => (hold(0, 20), hold(Use, 1));
    use();
    stage.world.holdDoor(1, 0);
    use();
    stage.world.shutDoor(1, 0);
    use();
    expect(uses).to.eql([Used.Locked, Used.Nothing, Used.Locked]);
  });
});

describe("a stage's eye", () => {
  const plan = planOf("@....");
  /** The picture after some ticks, with the player's height changed first. */
  function seen(height, input, look = undefined) {
    const { machine, stage, hold } = stageOf({}, plan);
    hold(0, 1);
    stage.player.height = height;
    hold(input, 1);
    hold(0, 8);
    if (look) stage.view.look(...look);
    stage.draw();
    return machine.screen.hash();
  }
  const [standing, ducking] = [(ONE * 5) / 8, (ONE * 3) / 8];

  it("sinks to an eighth of a tile below the top of a player who ducks", () => {
    expect(seen(ducking, 0)).to.equal(seen(standing, 0, [0, ONE / 4]));
    expect(seen(ducking, 0)).not.to.equal(seen(standing, 0));
  });

  it("keeps its tilt as it sinks", () => {
    const tilted = seen(standing, 0, [6, ONE / 4]);
    expect(seen(ducking, Button.LookUp)).to.equal(tilted);
  });

  it("adds what the game gave `look` to all that the player then does", () => {
    const { machine, stage, hold } = stageOf({}, plan);
    stage.look(-20, ONE / 8);
    hold(0, 1);
    stage.player.height = ducking;
    hold(Button.LookUp, 1);
    hold(0, 8);
    stage.draw();
    const both = seen(standing, 0, [6 - 20, ONE / 4 + ONE / 8]);
    expect(machine.screen.hash()).to.equal(both);
    expect(stage.pitch).to.equal(6);
  });
});

describe("a level with many lamps", () => {
  it("has each one lit and known by its object, past the room that the pools had", () => {
    const things = Array.from({ length: 90 }, (_, i) =>
      thing(i * 3 + 0.5, "torch", { name: `torch${i}` }),
    );
    const plan = planOf(".".repeat(270), { ambient: 0, things });
    const { stage } = stageOf({ kinds: { torch: { light: 1 } } }, plan);
    stage.load(0);
    things.forEach(({ name }, i) => {
      expect(stage.thingOf(stage.level.object(name))).to.equal(i + 1);
      expect(lightAt(stage, i * 3)).to.be.above(0);
    });
  });
});
