/**
 * Plays the demo. It reads the game's state, as a player who knows the levels
 * would, and changes it only through inputs.
 */
import { Mode } from "../../demo/display.js";
import { State } from "../../demo/enemies.js";
import { Type } from "../../demo/kinds.js";
import {
  Button,
  ONE,
  Role,
  TileKind,
  atan2,
  centreOf,
  isClearLine,
  toDegrees,
  turnBetween,
} from "../../src/index.js";
import { canVeer, handsFor } from "./hands.js";
import { nextPoint, routeTo } from "./route.js";

const { Forward, TurnLeft, TurnRight, Fire, Special } = Button;

/**
 * Returns a function that gives each tick's input. `tours` lists, for each
 * stage, errands to run before making for the keys and the exit:
 * `["go", x, y]`, `["push", x, y]`, `["bomb", x, y]`, `["face", x, y]`,
 * `["hold", input, ticks]` and `["map"]`.
 */
export function createBot(app, machine, tours = []) {
  const { quest } = app;
  const { player, world, actors } = quest;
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
    const point = nextPoint(quest, route);
    const turn = turnTo(point, veers ? 5 : 24);
    return turn && !(veers && Math.abs(degreesTo(point)) < 40)
      ? turn
      : Forward | turn;
  }

  function foes() {
    return actors.list.slice(0, actors.count).filter((actor) => actor.solid);
  }

  function fight() {
    const effort = (foe) => tilesTo(foe) + Math.abs(degreesTo(foe)) / 45;
    const [foe] = foes()
      .filter(
        (one) =>
          one.state !== State.Watching &&
          tilesTo(one) < (one.type === Type.Skeleton ? 3.5 : 6),
      )
      .filter(({ x, y }) =>
        isClearLine(world.isSolid, player.x, player.y, x, y),
      )
      .sort((a, b) => effort(a) - effort(b));
    if (!foe) return 0;
    const isWorthABomb =
      foe.type === Type.King &&
      quest.bombs > 0 &&
      quest.bombReload === 0 &&
      tilesTo(foe) < 4.2;
    if (Math.abs(degreesTo(foe)) > (veers ? 10 : 22)) return turnTo(foe, 0);
    turning = 0;
    return isWorthABomb && tilesTo(foe) > 2.2 ? Special : Fire;
  }

  function drink() {
    if (quest.health > 75) return 0;
    const potions = things().filter(
      ({ type, x, y }) =>
        type === Type.Potion && !spentPotions.includes(x + y * ONE),
    );
    const route = routeTo(quest, potions);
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
    const route = routeTo(quest, goals);
    return route ? walk(route) : 0;
  };

  const ERRANDS = {
    go: (x, y) =>
      until(
        () => tilesTo(middle(x, y)) < 0.45,
        () => toward([middle(x, y)]),
      ),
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
        role === Role.Key && !(quest.keys & (1 << (value - 1))),
    );
    const king = foes().filter(({ type }) => type === Type.King);
    const exits = things().filter(({ role }) => role === Role.Exit);
    return toward(keys) || toward(king.length ? king : exits);
  }

  function* playLevel() {
    levelThings = Array.from({ length: world.level.thingCount }, (_, i) =>
      world.level.thing(i),
    );
    spentPotions = [];
    for (const [name, ...rest] of tours[quest.stage] ?? [])
      yield* ERRANDS[name](...rest);
    yield* until(() => false, finish);
  }

  let level;
  let loads;
  let mode;
  let age = 0;
  let health = 0;

  function wish() {
    age = app.mode === mode ? age + 1 : 0;
    mode = app.mode;
    if (mode === Mode.Map) mapTicks++;
    // Time to read each screen, and then a press in every other stretch of ticks.
    const patience = mode === Mode.Title ? 90 : mode === Mode.Map ? 20 : 50;
    if (mode !== Mode.Playing) return age > patience && age % 8 < 4 ? Fire : 0;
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

  return () => hands(wish());
}
