import type { Angle } from "../numbers/angle.js";
import type { Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";

/**
 * Everything that the player does in one tick, as one integer, so that a replay
 * holds it all. The low bits are `Button`s. The high ones hold one of four
 * things: where the screen is touched, how far a stick leans, a mouse's turn, or
 * a key that was typed.
 */
export type Input = number;

/** The bits of an `Input`. Test one with `&`, since several may be down. @enum */
export const Button = Object.freeze({
  Forward: 1 << 0,
  Back: 1 << 1,
  TurnLeft: 1 << 2,
  TurnRight: 1 << 3,
  StrafeLeft: 1 << 4,
  StrafeRight: 1 << 5,
  LookUp: 1 << 6,
  LookDown: 1 << 7,
  Fire: 1 << 8,
  Use: 1 << 9,
  /** A second action, such as a bomb. */
  Special: 1 << 10,
  Map: 1 << 11,
  Jump: 1 << 12,
});

/** The bits of every `Button`. */
export const BUTTONS: Input = (1 << 13) - 1;

/** Set while the screen is touched or clicked. x is then in bits 16 to 24, and y in the rest and in 13 and 14. */
export const TOUCH: Input = 1 << 15;
const LAST_TOUCH: Pixel = 511;

/** With no touch: a stick leans. Its strafe, walk and turn are then in 4, 5 and 7 signed bits, from bit 16 up. */
const STICK = 1 << 14;

/**
 * With no touch: a board's buttons are held, to walk or as a pair, so a press in
 * this tick may be the scheme's own. With no stick either, bits 16 up are a typed key.
 */
export const CHORD = 1 << 13;

/** The bits of the buttons that do something at a press, and do not move the player. */
export const ACTIONS: Input =
  Button.Fire | Button.Use | Button.Special | Button.Map | Button.Jump;

/** What `keyOf` gives for Esc. */
export const ESCAPE = 27;

/** A stick that is fully over, or a button that is down. */
export const FULL_LEAN = 256;

/** Adds a turn of less than half a turn either way to a set of buttons. */
export function withTurn(buttons: Input, turn: Angle): Input {
  return (buttons & BUTTONS) | (turn << 16);
}

/** How far the mouse has turned in this tick. */
export function turnOf(input: Input): Angle {
  return input & (TOUCH | STICK | CHORD) ? 0 : input >> 16;
}

/** Adds a typed key, by its character's code, to a set of buttons. */
export function withKey(buttons: Input, code: number): Input {
  return (buttons & BUTTONS) | CHORD | (code << 16);
}

/** The code of the character that was typed in this tick, or 0. Backspace is 8, and Esc 27. */
export function keyOf(input: Input): number {
  return (input & (TOUCH | STICK | CHORD)) === CHORD ? input >>> 16 : 0;
}

/** Adds the place of a touch, within 512 pixels of the screen's corner, to a set of buttons. */
export function withTouch(buttons: Input, x: Pixel, y: Pixel): Input {
  x = clamp(x, 0, LAST_TOUCH);
  y = clamp(y, 0, LAST_TOUCH);
  return (buttons & BUTTONS) | TOUCH | (x << 16) | (y << 25) | ((y >> 7) << 13);
}

/** Where the screen is touched, or −1. */
export function touchX(input: Input): Pixel {
  return input & TOUCH ? (input >> 16) & LAST_TOUCH : -1;
}

/** As `touchX`, from the top. */
export function touchY(input: Input): Pixel {
  return input & TOUCH
    ? ((input >> 25) & 127) | (((input >> 13) & 3) << 7)
    : -1;
}

/** A lean as a signed field whose largest value is `most`. A button that is down wins. */
function fieldOf(lean: number, pressed: number, most: number): number {
  const scaled = clamp(pressed || lean | 0, -FULL_LEAN, FULL_LEAN) * most;
  return idiv(scaled + (scaled < 0 ? -128 : 128), FULL_LEAN) & (most * 2 + 1);
}

function pressedLean(input: Input, plus: Input, minus: Input): number {
  return (input & plus ? FULL_LEAN : 0) - (input & minus ? FULL_LEAN : 0);
}

function buttonOf(lean: number, plus: Input, minus: Input): Input {
  return lean * 2 > FULL_LEAN ? plus : lean * 2 < -FULL_LEAN ? minus : 0;
}

/**
 * Adds a stick's leans, each from −`FULL_LEAN` to `FULL_LEAN`. Past half way it
 * also presses its button, and beside a touch or a mouse's turn it does only that.
 */
export function withStick(
  input: Input,
  walk: number,
  strafe: number,
  steer: number,
): Input {
  const buttons =
    buttonOf(walk, Button.Forward, Button.Back) |
    buttonOf(strafe, Button.StrafeRight, Button.StrafeLeft) |
    buttonOf(steer, Button.TurnRight, Button.TurnLeft);
  if (input & (TOUCH | ~0xffff) || (walk | strafe | steer) === 0) {
    return input | buttons;
  }
  return (
    input |
    buttons |
    STICK |
    (fieldOf(strafe, strafeOf(input), 7) << 16) |
    (fieldOf(walk, walkOf(input), 15) << 20) |
    (fieldOf(steer, steerOf(input), 63) << 25)
  );
}

// These three run from −`FULL_LEAN` to `FULL_LEAN`, by a stick or by buttons.
/**
 * How hard the player walks, by a stick or by buttons: from −`FULL_LEAN`, which is
 * back, to `FULL_LEAN`.
 */
export function walkOf(input: Input): number {
  return (input & (TOUCH | STICK)) === STICK
    ? idiv(((input << 7) >> 27) * FULL_LEAN, 15)
    : pressedLean(input, Button.Forward, Button.Back);
}

/** As `walkOf`, for stepping aside. To the right is positive. */
export function strafeOf(input: Input): number {
  return (input & (TOUCH | STICK)) === STICK
    ? idiv(((input << 12) >> 28) * FULL_LEAN, 7)
    : pressedLean(input, Button.StrafeRight, Button.StrafeLeft);
}

/** As `walkOf`, for turning. Clockwise is positive. */
export function steerOf(input: Input): number {
  return (input & (TOUCH | STICK)) === STICK
    ? idiv((input >> 25) * FULL_LEAN, 63)
    : pressedLean(input, Button.TurnRight, Button.TurnLeft);
}
