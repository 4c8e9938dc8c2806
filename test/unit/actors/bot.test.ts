import { expect } from "chai";
import {
  Button,
  Dungeon,
  Hit,
  ONE,
  Playback,
  Random,
  Recorder,
  TileKind,
  Used,
  View,
  World,
  blast,
  breakWalls,
  centreOf,
  hitscan,
  mix,
} from "../../../src/index.js";
import { seeded, testPack } from "../../support/levels.js";
import { THEME, letterOf, thingsOf } from "../dungeon/theme.js";
import { expectOutOfWalls, inPlay, stageIn } from "./stage.js";

const LEVEL_TICKS = 2000;
const KINDS = {
  e: { texture: 1, facings: 5, health: 2, type: 256 },
  m: { texture: 1, facings: 8, health: 3, type: 700, radius: ONE >> 1 },
};
const BOMB = { type: 1, texture: 8, speed: 900, range: 3 * ONE };

/** A small game that uses everything. It starts each level in front of a secret, if there is one, with every key. */
function createGame() {
  const dungeon = new Dungeon();
  const stage = stageIn(new World(dungeon.generate(THEME, 0)), 10);
  const { world, player, things, actors, shots } = stage;
  const view = new View(testPack(), { width: 80, height: 50 });
  const [random, hit] = [new Random(), new Hit()];
  const events = {
    opened: 0,
    pushed: 0,
    broken: 0,
    killed: 0,
    hurt: 0,
    taken: 0,
  };
  const bolt = () => ({ texture: 8, speed: 200 << random.below(9) });

  function load(seed) {
    const level = dungeon.generate(THEME, seed, seed % 12);
    world.load(level);
    player.place(level.spawn);
    random.seed(seed);
    for (const pool of [things, actors, shots]) pool.clear();
    for (let cell = 0; cell < 32 * 32 * 4; cell++) {
      const [x, y, side] = [(cell >> 2) & 31, cell >> 7, cell & 3];
      const ahead = level.kindAt(
        x + [1, 0, -1, 0][side],
        y + [0, 1, 0, -1][side],
      );
      const behind = level.kindAt(
        x + [5, 0, -5, 0][side],
        y + [0, 5, 0, -5][side],
      );
      if (ahead >= TileKind.PushWall && (behind || cell & 4)) {
        player.place({ x: centreOf(x), y: centreOf(y), angle: side << 14 });
      }
    }
    for (const thing of thingsOf(level)) {
      const kind = KINDS[letterOf(thing)];
      if (kind) actors.spawn(kind, thing.x, thing.y, thing.angle);
      else things.add(thing, thing.x, thing.y);
    }
  }

  function hurt(body) {
    if (body === player) events.hurt++;
    if (body === player || --body.health > 0) return;
    events.killed++;
    things.add({ texture: 8 }, body.x, body.y);
    actors.remove(body);
    actors.spawn(KINDS.e, random.below(32 * ONE), random.below(32 * ONE));
  }

  function think(actor) {
    if (actors.chase(actor, actor.type) === player) actor.wait = 5;
    if (random.chance(2) && actors.sees(actor, 9 * ONE))
      shots.launch(bolt(), actor);
  }

  function land(shot, target) {
    if (target) hurt(target);
    if (shot.type !== BOMB.type) return;
    blast(actors, shot.x, shot.y, 2, hurt);
    events.broken += breakWalls(world, shot.x, shot.y, 2);
  }

  function tick(input) {
    const used =
      input & Button.Use && world.use(player, 0xff, actors.isOccupied);
    if (used === Used.Opened) events.opened++;
    if (used === Used.Pushed) events.pushed++;
    if (input & Button.Special) shots.launch(BOMB, player);
    const target =
      input & Button.Fire && hitscan(actors, player, player.angle, hit);
    if (target) hurt(target);
    actors.movePlayer(input);
    things.collect((_type, _value, role) => role === 0 && ++events.taken > 0);
    actors.tick(think);
    shots.tick(land);
    world.tick(actors.isOccupied);
  }

  function draw() {
    view.cast(world, player);
    things.draw(view, actors.ticks >> 2);
    actors.draw(view);
    shots.draw(view);
  }

  const hash = () =>
    shots.hash(
      actors.hash(things.hash(world.fixtures.hash(mix(player.x, player.y)))),
    );
  return { ...stage, events, load, tick, draw, hash };
}

function createBot(seed) {
  const random = seeded(seed);
  const maybe = (chance, buttons) => (random() < chance ? buttons : 0);
  let held = 0;
  return () => {
    if (random() < 0.1)
      held =
        maybe(0.8, Button.Forward) |
        (Math.floor(random() * 64) & Math.floor(random() * 64));
    return (
      held |
      maybe(0.5, Button.Use) |
      maybe(0.02, Button.Fire) |
      maybe(0.01, Button.Special)
    );
  };
}

describe("a bot on generated levels", () => {
  it("plays 100,000 random ticks with nobody inside a wall @slow", () => {
    const game = createGame();
    const bot = createBot(1);
    for (let tick = 0; tick < 100_000; tick++) {
      if (tick % LEVEL_TICKS === 0) game.load(tick / LEVEL_TICKS);
      game.tick(tick % LEVEL_TICKS === 0 ? Button.Use | Button.Special : bot());
      game.draw();
      for (const body of [game.player, ...inPlay(game.actors)])
        expectOutOfWalls(game.world.isSolid, body);
      for (const { x, y } of inPlay(game.shots)) {
        if (game.world.level.kindAt(x >> 12, y >> 12) === TileKind.Wall)
          expect.fail("a shot is in a wall");
      }
    }
    for (const [event, count] of Object.entries(game.events))
      expect(count, event).to.be.above(9);
  });

  it("is replayed to the same state, whatever was played before", () => {
    const game = createGame();
    const bot = createBot(2);
    const recorder = new Recorder(LEVEL_TICKS);
    game.load(9);
    const hashes = Array.from({ length: LEVEL_TICKS }, () => {
      const input = bot();
      recorder.record(input);
      game.tick(input);
      return game.hash();
    });

    const playback = new Playback(recorder.toReplay());
    game.load(9);
    const replayed = hashes.map(() => {
      game.tick(playback.next());
      game.draw();
      return game.hash();
    });
    expect(replayed).to.eql(hashes);
    expect(new Set(hashes).size).to.equal(LEVEL_TICKS);
  });
});
