/** A second grid, whose numbers are the heights of the first's floors or ceilings. */
import { MAX_HEIGHT } from "../../../../src/level/plan.js";
import { fromFixed } from "../../../../src/numbers/fixed.js";
import { FLOOR, type Meaning, picturesOf } from "../../tilemap/legend.js";
import type { Mark, SymbolMap } from "../../tilemap/symbol-map.js";
import { type Locate, type Span, quote } from "../../lines.js";
import { numberIn } from "../../notation.js";
import { Problem } from "../../../problem.js";

/** The headings by which a grid of heights is found without a setting. A program's array may be in any unit. */
export const HEIGHT_GRIDS = {
  floorHeights: /^(floor[ _-]?)?height(s|[ _-]?map)?$/i,
  ceilingHeights: /^ceil(ing)?[ _-]?height(s|[ _-]?map)?$/i,
};

/** In tiles: a body walks up one, and not up two. */
const USUAL_STEP = 1 / 4;

/** With a character for each cell, heights go on from 9 with A to Z. */
const LETTER = /^[a-z]$/i;

/** A cell that has no number keeps the height that the legend gives it. */
export function heightsOf(
  property: "floorHeight" | "ceilingHeight",
  rows: Span[][],
  walls: Span[][],
  locate: Locate,
  step = USUAL_STEP,
): SymbolMap {
  const meanings = new Map<string, Meaning>();
  const learn = ({ text, at }: Span): Meaning => {
    if (/^[._# -]?$/.test(text)) return FLOOR;
    const tiles =
      (LETTER.test(text) ? parseInt(text, 36) : numberIn(text)) * step;
    const limit = fromFixed(MAX_HEIGHT);
    if (Math.abs(tiles) <= limit) {
      return { is: "floor", usual: { [property]: tiles } };
    }
    throw new Problem(
      locate(at),
      Number.isNaN(tiles)
        ? `${quote(text)} is not a height: use a number, a letter from A for 10, or . for none`
        : `${text} steps of ${step} are ${tiles} tiles; the limit is ${limit}`,
    );
  };
  checkLetters(rows, walls, locate);
  return rows.map((row) =>
    row.map((cell) => {
      if (!meanings.has(cell.text)) meanings.set(cell.text, learn(cell));
      return { meaning: meanings.get(cell.text), at: cell.at };
    }),
  );
}

/** Refuses letters that are likely to mean something else. */
function checkLetters(rows: Span[][], walls: Span[][], locate: Locate): void {
  let first: string | undefined;
  rows.forEach((row, y) =>
    row.forEach(({ text, at }, x) => {
      if (!LETTER.test(text)) return;
      first ??= text;
      const fault =
        text === walls[y][x]?.text
          ? "is the walls' symbol for this cell"
          : text < "a" !== first < "a" &&
            `is not in the case of ${quote(first)}`;
      if (!fault) return;
      throw new Problem(
        locate(at),
        `${quote(text)} is not a height, since it ${fault}: use a number, or . for none`,
      );
    }),
  );
}

/**
 * Some games have no walls, only heights, and a number in their other grid is the picture on
 * a cell's sides. This makes floor of such a map.
 */
export function terraced(walls: SymbolMap): SymbolMap {
  const floors = new Map<Meaning | undefined, Meaning>();
  return walls.map((row) =>
    row.map(({ meaning, at }) => {
      if (!floors.has(meaning)) {
        const { texture = "wall1" } = meaning?.usual ?? {};
        const properties = picturesOf(meaning ?? FLOOR).map((one) =>
          one.name === "texture" ? { ...one, name: "riser" } : one,
        );
        floors.set(meaning, {
          is: "floor",
          properties,
          usual: { riser: texture },
        });
      }
      return { meaning: floors.get(meaning), at };
    }),
  );
}

/** Only the cells that are lowest, as floor. */
export function lowestOf(heights: SymbolMap): SymbolMap {
  const heightOf = ({ meaning }: Mark) =>
    Number(meaning?.usual?.floorHeight ?? 0);
  const least = heights
    .flat()
    .reduce((a, b) => Math.min(a, heightOf(b)), Infinity);
  return heights.map((row) =>
    row.map((mark) => ({
      ...mark,
      meaning: heightOf(mark) === least ? FLOOR : undefined,
    })),
  );
}
