import type { Pixel } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";

/** A view above a status bar. It can be passed to `View` as its options. @inline */
export interface Layout {
  readonly width: Pixel;
  /** The view's height, and so the status bar's first row. */
  readonly height: Pixel;
  readonly barHeight: Pixel;
}

/** Gives a sixth of a screen to the status bar: 320×240 has a view of 320×200. */
export function layOut(screen: { width: Pixel; height: Pixel }): Layout {
  const barHeight = idiv(screen.height, 6);
  return { width: screen.width, height: screen.height - barHeight, barHeight };
}
