/** What the two screens share: a Poco that suits the bus. */
import Poco, { type PocoPrototype } from "commodetto/Poco";
import { settings } from "./settings.js";

/**
 * Poco halves these into two bands, and paints one while the other is sent. A
 * band is ten columns of a 200-row view, and fills one of the manifest's DMA buffers.
 */
const BAND_PIXELS = 4000;

/** `listBytes` is the size of its display list. */
export function openPoco(listBytes: number): PocoPrototype {
  const display: typeof screen & { syncFrames?: boolean } = screen;
  // The Moddable Six would wait for the panel's next refresh before each area.
  if (display.syncFrames) display.syncFrames = false;
  return new Poco(display, {
    rotation: settings.rotation,
    pixels: BAND_PIXELS,
    displayListLength: listBytes,
  });
}
