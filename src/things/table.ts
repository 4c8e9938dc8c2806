/** How things are kept, outside the XS heap, and the loops that read them. */
import { Role } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { abs } from "../numbers/integer.js";
import { placeSprite } from "../view/sprites.js";
import type { View } from "../view/view.js";
import { floorAt, isSolid } from "../world/cells.js";
import type { World } from "../world/world.js";
import { type Buckets, firstIn, nextAfter } from "./buckets.js";

/** The words of one thing. They start at its number times `Field.Count`. */
export const Field = Object.freeze({
  X: 0,
  Y: 1,
  /** The texture, with the number of frames in the high half; 0 if the number is free. */
  Look: 2,
  Size: 3,
  Lift: 4,
  Type: 5,
  /** For a free number, the next free one. */
  Value: 6,
  Role: 7,
  /** Which of its level's things it is, or −1. */
  Source: 8,
  /** The light that a `Stage` has given it, or −1. */
  Light: 9,
  Count: 10,
});

export interface ThingTable {
  readonly world: World;
  readonly words: Int32Array;
  readonly buckets: Buckets;
  /** The highest number that has been used. */
  readonly last: number;
}

/** Whether a cell has a thing whose role is from `low` to `high`. */
function hasRole(
  table: ThingTable,
  x: Cell,
  y: Cell,
  low: Role,
  high: Role,
): boolean {
  const { words, buckets } = table;
  for (let id = firstIn(buckets, x, y); id !== 0; id = nextAfter(buckets, id)) {
    const at = id * Field.Count;
    if (
      words[at + Field.Role] >= low &&
      words[at + Field.Role] <= high &&
      words[at + Field.X] >> FIXED_BITS === x &&
      words[at + Field.Y] >> FIXED_BITS === y
    ) {
      return true;
    }
  }
  return false;
}

/** @kernel */
export function hasObstacle(table: ThingTable, x: Cell, y: Cell): boolean {
  return (
    firstIn(table.buckets, x, y) !== 0 &&
    hasRole(table, x, y, Role.Obstacle, Role.Obstacle)
  );
}

/** Whether a cell has an obstacle, a key or an exit. @kernel */
export function hasLandmark(table: ThingTable, x: Cell, y: Cell): boolean {
  return hasRole(table, x, y, Role.Obstacle, Role.Exit);
}

/**
 * The lowest number above `after` of a thing that is within half a tile of a
 * point along both axes, or 0. Nothing is touched where two walls meet at a point.
 * @kernel
 */
export function nextTouched(
  table: ThingTable,
  x: Fixed,
  y: Fixed,
  after: number,
): number {
  const { world, words, buckets } = table;
  const left = (x - (ONE >> 1)) >> FIXED_BITS;
  const top = (y - (ONE >> 1)) >> FIXED_BITS;
  let lowest = 0;
  for (let cell = 0; cell < 4; cell++) {
    let id = firstIn(buckets, left + (cell & 1), top + (cell >> 1));
    for (; id !== 0; id = nextAfter(buckets, id)) {
      if (id <= after || (lowest !== 0 && id > lowest)) continue;
      const thingX = words[id * Field.Count + Field.X];
      const thingY = words[id * Field.Count + Field.Y];
      const apart = (x - thingX + (ONE >> 1)) | (y - thingY + (ONE >> 1));
      if (apart >> FIXED_BITS !== 0) continue;
      if (
        !isSolid(world, thingX >> FIXED_BITS, y >> FIXED_BITS) ||
        !isSolid(world, x >> FIXED_BITS, thingY >> FIXED_BITS)
      ) {
        lowest = id;
      }
    }
  }
  return lowest;
}

/** Adds the sprite of each thing within `range` of the eye along both axes. @kernel */
export function placeThings(
  table: ThingTable,
  view: View,
  frame: number,
  range: Fixed,
): void {
  const { world, words, last } = table;
  for (let id = 1; id <= last; id++) {
    const at = id * Field.Count;
    const look = words[at + Field.Look];
    const x = words[at + Field.X];
    const y = words[at + Field.Y];
    if (look === 0 || abs(x - view.x) > range || abs(y - view.y) > range) {
      continue;
    }
    if ((look & 0xffff) === 0) continue;
    // Its number is its phase, so that torches do not flicker in step.
    const texture =
      (look & 0xffff) + (((frame & 0xffffff) + id) % (look >> 16));
    const floor = floorAt(world, x >> FIXED_BITS, y >> FIXED_BITS);
    const z = floor + words[at + Field.Lift];
    placeSprite(view, texture, x, y, z, words[at + Field.Size]);
  }
}
