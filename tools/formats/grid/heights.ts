/** A second grid, whose numbers are the heights of the first's floors or ceilings. */
import { MAX_HEIGHT } from "../../../src/level/plan.js";
import { fromFixed } from "../../../src/numbers/fixed.js";
import { FLOOR, type Meaning } from "../../draft/legend.js";
import type { SymbolMap } from "../../draft/symbol-map.js";
import { type Locate, type Span, quote } from "../../lines.js";
import { numberIn } from "../../notation.js";
import { Problem } from "../../problem.js";

/** The headings by which a grid of heights is found without a setting. A program's array may be in any unit. */
export const HEIGHT_GRIDS = {
  floorHeights: /^(floor[ _-]?)?height(s|[ _-]?map)?$/i,
  ceilingHeights: /^ceil(ing)?[ _-]?height(s|[ _-]?map)?$/i,
};

/** In tiles: a body walks up one, and not up two. */
const USUAL_STEP = 1 / 4;

/** A cell that has no number keeps the height that the legend gives it. */
export function heightsOf(
  property: "floorHeight" | "ceilingHeight",
  rows: Span[][],
  locate: Locate,
  step = USUAL_STEP,
): SymbolMap {
  const meanings = new Map<string, Meaning>();
  const learn = ({ text, at }: Span): Meaning => {
    if (/^[._# -]?$/.test(text)) return FLOOR;
    const tiles = numberIn(text) * step;
    const limit = fromFixed(MAX_HEIGHT);
    if (Math.abs(tiles) <= limit) {
      return { is: "floor", usual: { [property]: tiles } };
    }
    throw new Problem(
      locate(at),
      Number.isNaN(tiles)
        ? `${quote(text)} is not a height: use a number, or . for none`
        : `${text} steps of ${step} are ${tiles} tiles; the limit is ${limit}`,
    );
  };
  return rows.map((row) =>
    row.map((cell) => {
      if (!meanings.has(cell.text)) meanings.set(cell.text, learn(cell));
      return { meaning: meanings.get(cell.text), at: cell.at };
    }),
  );
}
