/** Sorts the lines of a .cub file into headers and rows, and lines the rows' cells up. */
import { MAX_LEVEL_SIDE } from "../../../../src/level/plan.js";
import {
  type Locate,
  type Span,
  linesIn,
  matchesIn,
  quote,
} from "../../lines.js";
import { Problem, type Warn } from "../../../problem.js";
import {
  type Header,
  type Headers,
  addHeader,
  isKnown,
  parseHeader,
} from "./headers.js";
import type { Legend } from "../../tilemap/legend.js";
import { tooLarge, warnOfGap } from "../../tilemap/symbol-map.js";

export const TAB_STOP = 4;

export function sortLines(
  text: string,
  legend: Legend,
  locate: Locate,
  warn: Warn,
): { headers: Headers; rows: Span[] } {
  const headers: Headers = new Map();
  const rows: Span[] = [];
  /** Lines that are rows only if a plainer row follows them. */
  let doubtful: Span[] = [];
  const skip = (line: Span | undefined) => {
    if (!line) return;
    const what = quote(line.text.trim());
    warn(locate(line.at), `${what} is not a header or a row, and is skipped`);
  };
  const comment = legend.has("#") ? /^\s*\/\// : /^\s*(#|\/\/)/;

  for (const line of linesIn({ text, at: 0 })) {
    if (comment.test(line.text)) continue;
    const header = parseHeader(line);
    const isRow = looksLikeRow(line.text, legend);
    if (header && isHeader(header, isRow, rows.length > 0)) {
      addHeader(headers, header, locate, warn);
    } else if (!isRow) {
      if (doubtful.length <= MAX_LEVEL_SIDE) doubtful.push(line);
    } else {
      if (rows.length === 0) skip(doubtful[0]);
      else rows.push(...doubtful);
      doubtful = [];
      if (rows.push(line) > MAX_LEVEL_SIDE) {
        throw tooLarge(locate(rows[MAX_LEVEL_SIDE].at), "rows");
      }
    }
  }
  skip(doubtful[0]);

  warnOfGap(
    text,
    rows.map((row) => row.at),
    locate,
    warn,
  );
  return { headers, rows };
}

function isHeader(header: Header, isRow: boolean, mapHasBegun: boolean) {
  const { id, value } = header;
  if (mapHasBegun) {
    const hasPath = !isRow && /[./\\]/.test(value.text);
    return hasPath || (isKnown(header) && value.text.includes(","));
  }
  // "R 1000 1000" is made of the symbols of a row.
  const hasUsualShape = /^[A-Z]{1,4}\d?$/.test(id) && value.text !== "";
  return !isRow || hasUsualShape || isKnown(header);
}

function looksLikeRow(text: string, legend: Legend): boolean {
  let balance = 0;
  for (const character of text.replace(/[\s,]+/g, "")) {
    balance += legend.has(character) ? 1 : -1;
  }
  return balance > 0;
}

/** A span for each cell. A tab gives a space for each column that it crosses. */
export function cellsOf(rows: Span[], locate: Locate, warn: Warn): Span[][] {
  const isSpaced =
    rows.every((row) => !/[^\s,]{2}/u.test(row.text)) &&
    rows.some((row) => /\S[ ,]\S/.test(row.text));
  const limit = isSpaced ? MAX_LEVEL_SIDE * 2 : MAX_LEVEL_SIDE;
  const cells = rows.map((row) => {
    const spans: Span[] = [];
    for (const { text, at } of matchesIn(row, /./gsu)) {
      const isBlank = /\s/.test(text) || (isSpaced && text === ",");
      do spans.push({ text: isBlank ? " " : text, at });
      while (text === "\t" && spans.length % TAB_STOP !== 0);
      if (spans.length > limit) throw tooLarge(locate(at), "columns");
    }
    return spans;
  });
  if (!isSpaced) return cells;

  const isFilled = (cell: Span) => cell.text !== " ";
  const first = cells[0].findIndex(isFilled);
  for (const row of cells) {
    const stray = row.find((cell, x) => isFilled(cell) && (x - first) & 1);
    if (!stray) continue;
    throw new Problem(
      locate(stray.at),
      "the map has spaces between its cells, and this one is out of line with the first row",
    );
  }
  warn(
    locate(rows[0].at),
    "the map has spaces between its cells: every second column is read",
  );
  return cells.map((row) => row.filter((_, x) => ((x - first) & 1) === 0));
}
