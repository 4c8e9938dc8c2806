/** Bodies on random levels with every shape, with lifts moving and corpses lying about. */
import { expect } from "chai";
import {
  Button,
  GRAVITY,
  ONE,
  TileKind,
  World,
  buildLevel,
  withTurn,
} from "../../../src/index.js";
import { seeded } from "../../support/levels.js";
import { randomStoreys } from "../../support/random-storeys.js";
import {
  areInEachOther,
  firstMeeting,
  solidAround,
  solidsOf,
} from "../../support/solids.js";
import { inPlay, stageIn } from "../actors/stage.js";

const SEEDS = Number(process.env.POCOCASTER_SEEDS ?? 12);
/** In these, an area closes up on the gap over a ramp, or over a rising door. */
const CLOSING_SEEDS = [304, 316, 337];
const SIDE = 6;

function randomStage(seed) {
  const random = seeded(seed);
  const pick = (count) => Math.floor(random() * count);
  const plan = randomStoreys(seed, { side: SIDE, storeys: seed % 3 });
  const top = (plan.storeys.at(-1)?.height ?? 0) + ONE;
  plan.areas = ["a", "b"].map((name) => ({
    name,
    x: pick(SIDE - 1),
    y: pick(SIDE - 1),
    z: pick(top >> 8) << 8,
    width: 2,
    height: 2,
  }));
  const stage = stageIn(new World(buildLevel(plan)));
  const anywhere = () => ({
    x: ONE / 8 + pick(SIDE * ONE - ONE / 4),
    y: ONE / 8 + pick(SIDE * ONE - ONE / 4),
    z: pick(top),
    angle: pick(4) << 14,
  });
  const bodies = () => [stage.player, ...inPlay(stage.actors)];
  /** Spawning heeds no other body. */
  function spawn(kind) {
    const { x, y, z } = anywhere();
    const actor = stage.actors.spawn(kind, x, y, pick(65536), z);
    const isIn = (other) => other !== actor && areInEachOther(actor, other);
    if (actor && bodies().some(isIn)) stage.actors.remove(actor);
    return actor;
  }
  return { ...stage, plan, pick, top, anywhere, bodies, spawn };
}

function expectApart({ world, bodies }, when) {
  const all = bodies();
  for (const [i, body] of all.entries()) {
    const what = `${when}: body ${i} at ${[body.x, body.y, body.z]}`;
    const solid = solidAround(world, body);
    if (solid) expect.fail(`${what} is in cell ${[solid.x, solid.y]}`);
    const other = all.findIndex(
      (it, j) =>
        j > i && it.solid && body.solid !== false && areInEachOther(body, it),
    );
    if (other >= 0) expect.fail(`${what} is in body ${other}`);
  }
}

describe("on random storeys, ramps and diagonals", () => {
  it("no body is ever in the level or in another, while floors and ceilings move @slow", () => {
    const counts = { onHead: 0, upstairs: 0, carried: 0, shoved: 0 };
    const seeds = Array.from({ length: SEEDS }, (_, i) => i + 1);
    for (const seed of [...seeds, ...CLOSING_SEEDS]) {
      const stage = randomStage(seed);
      const { world, player, actors, pick, top, anywhere, bodies } = stage;
      let input = 0;
      for (let tick = 0; tick < 400; tick++) {
        if (actors.count < 14) {
          const kind = { radius: 256 + pick(1793), height: 600 + pick(3000) };
          const actor = stage.spawn(pick(2) ? kind : {});
          if (actor && pick(5) === 0) actor.solid = false;
        }
        if (tick % 8 === 0) {
          const buttons = Button.Forward | (pick(4) ? 0 : Button.Jump);
          input = withTurn(buttons, pick(3000) - 1500);
          player.walkSpeed = 128 << pick(5);
        }
        if (tick % 20 === 19) {
          const move = pick(3) ? "moveFloor" : "moveCeiling";
          world[move]("ab"[pick(2)], pick(top >> 8) << 8, 64 << pick(8));
        }
        world.use(anywhere());
        actors.movePlayer(input);
        actors.tick((actor) => {
          if (!actor.solid) return;
          if (pick(12) === 0) actor.angle = pick(65536);
          if (pick(20) === 0 && actor.zSpeed === 0) actor.zSpeed = pick(1200);
          actors.walk(actor, 100 + (actor.id % 6) * 200);
        });
        expectApart(stage, `seed ${seed}, walk ${tick}`);
        const before = bodies().map(({ x, y, z }) => ({ x, y, z }));
        world.tick();
        expectApart(stage, `seed ${seed}, tick ${tick}`);
        bodies().forEach((body, i, all) => {
          counts.upstairs += body.z > ONE;
          counts.carried += body.z !== before[i].z;
          counts.shoved += body.x !== before[i].x || body.y !== before[i].y;
          counts.onHead += all.some(
            (it) => it.z + it.height === body.z && it.height !== player.height,
          );
        });
      }
    }
    expect(
      Math.min(...Object.values(counts)),
      JSON.stringify(counts),
    ).to.be.above(3);
  });

  it("a body can always go back the way that it came, unless it has dropped", () => {
    let steps = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { actors, pick, spawn } = randomStage(seed);
      for (let round = 0; round < 12; round++) {
        actors.clear();
        const actor = spawn({ radius: 256 + pick(1100) });
        if (!actor?.id) continue;
        actor.solid = false;
        for (let tick = 0; tick < 80; tick++) {
          if (pick(10) === 0) actor.angle = pick(65536);
          const { x, y, z } = actor;
          actors.walk(actor, 120);
          actors.tick();
          const there = { x: actor.x, y: actor.y, z: actor.z };
          if (actor.zSpeed !== 0 || z - there.z > ONE / 4) {
            while (actor.zSpeed !== 0) actors.tick();
            continue;
          }
          actors.move(actor, x - actor.x, y - actor.y);
          const missed = Math.hypot(actor.x - x, actor.y - y);
          expect(missed, `seed ${seed}: ${[x, y, z]}`).to.be.below(24);
          actors.move(actor, there.x - actor.x, there.y - actor.y);
          actors.tick();
          steps++;
        }
      }
    }
    expect(steps).to.be.above(2000);
  });

  it("no lift is held up for good, by bodies that crowd on to it or corpses that lie over its edge @slow", () => {
    let lifts = 0;
    for (let seed = 1; seed <= SEEDS * 10; seed++) {
      const stage = randomStage(seed);
      const { world, player, actors, plan, pick } = stage;
      for (const [index, lift] of plan.lifts.entries()) {
        const [x, y] = [lift.x, lift.y].map((cell) => cell * ONE + ONE / 2);
        world.load(world.level);
        actors.clear();
        if (!player.place({ x, y, z: lift.z, angle: 0 })) continue;
        for (let i = 0; i < 12; i++) {
          const near = (at) => at + pick(2 * ONE) - ONE;
          const actor = actors.spawn({}, near(x), near(y), 0, lift.z);
          const isIn = (other) =>
            other !== actor &&
            other.solid !== false &&
            areInEachOther(actor, other);
          if (actor && stage.bodies().some(isIn)) actor.solid = false;
        }
        for (let tick = 0; tick < 500 && player.z < lift.floorTo; tick++) {
          actors.movePlayer(0);
          actors.tick((actor) => {
            actors.face(actor);
            if (actor.solid) actors.walk(actor, ONE >> 4);
          });
          world.tick();
          expectApart(stage, `seed ${seed}, lift ${index}, tick ${tick}`);
        }
        expect(player.z, `seed ${seed}, lift ${index}`).to.equal(lift.floorTo);
        lifts++;
      }
    }
    expect(lifts).to.be.above(5);
  });

  it("a grenade is never in the level, and comes to rest @slow", () => {
    let landed = 0;
    const kind = { speed: ONE >> 2, gravity: GRAVITY, bounce: ONE >> 1 };
    for (let seed = 1; seed <= SEEDS * 2; seed++) {
      const { world, player, shots, pick, anywhere } = randomStage(seed);
      const solids = solidsOf(world, "shots");
      for (let round = 0; round < 12; round++) {
        if (!player.place(anywhere())) continue;
        const grenade = shots.launch(kind, player, pick(65536), pick(ONE));
        for (let tick = 0; shots.count > 0; tick++) {
          const { x, y, z } = grenade;
          const what = `seed ${seed}, round ${round}, tick ${tick}: ${[x, y, z]}`;
          expect(tick, what).to.be.below(900);
          const from = [x / ONE, y / ONE, z / ONE];
          const first = firstMeeting(solids, from, [0, 0, 1], -2 / ONE);
          const solid = first.share === 0 ? first.solid : undefined;
          const isRoof =
            world.level.sky &&
            solid?.top(0, 0) === Infinity &&
            solid.bottom > -Infinity;
          const isPanel = [TileKind.Door, TileKind.Grate].includes(
            solid?.fixture,
          );
          if (solid && !isRoof && !isPanel)
            expect.fail(`${what} is in ${[solid.x, solid.y]}`);
          shots.tick(() => landed++);
        }
      }
    }
    expect(landed).to.be.above(100);
  });
});
