import { MAX_GLYPH_SIDE } from "../../../src/text/glyph.js";
import { MEGABYTE } from "../files.js";
import type { Size } from "../images/picture.js";
import { Problem } from "../../problem.js";

export const MAX_FONT_BYTES = 32 * MEGABYTE;
export const MAX_PAGES = 16;
export const MAX_CODE = 0x10ffff;

/** The sizes at which an outline font is drawn. */
export const MIN_SIZE = 4;
export const MAX_SIZE = 128;

/** How many characters a project may ask for, and how many of those may be kerned: each pair is tried. */
export const MAX_CHARACTERS = 32_768;
export const MAX_KERNED = 1024;

/** In the outlines of all the characters asked for, with their curves made straight. */
export const MAX_POINTS = 1 << 22;

/** In the boxes round all of a font's shapes. */
const MAX_FONT_PIXELS = 1 << 22;

/** As in `"é" (U+00E9)`. */
export function describeCharacter(code: number): string {
  const number = code.toString(16).toUpperCase().padStart(4, "0");
  return `${JSON.stringify(String.fromCodePoint(code))} (U+${number})`;
}

/** Refuses the sizes of a font's shapes, before any of them is drawn. */
export function checkShapes(
  file: string,
  shapes: readonly (Size & { code: number })[],
): void {
  let pixels = 0;
  for (const { code, width, height } of shapes) {
    if (Math.max(width, height) > MAX_GLYPH_SIDE) {
      throw new Problem(
        { file },
        `${describeCharacter(code)} is ${width}×${height} pixels; the limit is ${MAX_GLYPH_SIDE} a side. Make the font smaller, and draw it at a scale`,
      );
    }
    pixels += width * height;
  }
  if (pixels <= MAX_FONT_PIXELS) return;
  throw new Problem(
    { file },
    `the font's shapes have ${pixels} pixels; the limit is ${MAX_FONT_PIXELS}. Give only the "characters" that the game needs`,
  );
}
