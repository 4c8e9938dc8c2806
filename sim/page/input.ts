/** Turns the keyboard, the mouse and fingers into one `Input` a tick. */
import {
  Button,
  type Controls,
  type Input,
  QUARTER_TURN,
  buttonScheme,
  clamp,
  touchInput,
  withTurn,
} from "../../src/index.js";
import { BOARD_KEYS, type Binding, KEYS } from "./keys.js";
import { Latch } from "./latch.js";

/** The angle turned for each pixel that the mouse moves: about a seventh of a degree. */
const MOUSE_TURN = 24;

/** By `MouseEvent.button`. */
const MOUSE_BUTTONS = [Button.Fire, Button.Special, Button.Use];

export interface Inputs {
  /** A board's own controls, or "keys" for all that a browser has. */
  controls: Controls;
  screen: HTMLCanvasElement;
  /** The chart of the screen's touch zones, which can be touched in its place. */
  pad: HTMLElement;
  /** The board's buttons on the page, from A. */
  buttons: HTMLElement[];
  /** Removes the listeners. */
  signal: AbortSignal;
}

/** Says what one key, finger or mouse button holds down: 0 once it lets go. */
type Hold = (source: string, bits: number) => void;

/** Returns the function to call once a tick. */
export function listenForInput(inputs: Inputs): () => Input {
  const { controls, buttons, signal } = inputs;
  const latch = new Latch();
  const held = new Map<string, number>();
  const hold: Hold = (source, bits) => {
    if (bits) held.set(source, bits);
    else held.delete(source);
    const down = [...held.values()].reduce((all, one) => all | one, 0);
    latch.set(down);
    buttons.forEach((button, i) =>
      button.classList.toggle("down", (down & (1 << i)) !== 0),
    );
  };

  // No release arrives once the page has lost the focus, nor on a Mac under ⌘.
  const letGo = () => held.forEach((_, source) => hold(source, 0));
  window.addEventListener("blur", letGo, { signal });
  document.addEventListener("visibilitychange", letGo, { signal });
  window.addEventListener("keyup", ({ key }) => key === "Meta" && letGo(), {
    signal,
  });

  const scheme = buttonScheme(controls);
  if (scheme) {
    listenToKeys(BOARD_KEYS.slice(0, buttons.length), hold, signal);
    buttons.forEach((button, i) => follow(button, () => 1 << i, hold, signal));
    return () => scheme(latch.read());
  }
  listenToFingers(inputs, hold);
  if (controls === "touch") return () => latch.read();
  listenToKeys(KEYS, hold, signal);
  const takeTurn = listenToMouse(inputs, hold);
  return () => withTurn(latch.read(), takeTurn());
}

function listenToKeys(
  bindings: readonly Binding[],
  hold: Hold,
  signal: AbortSignal,
): void {
  const press = (event: KeyboardEvent) => {
    const { code, target, ctrlKey, metaKey, altKey } = event;
    const binding = bindings.find(({ codes }) => codes.includes(code));
    const isForWidget =
      target instanceof Element && target.matches("select, button, summary");
    if (!binding || isForWidget || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    hold(code, binding.bits);
  };
  window.addEventListener("keydown", press, { signal });
  window.addEventListener("keyup", ({ code }) => hold(code, 0), { signal });
}

/** On a board with a touch screen, the mouse is a finger too. */
function listenToFingers(inputs: Inputs, hold: Hold): void {
  const { controls, screen, pad, signal } = inputs;
  const { width, height } = screen;
  for (const element of [screen, pad]) {
    const zoneOf = ({ pointerType, clientX, clientY }: PointerEvent) => {
      if (pointerType === "mouse" && controls === "keys") return 0;
      const box = element.getBoundingClientRect();
      const x = Math.floor(((clientX - box.left) * width) / box.width);
      const y = Math.floor(((clientY - box.top) * height) / box.height);
      return touchInput(x, y, width, height);
    };
    follow(element, zoneOf, hold, signal);
  }
}

/** Holds what `bitsOf` says for each pointer, from its press on an element until it lifts. */
function follow(
  element: HTMLElement,
  bitsOf: (event: PointerEvent) => number,
  hold: Hold,
  signal: AbortSignal,
): void {
  const press = (event: PointerEvent) => {
    const bits = bitsOf(event);
    if (!bits) return;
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
    if (pointerType !== "mouse" || isCaptured()) return;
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
    const taken = clamp(Math.round(turn), -QUARTER_TURN, QUARTER_TURN);
    turn = 0;
    return taken;
  };
}
