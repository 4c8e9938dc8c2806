/** Cuts a level's open cells into rectangles, and links their edges for the caster. */
import type { Cell } from "../numbers/fixed.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  CORNER_MASK,
  CORNER_WRAP_SHIFT,
  CORNER_Y_SHIFT,
  LINK_OPENING,
  LINK_SHIFT,
  NO_RECTANGLE,
} from "./layout.js";
import type { Level } from "./level.js";
import { STEP_X, STEP_Y, Side } from "./plan.js";

/** The two cell tables of a level, with their border. */
interface Planes {
  readonly stride: number;
  readonly cells: Uint16Array;
  readonly owners: Uint16Array;
}

/**
 * Fills `owners` and returns the number of rectangles. Each first free cell, in
 * reading order, takes the largest rectangle that starts there.
 */
export function cutRectangles(planes: Planes, fixtureCount: number): number {
  const { stride, cells, owners } = planes;
  const isFree = (index: number) =>
    cells[index] < CELL_FIXTURE && owners[index] === NO_RECTANGLE;

  owners.fill(NO_RECTANGLE);
  let count = fixtureCount;
  for (let start = 0, area = cells.length; start < area; start++) {
    const cell = cells[start];
    if (cell & CELL_FIXTURE) owners[start] = cell & CELL_TILE;
    if (cell & CELL_WALL || owners[start] !== NO_RECTANGLE) continue;
    if (count === NO_RECTANGLE) return count + 1;

    let bestWidth = 0;
    let bestHeight = 0;
    for (let height = 1, limit = stride; limit > 0; height++) {
      const row = start + (height - 1) * stride;
      let width = 0;
      while (width < limit && isFree(row + width)) width++;
      limit = width;
      if (width * height > bestWidth * bestHeight) {
        bestWidth = width;
        bestHeight = height;
      }
    }
    for (let y = 0, row = start; y < bestHeight; y++, row += stride) {
      owners.fill(count, row, row + bestWidth);
    }
    count++;
  }
  return count;
}

type EdgeVisitor = (
  rectangle: number,
  side: Side,
  /** The corner at which the edge starts. */
  x: Cell,
  y: Cell,
  behind: number,
) => void;

/** Visits each rectangle's edges in turn, clockwise from its north-east corner. */
function forEachEdge(planes: Planes, visit: EdgeVisitor): void {
  const { stride, owners } = planes;
  const walk = (rectangle: number, index: number, x: Cell, y: Cell) => {
    for (let side = 0; side < 4; side++) {
      const outward = STEP_X[side] + STEP_Y[side] * stride;
      const dx = STEP_X[(side + 1) & 3];
      const dy = STEP_Y[(side + 1) & 3];
      for (let last = -1; ; index += dx + dy * stride) {
        const behind = owners[index + outward];
        if (behind !== last) visit(rectangle, side, x, y, behind);
        last = behind;
        x += dx;
        y += dy;
        if (owners[index + dx + dy * stride] !== rectangle) break;
      }
    }
  };

  for (let y = 0, row = stride; row < owners.length; y++, row += stride) {
    for (let x = 1; x < stride - 1; x++) {
      const owner = owners[row + x];
      if (
        owner !== NO_RECTANGLE &&
        owners[row + x + 1] !== owner &&
        owners[row + x - stride] !== owner
      ) {
        walk(owner, row + x, x, y);
      }
    }
  }
}

/** The size of the corner table: one for each edge, and one to close each rectangle. */
export function countCorners(planes: Planes, rectangleCount: number): number {
  let count = rectangleCount;
  forEachEdge(planes, () => count++);
  return count;
}

/** Fills `sides`, `corners` and `links` from `owners`. */
export function linkRectangles(level: Level): void {
  const { sides, corners, links } = level;

  sides.fill(0);
  forEachEdge(level, (rectangle, side) => sides[rectangle * 4 + side]++);
  for (let i = 0, next = 0; i < sides.length; i++) {
    const edges = sides[i];
    sides[i] = next;
    next += (i & 3) === Side.North ? edges + 1 : edges;
  }

  // Until the last pass, a link holds the rectangle behind its edge, and its side.
  let current = -1;
  let edge = 0;
  forEachEdge(level, (rectangle, side, x, y, behind) => {
    let corner = x | (y << CORNER_Y_SHIFT);
    if (rectangle !== current) {
      current = rectangle;
      edge = sides[rectangle * 4];
      const closing = sides[rectangle * 4 + 4] - 1;
      corners[closing] = corner | ((closing - edge) << CORNER_WRAP_SHIFT);
      links[closing] = NO_RECTANGLE << 2;
      corner |= (edge - closing) << CORNER_WRAP_SHIFT;
    }
    corners[edge] = corner;
    links[edge++] = (behind << 2) | side;
  });

  for (edge = 0; edge < links.length; edge++) {
    const behind = links[edge] >> 2;
    const side = links[edge] & 3;
    if (behind === NO_RECTANGLE) {
      links[edge] = edge << LINK_SHIFT;
    } else {
      const middle =
        (along(corners[edge], side) + along(corners[edge + 1], side)) >> 1;
      const across = edgeAt(level, behind, side, middle);
      links[edge] = LINK_OPENING | (across << LINK_SHIFT);
    }
  }
}

function along(corner: number, side: Side): Cell {
  return (side & 1 ? corner : corner >> CORNER_Y_SHIFT) & CORNER_MASK;
}

/** The edge on one side of a rectangle that a row (east, west) or column of cells meets. */
export function edgeAt(
  level: Level,
  rectangle: number,
  side: Side,
  line: Cell,
): number {
  const sides = level.sides;
  const first = rectangle * 4 + side;
  let low = sides[first];
  let high = sides[first + 1] - (side === Side.North ? 2 : 1);
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    const rising = side === Side.East || side === Side.North;
    if (along(level.corners[middle], side) <= line === rising) low = middle;
    else high = middle - 1;
  }
  return low;
}
