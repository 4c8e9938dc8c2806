/**
 * Sine, cosine and arctangent from tables. The tables are filled when this
 * module loads, which on a device is at build time, so they stay in flash.
 */
import {
  type Angle,
  HALF_TURN,
  QUARTER_TURN,
  TURN,
  toRadians,
} from "./angle.js";
import { imuldiv } from "./integer.js";

/** A sine or cosine, from −`UNIT` to `UNIT`. Scale by one with `imuldiv`. */
export type Ratio = number;

/** The `Ratio` that stands for 1. */
export const UNIT: Ratio = 1 << 20;

/**
 * The sine of 0 to π/2 radians, as a double. It uses + × and ÷ alone, which
 * every engine rounds alike; `Math.sin` differs between them in the last place.
 */
export function exactSine(radians: number): number {
  let sum = 1;
  for (let power = 21; power > 1; power -= 2) {
    sum = 1 - (sum * radians * radians) / (power * (power - 1));
  }
  return sum * radians;
}

/** Each table has an entry every 16 units, and one to spare for the last gap. */
const STEP_BITS = 4;
const STEP_MASK = (1 << STEP_BITS) - 1;

const SINES = new Int32Array((QUARTER_TURN >> STEP_BITS) + 2);
for (let i = 0; i < SINES.length; i++) {
  SINES[i] = Math.round(exactSine(toRadians(i << STEP_BITS)) * UNIT);
}

/** The sine, from a table: the southward part of a step in this direction. */
export function sin(angle: Angle): Ratio {
  let folded = angle & (HALF_TURN - 1);
  if (folded > QUARTER_TURN) folded = HALF_TURN - folded;
  let sine = SINES[folded >> STEP_BITS];
  if (folded & STEP_MASK) {
    const rise = SINES[(folded >> STEP_BITS) + 1] - sine;
    sine += (rise * (folded & STEP_MASK) + 8) >> STEP_BITS;
  }
  return angle & HALF_TURN ? 0 - sine : sine;
}

/** The cosine, from a table: the eastward part of a step in this direction. */
export function cos(angle: Angle): Ratio {
  return sin((angle & (TURN - 1)) + QUARTER_TURN);
}

/** Slopes from 0 to 1 are in 16,384ths. */
const SLOPE_ONE = 1 << 14;

const ARCTANGENTS = new Uint16Array((SLOPE_ONE >> STEP_BITS) + 2);
for (let i = 0, angle = 0; i < ARCTANGENTS.length; i++) {
  const slope = (i << STEP_BITS) / SLOPE_ONE;
  while (sin(angle) + sin(angle + 1) < slope * (cos(angle) + cos(angle + 1))) {
    angle++;
  }
  ARCTANGENTS[i] = angle;
}

/** The direction of an offset, within 2 units (0.011°). East for (0, 0). */
export function atan2(dy: number, dx: number): Angle {
  let x = dx < 0 ? (0 - dx) | 0 : dx;
  let y = dy < 0 ? (0 - dy) | 0 : dy;
  if ((x | y) <= 0) {
    if ((x | y) === 0) return 0;
    // The opposite of the least integer takes all 32 bits.
    x >>>= 1;
    y >>>= 1;
  }
  const slope = y > x ? imuldiv(x, SLOPE_ONE, y) : imuldiv(y, SLOPE_ONE, x);
  let angle = ARCTANGENTS[slope >> STEP_BITS];
  const rise = ARCTANGENTS[(slope >> STEP_BITS) + 1] - angle;
  angle += (rise * (slope & STEP_MASK) + 8) >> STEP_BITS;
  if (y > x) angle = QUARTER_TURN - angle;
  if (dx < 0) angle = HALF_TURN - angle;
  return dy < 0 ? (TURN - angle) & (TURN - 1) : angle;
}
