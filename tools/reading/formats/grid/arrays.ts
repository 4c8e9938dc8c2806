/** Finds the arrays and the runs of strings in a program that may be maps. */
import type { Legend } from "../../tilemap/legend.js";
import { type Span, linesIn, matchesIn } from "../../lines.js";
import { type Listing, WORD, largest, someRows, weightOf } from "./listing.js";
import { joinsStrings, targetBefore } from "./statements.js";
import { type Program, nameBefore } from "./source.js";

/** A program's other brackets and strings are many, and hold fewer cells than this. */
const LEAST_CELLS = 3;

/** In a cell such as `{ texture, height, isSolid }`. A longer list is a row of one of several maps. */
const MOST_FIELDS = 5;

const INNERMOST = /[([{][^()[\]{}]*[)\]}]/g;

/** What may stand between two rows: `,`, `, new int[]`, `, [2] =`, `; map[1] =`, `); map.push(`. */
const ROW_JOIN =
  /^\)?[\s,;]*(?:(?:new\s+\w+\s*)?\[\w*\]\w*|[\w.]*\[\d+\]\s*=|[\w.]+!|[\w.]+\(|\w+Of)?\s*$/;

function joinsRows(gap: string): boolean {
  return ROW_JOIN.test(gap.replace(/\s+/g, " ").slice(0, 200));
}

/** In the order of the text. */
export function listingsIn(program: Program, legend: Legend): Listing[] {
  const { skeleton } = program;
  const found = largest([
    ...largest(arraysIn(program, legend)),
    ...largest(stringsIn(program, legend)),
  ]);
  return found.map(({ end, ...listing }, i) => {
    // The arrays in an array of arrays share its name.
    const gap = skeleton.slice(found[i - 1]?.end ?? 0, listing.at);
    const isSibling = i > 0 && /^[\s,()[\]{}]*$/.test(gap);
    const name = isSibling
      ? found[i - 1].name
      : listing.name || nameBefore(program, listing.at);
    found[i].name = name;
    const opener = /[([{]\s*$/.exec(gap.slice(-200));
    const isCut =
      opener && i === found.length - 1 && !/[)\]}]/.test(skeleton.slice(end));
    const unclosed = isCut ? listing.at - opener[0].length : undefined;
    return { ...listing, name, unclosed };
  });
}

type Found = Listing & { end: number };

/** Gathers neighbours into runs. */
function* runsOf<T>(all: Iterable<T>, isNext: (run: T[], one: T) => boolean) {
  let run: T[] = [];
  for (const one of all) {
    if (run.length > 0 && !isNext(run, one)) {
      yield run;
      run = [];
    }
    run.push(one);
  }
  if (run.length > 0) yield run;
}

/** Without sizes and subscripts, such as those of `int m[5][7]`, `[]int` and `[2] =`. */
function* pairsIn(skeleton: string): Generator<Span> {
  for (const pair of matchesIn({ text: skeleton, at: 0 }, INNERMOST)) {
    const isSubscript =
      pair.text[0] === "[" && /[\w\]]/.test(skeleton[pair.at - 1] ?? "");
    const hasSeveral = /[,;]|[\d.]\s+-?\d/.test(pair.text);
    if (hasSeveral && !(isSubscript && pair.text.split(",").length < 3))
      yield pair;
  }
}

/** A row is a pair of brackets; in a flat array it is a line. */
function* arraysIn(
  { code, skeleton }: Program,
  legend: Legend,
): Generator<Found> {
  const endOf = ({ text, at }: Span) => at + text.length;
  const inside = (pair: Span) => ({
    text: code.slice(pair.at + 1, endOf(pair) - 1),
    at: pair.at + 1,
  });
  const isNext = (run: Span[], pair: Span) =>
    run[0].text[0] === pair.text[0] &&
    joinsRows(skeleton.slice(endOf(run.at(-1)!), pair.at));

  const isSibling = (runs: Span[][], run: Span[]) =>
    runs[0].length === run.length &&
    /^[\s,]*[)\]}]\s*,\s*[([{]\s*$/.test(
      skeleton.slice(endOf(runs.at(-1)!.at(-1)!), run[0].at),
    );

  for (const runs of runsOf(runsOf(pairsIn(skeleton), isNext), isSibling)) {
    const fields = runs[0][0].text.split(",").length;
    if (runs.length < 3 || fields > MOST_FIELDS || fields >= runs[0].length) {
      for (const pairs of runs) yield* arrayOf(pairs);
      continue;
    }
    const rows = runs.map((run) => ({
      text: code.slice(run[0].at, endOf(run.at(-1)!)),
      at: run[0].at,
    }));
    const [at, end] = [rows[0].at, endOf(rows.at(-1)!)];
    const weight = runs.length * runs[0].length * fields;
    yield { name: "", at, end, form: "records", rows: someRows(rows), weight };
  }

  function* arrayOf(pairs: Span[]): Generator<Found> {
    const [first] = pairs;
    const isCall =
      first.text[0] === "(" && /\w/.test(skeleton[first.at - 1] ?? "");
    if (isCall && !/Of$/.test(skeleton.slice(first.at - 2, first.at))) return;
    const counts = pairs.map(({ text }) => text.split(",").length);
    const isTable =
      pairs.length >= 3 &&
      counts.every((count) => count >= 3 && count === counts[0]) &&
      !/[?:=]/.test(first.text);
    let weight = 0;
    for (const pair of pairs) {
      weight += isTable ? counts[0] : weightOf(pair.text, legend);
    }
    if (weight < LEAST_CELLS) return;
    const rows =
      pairs.length > 1 ? someRows(pairs).map(inside) : flatRows(inside(first));
    const end = endOf(pairs.at(-1)!);
    yield {
      name: "",
      at: first.at,
      end,
      form: "array",
      rows,
      weight,
      isFlat: pairs.length === 1,
    };
  }
}

/** An array with a line for each cell is one row. */
function flatRows(whole: Span): Span[] {
  const lines = someRows(linesIn(whole));
  const rows = lines.filter(({ text }) => text.search(WORD) >= 0);
  const isColumn = rows.every(({ text }) => text.match(WORD)!.length === 1);
  return isColumn && whole.text.includes(",") ? [whole] : rows;
}

/** An escaped line end counts as a real one. */
function linesOfString({ text, at }: Span): Span[] {
  return someRows(linesIn({ text: text.replace(/\\[nr\r\n]/g, "\n\n"), at }));
}

function* stringsIn(
  { skeleton, strings }: Program,
  legend: Legend,
): Generator<Found> {
  type Quoted = Program["strings"][number];
  const gapBetween = (a: Quoted, b: Quoted) => skeleton.slice(a.to, b.from);
  const isBracketed = (gap: string) => /[[\]{}]\s*,/.test(gap);
  const isBlock = ({ text }: Quoted) => /\n.*\n/.test(text);
  const isNext = (run: Quoted[], next: Quoted) => {
    const gap = gapBetween(run.at(-1)!, next);
    const usual = run.length > 1 ? gapBetween(run[0], run[1]) : gap;
    return (
      !isBlock(next) &&
      isBracketed(gap) === isBracketed(usual) &&
      joinsStrings(gap, () => targetBefore(skeleton, run.at(-1)!.from))
    );
  };

  for (const run of runsOf(strings, isNext)) {
    const rows = someRows(run.flatMap(linesOfString));
    const weights = rows.map(({ text }) => weightOf(text, legend));
    const width = rows[0]?.text.length;
    const isTable =
      rows.length >= 3 && rows.every(({ text }) => text.length === width);
    if (!isTable && weights.filter(Boolean).length * 2 <= rows.length) continue;
    const weight = isTable
      ? width * rows.length
      : weights.reduce((a, b) => a + b);
    if (weight < LEAST_CELLS) continue;
    const [at, end] = [run[0].from, run.at(-1)!.to];
    yield {
      name: targetBefore(skeleton, at) ?? "",
      at,
      end,
      form: "strings",
      rows,
      weight,
      isFlat: rows.length === 1,
    };
  }
}
