/** Lines of a user's text, and pieces of it that are safe to show in a message. */
import type { Place } from "./problem.js";

/** A piece of a text, and the offset at which it starts. */
export interface Span {
  text: string;
  at: number;
}

/** Gives the place of an offset in a file's text. */
export type Locate = (offset: number) => Place;

export function locator(file: string, text: string): Locate {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= lineStarts(text);
    let low = 0;
    for (let high = starts.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { file, line: low + 1, column: offset - starts[low] + 1 };
  };
}

function lineStarts(text: string): number[] {
  const starts = [0];
  for (const { index, 0: ending } of text.matchAll(/\r\n?|\n/g)) {
    starts.push(index + ending.length);
  }
  return starts;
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
