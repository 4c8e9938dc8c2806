/** The cells of a map, for a painter's band or a plain surface. */
import {
  CORNER_X,
  CORNER_Y,
  hasTrait,
  isDiagonal,
  shapeOf,
} from "../level/gaps.js";
import {
  CELL_WALL,
  Shape,
  TRAIT_DIAGONAL,
  TRAIT_STACKED,
} from "../level/layout.js";
import { type Level, cellIndex } from "../level/level.js";
import { type Node, nodeOf } from "../level/nodes.js";
import { nearestAtStart } from "../level/start.js";
import type { Cell, Fixed, Pixel } from "../numbers/fixed.js";
import { idiv, min } from "../numbers/integer.js";
import { eyeIn } from "../sight/eye.js";
import type { World } from "../world/world.js";
import { MapColour, colourOf } from "./colours.js";
import type { Clip, Viewport } from "./viewport.js";

/**
 * Covers the target. The commonest colour is laid first: wall, or on an
 * automap the unknown. Then each run of another tile down a column is one fill.
 */
export function fillCells(
  target: Clip,
  viewport: Viewport,
  world: World,
): void {
  const { scale, originX, originY, seen } = viewport;
  const { level } = world;
  const { cells, stride } = level;
  const showsAll = seen.length === 0;
  const hasShapes = level.shapes.length > 0;
  const z = hasShapes ? eyeIn(world, viewport.gap) : 0;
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
  if (!showsAll || width < viewport.right || height < viewport.bottom) {
    target.fill(MapColour.Unknown, 0, 0, viewport.right, viewport.bottom);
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
      if (hasShapes && hasTrait(level, cell, TRAIT_STACKED | TRAIT_DIAGONAL)) {
        if (showsAll || isSeen(seen, nodeShown(level, index, z))) {
          fillStack(target, viewport, world, x, y);
        }
        y++;
        index += stride;
        continue;
      }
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
      if (cell !== known) colour = colourOf(world, viewport, cell);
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

/** A diagonal is drawn in at most so many strips. */
const MOST_STRIPS = 8;

/** A cell with storeys shows the one that the viewport does. */
function fillStack(
  target: Clip,
  viewport: Viewport,
  world: World,
  x: Cell,
  y: Cell,
): void {
  const { level } = world;
  const { scale } = viewport;
  const cell = level.cells[cellIndex(level, x, y)];
  const z = eyeIn(world, viewport.gap);
  const left = viewport.originX + x * scale;
  const top = viewport.originY + y * scale;
  const main = colourOf(world, viewport, nearestAtStart(level, cell, z));
  target.fill(main, left, top, scale, scale);
  if (!isDiagonal(level, cell)) return;

  const half = nearestAtStart(level, shapeOf(level, cell, Shape.Half), z);
  const colour = colourOf(world, viewport, half);
  const corner = shapeOf(level, cell, Shape.Corner);
  const strips = colour === main ? 0 : min(scale, MOST_STRIPS);
  for (let strip = 0; strip < strips; strip++) {
    const from = idiv(strip * scale, strips);
    const to = idiv((strip + 1) * scale, strips);
    const middle = (from + to) >> 1;
    const height = CORNER_X[corner] > 0 ? middle + 1 : scale - middle;
    const down = CORNER_Y[corner] > 0 ? scale - height : 0;
    target.fill(colour, left + from, top + down, to - from, height);
  }
}

/** The node that a map shows of the cell that has an index, to an eye at some height. */
export function nodeShown(level: Level, cell: number, z: Fixed): Node {
  return nodeOf(level, cell, nearestAtStart(level, level.cells[cell], z));
}

export function isSeen(seen: Uint8Array, index: number): boolean {
  return ((seen[index >> 3] >> (index & 7)) & 1) !== 0;
}

/** The cell at so many pixels from the origin. All that is before the origin counts as cell `-rim`. */
function cellAt(offset: Pixel, scale: Pixel, rim: Cell): Cell {
  return offset < 0 ? 0 - rim : idiv(offset, scale);
}
