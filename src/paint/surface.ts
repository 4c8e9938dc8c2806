import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";

/** All that maps, text and the flat painter need in order to draw. */
export interface Surface {
  /** Fills a rectangle. It may be empty, or lie partly or wholly outside the surface. */
  fill(colour: Colour, x: Pixel, y: Pixel, width: Pixel, height: Pixel): void;
}
