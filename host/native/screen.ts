/** A screen whose painters run in C, straight into Poco's bands: see screen-poco.c. */
import type { Screen } from "../../src/paint/screen.js";
import type { Pixel } from "../../src/numbers/fixed.js";
import type { Image } from "../../src/pack/images.js";
import { paintWithFills } from "../../src/paint/fills.js";
import { drawImage } from "../../src/paint/image.js";
import { drawView } from "../../src/paint/view.js";
import type { View } from "../../src/view/view.js";

export interface NativeScreen extends Screen {
  /** The microseconds spent in painters since the last call. */
  takePaintTime(): number;
}

const create = native("xs_pc_screen_create");

const METHODS = Object.freeze({
  begin: native("xs_pc_screen_begin"),
  fill: native("xs_pc_screen_fill"),
  paint: native("xs_pc_screen_paint"),
  paintWithFills,
  end: native("xs_pc_screen_end"),
  takePaintTime: native("xs_pc_screen_takePaintTime"),
  drawImage(this: Screen, image: Image, x: Pixel, y: Pixel): void {
    drawImage(this, image, x, y);
  },
  drawView(this: Screen, view: View, x: Pixel, y: Pixel): void {
    drawView(this, view, x, y);
  },
});

/** An embedded screen draws between the app's own `poco.begin` and `poco.end`. */
export function nativeScreen(
  poco: Pick<Screen, "width" | "height">,
  isEmbedded: boolean,
): NativeScreen {
  const { width, height } = poco;
  return Object.assign(create(poco, isEmbedded), METHODS, {
    width,
    height,
    hasPixels: true,
  });
}
