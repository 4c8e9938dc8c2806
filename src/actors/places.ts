/** Where the nodes of a level are, and what lies beside each. A node is one gap of one cell: see level/nodes.ts. */
import {
  type Gap,
  isDiagonal,
  isGap,
  shapeOf,
  stackOnSide,
} from "../level/gaps.js";
import { Shape } from "../level/layout.js";
import { type Level, cellIndex } from "../level/level.js";
import { type Node, cellOfNode, gapOfNode, nodeOf } from "../level/nodes.js";
import { type Corner, MAX_STEP, Side } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import type { Things } from "../things/things.js";
import type { Walker } from "../world/body.js";
import { floorIn, floorOf, gapAt, nodeAt } from "../world/cells.js";
import type { World } from "../world/world.js";

export const NO_NODE: Node = -1;

/** The radius of the widest body that fits in half a cell, whatever is round that. */
export const SLIM: Fixed = 1198;

const NO_CORNER: Corner = -1;

/** The node that a body stands on. At the edge of a drop, its centre may be over another. */
export function nodeUnder(world: World, body: Walker): Node {
  const { x, y, z, radius } = body;
  if (!world.hasHeights || body.zSpeed !== 0 || !isHanging(world, x, y, z)) {
    return nodeAt(world, x, y, z);
  }
  for (let corner = 0; corner < 4; corner++) {
    const cornerX = corner & 1 ? x + radius : x - radius;
    const cornerY = corner & 2 ? y + radius : y - radius;
    const gap = gapAt(world, cornerX, cornerY, z);
    if (
      isGap(gap) &&
      !isHanging(world, cornerX, cornerY, z) &&
      floorOf(world, gap, cornerX, cornerY) <= z
    ) {
      return nodeAt(world, cornerX, cornerY, z);
    }
  }
  return nodeAt(world, x, y, z);
}

/** Whether a point is more than a step above its floor. */
export function isHanging(world: World, x: Fixed, y: Fixed, z: Fixed): boolean {
  return (
    world.hasHeights &&
    z - floorOf(world, gapAt(world, x, y, z), x, y) > MAX_STEP
  );
}

/** The height of a node's floor, in the middle of its cell. */
export function floorOfNode(world: World, node: Node): Fixed {
  return floorIn(world, gapOfNode(world.level, node), ONE >> 1, ONE >> 1);
}

export function nodeOfThing(things: Things, id: number): Node {
  const { level } = things.world;
  const { x, y, gap } = things.records.at(id);
  return nodeOf(level, cellIndex(level, x >> FIXED_BITS, y >> FIXED_BITS), gap);
}

/** @inline */
export function columnOf(level: Level, node: Node): Cell {
  return (cellOfNode(level, node) % level.stride) - 1;
}

/** @inline */
export function rowOf(level: Level, node: Node): Cell {
  return idiv(cellOfNode(level, node), level.stride) - 1;
}

/** @inline */
export function isWall(level: Level, node: Node): boolean {
  return node < level.cells.length && !isGap(level.cells[node]);
}

/** What a step toward a side adds to a cell's index. @inline */
export function offsetOf(level: Level, side: Side): number {
  const length = side & 1 ? level.stride : 1;
  return side < Side.West ? length : 0 - length;
}

/** How many steps apart the cells of two nodes are, on open ground. */
export function stepsBetween(level: Level, from: Node, to: Node): number {
  const across = Math.abs(columnOf(level, to) - columnOf(level, from));
  return across + Math.abs(rowOf(level, to) - rowOf(level, from));
}

/** The side that an offset leads toward, along the axis on which it is longer. */
export function sideFor(dx: Cell, dy: Cell): Side {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? Side.East : Side.West;
  return dy > 0 ? Side.South : Side.North;
}

/** @inline */
export function isHalf(level: Level, node: Node): boolean {
  return (
    level.shapes.length > 0 &&
    isDiagonal(level, level.cells[cellOfNode(level, node)])
  );
}

/** The corner that a node holds, if it is half of a diagonal cell. @inline */
function cornerOf(level: Level, node: Node): Corner {
  return isHalf(level, node) ? cornerOfHalf(level, node) : NO_CORNER;
}

function cornerOfHalf(level: Level, node: Node): Corner {
  const word = level.cells[cellOfNode(level, node)];
  const half = shapeOf(level, word, Shape.Half);
  const number = shapeOf(level, gapOfNode(level, node), Shape.Number);
  const isOther = isGap(half) && number >= shapeOf(level, half, Shape.Number);
  return shapeOf(level, word, Shape.Corner) ^ (isOther ? 0 : 2);
}

/** The cell that a step toward a side leads to. One that crosses a diagonal stays in its cell. */
export function cellAhead(level: Level, node: Node, side: Side): number {
  const corner = cornerOf(level, node);
  const leaves = corner === NO_CORNER || ((side - corner) & 3) < 2;
  return cellOfNode(level, node) + (leaves ? offsetOf(level, side) : 0);
}

/** The side toward which a step leads from a node to a cell beside it; or across the diagonal, for its own. */
export function sideFacing(level: Level, node: Node, cell: number): Side {
  let side: Side = Side.East;
  while (side < Side.North && cellAhead(level, node, side) !== cell) side++;
  return side;
}

/** The lowest gap, or the wall, of the stack that a step toward a side comes to. */
export function stackAhead(level: Level, node: Node, side: Side): Gap {
  const cell = cellAhead(level, node, side);
  const isAcross = cell === cellOfNode(level, node);
  return stackOnSide(level, level.cells[cell], isAcross ? side : side ^ 2);
}

/** How far along each axis from its cell's centre a body stands in half a cell, to be clear of the diagonal. */
function shiftOf(radius: Fixed): Fixed {
  return ((Math.max(radius, SLIM) * 2897) >> FIXED_BITS) + 2;
}

/** Where in a node a body of some radius has the most room. @inline */
export function middleX(level: Level, node: Node, radius: Fixed): Fixed {
  const centre = (columnOf(level, node) << FIXED_BITS) + (ONE >> 1);
  const corner = cornerOf(level, node);
  if (corner === NO_CORNER) return centre;
  return (corner + 1) & 2 ? centre - shiftOf(radius) : centre + shiftOf(radius);
}

/** @inline */
export function middleY(level: Level, node: Node, radius: Fixed): Fixed {
  const centre = (rowOf(level, node) << FIXED_BITS) + (ONE >> 1);
  const corner = cornerOf(level, node);
  if (corner === NO_CORNER) return centre;
  return corner & 2 ? centre - shiftOf(radius) : centre + shiftOf(radius);
}
