/** A pixel font is an outline font whose letters are made of squares. */
import { MAX_GLYPH_SIDE } from "../../../../src/text/glyph.js";
import { type Contours, extentOf, sidesOf } from "./contours.js";

/** Corners are rounded to the font's units, and some editors leave a hair between pixels. */
const TOLERANCE = 0.13;

/** The share of its letters that must be on the grid. Many a font has a stray corner. */
const NEARLY_ALL = 0.8;

/** The side of one of its pixels, in the font's units, if these letters are those of a pixel font. */
export function pixelOf(letters: readonly Contours[]): number | undefined {
  const square = letters.filter(isSquare);
  const heights = square.map(heightOf).sort((a, b) => a - b);
  const height = heights[heights.length >> 1];
  // The middling letter is a whole number of pixels high. The fewest that fits them all is right.
  for (let rows = 3; rows <= MAX_GLYPH_SIDE >> 1; rows++) {
    const pixel = height / rows;
    const fitting = square.filter((letter) => isOnGrid(letter, pixel));
    if (fitting.length > letters.length * NEARLY_ALL) return pixel;
  }
  return undefined;
}

function heightOf(letter: Contours): number {
  const [top, bottom] = extentOf(letter, 1);
  return bottom - top;
}

/** It has no curve and no slope, to within a unit or two. */
function isSquare(letter: Contours): boolean {
  let [slanting, all] = [0, 0];
  for (const [a, b] of letter.flatMap(sidesOf)) {
    const [across, down] = [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];
    slanting += Math.min(across, down);
    all += Math.max(across, down);
  }
  return slanting < all * 0.02;
}

/** Its corners are whole pixels apart, wherever it stands. */
function isOnGrid(letter: Contours, pixel: number): boolean {
  return letter.every((contour) =>
    contour.every((point, i) => {
      const [before, after] = [-1, 1].map((step) =>
        contour.at((i + step) % contour.length)!,
      );
      const isCorner = before[0] !== after[0] && before[1] !== after[1];
      return (
        !isCorner ||
        point.every((at, axis) => {
          const pixels = (at - letter[0][0][axis]) / pixel;
          return Math.abs(pixels - Math.round(pixels)) <= TOLERANCE;
        })
      );
    }),
  );
}
