/** The keyboard: keys that hold buttons down, and keys that are typed. */
import { Button, type ButtonNames, type Controls } from "../../src/index.js";
import { ESCAPE } from "../../src/input/input.js";
import { widgetHasFocus } from "./focus.js";
import type { Holds } from "./holds.js";

export interface Binding {
  /** `KeyboardEvent.code`s: places on the keyboard, whatever its layout. */
  codes: string[];
  bits: number;
}

export const KEYS: readonly Binding[] = [
  { codes: ["ArrowUp", "KeyW"], bits: Button.Forward },
  { codes: ["ArrowDown", "KeyS"], bits: Button.Back },
  { codes: ["ArrowLeft"], bits: Button.TurnLeft },
  { codes: ["ArrowRight"], bits: Button.TurnRight },
  { codes: ["KeyA"], bits: Button.StrafeLeft },
  { codes: ["KeyD"], bits: Button.StrafeRight },
  { codes: ["PageUp", "KeyR"], bits: Button.LookUp },
  { codes: ["PageDown", "KeyF"], bits: Button.LookDown },
  { codes: ["Space"], bits: Button.Fire },
  { codes: ["KeyE", "Enter"], bits: Button.Use },
  { codes: ["KeyB"], bits: Button.Special },
  { codes: ["KeyM", "KeyP"], bits: Button.Map },
  { codes: ["KeyJ", "KeyQ"], bits: Button.Jump },
];

/** How many buttons each kind of board has. */
export const BOARD_BUTTONS: Record<Controls, number> = {
  keys: 0,
  touch: 0,
  oneButton: 1,
  twoButtons: 2,
  threeButtons: 3,
};

/** A board's own buttons, as `ButtonScheme` takes them. */
export const BOARD_KEYS: readonly Binding[] = [
  { codes: ["KeyA", "Digit1"], bits: 1 },
  { codes: ["KeyB", "Digit2"], bits: 2 },
  { codes: ["KeyC", "Digit3"], bits: 4 },
];

function isForGame({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(widgetHasFocus() || ctrlKey || metaKey || altKey);
}

export function listenToKeys(
  bindings: readonly Binding[],
  holds: Holds,
  signal: AbortSignal,
): void {
  const press = (event: KeyboardEvent) => {
    const binding = bindings.find(({ codes }) => codes.includes(event.code));
    if (!binding || !isForGame(event)) return;
    event.preventDefault();
    holds.set(event.code, binding.bits);
  };
  window.addEventListener("keydown", press, { signal });
  window.addEventListener("keyup", ({ code }) => holds.set(code, 0), {
    signal,
  });
}

/** The most typed keys that wait for their ticks. */
const MAX_TYPED = 16;
/** One press of Esc may be heard twice, within this time: as a key, and as the mouse is freed. */
const ECHO_MS = 150;

/** The code of what a key types, unless it is one of the buttons. The top row types digits on every layout. */
function codeOf({ code, key }: KeyboardEvent): number | undefined {
  if (KEYS.some(({ codes }) => codes.includes(code))) return undefined;
  const text =
    /^Digit(\d)$/.exec(code)?.[1] ?? (key === "Backspace" ? "\b" : key);
  return text.length === 1 ? text.charCodeAt(0) : undefined;
}

/** `take` gives the next key that was typed, and `escape` types Esc. */
export function listenToTyping(signal: AbortSignal) {
  const typed: number[] = [];
  let escapedAt = -Infinity;
  const type = (code: number | undefined) => {
    if (code && typed.length < MAX_TYPED) typed.push(code);
  };
  const escape = () => {
    if (performance.now() - escapedAt > ECHO_MS) type(ESCAPE);
    escapedAt = performance.now();
  };
  const press = (event: KeyboardEvent) => {
    if (event.repeat || !isForGame(event)) return;
    if (event.key === "Escape") escape();
    else type(codeOf(event));
  };
  window.addEventListener("keydown", press, { signal });
  return { take: () => typed.shift(), escape };
}

/** The key that a page's legend shows for each button that a game can name. */
const LEGEND = Object.entries({
  Fire: "Space",
  Use: "E",
  Special: "B",
  Jump: "Q",
  Map: "M",
});

/** Each button that a game uses: its key, the game's name for it, and its own. */
export function legendOf(names: ButtonNames) {
  return LEGEND.flatMap(([id, key]) => {
    const button = id as keyof ButtonNames;
    const name = names[button];
    return name ? [{ key, name, button }] : [];
  });
}
