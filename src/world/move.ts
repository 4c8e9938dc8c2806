/** Moves a disc among solid cells. */
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { idiv, imuldiv, isqrt } from "../numbers/integer.js";

export interface Disc {
  x: Fixed;
  y: Fixed;
  /** From 1/32 of a tile to half a tile. */
  readonly radius: Fixed;
}

export type IsSolid = (x: Cell, y: Cell) => boolean;

/** A smaller disc would take too many steps, and a larger could touch walls on opposite sides. */
export const MIN_BODY_RADIUS: Fixed = ONE >> 5;
export const MAX_BODY_RADIUS: Fixed = ONE >> 1;

/**
 * Moves a disc by an offset of any size. It slides along walls and round their
 * corners. It goes in steps of at most half its radius, so it can jump nothing.
 * Throws a RangeError for a radius that is out of range.
 */
export function moveDisc(
  isSolid: IsSolid,
  disc: Disc,
  dx: Fixed,
  dy: Fixed,
): void {
  const radius = disc.radius | 0;
  if (radius < MIN_BODY_RADIUS || radius > MAX_BODY_RADIUS) {
    throw new RangeError(
      `a disc's radius must be from ONE / 32 to ONE / 2, not ${disc.radius}`,
    );
  }
  const reachX = dx < 0 ? 0 - dx : dx;
  const reachY = dy < 0 ? 0 - dy : dy;
  const reach = reachX > reachY ? reachX : reachY;
  const stride = radius >> 1;
  if (reach > stride) {
    for (let steps = idiv(reach - 1, stride) + 1; steps > 1; steps--) {
      const stepX = idiv(dx, steps);
      const stepY = idiv(dy, steps);
      step(isSolid, disc, radius, stepX, stepY);
      dx -= stepX;
      dy -= stepY;
    }
  }
  step(isSolid, disc, radius, dx, dy);
}

/** Whether a disc covers part of a cell's square. It errs toward yes at the corners. */
export function discTouches(disc: Disc, x: Cell, y: Cell): boolean {
  const dx = disc.x - (x << FIXED_BITS);
  const dy = disc.y - (y << FIXED_BITS);
  const { radius } = disc;
  return (
    dx + radius > 0 && dx - radius < ONE && dy + radius > 0 && dy - radius < ONE
  );
}

/** Takes a short step, and then pushes the disc out of whatever it overlaps. */
function step(
  isSolid: IsSolid,
  disc: Disc,
  radius: Fixed,
  dx: Fixed,
  dy: Fixed,
): void {
  const x = (disc.x + dx) | 0;
  const y = (disc.y + dy) | 0;
  const cellX = x >> FIXED_BITS;
  const cellY = y >> FIXED_BITS;

  // The nearest corner of the cell, the way to it, and whether the disc reaches its lines.
  const towardX = x & (ONE >> 1) ? 1 : -1;
  const towardY = y & (ONE >> 1) ? 1 : -1;
  const cornerX = (x + (ONE >> 1)) & -ONE;
  const cornerY = (y + (ONE >> 1)) & -ONE;
  let gapX = (cornerX - x) * towardX;
  let gapY = (cornerY - y) * towardY;
  const wallX = gapX < radius && isSolid(cellX + towardX, cellY);
  const wallY = gapY < radius && isSolid(cellX, cellY + towardY);

  if (wallX || wallY) {
    if (wallX) gapX = radius;
    if (wallY) gapY = radius;
  } else if (
    gapX * gapX + gapY * gapY < radius * radius &&
    isSolid(cellX + towardX, cellY + towardY)
  ) {
    // Met head on, a corner would hold the disc still; so it is tipped to one side.
    const turning = gapX * towardX * dy - gapY * towardY * dx;
    const closing = gapX * towardX * dx + gapY * towardY * dy;
    if ((turning < 0 ? 0 - turning : turning) < closing >> 4) {
      if (gapX >= gapY) gapX += radius >> 3;
      else gapY += radius >> 3;
    }
    if ((gapX | gapY) === 0) gapX = 1;
    const length = isqrt((gapX * gapX + gapY * gapY) << 6);
    gapX = imuldiv(gapX << 3, radius, length) + 1;
    gapY = imuldiv(gapY << 3, radius, length) + 1;
    if (gapX > radius) gapX = radius;
    if (gapY > radius) gapY = radius;
  }
  disc.x = cornerX - gapX * towardX;
  disc.y = cornerY - gapY * towardY;
}
