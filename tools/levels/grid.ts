/** Plain grids: rows of digits, typed bare, kept in a sheet or pasted from a program. */
import { MAX_LEVEL_SIDE, TileKind } from "../../src/level/plan.js";
import { type Locate, type Span, quote } from "../lines.js";
import { Problem, type Warn } from "../problem.js";
import { splitRows } from "./grid-cells.js";
import { findRows } from "./grid-rows.js";
import { COMMON_SYMBOLS, type Legend, kindOf } from "./legend.js";
import type { Settings, Stance } from "./settings.js";
import {
  type Mark,
  type TextLevel,
  type TextMap,
  tooLarge,
  warnOfGap,
  writtenStart,
} from "./text-map.js";

const GRID_LEGEND: Legend = new Map([
  ...COMMON_SYMBOLS,
  ...Array.from(
    "123456789",
    (digit) => [digit, { is: "wall", standIn: `wall${digit}` }] as const,
  ),
]);

export function readGrid(
  text: string,
  settings: Settings,
  locate: Locate,
  warn: Warn,
): TextLevel {
  const legend = new Map([...GRID_LEGEND, ...(settings.legend ?? [])]);
  const found = findRows(text, legend, locate, warn);
  if (found.rows.length === 0) {
    throw new Problem(
      locate(0),
      "there is no map: a grid is rows of digits, with 0 for floor and 1 to 9 for walls; other symbols need a legend in a mapping file",
    );
  }
  const rows = splitRows(found, legend, locate, warn).filter((r) => r.length);
  const map = mapOf(rows, legend, locate);
  checkShape(text, rows, found.isCode, locate, warn);
  const written = writtenStart(map, locate);
  const start = settings.start ?? written ?? firstOpenCell(map, locate);
  return { map, start, settings };
}

function mapOf(rows: Span[][], legend: Legend, locate: Locate): TextMap {
  const extra = rows[MAX_LEVEL_SIDE];
  if (extra) throw tooLarge(locate(extra[0].at), "rows");
  const wide = rows.find((row) => row.length > MAX_LEVEL_SIDE);
  if (wide) throw tooLarge(locate(wide[MAX_LEVEL_SIDE].at), "columns");

  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) =>
    Array.from({ length: width }, (_, x) => {
      const { text, at } = row[x] ?? { text: "", at: row.at(-1)!.at };
      const meaning = text ? legend.get(text) : GRID_LEGEND.get("1");
      if (meaning) return { meaning, at };
      throw new Problem(
        locate(at),
        `${quote(text)} is not a cell: use 0 for floor and 1 to 9 for walls, or add it to the legend of a mapping file`,
      );
    }),
  );
}

/** Warns of what loads, but is more likely a slip than a design. */
function checkShape(
  text: string,
  rows: Span[][],
  isCode: boolean,
  locate: Locate,
  warn: Warn,
): void {
  const lengths = rows.map((row) => row.filter((cell) => cell.text).length);
  const usual = lengths.toSorted((a, b) => a - b)[lengths.length >> 1];
  const odd = lengths.findIndex((length) => length !== usual);
  if (odd >= 0) {
    warn(
      locate(rows[odd].at(-1)!.at),
      `this row has ${lengths[odd]} cells, and others have ${usual}: short rows are filled out with wall`,
    );
  }
  if (rows.length === 1) {
    warn(locate(rows[0][0].at), "the whole map is read as one row");
  }
  if (!isCode)
    warnOfGap(
      text,
      rows.map((row) => row[0].at),
      locate,
      warn,
    );
}

function firstOpenCell(map: TextMap, locate: Locate): Stance {
  for (const isOpen of [
    ({ meaning }: Mark) => meaning!.is === "floor",
    ({ meaning }: Mark) => kindOf(meaning!) === TileKind.Floor,
  ]) {
    const y = map.findIndex((row) => row.some(isOpen));
    if (y < 0) continue;
    return { x: map[y].findIndex(isOpen) + 0.5, y: y + 0.5, angle: 90 };
  }
  throw new Problem(
    locate(map[0][0].at),
    "the map has no open cell to start in: write 0 for floor",
  );
}
