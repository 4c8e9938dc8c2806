/** What the two screens share: a Poco that suits the bus, and its areas. */
import Poco, { type PocoPrototype } from "commodetto/Poco";
import type { Pixel } from "../../src/numbers/fixed.js";
import { clamp } from "../../src/numbers/integer.js";
import { settings } from "./settings.js";

/**
 * Poco halves these into two bands, and paints one while the other is sent. A
 * band is ten columns of a 200-row view, and fills one of the manifest's DMA buffers.
 */
const BAND_PIXELS = 4000;

/** How many fills one area may hold, unless the setting `fills` says otherwise. */
const FILLS = 1024;
/** Poco's record of a fill. */
const FILL_BYTES = 12;
/** Room for a view's record, which fills may not take. */
const SPARE_BYTES = 64;

export function fillLimit(): number {
  return Number(settings.fills ?? FILLS);
}

export function openPoco(): PocoPrototype {
  const display: typeof screen & { syncFrames?: boolean } = screen;
  // The Moddable Six would wait for the panel's next refresh before each area.
  if (display.syncFrames) display.syncFrames = false;
  return new Poco(display, {
    rotation: settings.rotation,
    pixels: BAND_PIXELS,
    displayListLength: fillLimit() * FILL_BYTES + SPARE_BYTES,
  });
}

/** Begins the part of an area that is on the screen. False if none is: a driver must not be given that. */
export function beginArea(
  poco: PocoPrototype,
  x: Pixel,
  y: Pixel,
  width: Pixel,
  height: Pixel,
): boolean {
  const left = clamp(x, 0, poco.width);
  const top = clamp(y, 0, poco.height);
  const right = clamp(x + width, left, poco.width);
  const bottom = clamp(y + height, top, poco.height);
  if (left === right || top === bottom) return false;
  poco.begin(left, top, right - left, bottom - top);
  return true;
}

export function reportDroppedFills(): void {
  trace(
    `pococaster: an area has more than ${fillLimit()} fills, and the last are not drawn: raise the setting "fills"\n`,
  );
}
