/** Discs and lines, from few fills. */
import { reachOf } from "../circle/measure.js";
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { idiv, imuldiv } from "../numbers/integer.js";
import type { Sheet } from "./sheet.js";

/** No disc of up to this radius takes as many as this number of fills. */
export const MAX_DISC_RADIUS: Pixel = 12;

/**
 * The circle iterator's disc of radius `radius` + ½, which is rounder than that
 * of a whole radius. Each width of span is one fill, from its top row to its bottom.
 */
export function fillDisc(
  sheet: Sheet,
  colour: Colour,
  x: Pixel,
  y: Pixel,
  radius: Pixel,
): void {
  const limit = radius * radius + radius;
  for (let row = radius, drawn = -1; drawn < radius; row--) {
    const reach = reachOf(limit, row, radius);
    if (reach === drawn) continue;
    sheet.fill(colour, x - reach, y - row, x + reach + 1, y + row + 1);
    drawn = reach;
  }
}

/** A line from a pixel of the box. If it has more straight runs than `most`, it is dotted. */
export function fillLine(
  sheet: Sheet,
  colour: Colour,
  x: Pixel,
  y: Pixel,
  dx: Pixel,
  dy: Pixel,
  most: number,
): void {
  let across = dx < 0 ? 0 - dx : dx;
  let down = dy < 0 ? 0 - dy : dy;
  const { surface, left, top, right, bottom } = sheet;
  if (x < left || y < top || x >= right || y >= bottom) return;
  const roomX = dx < 0 ? x - left : right - 1 - x;
  const roomY = dy < 0 ? y - top : bottom - 1 - y;
  if (across > roomX) {
    down = imuldiv(down, roomX, across);
    across = roomX;
  }
  if (down > roomY) {
    across = imuldiv(across, roomY, down);
    down = roomY;
  }

  const flat = across > down;
  const length = (flat ? across : down) + 1;
  const runs = (flat ? down : across) + 1;
  const step = idiv(runs + most - 1, most);
  // From the far end, so that a dotted line still shows where it stops.
  for (let run = runs - 1; run >= 0; run -= step) {
    const from = idiv(run * length, runs);
    const size = idiv(run * length + length, runs) - from;
    if (flat) {
      const start = dx < 0 ? x + 1 - from - size : x + from;
      surface.fill(colour, start, dy < 0 ? y - run : y + run, size, 1);
    } else {
      const start = dy < 0 ? y + 1 - from - size : y + from;
      surface.fill(colour, dx < 0 ? x - run : x + run, start, 1, size);
    }
  }
}
