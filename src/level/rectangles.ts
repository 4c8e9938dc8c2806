/** Cuts a level's open cells into rectangles, and links their edges for the caster. */
import type { Cell } from "../numbers/fixed.js";
import { cornerOf, cornerX, cornerY } from "./corners.js";
import {
  CELL_FIXTURE,
  LINK_OPENING,
  LINK_SHIFT,
  NO_RECTANGLE,
} from "./layout.js";
import { type Level, cellIndex } from "./level.js";
import { STEP_X, STEP_Y, Side } from "./plan.js";

/**
 * Fills `owners` and returns the number of rectangles. The fixtures come first.
 * Then each free cell, in reading order, takes the largest rectangle that starts
 * there. @kernel
 */
export function cutRectangles(level: Level): number {
  const { stride, cells, owners } = level;
  const area = cells.length;
  let count = 0;
  for (let i = 0; i < area; i++) {
    owners[i] = cells[i] & CELL_FIXTURE ? count++ : NO_RECTANGLE;
  }
  for (let start = 0; start < area; start++) {
    if (!isFree(level, start)) continue;
    if (count === NO_RECTANGLE) return count + 1;
    let bestWidth = 0;
    let bestHeight = 0;
    for (let height = 1, limit = stride; limit > 0; height++) {
      const row = start + (height - 1) * stride;
      let width = 0;
      while (width < limit && isFree(level, row + width)) width++;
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

function isFree(level: Level, index: number): boolean {
  return (
    level.cells[index] < CELL_FIXTURE && level.owners[index] === NO_RECTANGLE
  );
}

/** What to do with each edge, in one of the three walks that linking takes. */
const Pass = Object.freeze({ Count: 0, CountSides: 1, Write: 2 });

/** Walks round every rectangle, and returns the number of their edges. */
function walkRectangles(level: Level, pass: number): number {
  const { width, height, stride, owners } = level;
  let edges = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = cellIndex(level, 0, y); x < width; x++, at++) {
      const owner = owners[at];
      const isNorthEast =
        owner !== NO_RECTANGLE &&
        owners[at + 1] !== owner &&
        owners[at - stride] !== owner;
      if (isNorthEast) edges += walkEdges(level, pass, x, y);
    }
  }
  return edges;
}

/**
 * Goes clockwise round the rectangle whose north-east cell is given, and counts
 * its edges. An edge ends at a turn, and wherever what lies behind it changes.
 */
function walkEdges(level: Level, pass: number, x: Cell, y: Cell): number {
  const { stride, owners, sides, corners, links } = level;
  let at = cellIndex(level, x, y);
  const rectangle = owners[at];
  const first = pass === Pass.Write ? sides[rectangle * 4] : 0;
  let edge = first;
  x++;
  for (let side = 0; side < 4; side++) {
    const outward = STEP_X[side] + STEP_Y[side] * stride;
    const dx = STEP_X[(side + 1) & 3];
    const dy = STEP_Y[(side + 1) & 3];
    for (let last = -1; ; at += dx + dy * stride) {
      const behind = owners[at + outward];
      if (behind !== last) {
        if (pass === Pass.CountSides) sides[rectangle * 4 + side]++;
        if (pass === Pass.Write) {
          corners[edge] = cornerOf(x, y, 0);
          // Until it is linked, an edge holds the rectangle behind it, and its side.
          links[edge] = (behind << 2) | side;
        }
        edge++;
      }
      last = behind;
      x += dx;
      y += dy;
      if (owners[at + dx + dy * stride] !== rectangle) break;
    }
  }
  if (pass === Pass.Write) {
    corners[first] = cornerOf(x, y, first - edge);
    corners[edge] = cornerOf(x, y, edge - first);
    links[edge] = NO_RECTANGLE << 2;
  }
  return edge - first;
}

/** @kernel */
export function countEdges(level: Level): number {
  return walkRectangles(level, Pass.Count);
}

/** Fills `sides`, `corners` and `links` from `owners`. @kernel */
export function linkRectangles(level: Level): void {
  const { sides, corners, links } = level;
  sides.fill(0, 0, sides.length);
  walkRectangles(level, Pass.CountSides);
  for (let i = 0, next = 0; i < sides.length; i++) {
    const edges = sides[i];
    sides[i] = next;
    next += (i & 3) === Side.North ? edges + 1 : edges;
  }
  walkRectangles(level, Pass.Write);

  for (let edge = 0; edge < links.length; edge++) {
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
  return side & 1 ? cornerX(corner) : cornerY(corner);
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
