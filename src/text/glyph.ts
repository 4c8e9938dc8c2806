/** One-bit pictures, kept as the rectangles that fill them: that suits both a band and the flat screen. */
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { clamp, max } from "../numbers/integer.js";
import type { Band } from "../paint/band.js";
import type { Surface } from "../paint/surface.js";
import { borrowPen, fillRectangles, penAt, returnPen } from "./pen.js";

/** A one-bit icon, from `makeGlyph`. */
export interface Glyph {
  readonly width: Pixel;
  readonly height: Pixel;
  /** @internal */
  readonly rectangles: Int32Array;
}

/** A rectangle is one word, a byte each for x and y, which are signed, and for width and height. */
export const MAX_GLYPH_SIDE: Pixel = 127;

/** Larger text would show nothing but one of its pixels. */
export const MAX_SCALE = 2048;

/**
 * Covers the `#` in some rows, whose top left is at (left, top). Each first bare
 * pixel, in reading order, takes the largest rectangle that starts there.
 */
export function rectanglesOf(
  rows: readonly string[],
  left = 0,
  top = 0,
): number[] {
  const covered = rows.map((row) => new Uint8Array(row.length));
  const rectangles: number[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== "#" || covered[y][x]) continue;
      let width = 0;
      let height = 0;
      for (let h = 1, limit = row.length; limit > 0 && rows[y + h - 1]; h++) {
        let w = 0;
        while (w < limit && rows[y + h - 1][x + w] === "#") w++;
        if (w * h > width * height) [width, height] = [w, h];
        limit = w;
      }
      for (let i = y; i < y + height; i++) covered[i].fill(1, x, x + width);
      const corner = ((left + x) & 0xff) | (((top + y) & 0xff) << 8);
      rectangles.push(corner | (width << 16) | (height << 24));
    }
  });
  return rectangles;
}

/**
 * Makes a glyph from rows in which `#` is set. Call it at the top of a module,
 * so that a device does the work at build time.
 */
export function makeGlyph(rows: readonly string[]): Glyph {
  const width = rows.reduce((most, row) => max(most, row.length), 0);
  if (width > MAX_GLYPH_SIDE || rows.length > MAX_GLYPH_SIDE) {
    throw new RangeError(`a glyph is at most ${MAX_GLYPH_SIDE} pixels a side`);
  }
  const rectangles = new Int32Array(rectanglesOf(rows));
  return Object.freeze({ width, height: rows.length, rectangles });
}

/** @kernel */
function paintGlyph(
  band: Band,
  rectangles: Int32Array,
  colour: Colour,
  scale: number,
): void {
  const pen = penAt(rectangles, 0, 0, colour, scale);
  fillRectangles(band, pen, 0, rectangles.length);
}

/** Draws a glyph with its top left at (x, y). Each of its pixels is `scale` pixels a side. */
export function drawGlyph(
  surface: Surface,
  glyph: Glyph,
  x: Pixel,
  y: Pixel,
  colour: Colour,
  scale = 1,
): void {
  const { width, height, rectangles } = glyph;
  scale = clamp(scale | 0, 0, MAX_SCALE);
  if (surface.hasPixels) {
    // prettier-ignore
    surface.paint!(paintGlyph, x, y, width * scale, height * scale, rectangles, colour, scale);
  } else {
    const pen = borrowPen(rectangles, x | 0, y | 0, colour, scale);
    fillRectangles(surface, pen, 0, rectangles.length);
    returnPen(pen);
  }
}
