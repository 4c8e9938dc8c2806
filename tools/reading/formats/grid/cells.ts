/** Splits the rows of a plain grid into cells. */
import { MAX_LEVEL_SIDE } from "../../../../src/level/plan.js";
import { type Locate, type Span, matchesIn } from "../../lines.js";
import { Problem, type Warn } from "../../../problem.js";
import { type Listing, WORD } from "./listing.js";
import type { Legend } from "../../tilemap/legend.js";
import { tooLarge } from "../../tilemap/symbol-map.js";

/** A sheet may have empty columns, and one of row numbers, beside the widest map. */
const MAX_FIELDS = MAX_LEVEL_SIDE * 2;

/** A word, or a character in quotes, which may be a blank. */
const ARRAY_CELL = new RegExp(
  `(?<=['"])[^,](?=['"])(?<=(['"]).)(?=\\1\\s*(?:,|$))|${WORD.source}`,
  "gu",
);

const CELLS = {
  array: ARRAY_CELL,
  records: new RegExp(`(?<=[([{]\\s{0,40})${WORD.source}`, "g"),
  strings: WORD,
  table: WORD,
};

/** Each cell's text is its symbol; "" where a row starts late, and "0" in an empty field. */
export function splitRows(
  { rows, form, isFlat }: Listing,
  constants: ReadonlyMap<string, string>,
  legend: Legend,
  locate: Locate,
  warn: Warn,
): Span[][] {
  const limit = isFlat && rows.length === 1 ? MAX_LEVEL_SIDE ** 2 : MAX_FIELDS;
  const take = (spans: Iterable<Span>) => {
    const all: Span[] = [];
    for (const span of spans) {
      if (all.push(span) > limit) {
        throw tooLarge(locate(all[MAX_LEVEL_SIDE].at), "columns");
      }
    }
    return all;
  };
  const skip = (row: Span[], what: string) =>
    warn(locate(row[0].at), `this line is taken as ${what}, and skipped`);
  /** `1.0`, `01` and `0x01` are all `1`. */
  const symbolOf = (word: string) =>
    legend.has(word) || word === " "
      ? word
      : (constants.get(word) ?? (Number.isNaN(+word) ? word : String(+word)));

  let words = rows.map((row) => take(matchesIn(row, CELLS[form])));
  if (form === "records") {
    warn(
      locate(rows[0].at),
      "each cell of this array is a list: only its first value is read",
    );
  }
  if (form === "table") {
    const isSize = givesSize(words);
    const [from, to] = isSize ? [1, rows.length] : mapAmong(rows, words);
    if (from > 0)
      skip(words[0], isSize ? "the map's size" : "no part of the map");
    if (to < rows.length) skip(words[to], "no part of the map");
    [rows, words] = [rows.slice(from, to), words.slice(from, to)];
  }
  if (isBare(form, rows, words, legend))
    return bareCells(rows, legend).map(take);
  if (form !== "array" && hasBlankCells(rows, words)) {
    const isCell = (_: Span, x: number) => x % 2 === 0;
    return bareCells(rows, legend).map((row) => take(row).filter(isCell));
  }

  const mixed = rows.find(({ text }) => /\d,\d+"?;\s*"?\d/.test(text));
  if (mixed) {
    throw new Problem(
      locate(mixed.at + mixed.text.indexOf(";")),
      "this row has both commas and semicolons between its digits: write whole numbers, with one kind of separator and a line for each row",
    );
  }

  let table = words;
  if (form === "table") {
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
  for (const row of table) {
    for (const cell of row) cell.text = symbolOf(cell.text || "0");
  }
  return table.filter((row) => row.length > 0);
}

/** Whether each character is a cell, with nothing between them. */
function isBare(
  form: Listing["form"],
  rows: Span[],
  words: Span[][],
  legend: Legend,
) {
  if (form === "records") return false;
  if (form === "array" && rows.some(({ text }) => text.includes(",")))
    return false;
  const isWord = (row: Span[]) =>
    row.length === 1 && row[0].text.length > 2 && !legend.has(row[0].text);
  const length = rows[0].text.length;
  const isBlock = rows.every(
    ({ text }) => text.length === length && !/[,;]/.test(text),
  );
  return (
    words.every((row) => row.length <= 1) ||
    (words.some(isWord) && words.filter(isWord).length * 2 >= words.length) ||
    (words.length > 2 && isWord(words[0]) && isWord(words.at(-1)!)) ||
    (words.length > 2 &&
      isBlock &&
      !isEven(words) &&
      words.flat().some(({ text }) => text.length > 2))
  );
}

/** Whether there is a space between cells, and a space for floor too. */
function hasBlankCells(rows: Span[], words: Span[][]): boolean {
  const length = rows[0].text.length;
  const isSpaced = ({ text }: Span) =>
    text.length === length && /^ *[^\s,;|](?: [^\t,;|])+$/.test(text);
  return !isEven(words) && rows.every(isSpaced);
}

/** The first and last rows of a map, without a few short lines of numbers above and below. */
function mapAmong(rows: Span[], words: Span[][]): [number, number] {
  const middle = rows.length >> 1;
  const isBareMap = words[middle].length === 1;
  const isOdd = (y: number) =>
    !/^\s|[,;]\s*[,;]|\t\t/.test(rows[y].text) &&
    words[y].every(({ text }) => !Number.isNaN(+text)) &&
    words[y].length > 0 &&
    words[y].length <= 4 &&
    rows[y].text.length < rows[middle].text.length &&
    (words[y].length > 1 ||
      rows[y].text.length * 3 <= rows[middle].text.length) &&
    (isBareMap || words[y].length * 2 <= words[middle].length);
  let [from, to] = [0, rows.length];
  while (from < middle && isOdd(from)) from++;
  while (to > middle + 1 && isOdd(to - 1)) to--;
  const widths = rows
    .slice(from, to)
    .map(({ text }, y) => (isBareMap ? text.length : words[from + y].length));
  const isBlock =
    widths.length >= 3 && widths.every((width) => width === widths[0]);
  return isBlock ? [from, to] : [0, rows.length];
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
function bareCells(rows: Span[], legend: Legend): Iterable<Span>[] {
  const filled = rows.flatMap((row) => {
    // A sheet may have put each row in quotes, or left separators after it.
    const indent = row.text.search(/[^\s,;"'`()[\]{}]/);
    if (indent < 0) return [];
    let end = row.text.length;
    while (/[\s,;"'`()[\]{}]/.test(row.text[end - 1])) end--;
    return { text: row.text.slice(indent, end), at: row.at + indent, indent };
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
