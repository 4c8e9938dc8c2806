import type { Angle } from "../numbers/angle.js";

/**
 * Everything that the player does in one tick, as one integer: `Button` bits in
 * the low half, and a signed extra turn (from a mouse) in the high half.
 */
export type Input = number;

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

/** Adds a turn of less than half a turn either way to a set of buttons. */
export function withTurn(buttons: Input, turn: Angle): Input {
  return (buttons & 0xffff) | (turn << 16);
}

export function turnOf(input: Input): Angle {
  return input >> 16;
}
