/**
 * Lifts that run by themselves. One that repeats goes to and fro, and turns back
 * from anybody in its way. Any other comes to a player who stands beside it, and
 * takes one who boards to its other end; it needs no button.
 */
import { LiftField, ObjectField, ObjectsHeader } from "../level/layout.js";
import { covers, objectCount, objectField } from "../level/objects.js";
import { STEP_X, STEP_Y } from "../level/plan.js";
import type { Cell, Fixed } from "../numbers/fixed.js";
import { abs } from "../numbers/integer.js";
import { Motion, aim, isMoving } from "./areas.js";
import type { World } from "./world.js";

/** The wait for a player who has just boarded, for one who has just arrived, and between repeats. */
const BOARDING_TICKS = 12;
const ALIGHTING_TICKS = 90;
const REPEAT_TICKS = 30;

/** Starts each lift that is due to go, given the player's cell and height. @kernel */
export function runLifts(world: World, x: Cell, y: Cell, z: Fixed): void {
  const { motions } = world;
  const { objects } = world.level;
  const count = objectCount(objects, ObjectsHeader.LiftCount);
  for (let lift = 0; lift < count; lift++) {
    const at = lift * Motion.Words;
    if (motions[at + Motion.IsManual]) continue;
    const details = objectField(objects, lift, ObjectField.Details);
    const repeats = objects[details + LiftField.Repeats] !== 0;
    const end = motions[at + Motion.End];
    let leaves: boolean;
    if (isMoving(world, lift)) {
      leaves = repeats && motions[at + Motion.IsBlocked] !== 0;
    } else if (repeats || covers(objects, lift, x, y)) {
      motions[at + Motion.Timer]--;
      leaves = motions[at + Motion.Timer] <= 0;
    } else {
      motions[at + Motion.Timer] = BOARDING_TICKS;
      const here = objects[details + LiftField.Floor + end];
      const there = objects[details + LiftField.Floor + 1 - end];
      leaves = isBeside(objects, lift, x, y) && abs(z - there) < abs(z - here);
    }
    if (!leaves) continue;

    const speed = objects[details + LiftField.Speed];
    motions[at + Motion.End] = 1 - end;
    motions[at + Motion.Timer] = repeats ? REPEAT_TICKS : ALIGHTING_TICKS;
    sendPart(world, lift, Motion.Floor, details + LiftField.Floor, speed);
    sendPart(world, lift, Motion.Ceiling, details + LiftField.Ceiling, speed);
  }
}

/** `ends` is where in the table of objects the part's two heights are. */
function sendPart(
  world: World,
  lift: number,
  part: number,
  ends: number,
  speed: Fixed,
): void {
  const { objects } = world.level;
  const goal = objects[ends + world.motions[lift * Motion.Words + Motion.End]];
  if (objects[ends] !== objects[ends + 1]) aim(world, lift, part, goal, speed);
}

function isBeside(
  objects: Int32Array,
  lift: number,
  x: Cell,
  y: Cell,
): boolean {
  for (let side = 0; side < 4; side++) {
    if (covers(objects, lift, x + STEP_X[side], y + STEP_Y[side])) return true;
  }
  return false;
}
