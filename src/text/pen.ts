import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import type { Surface } from "../paint/surface.js";

/** No screen is as wide, so a line is measured and drawn no farther. It keeps widths within 31 bits. */
export const MAX_LINE: Pixel = 1 << 19;

/** Where the next character goes, and how it is drawn. */
export interface Pen {
  x: Pixel;
  y: Pixel;
  readonly colour: Colour;
  readonly scale: number;
  /** A font's words, or a glyph's rectangles. */
  readonly shapes: Int32Array;
  /** What lies wholly outside these columns may be left out. */
  left: Pixel;
  right: Pixel;
}

/** A painter's band, or any surface. */
export type Paper = Pick<Surface, "fill">;

/** Fills the rectangles from `first` up to `end`, with their origin at the pen. */
export function fillRectangles(
  paper: Paper,
  pen: Pen,
  first: number,
  end: number,
): void {
  const { x, y, colour, scale, shapes } = pen;
  for (let i = first; i < end; i++) {
    const word = shapes[i];
    paper.fill(
      colour,
      x + ((word << 24) >> 24) * scale,
      y + ((word << 16) >> 24) * scale,
      ((word >> 16) & 0xff) * scale,
      (word >> 24) * scale,
    );
  }
}

/** A pen at a point, which draws in every column. */
export function penAt(
  shapes: Int32Array,
  x: Pixel,
  y: Pixel,
  colour: Colour,
  scale: number,
): Pen {
  return {
    x,
    y,
    colour,
    scale,
    shapes,
    left: x - MAX_LINE,
    right: x + MAX_LINE,
  };
}
