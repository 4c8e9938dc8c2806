import { Button, type Controls } from "../../src/index.js";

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
