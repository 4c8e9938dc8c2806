import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import type { Painter } from "./band.js";

/** All that maps, text and the flat painter need in order to draw. */
export interface Surface {
  /** Fills a rectangle. It may be empty, or lie partly or wholly outside the surface. */
  fill(colour: Colour, x: Pixel, y: Pixel, width: Pixel, height: Pixel): void;
  /** Whether its `paint` gives a painter the pixels themselves. On any other surface, the engine draws with fills. @internal */
  hasPixels?: boolean;
  /** @internal */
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
  /** Is told of each kind that is spawned with no picture of its name. A board's screen lacks this. @internal */
  noteNoPicture?(kind: string): void;
}
