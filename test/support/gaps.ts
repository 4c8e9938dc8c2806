/** Levels with shapes, and the gaps that the engine builds of them. */
import { ONE, World, buildLevel } from "../../src/index.js";
import { gapAbove, isGap } from "../../src/level/gaps.js";
import { CELL_TILE } from "../../src/level/layout.js";
import { readFiles } from "./level-files.js";

export const readGrid = (text, mapping = {}) =>
  readFiles({ "a.txt": text, "a.mapping.json": mapping });

/** The open gaps of each cell in a row, as "floor-ceiling" in tiles. A wall is "#". */
export function gapsOf({ plan }, y) {
  const level = buildLevel(plan);
  const { floors, ceilings } = new World(level);
  return Array.from({ length: plan.width }, (_, x) => {
    const gaps = [];
    const lowest = level.cells[level.indexOf(x, y)];
    for (let gap = lowest; isGap(gap); gap = gapAbove(level, gap)) {
      const ends = [floors, ceilings].map((all) => all[gap & CELL_TILE] / ONE);
      if (ends[0] < ends[1]) gaps.push(ends.join("-"));
    }
    return gaps.join(" ") || "#";
  }).join(" | ");
}
