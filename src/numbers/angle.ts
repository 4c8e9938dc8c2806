/**
 * A direction in 65,536ths of a turn, clockwise from east: south is a quarter
 * turn. Every function that takes one accepts any integer, and wraps it.
 */
export type Angle = number;

/** 360°. */
export const TURN: Angle = 1 << 16;
/** 180°. */
export const HALF_TURN: Angle = TURN >> 1;
/** 90°. */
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

/** From degrees. For set-up code: it works on doubles. */
export function fromDegrees(degrees: number): Angle {
  return wrapAngle(Math.round(((degrees % 360) * TURN) / 360));
}

/** To degrees. For reports: the result is a double. */
export function toDegrees(angle: Angle): number {
  return (angle * 360) / TURN;
}

/** From radians. For set-up code: it works on doubles. */
export function fromRadians(radians: number): Angle {
  return fromDegrees((radians * 180) / Math.PI);
}

/** To radians. For reports: the result is a double. */
export function toRadians(angle: Angle): number {
  return (angle * Math.PI) / HALF_TURN;
}
