import { Side } from "../level/plan.js";
import { type Walk, leadAt, startX, startY } from "../level/walk.js";
import { FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { abs } from "../numbers/integer.js";

/**
 * What a fixture has in its cell just now: a box with its sides on 128ths of
 * the cell, a byte each for left, top, right and bottom. The panel of a door or
 * grate is a box with no thickness.
 */
export type Box = number;

export const BOX_BITS = 7;
export const BOX_SIZE = 1 << BOX_BITS;
const TO_FIXED = FIXED_BITS - BOX_BITS;
export const EMPTY_BOX: Box = 0;

function boxOf(left: number, top: number, right: number, bottom: number): Box {
  return left | (top << 8) | (right << 16) | (bottom << 24);
}

export const FULL_BOX: Box = (BOX_SIZE << 16) | (BOX_SIZE << 24);

/** A panel across the middle of a cell, slid `open` 128ths to the east or south; or back, if that is negative. */
export function panelBox(alongY: boolean, open: number): Box {
  const low = open > 0 ? open : 0;
  const high = open > 0 ? BOX_SIZE : BOX_SIZE + open;
  if (low >= high) return EMPTY_BOX;
  const middle = BOX_SIZE >> 1;
  return alongY
    ? boxOf(middle, low, middle, high)
    : boxOf(low, middle, high, middle);
}

/** The part of a whole cell that remains when it is moved by up to a cell along one axis. */
export function shiftedBox(dx: number, dy: number): Box {
  if (dx + dy >= BOX_SIZE || dx + dy <= -BOX_SIZE) return EMPTY_BOX;
  return boxOf(
    dx > 0 ? dx : 0,
    dy > 0 ? dy : 0,
    dx < 0 ? BOX_SIZE + dx : BOX_SIZE,
    dy < 0 ? BOX_SIZE + dy : BOX_SIZE,
  );
}

/** One side of a box, from its cell's corner: field 0 is the left, and 3 the bottom. */
export function boxField(box: Box, field: number): Fixed {
  return ((box >> (field << 3)) & 0xff) << TO_FIXED;
}

/** Whether a point, given from the cell's corner, is inside a box. A panel has no inside. */
export function boxHolds(box: Box, x: Fixed, y: Fixed): boolean {
  return (
    x >= boxField(box, 0) &&
    y >= boxField(box, 1) &&
    x < boxField(box, 2) &&
    y < boxField(box, 3)
  );
}

/**
 * Whether a walk meets a box in its cell, from outside. If so, that side of the
 * box becomes the line that it crossed last. A point on a side is east or south of it.
 */
export function meetBox(walk: Walk, box: Box): boolean {
  const isWest = walk.dx < 0;
  const isNorth = walk.dy < 0;
  const x = startX(walk);
  const y = startY(walk);
  const nearX = isWest ? x - boxField(box, 2) : boxField(box, 0) - x;
  const farX = isWest ? x - boxField(box, 0) : boxField(box, 2) - x;
  const nearY = isNorth ? y - boxField(box, 3) : boxField(box, 1) - y;
  const farY = isNorth ? y - boxField(box, 1) : boxField(box, 3) - y;
  if (leadAt(walk, nearX, nearY) >= 0) {
    if (nearX < (isWest ? 0 : 1) || leadAt(walk, nearX, farY) >= 0)
      return false;
    walk.facing = isWest ? Side.East : Side.West;
    walk.away = nearX;
    walk.approach = abs(walk.dx);
  } else {
    if (nearY < (isNorth ? 0 : 1) || leadAt(walk, farX, nearY) < 0)
      return false;
    walk.facing = isNorth ? Side.South : Side.North;
    walk.away = nearY;
    walk.approach = abs(walk.dy);
  }
  return true;
}
