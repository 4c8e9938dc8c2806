/** Turns the keyboard, the mouse, fingers and gamepads into one `Input` a tick. */
import {
  type Controls,
  type Input,
  buttonScheme,
  withKey,
  withStick,
  withTouch,
  withTurn,
} from "../../src/index.js";
import { listenToFingers } from "./fingers.js";
import { readGamepads } from "./gamepad.js";
import { Holds } from "./holds.js";
import {
  BOARD_BUTTONS,
  BOARD_KEYS,
  KEYS,
  listenToKeys,
  listenToTyping,
} from "./keys.js";
import { listenToMouse } from "./mouse.js";
import { bitsAt, showPressed } from "./pad.js";
import { follow } from "./pointers.js";
import { wanted } from "./wishes.js";

export interface Inputs {
  /** A board's own controls, or "keys" for all that a browser has. */
  controls: Controls;
  screen: HTMLCanvasElement;
  /** Elements that `fillPad` fills: with a board's buttons if it has any, and otherwise with `Button`s. */
  pads: HTMLElement[];
  /** Removes the listeners. */
  signal: AbortSignal;
}

/** Returns the function to call once a tick, before the game's `tick`. */
export function listenForInput(inputs: Inputs): () => Input {
  const read = listenToAll(inputs);
  return () => {
    const input = read();
    wanted.pointer = wanted.taps = false;
    return input;
  };
}

function listenToAll({ controls, screen, pads, signal }: Inputs): () => Input {
  const lit = { buttons: 0, zones: 0 };
  const light = (source: keyof typeof lit) => (down: number) => {
    lit[source] = down;
    for (const pad of pads) showPressed(pad, lit.buttons | lit.zones);
  };
  const holds = new Holds(signal, light("buttons"));
  for (const pad of pads) {
    const press = (event: PointerEvent) =>
      holds.set(event.pointerId, bitsAt(pad, event));
    const lift = (event: PointerEvent) => holds.set(event.pointerId, 0);
    follow(pad, { press, move: press, lift }, signal);
  }
  const scheme = buttonScheme(controls);
  if (scheme) {
    listenToKeys(BOARD_KEYS.slice(0, BOARD_BUTTONS[controls]), holds, signal);
    return () => scheme(holds.read());
  }

  const isBoard = controls === "touch";
  const readFingers = listenToFingers(screen, isBoard, signal, light("zones"));
  const readHands = () => {
    const { zones, place } = readFingers();
    const down = holds.read() | zones;
    return { down, touch: place && withTouch(down, place.x, place.y) };
  };
  if (isBoard) {
    return () => {
      const { down, touch } = readHands();
      return touch ?? down;
    };
  }

  listenToKeys(KEYS, holds, signal);
  const typing = listenToTyping(signal);
  const takeTurn = listenToMouse(screen, holds, signal, typing.escape);
  let turn = 0;
  return () => {
    const { buttons, walk, strafe, steer } = readGamepads();
    holds.set("gamepad", buttons);
    const { down, touch } = readHands();
    turn += takeTurn();
    // An input has room for one of these three. A key waits for a finger, and a turn for a key.
    const key = touch && !turn ? undefined : typing.take();
    const input = key
      ? withKey(down, key)
      : turn
        ? withTurn(down, turn)
        : touch;
    if (!key) turn = 0;
    return withStick(input ?? down, walk, strafe, steer);
  };
}
