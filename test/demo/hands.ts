/**
 * Fingers on each kind of board. Each turns what the bot wishes for into
 * presses, and gives those to the engine's own mapping, as a host does.
 */
import {
  Button,
  PAUSE_TICKS,
  TOUCH_COLUMNS,
  TOUCH_ROWS,
  TOUCH_ZONES,
  buttonScheme,
  touchInput,
  withTouch,
} from "../../src/index.js";

const { Forward, TurnLeft, TurnRight, Fire, Special } = Button;
const [A, B, C] = [1, 2, 4];

const hold = (pressed, ticks) => Array(ticks).fill(pressed);
const tap = (pressed) => [...hold(pressed, 3), ...hold(0, 2)];
const taps = (...buttons) => buttons.flatMap(tap);
const PAUSE = hold(0, PAUSE_TICKS + 1);

/** For each wish: the presses that lead up to it, and then what stays down while it lasts. */
const GESTURES = {
  threeButtons: {
    [Forward]: [[], B],
    [TurnLeft]: [[], A],
    [TurnRight]: [[], C],
    [Forward | TurnLeft]: [[], A | B],
    [Forward | TurnRight]: [[], B | C],
    [Fire]: [[0, ...tap(B)]],
    [Button.Map]: [[0, ...tap(A | C)]],
    [Special]: [[0, ...hold(A | C, 16), 0]],
  },
  twoButtons: {
    [Forward]: [[], A | B],
    [TurnLeft]: [[], A],
    [TurnRight]: [[], B],
    [Fire]: [[0, ...tap(A | B)]],
    [Button.Map]: [[...PAUSE, 0, 0, ...taps(A, B, A)]],
    [Special]: [[...PAUSE, 0, 0, ...taps(B, A, B)]],
  },
  oneButton: {
    [Forward]: [[0, 0, ...hold(A, 7)], A],
    [TurnRight]: [[0, 0, ...taps(A), ...hold(A, 7)], A],
    [TurnLeft]: [[0, 0, ...taps(A, A), ...hold(A, 7)], A],
    [Fire]: [[0, 0, ...taps(A), ...PAUSE]],
    [Button.Map]: [[0, 0, ...taps(A, A, A), ...PAUSE]],
    [Special]: [[0, 0, ...taps(A, A, A, A), ...PAUSE]],
  },
};

/** Returns a function from this tick's wish to this tick's `Input`. */
export function handsFor(controls, { width, height }) {
  if (controls === "keys") return (wish) => wish;
  if (controls === "touch") {
    return (wish) => {
      const zone = TOUCH_ZONES.indexOf(wish);
      if (zone < 0) return 0;
      const x = (((zone % TOUCH_COLUMNS) + 0.5) * width) / TOUCH_COLUMNS;
      const y =
        ((Math.floor(zone / TOUCH_COLUMNS) + 0.5) * height) / TOUCH_ROWS;
      return finger(x | 0, y | 0, { width, height });
    };
  }
  const scheme = buttonScheme(controls);
  let queue = [];
  let steady;
  let current;
  return (wish) => {
    if (queue.length === 0 && (wish !== current || steady === undefined)) {
      const [lead, down] = GESTURES[controls][wish] ?? [[], 0];
      [queue, steady, current] = [[...lead], down, wish];
    }
    return scheme(queue.shift() ?? steady);
  };
}

/** A finger gives its place, and presses the buttons of its zone. */
export function finger(x, y, { width, height }) {
  return withTouch(touchInput(x, y, width, height), x, y);
}

/** The inputs that a board makes of its buttons, which are down so in each tick. */
export function pressing(controls, ticks) {
  return ticks.map(buttonScheme(controls) ?? ((input) => input));
}

const REST = hold(0, 14);

/** What moves to a menu's next item, and what chooses it. */
const MENU_GESTURES = {
  keys: [tap(TurnRight), tap(Fire)],
  threeButtons: [tap(C), tap(B)],
  twoButtons: [tap(B), tap(A | B)],
  oneButton: [tap(A), [...hold(A, 10), 0]],
};

/** The numbers of the items that a menu offers. */
export const offeredBy = (menu) => menu.offered.slice(0, menu.count);

/** The inputs that choose an item of an open menu, which is one row. */
export function choose({ controls, screen }, menu, item) {
  const offered = offeredBy(menu);
  const place = offered.indexOf(item);
  if (place < 0) throw new Error("the menu has no such item");
  if (controls === "touch") {
    const x = menu.x + ((place + 0.5) * menu.width) / offered.length;
    return [...REST, ...tap(finger(x | 0, menu.y + menu.height - 10, screen))];
  }
  const [next, take] = MENU_GESTURES[controls];
  const moves =
    (place - offered.indexOf(menu.picked) + offered.length) % offered.length;
  const moving = Array(moves)
    .fill([...next, ...REST])
    .flat();
  return pressing(controls, [...REST, ...moving, ...take, 0, 0]);
}

/** Whether a board can walk and turn at once. */
export function canVeer(controls) {
  return controls !== "oneButton" && controls !== "twoButtons";
}
