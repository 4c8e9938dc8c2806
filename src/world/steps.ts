/**
 * The one rule for where a body can go. Bodies, the path search and `check` all
 * follow it. A body enters the gap that its head is level with, or is under. It
 * may drop any way, or step up by `MAX_STEP`, if it has room under both roofs.
 */
import { type Gap, isGap } from "../level/gaps.js";
import { MAX_STEP, STEP_X, STEP_Y } from "../level/plan.js";
import { DIAGONAL, type Facing } from "../level/walk.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { max, min } from "../numbers/integer.js";
import { floorIn, gapIn, openRoofOf } from "./cells.js";
import type { World } from "./world.js";

/** In place of a gap: there is no way in. */
export const NO_GAP: Gap = -1;

/** A body as it comes to the edge of its gap: its feet, its height, and the roof over it. */
export interface Stance {
  readonly z: Fixed;
  readonly height: Fixed;
  readonly roof: Fixed;
}

/** The gap of a stack that a body would enter. */
export function gapAhead(world: World, stance: Stance, stack: Gap): Gap {
  return gapIn(world, stack, stance.z + stance.height - 1);
}

/** Whether a body can go on to a floor that is under a roof. */
export function isStep(stance: Stance, floor: Fixed, roof: Fixed): boolean {
  const { z, height } = stance;
  return (
    floor - z <= MAX_STEP && max(z, floor) + height <= min(roof, stance.roof)
  );
}

/** The height of a gap's floor in the middle of one `Side` of its cell, or on its diagonal. */
export function floorOnSide(world: World, gap: Gap, side: Facing): Fixed {
  const half = ONE >> 1;
  if (side >= DIAGONAL) return floorIn(world, gap, half, half);
  const x = half + STEP_X[side] * half;
  return floorIn(world, gap, x, half + STEP_Y[side] * half);
}

/**
 * The gap of a stack that a body enters as it goes `toward` a side, or across a
 * diagonal; or `NO_GAP`. This heeds heights alone: doors count as open, and so
 * ask `stopsBodies` and `hasObstacle` about the gap too.
 */
export function stepFrom(
  world: World,
  stance: Stance,
  stack: Gap,
  toward: Facing,
): Gap {
  const gap = gapAhead(world, stance, stack);
  if (!isGap(gap)) return NO_GAP;
  const floor = floorOnSide(world, gap, toward ^ 2);
  return isStep(stance, floor, openRoofOf(world, gap)) ? gap : NO_GAP;
}

/** `stepFrom`, for a body of some height that stands in a gap. */
export function stepInto(
  world: World,
  from: Gap,
  stack: Gap,
  toward: Facing,
  height: Fixed,
): Gap {
  const z = floorOnSide(world, from, toward);
  const roof = openRoofOf(world, from);
  return stepFrom(world, { z, height, roof }, stack, toward);
}
