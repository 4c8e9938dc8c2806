/**
 * Plays the demo. It reads the game's state, as a player who knows the levels
 * would, and changes it only through inputs.
 */
import { Mode } from "../../demo/modes.js";
import { State } from "../../demo/enemies.js";
import { KING, SKELETON } from "../../demo/kinds.js";
import {
  Button,
  Hit,
  ONE,
  hitscan,
  Role,
  TileKind,
  atan2,
  centreOf,
  nameId,
  toDegrees,
  toFixed,
  turnBetween,
} from "../../src/index.js";
import { canVeer, choose, handsFor } from "./hands.js";
import { nextPoint, routeTo } from "./route.js";

const { Forward, TurnLeft, TurnRight, Fire, Special } = Button;

/**
 * Returns a function that gives each tick's input. `tours` lists, for each
 * chapter, errands to run before making for the keys and the exit:
 * `["go", x, y]` with a height if it is upstairs,
 * `["push", x, y]`, `["bomb", x, y]`, `["face", x, y]`,
 * `["hold", input, ticks]` and `["map"]`.
 */
export function createBot(app, machine, tours = []) {
  const { quest } = app;
  const { stage } = quest;
  const { player, world, actors } = stage;
  const hands = handsFor(machine.controls, machine.screen);
  const veers = canVeer(machine.controls);
  let turning = 0;
  let mapTicks = 0;
  let spentPotions = [];

  const tilesTo = ({ x, y }) => Math.hypot(x - player.x, y - player.y) / ONE;
  const degreesTo = ({ x, y }) =>
    toDegrees(turnBetween(player.angle, atan2(y - player.y, x - player.x)));
  const middle = (x, y) => ({ x: centreOf(x), y: centreOf(y) });

  /** Starts to turn once a point is `slack` degrees off, and then goes on until it is ahead. */
  function turnTo(point, slack) {
    const off = degreesTo(point);
    const way = off > 0 ? TurnRight : TurnLeft;
    turning = Math.abs(off) > (turning === way ? 2 : slack) ? way : 0;
    return turning;
  }

  function walk(route) {
    const point = nextPoint(stage, route);
    const turn = turnTo(point, veers ? 5 : 24);
    return turn && !(veers && Math.abs(degreesTo(point)) < 40)
      ? turn
      : Forward | turn;
  }

  function foes() {
    return actors.list.slice(0, actors.count).filter((actor) => actor.solid);
  }

  const hit = new Hit();
  const isInLineOfFire = (foe) =>
    actors.sees(foe, 8 * ONE) &&
    hitscan(actors, player, atan2(foe.y - player.y, foe.x - player.x), hit) ===
      foe;

  function fight() {
    const effort = (foe) => tilesTo(foe) + Math.abs(degreesTo(foe)) / 45;
    const [foe] = foes()
      .filter(
        (one) =>
          one.state !== State.Watching &&
          tilesTo(one) < (one.type === SKELETON ? 3.5 : 6),
      )
      .filter(isInLineOfFire)
      .sort((a, b) => effort(a) - effort(b));
    if (!foe) return 0;
    const isWorthABomb =
      foe.type === KING &&
      quest.bombs > 0 &&
      quest.reload > 5 &&
      Math.abs(foe.z - player.z) < ONE / 2 &&
      tilesTo(foe) < 4.2;
    if (Math.abs(degreesTo(foe)) > (veers ? 10 : 22)) return turnTo(foe, 0);
    turning = 0;
    return isWorthABomb && tilesTo(foe) > 2.2 ? Special : Fire;
  }

  function drink() {
    if (quest.health > 75) return 0;
    const potions = things().filter(
      ({ type, x, y }) =>
        type === nameId("potion") && !spentPotions.includes(x + y * ONE),
    );
    const route = routeTo(stage, potions);
    return route && route.length < (quest.health < 45 ? 14 : 5)
      ? walk(route)
      : 0;
  }

  let levelThings = [];
  const things = () => levelThings;

  /** Fighting and drinking come before whatever `wish` would do. */
  function* until(isDone, wish) {
    while (!isDone()) yield fight() || drink() || wish();
  }

  const toward = (goals) => {
    const route = routeTo(stage, goals);
    return route ? walk(route) : 0;
  };

  const ERRANDS = {
    go(x, y, tiles) {
      const goal = { ...middle(x, y), z: tiles && toFixed(tiles) };
      const isLevel = () =>
        Math.abs(player.z - world.floorAt(x, y, goal.z)) < ONE / 2;
      return until(
        () => tilesTo(goal) < 0.45 && isLevel(),
        () => toward([goal]),
      );
    },
    face: (x, y) =>
      until(
        () => Math.abs(degreesTo(middle(x, y))) < 3,
        () => turnTo(middle(x, y), 2),
      ),
    push: (x, y) =>
      until(
        () => world.kindAt(x, y) !== TileKind.PushWall,
        () => turnTo(middle(x, y), 10) || Forward,
      ),
    *bomb(x, y) {
      const { bombs } = quest;
      yield* ERRANDS.face(x, y);
      while (quest.bombs === bombs && bombs > 0) yield Special;
      yield* ERRANDS.hold(0, 42);
    },
    *hold(input, ticks) {
      while (ticks-- > 0) yield input;
    },
    *map() {
      for (const before = mapTicks; mapTicks === before;) yield Button.Map;
    },
  };

  function finish() {
    const keys = things().filter(
      ({ role, value }) =>
        role === Role.Key && !(stage.keys & (1 << (value - 1))),
    );
    const king = foes().filter(({ type }) => type === KING);
    const exits = things().filter(({ role }) => role === Role.Exit);
    return toward(keys) || toward(king.length ? king : exits);
  }

  function* playLevel() {
    levelThings = Array.from({ length: world.level.thingCount }, (_, i) =>
      world.level.thing(i),
    );
    spentPotions = [];
    for (const [name, ...rest] of tours[quest.chapter] ?? [])
      yield* ERRANDS[name](...rest);
    yield* until(() => false, finish);
  }

  let level;
  let loads;
  let mode;
  let age = 0;
  let health = 0;
  let presses = [];

  function wish() {
    age = app.mode === mode ? age + 1 : 0;
    mode = app.mode;
    if (mode === Mode.Paused) mapTicks++;
    // Time to read each screen, and then its first item.
    if (mode !== Mode.Playing) {
      if (age > (mode === Mode.Paused ? 30 : 75) && presses.length === 0)
        presses = choose(machine, app.menu, app.menu.picked);
      return 0;
    }
    if (loads !== world.loads) [level, loads] = [playLevel(), world.loads];
    else if (quest.health > health) {
      spentPotions.push(
        ...things()
          .filter((one) => tilesTo(one) < 0.9)
          .map(({ x, y }) => x + y * ONE),
      );
    }
    health = quest.health;
    return level.next().value;
  }

  return () => {
    if (app.mode === Mode.Playing) presses = [];
    return presses.shift() ?? hands(wish());
  };
}
