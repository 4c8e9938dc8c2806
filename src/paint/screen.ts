import type { Fixed, Pixel } from "../numbers/fixed.js";
import type { Image } from "../pack/images.js";
import type { Pack } from "../pack/pack.js";
import type { View } from "../view/view.js";
import type { Painter } from "./band.js";
import type { Surface } from "./surface.js";

/** @internal Where in time a host is drawing: see `Clock`. */
export interface FrameTime {
  /** How many ticks the host has given the game. */
  readonly ticks: number;
  /** The share of a tick by which this frame is behind the last one. A host with no time to spare keeps it at 0. */
  readonly lag: Fixed;
  /** A stage sets this as it draws. Otherwise there is nothing to show between ticks. */
  isHeeded: boolean;
}

/** The display, in landscape. Only what lies between `begin` and `end` is sent to it. */
export interface Screen extends Surface {
  readonly width: Pixel;
  readonly height: Pixel;
  /** The pack whose images it draws. A machine's screen has the machine's. */
  pack?: Pack;
  /** @internal */
  time?: FrameTime;
  /** Starts to redraw an area, and clips to it. Cover every pixel of it before `end`. */
  begin(x: Pixel, y: Pixel, width: Pixel, height: Pixel): void;
  /** Draws a view that has been cast. Leave it unchanged until `end`. */
  drawView(view: View, x: Pixel, y: Pixel): void;
  /** Draws an image from its top left, at its own size and in its own colours. */
  drawImage(image: Image, x: Pixel, y: Pixel): void;
  /**
   * Has a painter paint a rectangle, as the area ends. Numbers are taken now, and so
   * are the fields of records; arrays and lists are read then.
   */
  paint<Arguments extends unknown[]>(
    painter: Painter<Arguments>,
    x: Pixel,
    y: Pixel,
    width: Pixel,
    height: Pixel,
    ...rest: Arguments
  ): void;
  /** Paints the area, and sends it. */
  end(): void;
}
