/**
 * Moves the floors and ceilings of a level's areas. Each tick's move is a trial:
 * the heights are changed, the world's occupants are asked whether they still
 * have room, and the move is then kept or undone. So nobody is ever crushed.
 */
import { AreaCursor, isInArea, nextGap, startArea } from "../level/areas.js";
import { type Gap, gapAbove, isGap, shapeOf } from "../level/gaps.js";
import {
  CELL_TILE,
  ObjectField,
  Shape,
  TRAIT_STACKED,
} from "../level/layout.js";
import { covers, objectField } from "../level/objects.js";
import type { Fixed } from "../numbers/fixed.js";
import { abs, clamp, max, min } from "../numbers/integer.js";
import type { Walker } from "./body.js";
import { gapIn, openRoofOf, roofOf, traitsOf } from "./cells.js";
import { noteChange } from "./changes.js";
import { Footprint, nextPiece, startFootprint } from "./footprint.js";
import type { World } from "./world.js";

/** The words of `World.motions` that each area has. */
export const Motion = Object.freeze({
  /** Each is the height to reach, and then a speed, which is 0 at rest. */
  Floor: 0,
  Ceiling: 2,
  /** 1 if its last move was undone. */
  IsBlocked: 4,
  /** A lift's end, 0 or 1: the one that it is at, or is making for. */
  End: 5,
  /** The ticks before a lift leaves. It is below 0 while the lift is kept for an actor. */
  Timer: 6,
  /** 1 once the game has moved it: it is then no longer a lift. */
  IsManual: 7,
  Words: 8,
});

/** `part` is `Motion.Floor` or `Motion.Ceiling`. */
export function aim(
  world: World,
  area: number,
  part: number,
  goal: Fixed,
  speed: Fixed,
): void {
  world.motions[area * Motion.Words + part] = goal;
  world.motions[area * Motion.Words + part + 1] = speed;
}

export function isMoving(world: World, area: number): boolean {
  const { motions } = world;
  const at = area * Motion.Words + 1;
  return (motions[at + Motion.Floor] | motions[at + Motion.Ceiling]) !== 0;
}

/** Moves the first moving area from number `from` on, which becomes `world.trial`. False if there is none. @kernel */
export function tryNextMove(world: World, from: number): boolean {
  for (let area = from; area < world.areaCount; area++) {
    world.motions[area * Motion.Words + Motion.IsBlocked] = 0;
    if (!isMoving(world, area)) continue;
    world.hasHeights = true;
    world.trial = area;
    makeMove(world);
    return true;
  }
  return false;
}

/** Makes the trial move. */
export function makeMove(world: World): void {
  approach(world, Motion.Floor, world.floors, world.floorMoves);
  approach(world, Motion.Ceiling, world.ceilings, world.ceilingMoves);
}

/** Forgets how far the trial has moved each height; and unless the move `isKept`, undoes it. */
export function clearMove(world: World, isKept: boolean): void {
  const { level, floors, ceilings, floorMoves, ceilingMoves } = world;
  const cursor = new AreaCursor();
  for (startArea(cursor, level, world.trial); nextGap(cursor, level);) {
    const tile = cursor.gap & CELL_TILE;
    if (!isKept) floors[tile] -= floorMoves[tile];
    if (!isKept) ceilings[tile] -= ceilingMoves[tile];
    floorMoves[tile] = ceilingMoves[tile] = 0;
  }
}

/** Keeps or undoes the trial move. @kernel */
export function endMove(world: World, isKept: boolean): void {
  const { motions, trial: area } = world;
  const at = area * Motion.Words;
  clearMove(world, isKept);
  if (isKept) {
    if (wayToGo(world, Motion.Floor, world.floors) === 0) {
      motions[at + Motion.Floor + 1] = 0;
    }
    if (wayToGo(world, Motion.Ceiling, world.ceilings) === 0) {
      motions[at + Motion.Ceiling + 1] = 0;
    }
    noteArea(world, area);
  } else {
    motions[at + Motion.IsBlocked] = 1;
  }
  world.trial = -1;
}

/** @kernel */
export function noteArea(world: World, area: number): void {
  const { objects } = world.level;
  const x = objectField(objects, area, ObjectField.CellX);
  const y = objectField(objects, area, ObjectField.CellY);
  const right = x + objectField(objects, area, ObjectField.Width) - 1;
  const bottom = y + objectField(objects, area, ObjectField.Height) - 1;
  noteChange(world, x, y, right, bottom);
}

/** The gap of a stack that a body's feet are in. No trial move takes them out of it, however fast. */
export function gapOfFeet(world: World, stack: Gap, z: Fixed): Gap {
  if (world.trial < 0) return gapIn(world, stack, z);
  let gap = stack;
  while (isGap(gap) && isGap(gapAbove(world.level, gap))) {
    if (roofOf(world, gap) - world.ceilingMoves[gap & CELL_TILE] > z) break;
    gap = gapAbove(world.level, gap);
  }
  return gap;
}

/** Whether a body is in the area whose move is being tried, even in part. */
export function touchesTrial(world: World, body: Walker): boolean {
  const { level, trial } = world;
  const piece = new Footprint();
  for (startFootprint(piece, body); nextPiece(piece, world);) {
    const { cellX, cellY } = piece;
    if (!covers(level.objects, trial, cellX, cellY)) continue;
    const gap = gapOfFeet(world, piece.stack, body.z);
    if (isInArea(level, trial, cellX, cellY, gap)) return true;
  }
  return false;
}

/** Where a part of the trial area is bound in one gap. It stops at the gaps under and over that one, and a ramp does by its top edge. */
function goalOf(world: World, part: number, cursor: AreaCursor): Fixed {
  const { level } = world;
  const { gap } = cursor;
  let goal = world.motions[world.trial * Motion.Words + part];
  if (!(traitsOf(world, cursor.stack) & TRAIT_STACKED)) return goal;
  const above = gapAbove(level, gap);
  if (isGap(above)) {
    const floor = world.floors[above & CELL_TILE];
    const rise = part === Motion.Floor ? shapeOf(level, gap, Shape.Rise) : 0;
    goal = min(goal, min(floor, roofOf(world, above)) - rise);
  }
  for (let low = cursor.stack; low !== gap; low = gapAbove(level, low)) {
    const top = world.floors[low & CELL_TILE] + shapeOf(level, low, Shape.Rise);
    // The game may have raised a door's ceiling past where it opens to.
    const roof = max(roofOf(world, low), openRoofOf(world, low));
    goal = max(goal, max(top, roof));
  }
  return goal;
}

/** How far from its goal the farthest of the trial area's heights is. */
function wayToGo(world: World, part: number, heights: Int32Array): Fixed {
  const { level, trial } = world;
  const cursor = new AreaCursor();
  let way = 0;
  if (world.motions[trial * Motion.Words + part + 1] === 0) return 0;
  for (startArea(cursor, level, trial); nextGap(cursor, level);) {
    const goal = goalOf(world, part, cursor);
    way = max(way, abs(heights[cursor.gap & CELL_TILE] - goal));
  }
  return way;
}

/** The farthest cells move first, and the others join them as they come level. */
function approach(
  world: World,
  part: number,
  heights: Int32Array,
  moves: Int32Array,
): void {
  const { level, trial } = world;
  const speed = world.motions[trial * Motion.Words + part + 1];
  if (speed === 0) return;
  const left = max(wayToGo(world, part, heights) - speed, 0);
  const cursor = new AreaCursor();
  for (startArea(cursor, level, trial); nextGap(cursor, level);) {
    const tile = cursor.gap & CELL_TILE;
    const goal = goalOf(world, part, cursor);
    const move = clamp(heights[tile], goal - left, goal + left) - heights[tile];
    heights[tile] += move;
    moves[tile] += move;
  }
}
