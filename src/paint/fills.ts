import type { Pixel } from "../numbers/fixed.js";
import { max, min } from "../numbers/integer.js";
import type { Band, Painter } from "./band.js";
import type { Surface } from "./surface.js";

/** A surface's `paint` for a painter that is script, as in a mod: its band is the whole picture, and each fill goes to the surface. */
export function paintWithFills<Arguments extends unknown[]>(
  this: Surface,
  painter: Painter<Arguments>,
  atX: Pixel,
  atY: Pixel,
  right: Pixel,
  bottom: Pixel,
  ...rest: Arguments
): void {
  right |= 0;
  bottom |= 0;
  const fill: Band["fill"] = (colour, x, y, width, height) => {
    const left = max(x, 0);
    const top = max(y, 0);
    width = min(x + width, right) - left;
    height = min(y + height, bottom) - top;
    this.fill(colour, (atX | 0) + left, (atY | 0) + top, width, height);
  };
  painter({ left: 0, top: 0, right, bottom, fill } as Band, ...rest);
}
