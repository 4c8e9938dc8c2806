/**
 * Moves the floors and ceilings of a level's areas. Each tick's move is a trial:
 * the heights are changed, the world's occupants are asked whether they still
 * have room, and the move is then kept or undone. So nobody is ever crushed.
 */
import { CELL_TILE, CELL_WALL, ObjectField } from "../level/layout.js";
import { cellAt } from "../level/level.js";
import { objectField } from "../level/objects.js";
import type { Fixed } from "../numbers/fixed.js";
import { abs, clamp, idiv, max } from "../numbers/integer.js";
import { noteChange } from "./changes.js";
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
  /** The ticks before a lift leaves. */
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
  const { motions, floors, ceilings, lastFloors, lastCeilings } = world;
  for (let area = from; area < world.areaCount; area++) {
    const at = area * Motion.Words;
    motions[at + Motion.IsBlocked] = 0;
    if (!isMoving(world, area)) continue;
    copyHeights(world, area, floors, lastFloors);
    copyHeights(world, area, ceilings, lastCeilings);
    approach(world, area, at + Motion.Floor, floors);
    approach(world, area, at + Motion.Ceiling, ceilings);
    world.hasHeights = true;
    world.trial = area;
    return true;
  }
  return false;
}

/** Keeps or undoes the trial move. @kernel */
export function endMove(world: World, isKept: boolean): void {
  const { motions, floors, ceilings, trial: area } = world;
  const at = area * Motion.Words;
  world.trial = -1;
  if (!isKept) {
    copyHeights(world, area, world.lastFloors, floors);
    copyHeights(world, area, world.lastCeilings, ceilings);
    motions[at + Motion.IsBlocked] = 1;
    return;
  }
  if (wayToGo(world, area, motions[at + Motion.Floor], floors) === 0) {
    motions[at + Motion.Floor + 1] = 0;
  }
  if (wayToGo(world, area, motions[at + Motion.Ceiling], ceilings) === 0) {
    motions[at + Motion.Ceiling + 1] = 0;
  }
  noteArea(world, area);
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

function cellCount(world: World, area: number): number {
  const { objects } = world.level;
  return (
    objectField(objects, area, ObjectField.Width) *
    objectField(objects, area, ObjectField.Height)
  );
}

/** The tile of an area's nth cell, or −1 for a wall. */
function tileOf(world: World, area: number, n: number): number {
  const { objects } = world.level;
  const width = objectField(objects, area, ObjectField.Width);
  const x = objectField(objects, area, ObjectField.CellX) + (n % width);
  const y = objectField(objects, area, ObjectField.CellY) + idiv(n, width);
  const cell = cellAt(world.level, x, y);
  return cell >= CELL_WALL ? -1 : cell & CELL_TILE;
}

function copyHeights(
  world: World,
  area: number,
  from: Int32Array,
  to: Int32Array,
): void {
  for (let n = cellCount(world, area) - 1; n >= 0; n--) {
    const tile = tileOf(world, area, n);
    if (tile >= 0) to[tile] = from[tile];
  }
}

/** How far from a goal the farthest of an area's heights is. */
function wayToGo(
  world: World,
  area: number,
  goal: Fixed,
  heights: Int32Array,
): Fixed {
  let way = 0;
  for (let n = cellCount(world, area) - 1; n >= 0; n--) {
    const tile = tileOf(world, area, n);
    if (tile >= 0) way = max(way, abs(heights[tile] - goal));
  }
  return way;
}

/** The farthest cells move first, and the others join them as they come level. */
function approach(
  world: World,
  area: number,
  motion: number,
  heights: Int32Array,
): void {
  const goal = world.motions[motion];
  const speed = world.motions[motion + 1];
  if (speed === 0) return;
  const left = max(wayToGo(world, area, goal, heights) - speed, 0);
  for (let n = cellCount(world, area) - 1; n >= 0; n--) {
    const tile = tileOf(world, area, n);
    if (tile < 0) continue;
    heights[tile] = clamp(heights[tile], goal - left, goal + left);
  }
}
