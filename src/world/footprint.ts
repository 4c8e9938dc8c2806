/**
 * The pieces of the map that a disc overlaps: whole cells, and the halves of
 * diagonal ones.
 *
 *     for (startFootprint(piece, disc); nextPiece(piece, world); )
 */
import {
  CORNER_X,
  CORNER_Y,
  type Gap,
  shapeOf,
  stackAt,
  towardCorner,
} from "../level/gaps.js";
import { CELL_TILE, Shape, TRAIT_DIAGONAL } from "../level/layout.js";
import { type Level, cellAt } from "../level/level.js";
import { type Corner, STEP_X, STEP_Y } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp, idiv, root } from "../numbers/integer.js";
import { floorIn, isRamp, traitsOf } from "./cells.js";
import { type Disc, cellsReached, neighbour } from "./move.js";
import type { World } from "./world.js";

/** The `corner` of a piece that is a whole cell. */
export const WHOLE_CELL: Corner = -1;

/** Added to a neighbour's number, for the other half of a diagonal cell. */
const OTHER_HALF = 4;

export class Footprint {
  x: Fixed = 0;
  y: Fixed = 0;
  radius: Fixed = 0;
  /** A bit for each piece that is still to come, by its `number`. */
  pending = 0;

  /** The piece that it has come to. Its number is that of a neighbour: see move.ts. */
  number = 0;
  cellX: Cell = 0;
  cellY: Cell = 0;
  stack: Gap = 0;
  /** The corner that it holds, if it is half a cell. */
  corner: Corner = WHOLE_CELL;
  /** Its nearest point to the disc's centre, from its cell's north-west corner. */
  nearX: Fixed = 0;
  nearY: Fixed = 0;
}

/** @inline */
export function startFootprint(piece: Footprint, disc: Disc): void {
  piece.x = disc.x;
  piece.y = disc.y;
  piece.radius = disc.radius;
  piece.pending = cellsReached(piece.x, piece.y, piece.radius) | 1;
}

/** Goes on to the next piece. False after the last. @inline */
export function nextPiece(piece: Footprint, world: World): boolean {
  while (piece.pending !== 0) {
    let number = 0;
    while (!(piece.pending & (1 << number))) number++;
    piece.pending ^= 1 << number;
    piece.number = number;
    piece.cellX = neighbour(piece.x, number & 1);
    piece.cellY = neighbour(piece.y, number & 2);
    piece.stack = cellAt(world.level, piece.cellX, piece.cellY);
    piece.corner = WHOLE_CELL;
    const isWhole = !(traitsOf(world, piece.stack) & TRAIT_DIAGONAL);
    if (isWhole || touchesHalf(piece, world.level)) return true;
  }
  return false;
}

/** Makes a diagonal cell's piece the half that its number says. */
function touchesHalf(piece: Footprint, level: Level): boolean {
  const { number, stack, radius } = piece;
  piece.corner = shapeOf(level, stack, Shape.Corner);
  if (number < OTHER_HALF) {
    piece.corner ^= 2;
    piece.pending |= 1 << (number + OTHER_HALF);
  } else {
    piece.stack = shapeOf(level, stack, Shape.Half);
  }
  return findNearest(piece) < radius * radius;
}

/** Sets a piece's nearest point, and returns the square of the distance to it. */
export function findNearest(piece: Footprint): number {
  const { corner } = piece;
  const x = piece.x - (piece.cellX << FIXED_BITS);
  const y = piece.y - (piece.cellY << FIXED_BITS);
  let nearX = clamp(x, 0, ONE);
  let nearY = clamp(y, 0, ONE);
  if (corner !== WHOLE_CELL && towardCorner(corner, nearX, nearY) < 0) {
    nearX = clamp((corner & 1 ? x + y : x - y + ONE) >> 1, 0, ONE);
    nearY = corner & 1 ? nearX : ONE - nearX;
  }
  piece.nearX = nearX;
  piece.nearY = nearY;
  return (x - nearX) * (x - nearX) + (y - nearY) * (y - nearY);
}

/** Whether the disc's centre is in the piece. @inline */
export function holdsCentre(piece: Footprint, level: Level): boolean {
  if (piece.corner === WHOLE_CELL) return piece.number === 0;
  if ((piece.number & ~OTHER_HALF) !== 0) return false;
  const cell = cellAt(level, piece.cellX, piece.cellY);
  return stackAt(level, cell, piece.x, piece.y) === piece.stack;
}

/** The height of a gap's floor under the disc: of a ramp, `reach` uphill of the centre, but within the piece. @inline */
export function floorUnder(
  piece: Footprint,
  world: World,
  gap: Gap,
  reach: Fixed,
): Fixed {
  if (!isRamp(world, gap)) {
    return world.floors[gap & CELL_TILE];
  }
  const toward = shapeOf(world.level, gap, Shape.Toward);
  const x = piece.x - (piece.cellX << FIXED_BITS) + STEP_X[toward] * reach;
  const y = piece.y - (piece.cellY << FIXED_BITS) + STEP_Y[toward] * reach;
  return floorIn(world, gap, clamp(x, 0, ONE), clamp(y, 0, ONE));
}

/** Moves a disc straight away from a piece that it overlaps, until it no longer does. */
export function pushOff(piece: Footprint, disc: Disc): void {
  const { x, y, corner } = piece;
  const square = findNearest(piece);
  const nearX = (piece.cellX << FIXED_BITS) + piece.nearX;
  const nearY = (piece.cellY << FIXED_BITS) + piece.nearY;
  let awayX = x - nearX;
  let awayY = y - nearY;
  // A centre that is on the very edge leaves by that edge.
  if (square === 0 && (piece.number & ~OTHER_HALF) === 0) {
    awayX = CORNER_X[corner ^ 2];
    awayY = CORNER_Y[corner ^ 2];
  } else if (square === 0) {
    awayX = (x >> FIXED_BITS) - piece.cellX;
    awayY = (y >> FIXED_BITS) - piece.cellY;
  }
  const length = root((awayX * awayX + awayY * awayY) << 8);
  const clear = (piece.radius + 2) << 4;
  disc.x = nearX + idiv(awayX * clear, length);
  disc.y = nearY + idiv(awayY * clear, length);
}
