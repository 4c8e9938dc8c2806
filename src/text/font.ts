/**
 * A font is one block of words, the same in a pack and in a module: a header, an
 * entry for each character in order of code, and then their shapes' rectangles.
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
  Advance: 4,
  Words: 5,
});

/** A shape's rectangles end where the next entry's start; a spare entry ends the last. */
export const Entry = Object.freeze({ Code: 0, Advance: 1, First: 2, Words: 3 });

/** The first entry, of code 0, is the box that stands for a character with no shape. */
export const NO_SHAPE = Header.Words;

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
  const all = [{ code: 0, rows, left: 0, top: 0, advance }, ...shapes];
  all.sort((a, b) => a.code - b.code);

  const entries: number[] = [];
  const rectangles: number[] = [];
  const first = Header.Words + (all.length + 1) * Entry.Words;
  let overhang = 0;
  for (const { code, rows, left, top, advance } of all) {
    entries.push(code, advance, first + rectangles.length);
    rectangles.push(...rectanglesOf(rows, left, top));
    const right = left + (rows[0]?.length ?? 0) - advance;
    overhang = Math.max(
      overhang,
      -left,
      -top,
      right,
      top + rows.length - height,
    );
  }
  entries.push(0, 0, first + rectangles.length);
  const header = [
    all.length,
    height,
    lineHeight,
    overhang,
    isEven ? advance : 0,
  ];
  return new Int32Array(header.concat(entries, rectangles));
}

export function openFont(words: Int32Array): Font {
  return Object.freeze({
    height: words[Header.Height],
    lineHeight: words[Header.LineHeight],
    overhang: words[Header.Overhang],
    advance: words[Header.Advance],
    words,
  });
}

/** Where a character's entry starts, or `NO_SHAPE`. */
export function entryOf(font: Int32Array, code: number): number {
  let low = 1;
  let high = font[Header.Count];
  // Most fonts start with all of ASCII, so the first guess is where it would be.
  let guess = code >= 32 && code - 31 < high ? code - 31 : high >> 1;
  for (; low < high; guess = (low + high) >> 1) {
    const entry = Header.Words + guess * Entry.Words;
    const found = font[entry + Entry.Code];
    if (found === code) return entry;
    if (found < code) low = guess + 1;
    else high = guess;
  }
  return NO_SHAPE;
}
