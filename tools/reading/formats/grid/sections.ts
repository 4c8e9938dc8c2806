/** Finds the rows of a plain grid among comments, titles and other sections of a text file. */
import { MAX_LEVEL_SIDE } from "../../../../src/level/plan.js";
import type { Legend } from "../../tilemap/legend.js";
import { type Span, blank, linesIn } from "../../lines.js";
import { type Listing, WORD, weightOf } from "./listing.js";

export interface Section extends Listing {
  /** The nearest lines above and below it that are not rows. */
  before?: Span;
  after?: Span;
  /** A line of words among its rows. */
  stray?: Span;
}

/** `[WALLS]`, `Floors:` or `== bridge at 1.5 ==`. */
const HEADING =
  /^\s*(?:\[[a-z][\w -]*(?:\.\d+)?\]|[a-z][\w -]*(?:\.\d+)?:|=+ ?[a-z][\w -]*(?:\.\d+)?=+)$/i;

/** Text that no row of a map would have. */
const WORDS = /[a-z]{2}[aeiou][a-z]|[A-Z][a-z]{2}| [A-Za-z]{3,} /;

export function sectionsIn(original: string, legend: Legend): Section[] {
  const wall = wallCharacterOf(original);
  const text = blankComments(original, legend, wall);
  const isFramed = ({ text }: Span) => {
    const row = text.trimStart();
    const ends = row[0] + row[row.length - 1];
    // A line such as `1xx1` is a row with slips in it, and not a title or a note.
    if (/^\d[\dD]$/.test(ends)) return !/\s\S*[a-z]{2}/i.test(row);
    const fields = row.split(/[,;\t]/);
    const numbers = fields.filter((field) => /^-?\d+$/.test(field.trim()));
    if (fields.length > 2 && numbers.length * 2 > fields.length) return true;
    return [...ends].every((end) => wall.includes(end));
  };

  const sections: Section[] = [];
  let section: Section | undefined;
  /** The lines since the last row. */
  let others: Span[] = [];
  for (const line of linesIn({ text, at: 0 })) {
    const isHeading = HEADING.test(line.text);
    const weight = isHeading ? 0 : weightOf(line.text, legend);
    if (!weight && (isHeading || !isFramed(line))) {
      if (line.text.search(WORD) < 0) continue;
      others = [...others.slice(0, 1), line];
      if (section) section.after ??= line;
      continue;
    }
    const before = others.at(-1);
    if (section && before && interrupts(section.rows, before, line)) {
      section.stray ??= others[0];
      section.after = undefined;
    } else if (!section || startsSection(text, section.rows, before, line)) {
      const name =
        /[a-z][\w -]*(?:\.\d+)?/i.exec(before?.text ?? "")?.[0].trim() ?? "";
      section = {
        name,
        at: line.at,
        form: "table",
        rows: [],
        weight: 0,
        before,
      };
      sections.push(section);
    } else {
      section.rows.push(...others);
      section.after = undefined;
    }
    others = [];
    section.rows.push(line);
    section.weight += weight || line.text.length;
    if (section.rows.length > MAX_LEVEL_SIDE + 1) break;
  }
  return sections;
}

/** Whether words stand where a map has begun with a wall, and has yet to end with one. */
function interrupts(rows: Span[], words: Span, line: Span): boolean {
  const [first, last] = [rows[0], rows.at(-1)!];
  const cellsOf = ({ text }: Span) => text.match(WORD) ?? [];
  const isOpen = (row: Span) =>
    cellsOf(row).length === 1
      ? /[0._]/.test(row.text)
      : cellsOf(row).some((cell) => /^[0._]$/.test(cell)) ||
        (cellsOf(first).length === 1 && row.text.trim().includes(" "));
  const isBegun = rows.length === 1 ? isOpen(line) : isOpen(last);
  return (
    !HEADING.test(words.text) &&
    words.text.length !== last.text.length &&
    [last, line].every((row) => row.text.length === first.text.length) &&
    !isOpen(first) &&
    isBegun
  );
}

/** A heading does, or other words under a whole map; and so does a blank line between rows that are unlike. */
function startsSection(
  text: string,
  rows: Span[],
  words: Span | undefined,
  line: Span,
): boolean {
  const last = rows.at(-1)!;
  const isApart = /\n[ \t\r]*\n/.test(text.slice(last.at, line.at));
  if (words) {
    const isUnlike = words.text.length !== last.text.length;
    return (
      HEADING.test(words.text) ||
      isApart ||
      (rows.length >= 3 && isUnlike) ||
      !isAlike(last, line)
    );
  }
  return isApart && !isAlike(last, line);
}

function isAlike(a: Span, b: Span): boolean {
  const [wordsA, wordsB] = [a, b].map(
    ({ text }) => text.split(/[,;]|\s+/).length,
  );
  const [lengthA, lengthB] = [a, b].map(({ text }) => text.trim().length);
  return (
    (wordsA > 2 && wordsA === wordsB) ||
    Math.abs(lengthA - lengthB) * 3 < Math.max(lengthA, lengthB)
  );
}

/**
 * The characters of the walls, in a map that is drawn with something other than digits:
 * they make its top row, and both ends of other rows.
 */
function wallCharacterOf(text: string): string {
  const isMaze = /^[ \t]*\+-+\+[-+ ]*\r?\n[ \t]*\|/m.test(text);
  if (isMaze) return "+-|";
  /** Of the block of lines under a row of `top`. A banner with words in it is a comment. */
  let [top, height, hasInside] = ["", 0, false];
  for (const line of linesIn({ text, at: 0 })) {
    const row = line.text.trimStart();
    if (!top || (row[0] !== top && row.at(-1) !== top)) {
      if (height >= 3 && hasInside) break;
      top = /^([^\d/=\-`"',;.[({])(?:[ ,;\t]?\1){2}/u.exec(row)?.[1] ?? "";
      [height, hasInside] = [0, false];
    }
    height += row.at(-1) === top && WORDS.test(row) ? -Infinity : 1;
    hasInside ||= height > 1 && row.replaceAll(top, "") !== "";
  }
  return top && height >= 3 && hasInside ? top : "";
}

/** Comments turn to spaces. */
function blankComments(text: string, legend: Legend, wall: string): string {
  const marks = ["//"];
  // Neither starts a comment inside a row, and a sheet's #REF! or #N/A is a bad cell.
  if (wall === "#" || legend.has("#"))
    marks.push("^#[ \\t]+[A-Za-z]{2}(?!.*#)");
  else marks.push(String.raw`(?<![^\s,])#(?![,;]|[A-Z]+[/!?])`);
  if (!legend.has("-") && !wall) marks.push(String.raw`(?<![^\s,])--`);
  const comment = String.raw`/\*[^]*?(?:\*/|(?![^]))|(?:${marks.join("|")}).*`;
  return text.replace(new RegExp(comment, "gm"), blank);
}
