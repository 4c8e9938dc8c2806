import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import type { Painter } from "./band.js";

/** All that maps, text and the flat painter need in order to draw. */
export interface Surface {
  /** Fills a rectangle. It may be empty, or lie partly or wholly outside the surface. */
  fill(colour: Colour, x: Pixel, y: Pixel, width: Pixel, height: Pixel): void;
  /**
   * Has a painter paint a rectangle. Numbers, in the arguments and in their
   * fields, are taken now; arrays may be read as late as the area's end.
   * The flat screen and a game's own surfaces lack this, and are drawn with fills.
   * @internal
   */
  paint?<Arguments extends unknown[]>(
    painter: Painter<Arguments>,
    x: Pixel,
    y: Pixel,
    width: Pixel,
    height: Pixel,
    ...rest: Arguments
  ): void;
  /** Is told of each character that is drawn with no shape. A board's screen lacks this. @internal */
  noteNoShape?(code: number): void;
}
