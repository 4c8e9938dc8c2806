/** Discs and lines, for a painter's band or a plain surface. */
import { reachOf } from "../circle/measure.js";
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { abs, imuldiv, max, min } from "../numbers/integer.js";
import type { Clip } from "./viewport.js";

export const MAX_DISC_RADIUS: Pixel = 12;

/**
 * The circle iterator's disc of radius `radius` + ½, which is rounder than that
 * of a whole radius. Each width of span is one fill, from its top row to its bottom.
 */
export function fillDisc(
  target: Clip,
  colour: Colour,
  x: Pixel,
  y: Pixel,
  radius: Pixel,
): void {
  if (x + radius < target.left || x - radius >= target.right) return;
  const limit = radius * radius + radius;
  let drawn = -1;
  for (let row = radius; drawn < radius; row--) {
    const reach = reachOf(limit, row, radius);
    if (reach === drawn) continue;
    target.fill(colour, x - reach, y - row, reach * 2 + 1, row * 2 + 1);
    drawn = reach;
  }
}

/** A line, both ends included. Each straight run of it in the target's columns is one fill. */
export function fillLine(
  target: Clip,
  colour: Colour,
  fromX: Pixel,
  fromY: Pixel,
  toX: Pixel,
  toY: Pixel,
): void {
  // It is drawn from its left end, and `down` is 1 or −1.
  const x = min(fromX, toX);
  const y = fromX <= toX ? fromY : toY;
  const down = y === min(fromY, toY) ? 1 : -1;
  const columns = abs(toX - fromX) + 1;
  const rows = abs(toY - fromY) + 1;
  const end = min(target.right - x, columns);
  let column = max(target.left - x, 0);
  while (column < end) {
    const row = imuldiv(column, rows, columns);
    let width = 1;
    let height = 1;
    if (rows > columns) height = imuldiv(column + 1, rows, columns) - row;
    else width = columns - imuldiv(rows - row - 1, columns, rows) - column;
    const top = down > 0 ? y + row : y - row - height + 1;
    target.fill(colour, x + column, top, width, height);
    column += width;
  }
}
