/** A bot that fetches the crown with a player's own keys. It may look at the game's state, but never writes to it. */
import fs from "node:fs";
import path from "node:path";
import game from "../../examples/crawler/game.js";
import { isStill } from "../../examples/crawler/grid.js";
import { ITEMS } from "../../examples/crawler/items.js";
import {
  Button,
  QUARTER_TURN,
  TileKind,
  cellOf,
  replayFromFile,
} from "../../src/index.js";
import { headlessMachine, loadProject } from "../../tools/index.js";
import { PACKAGE_ROOT } from "../../tools/root.js";

export const FOLDER = path.join(PACKAGE_ROOT, "examples/crawler");
export const PLAYTHROUGH = path.join(FOLDER, "playthrough.json");
export const { pack } = await loadProject(FOLDER);

export const recorded = () =>
  replayFromFile(JSON.parse(fs.readFileSync(PLAYTHROUGH, "utf8"))).replay;

const { Fire, Forward, Back, TurnLeft, TurnRight, Special } = Button;
// prettier-ignore
const SIDES = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const LONGEST_GAME = 20_000;

/** A menu takes no press for a moment after it opens. */
const CALM = 12;

export const itemNamed = (name) => ITEMS.findIndex((it) => it.name === name);

/** Switches the game on, and gives a player's hands on it. `inputs` is all that they have pressed. */
export function sitDown(options = {}, onTick = () => {}) {
  const machine = headlessMachine(pack, options);
  const app = game(machine);
  const { stage } = app;
  const { player, world, actors } = stage;
  const { state } = stage.rules;
  const inputs = [];

  function tick(input) {
    if (inputs.length > LONGEST_GAME) throw new Error("the bot is stuck");
    app.tick(input);
    inputs.push(input);
    onTick(app, machine);
    if (state.health === 0) throw new Error("the bot has died");
  }
  function wait(ticks) {
    for (let i = 0; i < ticks; i++) tick(0);
  }
  function press(button) {
    tick(button);
    wait(2);
  }
  /** Chooses the item that is so far on from the one that is picked out. */
  function choose(moves, next = Back) {
    wait(CALM);
    for (let i = 0; i < moves; i++) press(next);
    press(Fire);
  }
  function leave() {
    wait(CALM);
    press(Button.Map);
  }
  const placeAmong = (name, isOffered) =>
    ITEMS.filter(isOffered).findIndex((it) => it.name === name);
  const has = (name) => state.bag[itemNamed(name)] > 0;
  const chooseFromBag = (name) =>
    choose(placeAmong(name, (it) => has(it.name)));

  function fight() {
    while (!app.openScreens()) tick(0);
    while (state.foe) {
      const { health, data } = state.foe;
      const cure = state.health < 7 && ["potion", "bread"].find(has);
      const wanted =
        cure ||
        (data.name === "skeleton" && health > 8 && has("bomb") && "bomb");
      if (!wanted) choose(0);
      else {
        choose(1, TurnRight);
        chooseFromBag(wanted);
      }
    }
    choose(0);
    wait(CALM);
  }

  /** Makes one move, and sees out the fight that it may start. */
  function act(button) {
    tick(button);
    while (!isStill(state.move) && !app.openScreens()) tick(0);
    tick(0);
    if (state.foe) fight();
  }

  const here = () => [cellOf(player.x), cellOf(player.y)];
  const isFurniture = (x, y) =>
    actors.list
      .slice(0, actors.count)
      .some(
        (it) => !it.data.attack && cellOf(it.x) === x && cellOf(it.y) === y,
      );
  const isOpen = (x, y) =>
    world.kindAt(x, y) === TileKind.Door
      ? !world.level.keyAt(x, y) || stage.keys
      : !world.isSolid(x, y) && !isFurniture(x, y);

  /** The side to step to first, and whether the goal is on that side. */
  function wayTo(goal) {
    const seen = new Set([String(goal)]);
    const queue = [goal];
    for (const [x, y] of queue) {
      for (const [side, [dx, dy]] of SIDES.entries()) {
        const from = [x - dx, y - dy];
        if (String(from) === String(here()))
          return [side, queue[0][0] === x && queue[0][1] === y];
        if (seen.has(String(from)) || !isOpen(...from)) continue;
        seen.add(String(from));
        queue.push(from);
      }
    }
    throw new Error(`there is no way to ${goal}`);
  }

  /** Walks to a cell, or down its ladder. With `bumps`, it only walks into what is there. */
  function go(goal, bumps = false) {
    const { levelNumber } = stage;
    while (
      String(here()) !== String(goal) &&
      stage.levelNumber === levelNumber
    ) {
      const [side, isLast] = wayTo(goal);
      const turn = (side - player.angle / QUARTER_TURN) & 3;
      act(turn === 0 ? Forward : turn === 3 ? TurnLeft : TurnRight);
      if (turn === 0 && isLast && bumps) return;
    }
  }

  const hands = {
    go,
    /** Reads a plaque, or opens a chest. */
    read(cell) {
      go(cell, true);
      while (app.openScreens()) choose(0);
      wait(CALM);
    },
    push(cell) {
      go(cell, true);
      wait(90);
    },
    buy(name) {
      go([1, 3], true);
      choose(
        placeAmong(
          name,
          (it) => it.price && (it.heals || it.blasts || !has(it.name)),
        ),
      );
      leave();
      wait(CALM);
    },
    /** Goes down the whole bag and back to its top. */
    browse() {
      press(Special);
      wait(CALM);
      for (const count of state.bag) if (count) press(Back);
      leave();
      wait(CALM);
    },
    eat(name) {
      press(Special);
      chooseFromBag(name);
      leave();
      wait(CALM);
    },
    camp(item) {
      press(Button.Map);
      choose(["bag", "map", "save", "load"].indexOf(item));
      choose(item === "load" ? 1 : 0, TurnRight);
      wait(CALM);
    },
  };
  return { app, machine, stage, state, inputs, tick, wait, choose, ...hands };
}

/** A pair is a cell to walk to. */
// prettier-ignore
const PLAN = [
  { read: [3, 2] }, [11, 1], { read: [9, 3] }, [1, 6], [1, 8], [4, 8], { push: [6, 7] }, [7, 8],
  { buy: "lantern" }, { buy: "shield" }, { camp: "save" }, [11, 8],
  { read: [1, 3] }, [3, 5], { read: [11, 1] }, { eat: "bread" }, [11, 3], [11, 7], [9, 7],
  { read: [4, 6] }, [1, 7], { camp: "map" }, { camp: "save" }, [1, 1],
  { buy: "sword" }, { buy: "bomb" }, { buy: "potion" }, { buy: "bread" }, { browse: true }, [11, 8], [7, 7],
  { read: [3, 2] }, [11, 1], { camp: "save" }, [10, 1], { camp: "load" }, { read: [11, 5] },
  [1, 4], { browse: true }, [1, 1], [1, 1], [2, 1],
];

/** Plays the whole game, as far as its last words. */
export function win(onTick) {
  const hands = sitDown({}, onTick);
  hands.choose(0);
  hands.wait(CALM);
  for (const step of PLAN) {
    const [verb, what] = Array.isArray(step)
      ? ["go", step]
      : Object.entries(step)[0];
    hands[verb](what);
  }
  hands.go([1, 1], true);
  hands.wait(CALM);
  return hands;
}
