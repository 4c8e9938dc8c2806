import type { Colour } from "../numbers/colour.js";
import { type Cell, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { clamp, imuldiv } from "../numbers/integer.js";
import type { Surface } from "../paint/surface.js";

/** Where a map lies on a surface: its box, its scale and how far it has scrolled. */
export class Sheet {
  surface!: Surface;

  /** The box. The right and bottom edges are just outside it. */
  left: Pixel = 0;
  top: Pixel = 0;
  right: Pixel = 0;
  bottom: Pixel = 0;

  /** Pixels to a cell, and the corner of cell (0, 0). */
  scale: Pixel = 1;
  originX: Pixel = 0;
  originY: Pixel = 0;

  place(surface: Surface, x: Pixel, y: Pixel, width: Pixel, height: Pixel) {
    this.surface = surface;
    this.left = x | 0;
    this.top = y | 0;
    this.right = this.left + (width | 0);
    this.bottom = this.top + (height | 0);
  }

  /** Shows a level in the middle of the box if it fits, and otherwise the part round a point. */
  scroll(scale: Pixel, width: Cell, height: Cell, x: Fixed, y: Fixed): void {
    this.scale = scale;
    this.originX = originOf(this.left, this.right, width, scale, x);
    this.originY = originOf(this.top, this.bottom, height, scale, y);
  }

  pixelX(x: Fixed): Pixel {
    return this.originX + imuldiv(x, this.scale, ONE);
  }

  pixelY(y: Fixed): Pixel {
    return this.originY + imuldiv(y, this.scale, ONE);
  }

  /** Fills the part of a rectangle that is in the box. */
  fill(colour: Colour, left: Pixel, top: Pixel, right: Pixel, bottom: Pixel) {
    if (left < this.left) left = this.left;
    if (top < this.top) top = this.top;
    if (right > this.right) right = this.right;
    if (bottom > this.bottom) bottom = this.bottom;
    if (left >= right || top >= bottom) return;
    this.surface.fill(colour, left, top, right - left, bottom - top);
  }
}

function originOf(
  from: Pixel,
  to: Pixel,
  cells: Cell,
  scale: Pixel,
  focus: Fixed,
): Pixel {
  const size = cells * scale;
  if (size <= to - from) return (from + to - size) >> 1;
  const centred = ((from + to) >> 1) - imuldiv(focus, scale, ONE);
  return clamp(centred, to - size, from);
}
