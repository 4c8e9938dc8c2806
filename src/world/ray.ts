/** A single ray, for shots and queries: an error-term walk from cell to cell. */
import { Side } from "../level/plan.js";
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE, distance } from "../numbers/fixed.js";
import { clamp, imuldiv } from "../numbers/integer.js";
import { cos, sin } from "../numbers/trig.js";
import { type Box, FULL_BOX, boxField, boxHolds } from "./box.js";
import type { Hit } from "./hit.js";
import type { World } from "./world.js";

/** A direction's parts have 17 bits of fraction, so that times a tile they fit 31 bits. */
const DIRECTION_SHIFT = 3;
const DIRECTION_ONE = 1 << 17;

/** Farther than any ray can go in the largest level. */
export const ANY_RANGE: Fixed = 1024 * ONE;

/**
 * Follows a ray to the first wall, door or grate within `range`, and returns
 * true. If there is none, `hit` has the point at that range. A ray that starts
 * inside a wall, still or moving, hits it at once. None passes where two walls
 * meet at a point.
 */
export function castRay(
  world: World,
  x: Fixed,
  y: Fixed,
  angle: Angle,
  hit: Hit,
  range: Fixed = ANY_RANGE,
): boolean {
  if (!(range >= 0 && range <= ANY_RANGE)) range = range > 0 ? ANY_RANGE : 0;
  const { isSolid } = world;
  const dx = cos(angle) >> DIRECTION_SHIFT;
  const dy = sin(angle) >> DIRECTION_SHIFT;
  const endX = x + imuldiv(range, dx, DIRECTION_ONE);
  const endY = y + imuldiv(range, dy, DIRECTION_ONE);
  const stepX = dx < 0 ? -1 : 1;
  const stepY = dy < 0 ? -1 : 1;
  const speedX = dx * stepX;
  const speedY = dy * stepY;
  const sideX = dx < 0 ? Side.East : Side.West;
  const sideY = dy < 0 ? Side.South : Side.North;

  let cellX = x >> FIXED_BITS;
  let cellY = y >> FIXED_BITS;
  // The error is below zero while the next line of x is nearer than that of y.
  const toLineX = dx < 0 ? x & (ONE - 1) : ONE - (x & (ONE - 1));
  const toLineY = dy < 0 ? y & (ONE - 1) : ONE - (y & (ONE - 1));
  let error = toLineX * speedY - toLineY * speedX;
  let entered = -1;
  let cells =
    ((endX >> FIXED_BITS) - cellX) * stepX +
    ((endY >> FIXED_BITS) - cellY) * stepY;

  for (; cells >= 0; cells--) {
    if (isSolid(cellX, cellY)) {
      hit.cellX = cellX;
      hit.cellY = cellY;
      const fixture = world.fixtures.at(cellX, cellY);
      const box = fixture < 0 ? FULL_BOX : world.fixtures.boxes[fixture];
      if (entered < 0 && boxHolds(box, x & (ONE - 1), y & (ONE - 1))) {
        hit.x = x;
        hit.y = y;
        hit.side = speedX > speedY ? sideX : sideY;
        hit.distance = 0;
        return true;
      }
      if (box === FULL_BOX) meetSide(box, entered, x, y, dx, dy, hit);
      if (
        box === FULL_BOX ||
        meetSide(box, sideX, x, y, dx, dy, hit) ||
        meetSide(box, sideY, x, y, dx, dy, hit)
      ) {
        hit.distance = distance(hit.x - x, hit.y - y);
        if (hit.distance <= range) return true;
        break;
      }
    }
    if (error < 0 || speedY === 0) {
      cellX += stepX;
      error += speedY << FIXED_BITS;
      entered = sideX;
    } else {
      cellY += stepY;
      error -= speedX << FIXED_BITS;
      entered = sideY;
    }
  }
  hit.x = endX;
  hit.y = endY;
  hit.cellX = endX >> FIXED_BITS;
  hit.cellY = endY >> FIXED_BITS;
  hit.distance = range;
  return false;
}

/**
 * Puts in `hit` the point of one side of the box in its cell that is nearest to
 * where the ray crosses that side's line. True if the ray does meet the side.
 */
function meetSide(
  box: Box,
  side: Side,
  x: Fixed,
  y: Fixed,
  dx: number,
  dy: number,
  hit: Hit,
): boolean {
  const alongX = side & 1;
  const across = alongX ? dy : dx;
  const rank = (alongX ? hit.cellY : hit.cellX) << FIXED_BITS;
  const line = rank + boxField(box, side ^ 2);
  const gap = line - (alongX ? y : x);
  if (across === 0 || (across < 0 ? gap > 0 : gap < 0)) return false;

  const start = (alongX ? hit.cellX : hit.cellY) << FIXED_BITS;
  const crossing = (alongX ? x : y) + imuldiv(gap, alongX ? dx : dy, across);
  const low = start + boxField(box, alongX ^ 1);
  const high = start + boxField(box, alongX ^ 3);
  const place = clamp(crossing, low, high);
  hit.x = alongX ? place : line;
  hit.y = alongX ? line : place;
  hit.side = side;
  return place === crossing && low < high;
}
