/**
 * A font is one block of words, the same in a pack and in a module: a header, an
 * entry for each character in order of code, their shapes' rectangles, and their
 * kerning. Every code below 128 has an entry, so ASCII needs no search.
 */
import type { Pixel } from "../numbers/fixed.js";

/** Shapes for text: `FONT`, or one from `Pack.font`. */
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
  /** Its advance in the low byte. Above that is where its kerning starts, or 0 if it has none. */
  Step: 1,
  First: 2,
  End: 3,
  Words: 4,
});

/** The part of a step that is its advance. Any greater step has kerning. */
export const MAX_ADVANCE = 0xff;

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

export function stepOf(font: Int32Array, code: number): number {
  return font[entryOf(font, code) + Entry.Step];
}

/**
 * What is added to the advance, in a step that has kerning, when `next` follows. Kerning is a
 * count, and then a word for each pair in order of code: the code, above a signed byte of pixels.
 */
export function kerningOf(font: Int32Array, step: number, next: number): Pixel {
  const start = step >> 8;
  let low = start + 1;
  let high = low + font[start];
  while (low < high) {
    const middle = (low + high) >> 1;
    const pair = font[middle];
    if (pair >> 8 === next) return (pair << 24) >> 24;
    if (pair >> 8 < next) low = middle + 1;
    else high = middle;
  }
  return 0;
}

/** How far a shape can reach beyond the sides of its place. */
export function sideOverhangOf(font: Int32Array): Pixel {
  return font[FontHeader.SideOverhang];
}
