/**
 * A node is one gap of one cell. Nodes have dense numbers, for tables such as the
 * light and the path search. The node of a cell's first gap, or of a wall, is the
 * cell's index. The other gaps are "upper" nodes, which come after all the cells.
 *
 * `level.nodes` is empty in a level with no upper nodes. Otherwise it has:
 * its length; for each run of 16 cells, the first upper node in it, and four words
 * with a byte for each cell, which counts on from that; and each upper node's cell.
 */
import {
  type Gap,
  MAX_GAPS,
  gapAbove,
  isDiagonal,
  isGap,
  shapeOf,
} from "./gaps.js";
import { RUN_BITS, RUN_WORDS, Shape, nodeIndexWords } from "./layout.js";
import type { Level } from "./level.js";

/** Below `level.nodeCount`. */
export type Node = number;

/** The node of one of the gaps in the cell that has index `cell`. */
export function nodeOf(level: Level, cell: number, gap: Gap): Node {
  if (level.nodes.length === 0 || !isGap(gap)) return cell;
  const number = shapeOf(level, gap, Shape.Number);
  return number === 0 ? cell : firstUpperNode(level, cell) + number - 1;
}

/** The index of a node's cell. */
export function cellOfNode(level: Level, node: Node): number {
  const area = level.cells.length;
  return node < area ? node : level.nodes[nodeIndexWords(area) + node - area];
}

/** A node's gap, or its wall. */
export function gapOfNode(level: Level, node: Node): Gap {
  if (node < level.cells.length) return level.cells[node];
  const cell = cellOfNode(level, node);
  const number = node - firstUpperNode(level, cell) + 1;
  let gap = level.cells[cell];
  for (let n = 0; n < number && n < MAX_GAPS; n++) {
    gap = nextGapOfCell(level, level.cells[cell], gap);
  }
  return gap;
}

/**
 * Goes through all the gaps of a cell, in the order of their nodes: up its main
 * half, and then up the other. After the last it gives a wall.
 */
export function nextGapOfCell(level: Level, cell: Gap, gap: Gap): Gap {
  if (!isGap(gap)) return gap;
  const above = gapAbove(level, gap);
  if (isGap(above) || !isDiagonal(level, cell)) return above;
  const half = shapeOf(level, cell, Shape.Half);
  const isNext =
    isGap(half) &&
    shapeOf(level, half, Shape.Number) > shapeOf(level, gap, Shape.Number);
  return isNext ? half : above;
}

function firstUpperNode(level: Level, cell: number): Node {
  const run = 1 + (cell >> RUN_BITS) * RUN_WORDS;
  const bytes = level.nodes[run + 1 + ((cell >> 2) & 3)];
  return level.nodes[run] + ((bytes >> ((cell & 3) << 3)) & 0xff);
}

/** How many gaps the cell that has a word has, after its first. */
function upperGaps(level: Level, cell: Gap): number {
  let count = 0;
  let gap = nextGapOfCell(level, cell, cell);
  for (; isGap(gap); gap = nextGapOfCell(level, cell, gap)) count++;
  return count;
}

/** Fills a level's table of nodes, which is clear but for its length. @kernel */
export function numberNodes(level: Level): void {
  const { cells, nodes } = level;
  const list = nodeIndexWords(cells.length) - cells.length;
  let node = cells.length;
  for (let cell = 0; cell < cells.length; cell++) {
    const run = 1 + (cell >> RUN_BITS) * RUN_WORDS;
    if (nodes[run] === 0) nodes[run] = node;
    nodes[run + 1 + ((cell >> 2) & 3)] |=
      (node - nodes[run]) << ((cell & 3) << 3);
    for (let n = upperGaps(level, cells[cell]); n > 0; n--, node++) {
      nodes[list + node] = cell;
    }
  }
}
