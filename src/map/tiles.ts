/** The cells of a map. Wall is laid first, and then each of the caster's rectangles is one fill. */
import { CORNER_MASK, CORNER_Y_SHIFT, NO_RECTANGLE } from "../level/layout.js";
import type { Level } from "../level/level.js";
import { Side } from "../level/plan.js";
import type { Colour } from "../numbers/colour.js";
import type { Cell, Fixed, Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import type { Surface } from "../paint/surface.js";
import type { World } from "../world/world.js";
import { MapColour, fixtureColour } from "./colours.js";
import type { Seen } from "./seen.js";
import type { Sheet } from "./sheet.js";

/** A level that would fit its box only at less than this scrolls, at `SCROLLING_SCALE`. */
const LEAST_FITTED_SCALE: Pixel = 3;
const SCROLLING_SCALE: Pixel = 4;
const MAX_SCALE: Pixel = 1024;

/** The scale that was asked for, or if that is 0 the one that suits the box. */
export function scaleFor(sheet: Sheet, level: Level, asked: number): Pixel {
  if (asked > 0) return clamp(asked, 1, MAX_SCALE) | 0;
  const across = idiv(sheet.right - sheet.left, level.width);
  const down = idiv(sheet.bottom - sheet.top, level.height);
  const fitted = across < down ? across : down;
  return fitted < LEAST_FITTED_SCALE ? SCROLLING_SCALE : fitted;
}

/**
 * Covers the sheet's box with the level round a point, or with what has been
 * seen of it. Where that would take more than `most` fills, it zooms in.
 */
export function drawTiles(
  sheet: Sheet,
  surface: Surface,
  world: World,
  seen: Seen | undefined,
  keyColours: readonly Colour[],
  x: Fixed,
  y: Fixed,
  scale: Pixel,
  most: number,
): void {
  const level = world.level;
  const width = sheet.right - sheet.left;
  const height = sheet.bottom - sheet.top;
  sheet.surface = undefined;
  for (; ; scale += (scale + 1) >> 1) {
    sheet.scroll(scale, level.width, level.height, x, y);
    const cells = (idiv(width, scale) + 2) * (idiv(height, scale) + 2);
    const rectangles = level.sides.length >> 2;
    const bound = seen ? cells * 2 : rectangles < cells ? rectangles : cells;
    if (bound + 2 <= most || cells <= 4) break;
    fillLevel(sheet, world, seen, keyColours, most);
    if (sheet.fills <= most) break;
  }
  sheet.surface = surface;
  fillLevel(sheet, world, seen, keyColours, most);
}

/** Gives up soon after `most` fills. */
function fillLevel(
  sheet: Sheet,
  world: World,
  seen: Seen | undefined,
  keyColours: readonly Colour[],
  most: number,
): void {
  const { scale, originX, originY } = sheet;
  const { owners, sides, corners, stride, fixtureCount, width, height } =
    world.level;

  // The cells that show. The wall beyond the level's edge does once it has been seen.
  const rim = seen ? 1 : 0;
  const left = cellAt(sheet.left - originX, scale, rim, width);
  const top = cellAt(sheet.top - originY, scale, rim, height);
  const right = cellAt(sheet.right - originX + scale - 1, scale, rim, width);
  const bottom = cellAt(sheet.bottom - originY + scale - 1, scale, rim, height);

  sheet.fills = 0;
  sheet.fill(
    MapColour.Unknown,
    sheet.left,
    sheet.top,
    sheet.right,
    sheet.bottom,
  );
  if (seen) seen.fill(sheet, MapColour.Wall, left, top, right, bottom);
  else sheet.fillCells(MapColour.Wall, left, top, right, bottom);

  // Go through the level's rectangles or the box's cells, whichever are fewer.
  const count = sides.length >> 2;
  const byCell = count * 3 > (right - left) * (bottom - top);
  let x = left;
  let y = top;
  for (let rectangle = -1; sheet.fills <= most;) {
    if (byCell) {
      const row = (y + 1) * stride + 1;
      while (x < right && (rectangle = owners[row + x]) === NO_RECTANGLE) x++;
      if (x >= right) {
        if (++y === bottom) return;
        x = left;
        continue;
      }
    } else if (++rectangle === count) {
      return;
    }

    const northEast = corners[sides[rectangle << 2]];
    let to = northEast & CORNER_MASK;
    let first = (northEast >> CORNER_Y_SHIFT) & CORNER_MASK;
    if (first < top) first = top;
    x = to;
    if (byCell ? first < y : to <= left || first >= bottom) continue;
    const southWest = corners[sides[(rectangle << 2) + Side.West]];
    let from = southWest & CORNER_MASK;
    let last = (southWest >> CORNER_Y_SHIFT) & CORNER_MASK;
    if (from >= right || last <= top) continue;
    if (from < left) from = left;
    if (to > right) to = right;
    if (last > bottom) last = bottom;

    let colour = MapColour.Floor;
    if (rectangle < fixtureCount) {
      if (seen && !seen.has(from, first)) continue;
      if (sheet.surface) {
        colour = fixtureColour(world, rectangle, from, first, keyColours);
      }
    } else if (seen) {
      seen.fill(sheet, colour, from, first, to, last);
      continue;
    }
    if (colour !== MapColour.Wall)
      sheet.fillCells(colour, from, first, to, last);
  }
}

/** The line of the grid at or before a pixel, but at most `rim` outside the level. */
function cellAt(pixel: Pixel, scale: Pixel, rim: Cell, cells: Cell): Cell {
  return clamp(idiv(pixel + scale, scale) - 1, 0 - rim, cells + rim);
}
