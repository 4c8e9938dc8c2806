/** Discs and lines, from few fills. */
import { reachOf } from "../circle/measure.js";
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { idiv, imuldiv } from "../numbers/integer.js";
import type { Sheet } from "./sheet.js";

/** A disc never takes more fills than this, or one more. */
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
  const roomX = dx < 0 ? x - sheet.left : sheet.right - 1 - x;
  const roomY = dy < 0 ? y - sheet.top : sheet.bottom - 1 - y;
  if (roomX < 0 || roomY < 0) return;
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
    const from = imuldiv(run, length, runs);
    const to = imuldiv(run + 1, length, runs);
    const wide = flat ? to - from : 1;
    const tall = flat ? 1 : to - from;
    const offsetX = flat ? from : run;
    const offsetY = flat ? run : from;
    const left = dx < 0 ? x + 1 - offsetX - wide : x + offsetX;
    const top = dy < 0 ? y + 1 - offsetY - tall : y + offsetY;
    sheet.fill(colour, left, top, left + wide, top + tall);
  }
}
