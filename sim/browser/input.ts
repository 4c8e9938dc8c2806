/** Turns the keyboard, the mouse, fingers and gamepads into one `Input` a tick. */
import {
  Button,
  type Controls,
  type Input,
  QUARTER_TURN,
  TOUCH,
  buttonScheme,
  clamp,
  touchInput,
  withStick,
  withTouch,
  withTurn,
} from "../../src/index.js";
import { widgetHasFocus } from "./focus.js";
import { readGamepads } from "./gamepad.js";
import { BOARD_BUTTONS, BOARD_KEYS, type Binding, KEYS } from "./keys.js";
import { Latch } from "./latch.js";
import { bitsAt, showPressed } from "./pad.js";

/** The angle turned for each pixel that the mouse moves: about a seventh of a degree. */
const MOUSE_TURN = 24;

/** By `MouseEvent.button`. */
const MOUSE_BUTTONS = [Button.Fire, Button.Special, Button.Use];

export interface Inputs {
  /** A board's own controls, or "keys" for all that a browser has. */
  controls: Controls;
  screen: HTMLCanvasElement;
  /** Elements that `fillPad` has filled: with a board's buttons if it has any, and otherwise with `Button`s. */
  pads: HTMLElement[];
  /** Removes the listeners. */
  signal: AbortSignal;
}

/** Says what one key, finger or mouse button holds down: 0 once it lets go. */
type Hold = (source: string, bits: number) => void;

/** Whether the game has asked for the mouse's pointer since the last tick began. */
let isPointerWanted = false;

/** A `Machine`'s method of this name. */
export function wantPointer(): void {
  isPointerWanted = true;
  if (document.pointerLockElement) document.exitPointerLock();
}

/** Returns the function to call once a tick. */
export function listenForInput(inputs: Inputs): () => Input {
  const { controls, pads, signal } = inputs;
  const latch = new Latch();
  const held = new Map<string, number>();
  const hold: Hold = (source, bits) => {
    if (bits) held.set(source, bits);
    else held.delete(source);
    const down = [...held.values()].reduce((all, one) => all | one, 0);
    latch.set(down);
    for (const pad of pads) showPressed(pad, down);
  };

  // No release arrives once the page has lost the focus, nor on a Mac under ⌘.
  const letGo = () => held.forEach((_, source) => hold(source, 0));
  window.addEventListener("blur", letGo, { signal });
  document.addEventListener("visibilitychange", letGo, { signal });
  window.addEventListener("keyup", ({ key }) => key === "Meta" && letGo(), {
    signal,
  });

  for (const pad of pads) {
    follow(pad, (event) => bitsAt(pad, event), hold, signal);
  }
  const scheme = buttonScheme(controls);
  if (scheme) {
    listenToKeys(BOARD_KEYS.slice(0, BOARD_BUTTONS[controls]), hold, signal);
    return () => scheme(latch.read());
  }
  const place = listenToFingers(inputs, hold);
  const withPlace = (buttons: Input) =>
    buttons & TOUCH ? withTouch(buttons, place.x, place.y) : buttons;
  if (controls === "touch") return () => withPlace(latch.read());
  listenToKeys(KEYS, hold, signal);
  const takeTurn = listenToMouse(inputs, hold);
  return () => {
    const { buttons, walk, strafe, steer } = readGamepads();
    hold("gamepad", buttons);
    const turn = clamp(takeTurn(), -QUARTER_TURN, QUARTER_TURN);
    const down = latch.read();
    // Dragging the mouse turns, unless the game wants its pointer.
    const isTurning = turn !== 0 && !isPointerWanted;
    isPointerWanted = false;
    const input = isTurning ? withTurn(down, turn) : withPlace(down);
    return withStick(input, walk, strafe, steer);
  };
}

function listenToKeys(
  bindings: readonly Binding[],
  hold: Hold,
  signal: AbortSignal,
): void {
  const press = (event: KeyboardEvent) => {
    const { code, ctrlKey, metaKey, altKey } = event;
    const binding = bindings.find(({ codes }) => codes.includes(code));
    if (!binding || widgetHasFocus() || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    hold(code, binding.bits);
  };
  window.addEventListener("keydown", press, { signal });
  window.addEventListener("keyup", ({ code }) => hold(code, 0), { signal });
}

/**
 * Returns the place of the first finger, which it keeps up to date. On a board with
 * a touch screen the mouse is a finger too; elsewhere it has a place and no zone.
 */
function listenToFingers(inputs: Inputs, hold: Hold) {
  const { controls, screen, signal } = inputs;
  const { width, height } = screen;
  const place = { x: 0, y: 0 };
  const zoneOf = (event: PointerEvent) => {
    const { pointerType, clientX, clientY, isPrimary } = event;
    const hasZone = pointerType !== "mouse" || controls !== "keys";
    if (!hasZone && document.pointerLockElement) return undefined;
    const box = screen.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) * width) / box.width);
    const y = Math.floor(((clientY - box.top) * height) / box.height);
    const zone = hasZone ? touchInput(x, y, width, height) : 0;
    if (!isPrimary) return zone;
    place.x = clamp(x, 0, width - 1);
    place.y = clamp(y, 0, height - 1);
    return zone | TOUCH;
  };
  follow(screen, zoneOf, hold, signal);
  return place;
}

/** Holds what `bitsOf` says for each pointer, from its press on an element until it lifts. Undefined leaves a pointer alone. */
function follow(
  element: HTMLElement,
  bitsOf: (event: PointerEvent) => number | undefined,
  hold: Hold,
  signal: AbortSignal,
): void {
  const press = (event: PointerEvent) => {
    const bits = bitsOf(event);
    if (bits === undefined) return;
    element.setPointerCapture(event.pointerId);
    hold(`pointer ${event.pointerId}`, bits);
  };
  const move = (event: PointerEvent) => {
    if (element.hasPointerCapture(event.pointerId)) press(event);
  };
  const lift = (event: PointerEvent) => hold(`pointer ${event.pointerId}`, 0);
  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("pointermove", move, { signal });
  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, lift, { signal });
  }
  element.addEventListener("contextmenu", (event) => event.preventDefault(), {
    signal,
  });
}

/**
 * A click on the screen captures the mouse; where a browser refuses, dragging
 * turns. Returns a function that takes the turn gathered so far.
 */
function listenToMouse({ screen, signal }: Inputs, hold: Hold): () => number {
  const isCaptured = () => document.pointerLockElement === screen;
  let turn = 0;
  const capture = async ({ pointerType }: PointerEvent) => {
    if (pointerType !== "mouse" || isCaptured() || isPointerWanted) return;
    await Promise.resolve(screen.requestPointerLock()).catch(() => {});
  };
  const press = ({ button }: MouseEvent) => {
    if (isCaptured()) hold(`mouse ${button}`, MOUSE_BUTTONS[button] ?? 0);
  };
  const lift = ({ button }: MouseEvent) => hold(`mouse ${button}`, 0);
  const liftAll = () => MOUSE_BUTTONS.forEach((_, i) => hold(`mouse ${i}`, 0));
  const move = ({ buttons, movementX }: MouseEvent) => {
    if (isCaptured() || buttons) turn += movementX * MOUSE_TURN;
  };
  screen.addEventListener("pointerdown", capture, { signal });
  screen.addEventListener("mousedown", press, { signal });
  window.addEventListener("mouseup", lift, { signal });
  document.addEventListener("pointerlockchange", liftAll, { signal });
  screen.addEventListener("mousemove", move, { signal });
  return () => {
    const taken = turn;
    turn = 0;
    return taken;
  };
}
