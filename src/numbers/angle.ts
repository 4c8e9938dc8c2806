/**
 * A direction in 65,536ths of a turn, clockwise from east: south is a quarter
 * turn. Every function that takes one accepts any integer, and wraps it.
 */
export type Angle = number;

export const TURN: Angle = 1 << 16;
export const HALF_TURN: Angle = TURN >> 1;
export const QUARTER_TURN: Angle = TURN >> 2;

/** The same direction, from 0 to just under a turn. */
export function wrapAngle(angle: Angle): Angle {
  return angle & (TURN - 1);
}

/** The shorter turn from one direction to another: negative is to the left. */
export function turnBetween(from: Angle, to: Angle): Angle {
  return ((to - from) << 16) >> 16;
}

// These four are for set-up code and reports: they work on doubles.

export function fromDegrees(degrees: number): Angle {
  return wrapAngle(Math.round(((degrees % 360) * TURN) / 360));
}

export function toDegrees(angle: Angle): number {
  return (angle * 360) / TURN;
}

export function fromRadians(radians: number): Angle {
  return fromDegrees((radians * 180) / Math.PI);
}

export function toRadians(angle: Angle): number {
  return (angle * Math.PI) / HALF_TURN;
}
