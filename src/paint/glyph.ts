/** One-bit pictures, kept as the rectangles that fill them. */
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import type { Surface } from "./surface.js";

/** A word for each rectangle: x, y, width and height, six bits each. */
export type Glyph = readonly number[];

const MAX_SIDE = 63;

/**
 * Makes a glyph from rows in which `#` is set, up to 63 a side. Call it at the
 * top of a module, so that a device does the work at build time.
 */
export function makeGlyph(rows: readonly string[]): Glyph {
  if (rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE)) {
    throw new RangeError(`a glyph is at most ${MAX_SIDE} pixels a side`);
  }
  const bare = rows.map((row) => row.split("").map((mark) => mark === "#"));
  const rectangles: number[] = [];
  for (let best; (best = bestRectangle(rows, bare));) {
    const [x, y, width, height] = best;
    for (let i = y; i < y + height; i++) bare[i].fill(false, x, x + width);
    rectangles.push(x | (y << 6) | (width << 12) | (height << 18));
  }
  return Object.freeze(rectangles);
}

/** Of the rectangles of set pixels, the one that covers the most that are still bare. */
function bestRectangle(rows: readonly string[], bare: boolean[][]) {
  let best: number[] | undefined;
  let most = 0;
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < rows[y].length; x++) {
      const covered: number[] = [];
      for (let h = 1, limit = MAX_SIDE; limit > 0 && rows[y + h - 1]; h++) {
        let w = 0;
        for (let sum = 0; w < limit && rows[y + h - 1][x + w] === "#"; w++) {
          covered[w] = (covered[w] ?? 0) + (bare[y + h - 1][x + w] ? 1 : 0);
          sum += covered[w];
          if (sum > most) {
            most = sum;
            best = [x, y, w + 1, h];
          }
        }
        limit = w;
      }
    }
  }
  return best;
}

export function drawGlyph(
  surface: Surface,
  glyph: Glyph,
  x: Pixel,
  y: Pixel,
  colour: Colour,
  scale = 1,
): void {
  for (let i = glyph.length - 1; i >= 0; i--) {
    const word = glyph[i];
    surface.fill(
      colour,
      x + (word & 63) * scale,
      y + ((word >> 6) & 63) * scale,
      ((word >> 12) & 63) * scale,
      (word >> 18) * scale,
    );
  }
}
