/** The gaps that an area or a lift has: in each of its cells, the one that its height named as the level was built. */
import type { Cell, Fixed } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import {
  type Gap,
  gapAbove,
  isDiagonal,
  isGap,
  shapeOf,
  stackWith,
} from "./gaps.js";
import { CELL_TILE, ObjectField, ObjectsHeader, Shape } from "./layout.js";
import { type Level, cellAt } from "./level.js";
import { type Node, cellOfNode, gapOfNode } from "./nodes.js";
import { covers, objectCount, objectField, smaller } from "./objects.js";
import { objectZ } from "./placings.js";
import { floorAtStart, gapAtStart, roofAtStart } from "./start.js";

/** Whether a gap of a cell is one of an area's. A wall that it covers is. */
export function isInArea(
  level: Level,
  area: number,
  x: Cell,
  y: Cell,
  gap: Gap,
): boolean {
  if (!covers(level.objects, area, x, y)) return false;
  if (level.shapes.length === 0) return true;
  const stack = stackWith(level, cellAt(level, x, y), gap);
  return gap === gapAtStart(level, stack, objectZ(level, area));
}

/** The same, for a node; false for one below 0. @kernel */
export function isNodeInArea(level: Level, area: number, node: Node): boolean {
  if (node < 0) return false;
  const cell = cellOfNode(level, node);
  const x = (cell % level.stride) - 1;
  const y = idiv(cell, level.stride) - 1;
  return (
    covers(level.objects, area, x, y) &&
    isInArea(level, area, x, y, gapOfNode(level, node))
  );
}

/** The tile that has an area's floor and ceiling in one of its cells. @kernel */
export function flatsOfArea(
  level: Level,
  area: number,
  x: Cell,
  y: Cell,
): number {
  const cell = cellAt(level, x, y);
  return gapAtStart(level, cell, objectZ(level, area)) & CELL_TILE;
}

/** The tile that has its sides: that of its gap, or of the wall that stands at its height. @kernel */
export function sidesOfArea(
  level: Level,
  area: number,
  x: Cell,
  y: Cell,
): number {
  const z = objectZ(level, area);
  let gap = cellAt(level, x, y);
  if (isDiagonal(level, gap)) gap = shapeOf(level, gap, Shape.Half);
  while (isGap(gap) && roofAtStart(level, gap) <= z) gap = gapAbove(level, gap);
  return gap & CELL_TILE;
}

/** The smallest area that a step from one node to another enters, or −1. */
export function areaEntered(level: Level, node: Node, from: Node): number {
  const { objects } = level;
  let best = -1;
  if (node === from) return best;
  for (let i = 0; i < objectCount(objects, ObjectsHeader.AreaCount); i++) {
    if (isNodeInArea(level, i, node) && !isNodeInArea(level, i, from)) {
      best = smaller(objects, best, i);
    }
  }
  return best;
}

/**
 * Goes through the gaps of an area whose heights can move:
 *
 *     for (startArea(cursor, level, area); nextGap(cursor, level); )
 */
export class AreaCursor {
  left: Cell = 0;
  right: Cell = 0;
  bottom: Cell = 0;
  z: Fixed = 0;
  /** Where it has come to. */
  x: Cell = 0;
  y: Cell = 0;
  stack: Gap = 0;
  gap: Gap = 0;
  /** Whether the other half of a diagonal cell comes next. */
  hasHalf = false;
}

export function startArea(
  cursor: AreaCursor,
  level: Level,
  area: number,
): void {
  const { objects } = level;
  cursor.left = objectField(objects, area, ObjectField.CellX);
  cursor.right = cursor.left + objectField(objects, area, ObjectField.Width);
  cursor.x = cursor.left - 1;
  cursor.y = objectField(objects, area, ObjectField.CellY);
  cursor.bottom = cursor.y + objectField(objects, area, ObjectField.Height);
  cursor.z = objectZ(level, area);
  cursor.hasHalf = false;
}

/** False after the last. Both halves of a diagonal cell count if they are one floor. */
export function nextGap(cursor: AreaCursor, level: Level): boolean {
  if (cursor.hasHalf) {
    const floor = floorAtStart(level, cursor.gap);
    cursor.hasHalf = false;
    cursor.stack = shapeOf(level, cursor.stack, Shape.Half);
    cursor.gap = gapAtStart(level, cursor.stack, cursor.z);
    if (isGap(cursor.gap) && floorAtStart(level, cursor.gap) === floor) {
      return true;
    }
  }
  do {
    if (++cursor.x === cursor.right) {
      cursor.x = cursor.left;
      if (++cursor.y === cursor.bottom) return false;
    }
    cursor.stack = cellAt(level, cursor.x, cursor.y);
    cursor.gap = gapAtStart(level, cursor.stack, cursor.z);
  } while (!isGap(cursor.gap));
  cursor.hasHalf = isDiagonal(level, cursor.stack);
  return true;
}
