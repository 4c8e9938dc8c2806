/** Splits the rows of a plain grid into cells. */
import { MAX_LEVEL_SIDE } from "../../src/level/plan.js";
import { type Locate, type Span, matchesIn } from "../lines.js";
import { Problem, type Warn } from "../problem.js";
import { type Rows, WORD, symbolOf } from "./grid-rows.js";
import type { Legend } from "./legend.js";
import { tooLarge } from "./text-map.js";

/** A sheet may have empty columns, and one of row numbers, beside the widest map. */
const MAX_FIELDS = MAX_LEVEL_SIDE * 2;

/** Each cell's text is its symbol; "" where a row starts late, and "0" in an empty field. */
export function splitRows(
  { rows, isCode }: Rows,
  legend: Legend,
  locate: Locate,
  warn: Warn,
): Span[][] {
  const take = (spans: Iterable<Span>) => {
    const all: Span[] = [];
    for (const span of spans) {
      if (all.push(span) > MAX_FIELDS)
        throw tooLarge(locate(all[MAX_LEVEL_SIDE].at), "columns");
    }
    return all;
  };
  const skip = (row: Span[], what: string) =>
    warn(locate(row[0].at), `this line is taken as ${what}, and skipped`);

  let words = rows.map((row) => take(matchesIn(row, WORD)));
  if (!isCode && givesSize(words)) {
    skip(words[0], "the map's size");
    [rows, words] = [rows.slice(1), words.slice(1)];
  }
  const isWord = (row: Span[]) =>
    row.length === 1 && row[0].text.length > 2 && !legend.has(row[0].text);
  const isBare =
    words.every((row) => row.length <= 1) ||
    (words.some(isWord) && words.filter(isWord).length * 2 >= words.length) ||
    (words.length > 2 && isWord(words[0]) && isWord(words.at(-1)!));
  if (isBare) return bareCells(rows, words, legend, locate).map(take);

  const mixed = rows.find(({ text }) => /\d,\d+"?;\s*"?\d/.test(text));
  if (mixed) {
    throw new Problem(
      locate(mixed.at + mixed.text.indexOf(";")),
      "this row has both commas and semicolons between its digits: write whole numbers, with one kind of separator and a line for each row",
    );
  }

  let table = words;
  if (!isCode) {
    const fields = (separator: string) =>
      rows.map((row) => take(fieldsIn(row, separator)));
    const separator = [",", ";", "|", "\t"].find((mark) =>
      rows.every((row) => row.text.includes(mark)),
    );
    const isAligned = separator === "\t" && isEven(words);
    if (separator && !isAligned) table = trimColumns(fields(separator));
    table = dropHeadings(table, skip, (at) =>
      warn(
        locate(at),
        "this row counts upward, and is read as cells: if it numbers the columns, delete it",
      ),
    );
  }
  return table.map((row) =>
    row.map(({ text, at }) => ({ text: symbolOf(text || "0", legend), at })),
  );
}

function isEven(table: Span[][]): boolean {
  return table.every((row) => row.length === table[0].length);
}

/** Whether the first row is two numbers: the width and height of the rest, in either order. */
function givesSize([first, ...rest]: Span[][]): boolean {
  if (first.length !== 2 || !rest[0] || rest[0].length === 2) return false;
  const width = rest[0].length > 1 ? rest[0].length : rest[0][0]?.text.length;
  const size = first.map(({ text }) => +text).join();
  return [`${width},${rest.length}`, `${rest.length},${width}`].includes(size);
}

/** Rows with a character for each cell. Their indents count only if their lengths differ. */
function bareCells(
  rows: Span[],
  words: Span[][],
  legend: Legend,
  locate: Locate,
): Iterable<Span>[] {
  const filled = rows.flatMap((row, y) => {
    const [first, last] = [words[y][0], words[y].at(-1)!];
    if (!first) return [];
    if (first !== last && !legend.has(" ")) {
      throw new Problem(
        locate(first.at + first.text.length),
        "this row has a gap between cells, and other rows have none",
      );
    }
    const [indent, end] = [first.at - row.at, last.at + last.text.length];
    return { text: row.text.slice(indent, end - row.at), at: first.at, indent };
  });
  const isSquare = filled.every((r) => r.text.length === filled[0].text.length);
  const margin = Math.min(...filled.map((row) => row.indent));
  return filled.map(function* (row) {
    for (let blank = isSquare ? 0 : row.indent - margin; blank > 0; blank--) {
      yield { text: legend.has(" ") ? " " : "", at: row.at - blank };
    }
    yield* matchesIn(row, /./gsu);
  });
}

function* fieldsIn(row: Span, separator: string): Generator<Span> {
  for (let from = 0, to = 0; to < row.text.length; from = to + 1) {
    to = row.text.indexOf(separator, from);
    if (to < 0) to = row.text.length;
    const field = { text: row.text.slice(from, to), at: row.at + from };
    if (field.text.search(WORD) < 0) yield { text: "", at: field.at };
    else yield* matchesIn(field, WORD);
  }
}

/** Drops the empty columns on both sides, and a separator that only ends a row. */
function trimColumns(table: Span[][]): Span[][] {
  const isFilled = (field: Span) => field.text !== "";
  const filled = table.filter((row) => row.some(isFilled));
  const from = Math.min(...filled.map((row) => row.findIndex(isFilled)));
  const to = Math.max(...filled.map((row) => row.findLastIndex(isFilled)));
  return table.map((row) => row.slice(from, to + 1));
}

/** Drops a first row that numbers the columns, and with it a column that numbers the rows. */
function dropHeadings(
  table: Span[][],
  skip: (row: Span[], what: string) => void,
  doubt: (at: number) => void,
): Span[][] {
  const counts = (fields: Span[]) =>
    fields.length > 2 &&
    ["0", "1"].includes(fields[0].text) &&
    fields.every((field, i) => field?.text === `${+fields[0].text + i}`);
  const [first, ...rest] = table;
  if (rest.length === 0) return table;
  const hasIndex = counts(rest.map((row) => row[0] ?? { text: "" }));
  if (hasIndex && first[0]?.text === "" && counts(first.slice(1))) {
    skip(first, "the numbers of the columns");
    return rest.map((row) => row.slice(1));
  }
  if (counts(first) && first.at(-1)!.text.length > 1) {
    skip(first, "the numbers of the columns");
    return rest;
  }
  if (counts(first)) doubt(first[0].at);
  return table;
}
