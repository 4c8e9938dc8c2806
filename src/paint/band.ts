import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";

/**
 * The part of a picture that is to be painted now. A board has no frame buffer,
 * so it asks a painter for a few columns at a time.
 */
export class Band {
  /** @internal Each column is one run, from the bottom up, as on a portrait panel: pixel (x, y) is at `columnStart(band, x) - y`. */
  pixels: Uint16Array;
  /** From the picture's own top left corner. `right` and `bottom` are just outside. */
  left: Pixel = 0;
  top: Pixel = 0;
  right: Pixel = 0;
  bottom: Pixel = 0;
  /** @internal Where the picture's pixel (0, 0) would be, and the step to the next column. */
  origin = 0;
  /** @internal */
  stride = 0;
  /** @internal Whether the display takes each pixel's high byte first. */
  isSwapped = false;

  /** @internal */
  constructor(pixels: Uint16Array) {
    this.pixels = pixels;
  }

  /** Fills the part of a rectangle that is in the band. */
  fill(colour: Colour, x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    const right = x + width < this.right ? x + width : this.right;
    const top = y > this.top ? y : this.top;
    const bottom = y + height < this.bottom ? y + height : this.bottom;
    if (top >= bottom) return;
    const pixel = pixelOf(this, colour);
    for (let column = x > this.left ? x : this.left; column < right; column++) {
      const end = columnStart(this, column) + 1;
      this.pixels.fill(pixel, end - bottom, end - top);
    }
  }

  /** @internal Makes it this part of a picture, at the start of `pixels`. */
  cover(left: Pixel, top: Pixel, right: Pixel, bottom: Pixel): void {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    this.stride = bottom - top;
    this.origin = bottom - 1 - left * this.stride;
  }
}

/** A kernel that paints a band of a picture, and nothing outside the band. */
export type Painter<Arguments extends unknown[]> = (
  band: Band,
  ...rest: Arguments
) => void;

/** Where row 0 of a column would be in `band.pixels`. */
export function columnStart(band: Band, x: Pixel): number {
  return band.origin + x * band.stride;
}

/** A colour as the display takes it. */
export function pixelOf(band: Band, colour: Colour): number {
  return band.isSwapped ? swapBytes(colour) : colour;
}

export function swapBytes(pixel: number): number {
  return ((pixel & 0xff) << 8) | ((pixel >> 8) & 0xff);
}

/** The painter of a plain rectangle. @kernel */
export function paintFill(band: Band, colour: Colour): void {
  const { left, top, right, bottom } = band;
  band.fill(colour, left, top, right - left, bottom - top);
}
