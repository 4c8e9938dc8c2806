/**
 * A bot that robs the bank with a player's own controls. It follows a plan, and
 * finds how long to wait at each hiding place by trying until it is not caught.
 */
import path from "node:path";
import game from "../../examples/heist/game.js";
import {
  Button,
  Menu,
  TOUCH,
  atan2,
  centreOf,
  distance,
  fromDegrees,
  layOut,
  ONE,
  touchInput,
  turnBetween,
  withTouch,
} from "../../src/index.js";
import { headlessMachine, loadProject } from "../../tools/index.js";
import { PACKAGE_ROOT } from "../../tools/root.js";
import { handsFor } from "../demo/hands.js";

export const FOLDER = path.join(PACKAGE_ROOT, "examples/heist");
export const { pack } = await loadProject(FOLDER);

const { Fire, Forward, TurnLeft, TurnRight } = Button;

/** A pair is a cell to walk to. */
// prettier-ignore
const PLAN = [
  "start",
  [2, 10], "duck", "wait", [2, 8], [9, 8], "wait", "duck", [14, 8],
  "wait", [17, 8], [18, 5], { use: [18, 3] }, [17, 8], [13, 8],
  "wait", [10, 8], [10, 3], [3, 3], [3, 1], { exit: [1, 1] },
  [2, 5], "wait", [2, 6], [5, 6], [5, 2], [8, 2], [8, 1], [10, 1], { use: [12, 1] },
  "wait", [8, 1], [8, 3], [11, 3], [11, 6],
  { use: [12, 6], code: "1789" }, [11, 7], [16, 7], [16, 2], [15, 3], [14, 5],
  "wait", [14, 7], [11, 7], [10, 10], [10, 12], { exit: [9, 12] },
];

const CAUGHT = new Error("the bot was caught");
const [WAIT_STEP, LONGEST_WAIT] = [40, 640];
const [LONGEST_GAME, MOST_ATTEMPTS] = [20_000, 200];

/** Switches the game on, and gives a player's hands on it. `inputs` is all that they have pressed. */
export function sitDown(options = {}, onTick = () => {}) {
  const machine = headlessMachine(pack, options);
  const { screen, controls } = machine;
  const app = game(machine);
  const { player } = app;
  const { world } = player;
  const hands = handsFor(controls, screen);
  const inputs = [];
  let isStopped = true;

  function tick(wish) {
    if (inputs.length > LONGEST_GAME) throw new Error("the bot is stuck");
    const input = wish & TOUCH ? wish : hands(wish);
    const { ticks } = world;
    app.tick(input);
    inputs.push(input);
    isStopped = world.ticks === ticks;
    onTick(app, machine);
    return input;
  }

  function wait(ticks) {
    for (let i = 0; i < ticks; i++) tick(0);
  }

  function press(wish) {
    while (!(tick(wish) & wish));
    wait(2);
  }

  function tap(x, y) {
    press(withTouch(touchInput(x, y, screen.width, screen.height), x, y));
  }

  /** Chooses an item of the open menu, which is laid out as `twin`, while `picked` is picked out. */
  function choose(twin, columns, item, picked = 0) {
    const count = twin.items.length;
    wait(10);
    if (controls === "touch") {
      const rows = count / columns + (twin.title ? 1 : 0);
      const fromFoot = count / columns - Math.floor(item / columns) - 0.5;
      const x = twin.x + (((item % columns) + 0.5) * twin.width) / columns;
      const y = twin.y + twin.height * (1 - fromFoot / rows);
      return tap(x | 0, y | 0);
    }
    for (; picked !== item; picked = (picked + 1) % count) {
      press(controls === "oneButton" ? Fire : TurnRight);
      wait(10);
    }
    press(controls === "oneButton" ? Forward : Fire);
  }

  function turnPage() {
    wait(10);
    if (controls === "touch") tap(screen.width >> 1, screen.height >> 1);
    else press(Fire);
  }

  /** Turns pages until the game goes on. */
  function read() {
    for (wait(2); isStopped;) turnPage();
    wait(8);
  }

  const offCourse = ([x, y]) =>
    turnBetween(
      player.angle,
      atan2(centreOf(y) - player.y, centreOf(x) - player.x),
    );

  const gapTo = ([x, y]) =>
    distance(centreOf(x) - player.x, centreOf(y) - player.y);

  function face(cell) {
    while (Math.abs(offCourse(cell)) > fromDegrees(2)) {
      tick(offCourse(cell) < 0 ? TurnLeft : TurnRight);
      if (isStopped) read();
    }
  }

  /** Ends early if a level is loaded. */
  function walkTo(cell) {
    const { loads } = world;
    while (gapTo(cell) > ONE / 5 && world.loads === loads) {
      if (Math.abs(offCourse(cell)) > fromDegrees(10)) face(cell);
      tick(Forward);
      if (isStopped) read();
    }
  }

  /** Walks up to a wall, and uses it. A board's buttons use what they walk at. */
  function use(cell) {
    const hasUse = controls === "keys" || controls === "touch";
    face(cell);
    do tick(hasUse && gapTo(cell) < ONE * 1.3 ? Button.Use : Forward);
    while (!isStopped);
  }

  const view = layOut(screen);
  const front = new Menu(machine, ["Break in", "Help"], {
    columns: 2,
    y: screen.height - 38,
  });
  const keypad = new Menu(machine, [..."123456789C0×"], {
    ...view,
    title: "- - - -",
    columns: 3,
  });

  function type(keys) {
    let picked = 0;
    for (const key of keys) {
      const item = "123456789C0×".indexOf(key);
      choose(keypad, 3, item, picked);
      picked = item;
    }
  }

  function start() {
    choose(front, 2, 0);
    // A press straight after a choice would be taken for a double tap.
    wait(8);
  }

  return {
    app,
    machine,
    world,
    inputs,
    wait,
    press,
    read,
    face,
    walkTo,
    use,
    type,
    start,
  };
}

/** Plays the plan with these waits. Gives the bot if it wins, or else how many waits it had begun. */
function attempt(waits, options, onTick) {
  let begun = 0;
  let loads, level;
  const bot = sitDown(options, (app, machine) => {
    onTick?.(app, machine);
    // Being caught loads the same level again.
    const { world } = app.player;
    if (loads !== undefined && world.loads !== loads && world.level === level)
      throw CAUGHT;
  });
  try {
    for (const step of PLAN) {
      if (step === "start") bot.start();
      else if (step === "duck") bot.press(Fire);
      else if (step === "wait") bot.wait((waits[begun++] ??= 0));
      else if (step.use) {
        bot.use(step.use);
        bot.type(step.code ?? "");
        bot.read();
      } else bot.walkTo(step.exit ?? step);
      ({ loads, level } = bot.world);
    }
    return bot;
  } catch (error) {
    if (error !== CAUGHT) throw error;
    return begun;
  }
}

/** Wins the game, and gives the bot. `onTick(app, machine)` watches the run that wins. */
export function win(options = {}, onTick = undefined) {
  const waits = [];
  for (let i = 0; i < MOST_ATTEMPTS; i++) {
    const result = attempt(waits, options);
    if (typeof result !== "number")
      return onTick ? attempt(waits, options, onTick) : result;
    waits.length = result;
    while (waits.at(-1) >= LONGEST_WAIT) waits.pop();
    waits[waits.length - 1] += WAIT_STEP;
  }
  throw new Error(`the bot is always caught, last with the waits ${waits}`);
}
