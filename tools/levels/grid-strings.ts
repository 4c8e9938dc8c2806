/** Finds a grid that a program holds in strings: one for each row, or one for them all. */
import { type Locate, type Span, linesIn, matchesIn } from "../lines.js";
import { Problem } from "../problem.js";

/** Three backticks are a Markdown fence, and not a string. */
const STRING =
  /"""[^]*?"""|'''[^]*?'''|(?<!`)`[^`]+`(?!`)|"[^"\r\n]*"|'[^'\r\n]*'/g;

/** What may stand between two strings of one map: `+`, `\`, `; map += L`, `; map[1] =`. */
const JOIN = /^[\s+\\.&,;]*(?:\w+(?:\s*\+|\[\d+\]\s*)=\s*)?(?:u8|[LuUb])?$/;

/** A string with fewer cells is more likely one quoted field of a table. */
const LEAST_CELLS = 3;

/** The lines inside a string's quotes. An escaped line end counts as a real one. */
export function linesOfString({ text, at }: Span): Iterable<Span> {
  const quotes = /^("""|''')/.test(text) ? 3 : 1;
  const inside = text.slice(quotes, -quotes).replace(/\\[nr\r\n]/g, "\n\n");
  return linesIn({ text: inside, at: at + quotes });
}

/** The text from the first string that seems to hold rows to the last, and their weight. */
export function findStrings(text: string, weigh: (row: Span) => number) {
  let from = -1;
  let to = 0;
  let total = 0;
  for (const string of matchesIn({ text, at: 0 }, STRING)) {
    let weight = 0;
    for (const line of linesOfString(string)) weight += weigh(line);
    if (weight < LEAST_CELLS) continue;
    if (from < 0) from = string.at;
    to = string.at + string.text.length;
    total += weight;
  }
  return { span: { text: text.slice(from, to), at: from }, total };
}

export function* stringRows(span: Span, locate: Locate): Generator<Span> {
  let end = span.at;
  for (const string of matchesIn(span, STRING)) {
    if (!JOIN.test(span.text.slice(end - span.at, string.at - span.at))) {
      throw new Problem(
        locate(string.at),
        "this string is not joined to the one before: a file holds one map",
      );
    }
    end = string.at + string.text.length;
    yield* linesOfString(string);
  }
}
