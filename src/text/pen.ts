import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { borrow, giveBack } from "../numbers/spare.js";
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

/** A pen at a point, which draws in every column. In script, use `borrowPen`. */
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

const SPARE = Symbol("pen");

/** As `penAt`, without making a record. Give it to `returnPen` afterwards. */
export function borrowPen(
  shapes: Int32Array,
  x: Pixel,
  y: Pixel,
  colour: Colour,
  scale: number,
): Pen {
  const pen = borrow<Pen>(SPARE);
  pen.x = x;
  pen.y = y;
  pen.colour = colour;
  pen.scale = scale;
  pen.shapes = shapes;
  pen.left = x - MAX_LINE;
  pen.right = x + MAX_LINE;
  return pen;
}

export function returnPen(pen: Pen): void {
  giveBack(SPARE, pen);
}
