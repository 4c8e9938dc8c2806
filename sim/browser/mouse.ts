/** A click on the screen captures the mouse to steer with; where a browser refuses, dragging turns. */
import { Button, QUARTER_TURN, clamp } from "../../src/index.js";
import type { Holds } from "./holds.js";
import { wanted } from "./wishes.js";

/** The angle turned for each pixel that the mouse moves: about a seventh of a degree. */
const MOUSE_TURN = 24;

/** By `MouseEvent.button`. */
const MOUSE_BUTTONS = [Button.Fire, Button.Special, Button.Use];

/** A menu moves by one item for each this many pixels of the wheel. */
const NOTCH = 50;

/** A menu that opens within this many ticks of the mouse's release gives it back as it closes. */
const SOON = 3;

/**
 * Returns a function, for each tick, that takes the turn gathered so far. `onEscape`
 * hears when the player frees the mouse, since a browser keeps that press of Esc to itself.
 */
export function listenToMouse(
  screen: HTMLCanvasElement,
  holds: Holds,
  signal: AbortSignal,
  onEscape: () => void,
): () => number {
  const isCaptured = () => document.pointerLockElement === screen;
  const capture = () =>
    void Promise.resolve(screen.requestPointerLock()).catch(() => {});
  let turn = 0;
  let wheel = 0;
  /** The game has asked for the mouse to be freed, or else the player has done that. */
  let isLent = false;
  let ticksFree = SOON;

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
    target: EventTarget = screen,
  ) => target.addEventListener(type, listener as EventListener, { signal });
  on("pointerdown", ({ pointerType }) => {
    if (pointerType === "mouse" && !isCaptured() && !wanted.pointer) capture();
  });
  on("mousedown", ({ button }) => {
    if (isCaptured()) holds.set(`mouse ${button}`, MOUSE_BUTTONS[button] ?? 0);
  });
  on("mouseup", ({ button }) => holds.set(`mouse ${button}`, 0), window);
  on("mousemove", ({ buttons, movementX }) => {
    if (isCaptured() || buttons) turn += movementX * MOUSE_TURN;
  });
  on("wheel", (event) => {
    if (!wanted.pointer) return;
    event.preventDefault();
    wheel += event.deltaMode ? event.deltaY * NOTCH : event.deltaY;
    if (Math.abs(wheel) < NOTCH) return;
    holds.set("wheel", wheel > 0 ? Button.Back : Button.Forward);
    holds.set("wheel", (wheel = 0));
  });
  // A player who leaves a menu by Esc wants the mouse to stay free.
  on("keydown", ({ key }) => (isLent &&= key !== "Escape"), window);
  const onChange = () => {
    MOUSE_BUTTONS.forEach((_, button) => holds.set(`mouse ${button}`, 0));
    if (isCaptured() || isLent) return;
    ticksFree = 0;
    onEscape();
  };
  document.addEventListener("pointerlockchange", onChange, { signal });

  return () => {
    if (wanted.pointer) {
      isLent ||= isCaptured() || ticksFree < SOON;
      if (isCaptured()) document.exitPointerLock();
    } else if (isLent) {
      isLent = false;
      capture();
    }
    ticksFree++;
    // Dragging turns, unless the game wants the pointer.
    const taken = wanted.pointer ? 0 : turn;
    turn = 0;
    return clamp(taken, -QUARTER_TURN, QUARTER_TURN);
  };
}
