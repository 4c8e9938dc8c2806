/** The height of the eye, and the rows in which other heights show. */
import { FIXED_BITS, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv, min } from "../numbers/integer.js";
import { MAX_HEIGHT } from "../level/plan.js";
import { ceilingAt, floorAt, roofAt } from "../world/cells.js";
import {
  DROP_BITS,
  type Drop,
  SCALE_BITS,
  type Scale,
  type Scene,
  TO_DROP,
} from "./scene.js";

/** The eye keeps this far from its cell's floor and ceiling. */
const CLEARANCE: Drop = 8;

/** The eye's height in the world, in 256ths of a tile. */
export function eyeOf(scene: Scene): number {
  const { world } = scene;
  const x = scene.x >> FIXED_BITS;
  const y = scene.y >> FIXED_BITS;
  const roof = world.hasHeights
    ? min(roofAt(world, x, y), 2 * MAX_HEIGHT)
    : ceilingAt(world, x, y);
  return clamp(
    (scene.feet + scene.eyeHeight) >> TO_DROP,
    (floorAt(world, x, y) >> TO_DROP) + CLEARANCE,
    (roof >> TO_DROP) - CLEARANCE,
  );
}

/**
 * How far below the horizon a height shows, with `SCALE_BITS` of fraction. The
 * scale is at most `MAX_SCALE`, and is taken in two parts so that each product fits.
 */
export function project(drop: Drop, scale: Scale): number {
  // The flat painter runs this as script, where `*` would make a double of a negative number times 0.
  const whole = Math.imul(drop, scale >> DROP_BITS);
  return whole + (Math.imul(drop, scale & 0xff) >> DROP_BITS);
}

const JUST_UNDER_HALF = (1 << (SCALE_BITS - 1)) - 1;

/** The first row whose centre is below a height. */
export function rowOf(horizon: Pixel, drop: Drop, scale: Scale): Pixel {
  return horizon + ((project(drop, scale) + JUST_UNDER_HALF) >> SCALE_BITS);
}

/** At any greater scale, a plane that is `away` from the eye has none of the `rows` next to the horizon. */
export function scaleOfRow(away: Drop, rows: Pixel): Scale {
  if (away <= 0 || rows <= 0) return 0;
  return idiv(((rows << SCALE_BITS) - JUST_UNDER_HALF) << DROP_BITS, away);
}
