/**
 * Which storey the start, each thing and each object is on, and how much of each
 * thing shows. `level.placings` is empty in a level that says none of this.
 */
import { type Fixed, ONE } from "../numbers/fixed.js";
import { Placing } from "./layout.js";
import type { Level } from "./level.js";
import { MAX_HEIGHT } from "./plan.js";

/** The z of what has none. It is below every floor, so it means the lowest gap. */
export const LOWEST: Fixed = -2 * MAX_HEIGHT;

export function spawnZ(level: Level): Fixed {
  return placing(level, Placing.SpawnZ, LOWEST);
}

export function thingZ(level: Level, thing: number): Fixed {
  return placing(level, Placing.Things + thing * 2, LOWEST);
}

/** As a share of `ONE`. */
export function thingOpacity(level: Level, thing: number): Fixed {
  return placing(level, Placing.Things + thing * 2 + 1, ONE);
}

/** That of an area, a lift, a named thing or a route's first point. */
export function objectZ(level: Level, object: number): Fixed {
  return placing(level, Placing.Things + level.thingCount * 2 + object, LOWEST);
}

/** A z as the public API has it. */
export function givenZ(z: Fixed): Fixed | undefined {
  return z === LOWEST ? undefined : z;
}

function placing(level: Level, at: number, otherwise: number): number {
  return at < level.placings.length ? level.placings[at] : otherwise;
}
