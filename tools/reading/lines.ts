/** Lines of a user's text, and pieces of it that are safe to show in a message. */
import type { Place } from "../problem.js";

/** A piece of a text, and the offset at which it starts. */
export interface Span {
  text: string;
  at: number;
}

/** Gives the place of an offset in a file's text. */
export type Locate = (offset: number) => Place;

/** A walk starts from a mark, and marks are this far apart. One for each line could take 250 MB. */
const MARK_SPACING = 64;

export function locator(file: string, text: string): Locate {
  /** The line at each mark, and where that line starts. */
  const lines = [1];
  const starts = [0];
  return (offset) => {
    const mark = Math.min(Math.floor(offset / MARK_SPACING), lines.length - 1);
    let [line, start] = [lines[mark], starts[mark]];
    for (let at = mark * MARK_SPACING; at < offset;) {
      const character = text[at++];
      if (character === "\n" || (character === "\r" && text[at] !== "\n")) {
        line++;
        start = at;
      }
      if (at !== lines.length * MARK_SPACING) continue;
      lines.push(line);
      starts.push(start);
    }
    return { file, line, column: offset - start + 1 };
  };
}

/** Each match of a global pattern in a span. */
export function* matchesIn(span: Span, pattern: RegExp): Generator<Span> {
  for (const { index, 0: text } of span.text.matchAll(pattern)) {
    yield { text, at: span.at + index };
  }
}

/** The lines that are not blank, without their trailing blanks. */
export function* linesIn(span: Span): Generator<Span> {
  for (const line of matchesIn(span, /[^\r\n]+/g)) {
    line.text = line.text.trimEnd();
    if (line.text) yield line;
  }
}

/** Turns all but line ends to spaces, so that every offset holds. */
export function blank(text: string): string {
  return text.replace(/[^\r\n]+/g, (part) => " ".repeat(part.length));
}

/** In quotes, cut short, and with control characters spelled out. */
export function quote(text: string): string {
  const short = text.length > 80 ? `${text.slice(0, 80)}…` : text;
  return `"${printable(short)}"`;
}

/** With the characters that a terminal would act on or hide spelled out. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`,
  );
}
