/**
 * Lifts that run by themselves. One that repeats goes to and fro, and turns back
 * from anybody in its way. Any other comes to a player who stands beside it, and
 * takes one who boards toward its other end; it needs no button. Both stop at each
 * landing: a floor beside the lift that is out of step with both its ends.
 */
import { AreaCursor, isInArea, nextGap, startArea } from "../level/areas.js";
import { type Gap, gapAbove, isGap, stackOnSide } from "../level/gaps.js";
import {
  CELL_TILE,
  LiftField,
  ObjectField,
  ObjectsHeader,
  TRAIT_KIND,
} from "../level/layout.js";
import { type Level, cellAt } from "../level/level.js";
import { covers, objectCount, objectField } from "../level/objects.js";
import { BODY_HEIGHT, STEP_X, STEP_Y, TileKind } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { abs, clamp, imuldiv, max, min } from "../numbers/integer.js";
import { Motion, aim, isMoving } from "./areas.js";
import { gapAt, kindIn, openRoofOf, traitsOf } from "./cells.js";
import { floorOnSide, isStep } from "./steps.js";
import type { World } from "./world.js";

/** The wait for a player who has just boarded, for one who has come to an end or a landing, and between repeats. */
const BOARDING_TICKS = 12;
const ALIGHTING_TICKS = 90;
const LANDING_TICKS = 45;
const REPEAT_TICKS = 30;
/** How long a lift is kept for an actor, once it has come. */
const KEPT_TICKS = 30;

/** The lift that has a gap of a cell, or −1. */
export function liftAt(level: Level, x: Cell, y: Cell, gap: Gap): number {
  const count = objectCount(level.objects, ObjectsHeader.LiftCount);
  for (let lift = 0; lift < count; lift++) {
    if (isInArea(level, lift, x, y, gap)) return lift;
  }
  return -1;
}

/** One of a lift's `LiftField`s. */
export function liftField(level: Level, lift: number, field: number): number {
  const { objects } = level;
  return objects[objectField(objects, lift, ObjectField.Details) + field];
}

/** Starts each lift that is due to go, given the player's place. @kernel */
export function runLifts(world: World, x: Fixed, y: Fixed, z: Fixed): void {
  const { motions, level } = world;
  const count = objectCount(level.objects, ObjectsHeader.LiftCount);
  const gap = gapAt(world, x, y, z);
  const player = { x: x >> FIXED_BITS, y: y >> FIXED_BITS, z, gap };
  for (let lift = 0; lift < count; lift++) {
    const at = lift * Motion.Words;
    if (motions[at + Motion.IsManual]) continue;
    const repeats = liftField(level, lift, LiftField.Repeats) !== 0;
    const timer = at + Motion.Timer;
    if (isMoving(world, lift)) {
      // It waits a while for somebody who cannot be moved, but not for good.
      const isBlocked = motions[at + Motion.IsBlocked] !== 0;
      if (isBlocked && (repeats || countDown(motions, timer))) {
        goOn(world, lift, true);
      }
    } else if (motions[timer] < 0) {
      if (countDown(motions, timer)) motions[timer] = BOARDING_TICKS;
    } else if (repeats || isInArea(level, lift, player.x, player.y, gap)) {
      if (countDown(motions, timer)) goOn(world, lift, isAtEnd(world, lift));
    } else {
      motions[timer] = BOARDING_TICKS;
      answer(world, lift, player);
    }
  }
}

/**
 * An actor asks a lift to go to a floor. It does if it is at rest, and is not the
 * player's or the game's. Only somebody aboard can have one that is being kept.
 */
export function callLift(
  world: World,
  lift: number,
  floor: Fixed,
  isAboard: boolean,
): void {
  const { level, motions, rider } = world;
  const at = lift * Motion.Words;
  if (
    isMoving(world, lift) ||
    motions[at + Motion.IsManual] !== 0 ||
    liftField(level, lift, LiftField.Repeats) !== 0 ||
    (motions[at + Motion.Timer] < 0 && !isAboard)
  ) {
    return;
  }
  if (rider) {
    const { x, y } = rider;
    const gap = gapAt(world, x, y, rider.z);
    if (isInArea(level, lift, x >> FIXED_BITS, y >> FIXED_BITS, gap)) return;
  }
  const first = endOf(level, lift, 0);
  const second = endOf(level, lift, 1);
  const goal = clamp(floor, min(first, second), max(first, second));
  if (goal !== heightOf(world, lift)) send(world, lift, goal);
  motions[at + Motion.Timer] = 0 - KEPT_TICKS;
}

/** Brings a timer a tick nearer to 0, and returns whether it is there. */
function countDown(motions: Int32Array, timer: number): boolean {
  motions[timer] -= Math.sign(motions[timer]);
  return motions[timer] === 0;
}

function endOf(level: Level, lift: number, end: number): Fixed {
  return liftField(level, lift, LiftField.Floor + end);
}

/** The height of the first floor that a lift has. */
function heightOf(world: World, lift: number): Fixed {
  const { level } = world;
  const cursor = new AreaCursor();
  for (startArea(cursor, level, lift); nextGap(cursor, level);) {
    const kind = traitsOf(world, cursor.gap) & TRAIT_KIND;
    if (kind === TileKind.Floor) return world.floors[cursor.gap & CELL_TILE];
  }
  return endOf(level, lift, 0);
}

/** Whether a lift at rest is at the end that it was making for, or as near as it can get. */
function isAtEnd(world: World, lift: number): boolean {
  const { level, motions } = world;
  const at = lift * Motion.Words;
  const end = endOf(level, lift, motions[at + Motion.End]);
  return motions[at + Motion.Floor] === end || heightOf(world, lift) === end;
}

/** Starts a lift for its next stop. */
function goOn(world: World, lift: number, turnsBack: boolean): void {
  const { level, motions } = world;
  const at = lift * Motion.Words;
  if (turnsBack) motions[at + Motion.End] ^= 1;
  const end = endOf(level, lift, motions[at + Motion.End]);
  const stop = nextStop(world, lift, end);
  send(world, lift, stop);
  if (liftField(level, lift, LiftField.Repeats) !== 0) {
    motions[at + Motion.Timer] = REPEAT_TICKS;
  } else if (stop !== end) {
    motions[at + Motion.Timer] = LANDING_TICKS;
  }
}

/** The cell, the height and the gap of somebody who may want a lift. */
interface Caller {
  readonly x: Cell;
  readonly y: Cell;
  readonly z: Fixed;
  readonly gap: Gap;
}

/** Sends a lift to a player who is beside it: to their landing, or else to the nearer end. */
function answer(world: World, lift: number, player: Caller): void {
  const { level, motions } = world;
  const { x, y, z, gap } = player;
  let side = 0;
  while (!covers(level.objects, lift, x + STEP_X[side], y + STEP_Y[side])) {
    if (++side === 4) return;
  }
  const floor = floorOnSide(world, gap, side);
  if (isLanding(world, lift, gap, floor)) {
    if (!serves(world, heightOf(world, lift), gap, floor)) {
      send(world, lift, floor);
    }
    return;
  }
  let end = motions[lift * Motion.Words + Motion.End];
  const here = abs(z - endOf(level, lift, end));
  if (abs(z - endOf(level, lift, end ^ 1)) < here) end ^= 1;
  else if (isAtEnd(world, lift)) return;
  motions[lift * Motion.Words + Motion.End] = end;
  send(world, lift, endOf(level, lift, end));
}

/** Whether a body can step both ways between a gap's floor and a lift at some height. */
function serves(world: World, height: Fixed, gap: Gap, floor: Fixed): boolean {
  const roof = openRoofOf(world, gap);
  return (
    isStep({ z: height, height: BODY_HEIGHT, roof }, floor, roof) &&
    isStep({ z: floor, height: BODY_HEIGHT, roof }, height, roof)
  );
}

/** Whether a floor beside a lift is between its ends, and needs a stop of its own. */
function isLanding(
  world: World,
  lift: number,
  gap: Gap,
  floor: Fixed,
): boolean {
  const first = endOf(world.level, lift, 0);
  const second = endOf(world.level, lift, 1);
  return (
    isBetween(floor, first, second) &&
    serves(world, floor, gap, floor) &&
    !serves(world, first, gap, floor) &&
    !serves(world, second, gap, floor)
  );
}

function isBetween(height: Fixed, from: Fixed, to: Fixed): boolean {
  return height > min(from, to) && height < max(from, to);
}

/** The height of the first landing on a lift's way to an end, or else that end. */
function nextStop(world: World, lift: number, end: Fixed): Fixed {
  const { level } = world;
  const here = heightOf(world, lift);
  const cursor = new AreaCursor();
  let stop = end;
  for (startArea(cursor, level, lift); nextGap(cursor, level);) {
    for (let side = 0; side < 4; side++) {
      const x = cursor.x + STEP_X[side];
      const y = cursor.y + STEP_Y[side];
      let gap = stackOnSide(level, cellAt(level, x, y), side ^ 2);
      for (; isGap(gap); gap = gapAbove(level, gap)) {
        const floor = floorOnSide(world, gap, side ^ 2);
        const isStop =
          isBetween(floor, here, stop) &&
          isLanding(world, lift, gap, floor) &&
          !serves(world, here, gap, floor) &&
          kindIn(world, gap) !== TileKind.Grate &&
          liftAt(level, x, y, gap) < 0;
        if (isStop) stop = floor;
      }
    }
  }
  return stop;
}

/** Starts a lift toward a height of its floor. Its ceiling goes the same share of its own way. */
function send(world: World, lift: number, floor: Fixed): void {
  const { level, motions } = world;
  const at = lift * Motion.Words;
  const speed = liftField(level, lift, LiftField.Speed);
  const first = endOf(level, lift, 0);
  const travel = endOf(level, lift, 1) - first;
  const ceiling = liftField(level, lift, LiftField.Ceiling);
  const rise = liftField(level, lift, LiftField.Ceiling + 1) - ceiling;
  let risen = rise * motions[at + Motion.End];
  if (travel !== 0) {
    const way = Math.sign(floor - heightOf(world, lift)) * travel;
    if (way !== 0) motions[at + Motion.End] = way > 0 ? 1 : 0;
    risen = imuldiv(rise, floor - first, travel);
    aim(world, lift, Motion.Floor, floor, speed);
  }
  if (rise !== 0) aim(world, lift, Motion.Ceiling, ceiling + risen, speed);
  motions[at + Motion.Timer] = ALIGHTING_TICKS;
}

/** Whether an area is a lift that the game has not taken over. */
export function isAutomatic(world: World, area: number): boolean {
  return (
    area < objectCount(world.level.objects, ObjectsHeader.LiftCount) &&
    world.motions[area * Motion.Words + Motion.IsManual] === 0
  );
}
