/**
 * A font is one block of words, the same in a pack and in a module: a header, an
 * entry for each character in order of code, and then their shapes' rectangles.
 * Every code below 128 has an entry, so ASCII needs no search.
 */
import type { Pixel } from "../numbers/fixed.js";
import { rectanglesOf } from "./glyph.js";

export interface Font {
  /** From the y at which text is drawn down to the line that its letters stand on. */
  readonly height: Pixel;
  /** From one line of a paragraph to the next. */
  readonly lineHeight: Pixel;
  /** How far a shape can reach outside its place in the line, as accents and tails do. @internal */
  readonly overhang: Pixel;
  /** The step from each character to the next if that is always the same, or 0. @internal */
  readonly advance: Pixel;
  /** @internal */
  readonly words: Int32Array;
}

const Header = Object.freeze({
  Count: 0,
  Height: 1,
  LineHeight: 2,
  Overhang: 3,
  SideOverhang: 4,
  Advance: 5,
  Words: 6,
});

/** `First` and `End` bound its rectangles. A character with no shape has those of a box, and the code −1. */
export const Entry = Object.freeze({
  Code: 0,
  Advance: 1,
  First: 2,
  End: 3,
  Words: 4,
});

const ASCII = 128;

/** One character: rows in which `#` is set, with their top left at (left, top) from its place. */
export interface Shape {
  code: number;
  rows: readonly string[];
  left: Pixel;
  top: Pixel;
  advance: Pixel;
}

function boxOf(width: Pixel, height: Pixel): string[] {
  const side = `#${".".repeat(width - 2)}#`;
  return Array.from({ length: height }, (_, y) =>
    y === 0 || y === height - 1 ? "#".repeat(width) : side,
  );
}

/** Lays out a font's block. No two shapes have one code. */
export function buildFont(
  shapes: readonly Shape[],
  height: Pixel,
  lineHeight: Pixel,
): Int32Array {
  const isEven = shapes.every(({ advance }) => advance === shapes[0].advance);
  const advance = isEven ? shapes[0].advance : (height >> 1) + 2;
  const rows = boxOf(Math.max(advance - 1, 2), height);
  const rectangles = rectanglesOf(rows);
  const count = ASCII + shapes.filter(({ code }) => code >= ASCII).length;
  const first = Header.Words + count * Entry.Words;
  const box = [-1, advance, first, first + rectangles.length];
  const entries = Array.from({ length: ASCII }, () => box);

  let overhang = 0;
  let sideOverhang = 0;
  const sorted = shapes
    .filter(({ code }) => code > 0)
    .sort((a, b) => a.code - b.code);
  for (const { code, rows, left, top, advance } of sorted) {
    const start = first + rectangles.length;
    rectangles.push(...rectanglesOf(rows, left, top));
    const entry = [code, advance, start, first + rectangles.length];
    entries[code < ASCII ? code : entries.length] = entry;
    const right = left + (rows[0]?.length ?? 0);
    overhang = Math.max(overhang, -top, top + rows.length - height);
    sideOverhang = Math.max(sideOverhang, -left, right - advance);
  }
  const header = [
    count,
    height,
    lineHeight,
    overhang,
    sideOverhang,
    isEven ? advance : 0,
  ];
  return new Int32Array(header.concat(entries.flat(), rectangles));
}

export function openFont(words: Int32Array): Font {
  return Object.freeze({
    height: words[Header.Height],
    lineHeight: words[Header.LineHeight],
    overhang: Math.max(words[Header.Overhang], sideOverhangOf(words)) | 0,
    advance: words[Header.Advance],
    words,
  });
}

/** Where a character's entry starts. */
export function entryOf(font: Int32Array, code: number): number {
  return (
    Header.Words + (code < ASCII ? code : search(font, code)) * Entry.Words
  );
}

/** The number of the entry of a character beyond ASCII. Code 0 never has a shape. */
function search(font: Int32Array, code: number): number {
  let low = ASCII;
  let high = font[Header.Count];
  while (low < high) {
    const middle = (low + high) >> 1;
    const found = font[Header.Words + middle * Entry.Words + Entry.Code];
    if (found === code) return middle;
    if (found < code) low = middle + 1;
    else high = middle;
  }
  return 0;
}

/** How far a shape can reach beyond the sides of its place. */
export function sideOverhangOf(font: Int32Array): Pixel {
  return font[Header.SideOverhang];
}
