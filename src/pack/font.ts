/**
 * A font is one block of words, the same in a pack and in a module: a header, an
 * entry for each character in order of code, and then their shapes' rectangles.
 * Every code below 128 has an entry, so ASCII needs no search.
 */
import type { Pixel } from "../numbers/fixed.js";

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

export const FontHeader = Object.freeze({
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

export const ASCII = 128;

/** The name of the pack's section that holds a font. */
export function fontSection(name: string): string {
  return `font ${name}`;
}

export function openFont(words: Int32Array): Font {
  return Object.freeze({
    height: words[FontHeader.Height],
    lineHeight: words[FontHeader.LineHeight],
    overhang: Math.max(words[FontHeader.Overhang], sideOverhangOf(words)) | 0,
    advance: words[FontHeader.Advance],
    words,
  });
}

/** Where a character's entry starts. */
export function entryOf(font: Int32Array, code: number): number {
  return (
    FontHeader.Words + (code < ASCII ? code : search(font, code)) * Entry.Words
  );
}

/** The number of the entry of a character beyond ASCII. Code 0 never has a shape. */
function search(font: Int32Array, code: number): number {
  let low = ASCII;
  let high = font[FontHeader.Count];
  while (low < high) {
    const middle = (low + high) >> 1;
    const found = font[FontHeader.Words + middle * Entry.Words + Entry.Code];
    if (found === code) return middle;
    if (found < code) low = middle + 1;
    else high = middle;
  }
  return 0;
}

/** How far a shape can reach beyond the sides of its place. */
export function sideOverhangOf(font: Int32Array): Pixel {
  return font[FontHeader.SideOverhang];
}
