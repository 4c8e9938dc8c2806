/** Draws a pack's images, a column at a time. */
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import {
  type Image,
  ImageEntry,
  type Images,
  Run,
  entryAt,
  imageWord,
} from "../pack/images.js";
import { type Band, columnStart } from "./band.js";
import type { Screen } from "./screen.js";

/** With a painter if the screen takes one, and otherwise with fills. */
export function drawImage(
  screen: Screen,
  image: Image,
  x: Pixel,
  y: Pixel,
): void {
  if (!screen.pack) {
    throw new Error("set screen.pack before drawing one of its images");
  }
  const { images } = screen.pack;
  const width = imageWord(images, image, ImageEntry.Width);
  if (width === 0) return;
  const entry = entryAt(image | 0);
  if (!screen.hasPixels) return fillImage(screen, images, entry, x | 0, y | 0);
  const height = images.words[entry + ImageEntry.Height];
  screen.paint(paintImage, x, y, width, height, images, entry);
}

/** @kernel @hot */
function paintImage(band: Band, images: Images, entry: number): void {
  const { pixels, top, bottom, isSwapped } = band;
  const { words, colours, bytes } = images;
  const columns = words[entry + ImageEntry.Columns];
  const size = words[entry + ImageEntry.Colours];
  const palette = words[entry + ImageEntry.Palette] + (isSwapped ? size : 0);

  for (let x = band.left; x < band.right; x++) {
    const start = columnStart(band, x);
    let at = words[columns + x];
    let y = 0;
    while (y < bottom) {
      const kind = bytes[at] & Run.Kind;
      const length = (bytes[at] & ~Run.Kind) + 1;
      const count = kind === Run.Mixed ? length : kind === Run.Plain ? 1 : 0;
      // These count from the top of the run.
      const from = y < top ? top - y : 0;
      const to = y + length > bottom ? bottom - y : length;
      const out = start - y;
      const first = at + 1;
      const low = isSwapped ? first + count : first;
      const high = isSwapped ? first : first + count;
      y += length;
      at = first + (size > 0 ? count : count * 2);
      if (kind === Run.Clear || from >= to) continue;

      if (kind === Run.Plain) {
        const pixel =
          size > 0
            ? colours[palette + bytes[first]]
            : bytes[low] | (bytes[high] << 8);
        pixels.fill(pixel, out - to + 1, out - from + 1);
      } else if (size > 0) {
        for (let i = from; i < to; i++) {
          pixels[out - i] = colours[palette + bytes[first + i]];
        }
      } else {
        for (let i = from; i < to; i++) {
          pixels[out - i] = bytes[low + i] | (bytes[high + i] << 8);
        }
      }
    }
  }
}

const CLEAR = -1;

/** One fill for each stretch of one colour in a column. */
function fillImage(
  screen: Screen,
  { words, colours, bytes }: Images,
  entry: number,
  left: Pixel,
  top: Pixel,
): void {
  const width = words[entry + ImageEntry.Width];
  const height = words[entry + ImageEntry.Height];
  const columns = words[entry + ImageEntry.Columns];
  const palette = words[entry + ImageEntry.Palette];
  const hasPalette = words[entry + ImageEntry.Colours] > 0;

  for (let x = 0; x < width && left + x < screen.width; x++) {
    if (left + x < 0) continue;
    let at = words[columns + x];
    let held: Colour = CLEAR;
    let since = 0;
    for (let y = 0; y < height;) {
      const kind = bytes[at] & Run.Kind;
      const length = (bytes[at++] & ~Run.Kind) + 1;
      const count = kind === Run.Mixed ? length : 1;
      for (let i = 0; i < count; i++) {
        const colour =
          kind === Run.Clear
            ? CLEAR
            : hasPalette
              ? colours[palette + bytes[at + i]]
              : bytes[at + i] | (bytes[at + count + i] << 8);
        if (colour === held) continue;
        if (held !== CLEAR) {
          screen.fill(held, left + x, top + since, 1, y + i - since);
        }
        held = colour;
        since = y + i;
      }
      if (kind !== Run.Clear) at += hasPalette ? count : count * 2;
      y += length;
    }
    if (held !== CLEAR) {
      screen.fill(held, left + x, top + since, 1, height - since);
    }
  }
}
