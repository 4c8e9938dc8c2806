/** Finds the rows of a plain grid among comments, titles and the code that it was pasted from. */
import { MAX_LEVEL_SIDE } from "../../src/level/plan.js";
import { type Locate, type Span, linesIn, matchesIn, quote } from "../lines.js";
import { Problem, type Warn } from "../problem.js";
import { findStrings, linesOfString, stringRows } from "./grid-strings.js";
import type { Legend } from "./legend.js";
import { collect, tooLarge } from "./text-map.js";

/** A run of text between blanks, separators, quotes and brackets. */
export const WORD = /[^\s,;|"'`()[\]{}]+/g;

/** The symbol that a word stands for: `1.0`, `01` and `0x01` are all `1`. */
export function symbolOf(word: string, legend: Legend): string {
  return legend.has(word) || Number.isNaN(+word) ? word : String(+word);
}

export interface Rows {
  rows: Span[];
  /** They come from an array in a program, and not from a table. */
  isCode: boolean;
}

export function findRows(
  original: string,
  legend: Legend,
  locate: Locate,
  warn: Warn,
): Rows {
  const text = blankComments(original, legend);
  const weigh = (span: Span) => weightOf(span, legend);
  const { best, rival, total, unclosed } = findArrays(text, weigh);
  let loose = 0;
  const strings = findStrings(text, weigh);
  if (best || strings.total) {
    for (const line of linesIn({ text, at: 0 })) loose += weigh(line);
  }
  if (!best || total * 2 <= loose) {
    if (strings.total * 2 > loose) {
      const rows = collect(stringRows(strings.span, locate), "rows", locate);
      return { rows, isCode: true };
    }
    return { rows: tableRows(text, legend, locate, warn), isCode: false };
  }

  if (unclosed !== undefined) {
    throw new Problem(locate(unclosed), "this bracket is never closed");
  }
  const rows = collect(arrayRows(text, best), "rows", locate);
  const lightestRow = Math.min(...rows.map(weigh));
  if (rival && rival.weight >= Math.max(lightestRow, 3)) {
    throw new Problem(
      locate(Math.max(rival.from, best.from)),
      "a second array starts here: a file holds one map, with only commas between its rows",
    );
  }
  return { rows, isCode: true };
}

/** Comments turn to spaces, so that every offset holds. */
function blankComments(text: string, legend: Legend): string {
  const marks = ["//"];
  // Neither starts a comment inside a row, and a sheet's #REF! or #N/A is a bad cell.
  if (!legend.has("#"))
    marks.push(
      String.raw`(?<![^\s,])#(?![,;]|[A-Z]+[/!?]|define\s+\w+\s+["{])`,
    );
  if (!legend.has("-")) marks.push(String.raw`(?<![^\s,])--`);
  const comment = String.raw`/\*[^]*?(?:\*/|$)|(?:${marks.join("|")}).*`;
  return text.replace(new RegExp(comment, "g"), (found) =>
    found.replace(/[^\r\n]+/g, (part) => " ".repeat(part.length)),
  );
}

/** How many cells a text seems to hold: 0 if it is more like words than like a row. */
function weightOf({ text }: Span, legend: Legend): number {
  let known = 0;
  let unknown = 0;
  for (const word of text.match(WORD) ?? []) {
    if (legend.has(/^\d+$/.test(word) ? word : symbolOf(word, legend))) {
      known++;
    } else {
      for (const character of word) {
        if (legend.has(character)) known++;
        else unknown++;
      }
    }
  }
  return known > unknown ? known : 0;
}

/** A line such as `1xx1` is a row with slips in it, and not a title or a note. */
function isFramed({ text }: Span, legend: Legend): boolean {
  const row = text.trimStart();
  const hasEnds = legend.has(row[0]) && legend.has(row[row.length - 1]);
  return hasEnds && /^\d/.test(row) && !/\s\S*[a-z]{2}/i.test(row);
}

/** Innermost pairs of brackets, with nothing but separators from one to the next. */
interface Run {
  from: number;
  to: number;
  pairs: number;
  weight: number;
}

const INNERMOST = /[([{][^()[\]{}]*[)\]}]/g;

function findArrays(text: string, weigh: (span: Span) => number) {
  let best: Run | undefined;
  let rival: Run | undefined;
  let run: Run | undefined;
  let total = 0;
  const rank = () => {
    if (!run?.weight) return;
    // Sizes in a declaration, such as [5][7], have no separator in or between them.
    if (/^[\w[\]]+$/.test(text.slice(run.from, run.to))) return;
    total += run.weight;
    if (!best || run.weight > best.weight) [best, rival] = [run, best];
    else if (!rival || run.weight > rival.weight) rival = run;
  };
  for (const pair of matchesIn({ text, at: 0 }, INNERMOST)) {
    if (
      !run ||
      text[run.from] !== pair.text[0] ||
      /[^\s,;]/.test(text.slice(run.to, pair.at))
    ) {
      rank();
      run = { from: pair.at, to: 0, pairs: 0, weight: 0 };
    }
    run.to = pair.at + pair.text.length;
    run.pairs++;
    run.weight += weigh(pair);
  }
  rank();

  let depth = 0;
  let outermost = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()[\]{}]/g)) {
    if (!"([{".includes(bracket)) depth = Math.max(depth - 1, 0);
    else if (depth++ === 0) outermost = index;
  }
  return { best, rival, total, unclosed: depth > 0 ? outermost : undefined };
}

/** A row is a pair of brackets; in a flat array it is a string, or else a line. */
function* arrayRows(text: string, run: Run): Generator<Span> {
  const inside = ({ text, at }: Span) => ({
    text: text.slice(1, -1),
    at: at + 1,
  });
  const whole = { text: text.slice(run.from, run.to), at: run.from };
  const strings = /"[^"\r\n]*"|'[^'\r\n]*'/g;
  const [first] = matchesIn(whole, strings);
  if (run.pairs > 1) {
    for (const row of matchesIn(whole, INNERMOST)) yield inside(row);
  } else if (first?.text.length > 3) {
    for (const string of matchesIn(whole, strings))
      yield* linesOfString(string);
  } else {
    for (const line of linesIn(inside(whole))) {
      if (line.text.search(WORD) >= 0) yield line;
    }
  }
}

/** The lines from the first that looks like a row to the last. */
function tableRows(
  text: string,
  legend: Legend,
  locate: Locate,
  warn: Warn,
): Span[] {
  let from = -1;
  let to = 0;
  let before: Span | undefined;
  let after: Span | undefined;
  for (const line of linesIn({ text, at: 0 })) {
    if (weightOf(line, legend) > 0 || isFramed(line, legend)) {
      if (from < 0) from = line.at;
      to = line.at + line.text.length;
      after = undefined;
    } else if (line.text.search(WORD) >= 0) {
      if (from < 0) before = line;
      else after ??= line;
    }
  }
  if (from < 0) return [];
  for (const line of [before, after]) {
    if (!line) continue;
    const side = line === before ? "above" : "below";
    warn(
      locate(line.at),
      `${quote(line.text.trim())} is not a row of cells: it and all ${side} it are skipped`,
    );
  }
  const lines = linesIn({ text: text.slice(from, to), at: from });
  const rows: Span[] = [];
  for (const line of lines) {
    // One more than a map may have: the first may yet prove to be a heading.
    if (rows.push(line) > MAX_LEVEL_SIDE + 1)
      throw tooLarge(locate(line.at), "rows");
  }
  return rows;
}
