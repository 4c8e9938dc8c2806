/** Moves a disc among solid cells. */
import { ANY_RANGE, checkNumber } from "../level/units.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, idiv, imuldiv, max, min, root } from "../numbers/integer.js";

/** Anything round that `moveDisc` can slide along walls. */
export interface Disc {
  x: Fixed;
  y: Fixed;
  /** From 1/32 of a tile to half a tile. */
  readonly radius: Fixed;
}

/** Whether a cell stops a body. The player also gives a height on the storey that they would enter. @inline */
export type IsSolid = (x: Cell, y: Cell, z?: Fixed) => boolean;

/** A smaller disc would take too many steps, and a larger could touch walls on opposite sides. */
export const MIN_BODY_RADIUS: Fixed = ONE >> 5;
export const MAX_BODY_RADIUS: Fixed = ONE >> 1;

/**
 * A disc can reach three cells besides its own: those round the nearest corner.
 * A set of them has bit n for neighbour n: 1 is across x, 2 across y, 3 across both.
 */
const ACROSS_X = 1 << 1;
const ACROSS_Y = 1 << 2;
const ACROSS_BOTH = 1 << 3;

/**
 * Moves a disc by an offset of up to 1,024 tiles. It slides along walls and round
 * their corners. It goes in steps of at most half its radius, so it can jump
 * nothing. Throws a RangeError for a radius or an offset that is out of range.
 */
export function moveDisc(
  isSolid: IsSolid,
  disc: Disc,
  dx: Fixed,
  dy: Fixed,
): void {
  checkRadius(disc.radius);
  checkNumber("a disc's place", disc.x + disc.y);
  if (!(abs(dx) <= ANY_RANGE && abs(dy) <= ANY_RANGE)) {
    throw new RangeError(
      `a disc's step must be two Fixed lengths of at most 1024 tiles, not (${dx}, ${dy})`,
    );
  }
  const radius = disc.radius | 0;
  dx |= 0;
  dy |= 0;
  for (let steps = stepsIn(radius, dx, dy); steps > 0; steps--) {
    const stepX = idiv(dx, steps);
    const stepY = idiv(dy, steps);
    const { x: fromX, y: fromY } = disc;
    const x = (fromX + stepX) | 0;
    const y = (fromY + stepY) | 0;
    let walls = cellsReached(x, y, radius);
    for (let n = 1; walls >> n; n++) {
      if (
        walls & (1 << n) &&
        !isSolid(neighbour(x, n & 1), neighbour(y, n & 2))
      ) {
        walls ^= 1 << n;
      }
    }
    disc.x = x;
    disc.y = y;
    stepClear(disc, walls, stepX, stepY);
    if (disc.x === fromX && disc.y === fromY) return;
    dx -= stepX;
    dy -= stepY;
  }
}

export function checkRadius(radius: Fixed): void {
  const isInRange = radius >= MIN_BODY_RADIUS && radius <= MAX_BODY_RADIUS;
  if (!isInRange || typeof radius !== "number") {
    throw new RangeError(
      `a disc's radius must be a Fixed from ONE / 32 to ONE / 2, not ${radius}`,
    );
  }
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

/** How many steps of at most half a radius an offset takes; at least one. */
export function stepsIn(radius: Fixed, dx: Fixed, dy: Fixed): number {
  return idiv(max(abs(dx), abs(dy)) - 1, radius >> 1) + 1;
}

/** A coordinate's cell; or, if `across` is not 0, the cell beyond its nearest grid line. */
export function neighbour(coordinate: Fixed, across: number): Cell {
  const cell = coordinate >> FIXED_BITS;
  if (across === 0) return cell;
  return coordinate & (ONE >> 1) ? cell + 1 : cell - 1;
}

/** From a coordinate to its nearest grid line. */
function gapOf(coordinate: Fixed): Fixed {
  const inside = coordinate & (ONE - 1);
  return inside < ONE >> 1 ? inside : ONE - inside;
}

/** The set of neighbours that a disc overlaps. */
export function cellsReached(x: Fixed, y: Fixed, radius: Fixed): number {
  const gapX = gapOf(x);
  const gapY = gapOf(y);
  return (
    (gapX < radius ? ACROSS_X : 0) |
    (gapY < radius ? ACROSS_Y : 0) |
    (gapX * gapX + gapY * gapY < radius * radius ? ACROSS_BOTH : 0)
  );
}

/** Pushes a disc out of a set of `walls`, after a short step by (dx, dy). */
export function stepClear(
  disc: Disc,
  walls: number,
  dx: Fixed,
  dy: Fixed,
): void {
  if (walls === 0) return;
  const { x, y } = disc;
  const radius = disc.radius | 0;
  const towardX = x & (ONE >> 1) ? 1 : -1;
  const towardY = y & (ONE >> 1) ? 1 : -1;
  let gapX = gapOf(x);
  let gapY = gapOf(y);
  const cornerX = x + gapX * towardX;
  const cornerY = y + gapY * towardY;
  if (walls & ACROSS_X) gapX = radius;
  if (walls & ACROSS_Y) gapY = radius;
  if (walls === ACROSS_BOTH) {
    // Met head on, a corner would hold the disc still; so it is tipped to one side.
    const turning = gapX * towardX * dy - gapY * towardY * dx;
    const closing = gapX * towardX * dx + gapY * towardY * dy;
    if (abs(turning) < closing >> 4) {
      if (gapX >= gapY) gapX += radius >> 3;
      else gapY += radius >> 3;
    }
    if ((gapX | gapY) === 0) gapX = 1;
    const length = root((gapX * gapX + gapY * gapY) << 6);
    gapX = min(imuldiv(gapX << 3, radius, length) + 1, radius);
    gapY = min(imuldiv(gapY << 3, radius, length) + 1, radius);
  }
  disc.x = cornerX - gapX * towardX;
  disc.y = cornerY - gapY * towardY;
}
