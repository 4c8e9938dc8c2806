/** The cells of a map, for a painter's band or a plain surface. */
import { CELL_WALL } from "../level/layout.js";
import { cellIndex } from "../level/level.js";
import type { Cell, Pixel } from "../numbers/fixed.js";
import { idiv, min } from "../numbers/integer.js";
import type { World } from "../world/world.js";
import { MapColour, colourOf } from "./colours.js";
import type { Clip, Sheet } from "./sheet.js";

/**
 * Covers the target. The commonest colour is laid first: wall, or on an
 * automap the unknown. Then each run of another tile down a column is one fill.
 */
export function fillCells(target: Clip, sheet: Sheet, world: World): void {
  const { scale, originX, originY, seen, keyColours } = sheet;
  const { level } = world;
  const { cells, stride } = level;
  const showsAll = seen.length === 0;
  // The wall beyond the level's edge shows once it has been seen.
  const rim = showsAll ? 0 : 1;
  const left = cellAt(target.left - originX, scale, rim);
  const top = cellAt(target.top - originY, scale, rim);
  const right = min(
    cellAt(target.right - 1 - originX, scale, 1) + 1,
    level.width + rim,
  );
  const bottom = min(
    cellAt(target.bottom - 1 - originY, scale, 1) + 1,
    level.height + rim,
  );

  const width = level.width * scale;
  const height = level.height * scale;
  if (!showsAll || width < sheet.right || height < sheet.bottom) {
    target.fill(MapColour.Unknown, 0, 0, sheet.right, sheet.bottom);
  }
  if (showsAll) target.fill(MapColour.Wall, originX, originY, width, height);

  // The last run's cell and colour: the next is often the same.
  let known = -1;
  let colour = 0;
  for (let x = left; x < right; x++) {
    let index = cellIndex(level, x, top);
    let y = top;
    while (y < bottom) {
      const cell = cells[index];
      const start = y;
      const shows = showsAll || isSeen(seen, index);
      do {
        y++;
        index += stride;
      } while (
        y < bottom &&
        cells[index] === cell &&
        (showsAll || isSeen(seen, index) === shows)
      );
      if (!shows || (showsAll && cell >= CELL_WALL)) continue;
      if (cell !== known) colour = colourOf(world, cell, x, start, keyColours);
      known = cell;
      target.fill(
        colour,
        originX + x * scale,
        originY + start * scale,
        scale,
        (y - start) * scale,
      );
    }
  }
}

export function isSeen(seen: Uint8Array, index: number): boolean {
  return ((seen[index >> 3] >> (index & 7)) & 1) !== 0;
}

/** The cell at so many pixels from the origin. All that is before the origin counts as cell `-rim`. */
function cellAt(offset: Pixel, scale: Pixel, rim: Cell): Cell {
  return offset < 0 ? 0 - rim : idiv(offset, scale);
}
