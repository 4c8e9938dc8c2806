import { cellAhead, stackAhead } from "../../../src/actors/places.js";
import { gapAbove, isGap } from "../../../src/level/gaps.js";
import type { Level } from "../../../src/level/level.js";
import { type Node, nodeOf } from "../../../src/level/nodes.js";
import type { Side } from "../../../src/level/plan.js";

/** Two nodes that are side by side on the map, whatever their heights. */
export interface Edge {
  from: Node;
  to: Node;
  side: Side;
}

export function neighboursOf(level: Level, from: Node): Edge[] {
  const edges = [];
  for (let side = 0; side < 4; side++) {
    const cell = cellAhead(level, from, side);
    let gap = stackAhead(level, from, side);
    for (; isGap(gap); gap = gapAbove(level, gap)) {
      edges.push({ from, to: nodeOf(level, cell, gap), side });
    }
  }
  return edges;
}
