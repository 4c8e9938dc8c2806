import { CORNER_MASK, CORNER_Y_SHIFT, NO_RECTANGLE } from "../level/layout.js";
import type { Level } from "../level/level.js";
import { type Pose, Side } from "../level/plan.js";
import type { Colour } from "../numbers/colour.js";
import type { Cell, Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import type { World } from "../world/world.js";
import { MapColour, fixtureColour } from "./colours.js";
import { Patches } from "./patches.js";
import type { Seen } from "./seen.js";
import type { Sheet } from "./sheet.js";

/** A level that would fit its box only at less than this scrolls, at `SCROLLING_SCALE`. */
const LEAST_FITTED_SCALE: Pixel = 3;
const SCROLLING_SCALE: Pixel = 4;
const MAX_SCALE: Pixel = 1024;

/** Windows start and end on multiples of this, so that one serves while the map scrolls a little. */
const WINDOW_STEP: Cell = 4;

/**
 * The cells of a map. Wall is laid first, then each of the caster's rectangles
 * is one fill, and last whatever has not been seen is covered. The list of
 * these is kept until the window of cells moves or something in it changes.
 */
export class Tiles {
  /** Set this when more has been seen. */
  stale = true;

  private readonly patches = new Patches();
  private readonly keyColours: readonly Colour[];
  private readonly seen: Seen | undefined;

  // What the patches were listed for. A window's edges are packed, each plus one.
  private changes = 0;
  private columns = 0;
  private rows = 0;

  // A zoom holds until one of these changes, so that the map does not leap in and out.
  private world: World | undefined = undefined;
  private loads = 0;
  private asked: Pixel = 0;
  private size = 0;
  private most = 0;
  private zoom: Pixel = 0;

  constructor(keyColours: readonly Colour[], seen?: Seen) {
    this.keyColours = keyColours;
    this.seen = seen;
  }

  /** Covers the sheet's box with the level round `focus`, zooming in if that needs more than `most` fills. */
  draw(
    sheet: Sheet,
    world: World,
    focus: Pose,
    scale: Pixel,
    most: number,
  ): void {
    const { level, fixtures } = world;
    const { left, top, right, bottom } = sheet;
    // The wall beyond the level's edge shows once it has been seen.
    const rim = this.seen ? 1 : 0;
    const size = (right - left) ^ ((bottom - top) << 16);
    if (
      world !== this.world ||
      world.loads !== this.loads ||
      scale !== this.asked ||
      size !== this.size ||
      most !== this.most
    ) {
      this.world = world;
      this.loads = world.loads;
      this.asked = scale;
      this.size = size;
      this.most = most;
      this.zoom = scaleFor(sheet, level, scale);
      this.stale = true;
    }
    for (scale = this.zoom; ; this.zoom = scale += (scale + 1) >> 1) {
      sheet.scroll(scale, level.width, level.height, focus.x, focus.y);
      // Once a cell is as large as the box, only an exact window can be smaller.
      const step =
        scale < right - left || scale < bottom - top ? WINDOW_STEP : 1;
      const columns = windowOf(
        left - sheet.originX,
        right - left,
        scale,
        step,
        rim,
        level.width,
      );
      const rows = windowOf(
        top - sheet.originY,
        bottom - top,
        scale,
        step,
        rim,
        level.height,
      );
      if (
        this.stale ||
        fixtures.changes !== this.changes ||
        columns !== this.columns ||
        rows !== this.rows
      ) {
        this.stale = false;
        this.changes = fixtures.changes;
        this.columns = columns;
        this.rows = rows;
        this.patches.clear(most - 1);
        this.list(
          world,
          (columns & 0xffff) - 1,
          (rows & 0xffff) - 1,
          (columns >> 16) - 1,
          (rows >> 16) - 1,
        );
      }
      if (!this.patches.overflowed) break;
    }
    sheet.fill(MapColour.Unknown, left, top, right, bottom);
    this.patches.draw(sheet);
  }

  private list(world: World, left: Cell, top: Cell, right: Cell, bottom: Cell) {
    const { patches, seen } = this;
    if (seen) {
      if (left < seen.left) left = seen.left;
      if (top < seen.top) top = seen.top;
      if (right > seen.right) right = seen.right;
      if (bottom > seen.bottom) bottom = seen.bottom;
    }
    if (left >= right || top >= bottom) return;
    patches.add(MapColour.Wall, left, top, right, bottom);
    this.listFloors(world, left, top, right, bottom);
    if (!patches.overflowed) seen?.cover(patches, left, top, right, bottom);
  }

  /** Goes through the level's rectangles or the window's cells, whichever is quicker. */
  private listFloors(
    world: World,
    left: Cell,
    top: Cell,
    right: Cell,
    bottom: Cell,
  ): void {
    const { patches, seen, keyColours } = this;
    const { owners, sides, corners, stride, fixtureCount } = world.level;
    const count = sides.length >> 2;
    const byCell = count * 3 > (right - left) * (bottom - top);
    let x = left;
    let y = top;
    for (let rectangle = -1, corner, from, first, last, colour; ;) {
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

      // A rectangle's east side starts at its north-east corner, and its west at the south-west.
      corner = corners[sides[rectangle << 2]];
      x = corner & CORNER_MASK;
      if ((first = (corner >> CORNER_Y_SHIFT) & CORNER_MASK) < top) first = top;
      if (byCell ? first < y : x <= left || first >= bottom) continue;
      corner = corners[sides[(rectangle << 2) + Side.West]];
      from = corner & CORNER_MASK;
      last = (corner >> CORNER_Y_SHIFT) & CORNER_MASK;
      if (from >= right || last <= top) continue;

      colour = MapColour.Floor;
      if (rectangle < fixtureCount) {
        if (seen && !seen.has(from, first)) continue;
        colour = fixtureColour(world, rectangle, from, first, keyColours);
        if (colour === MapColour.Wall) continue;
      }
      if (from < left) from = left;
      if (last > bottom) last = bottom;
      if (!patches.add(colour, from, first, x < right ? x : right, last)) {
        return;
      }
    }
  }
}

/** The scale that was asked for, or if that is 0 the one that suits the box. */
function scaleFor(sheet: Sheet, level: Level, asked: number): Pixel {
  if (asked > 0) return clamp(asked, 1, MAX_SCALE) | 0;
  const across = idiv(sheet.right - sheet.left, level.width);
  const down = idiv(sheet.bottom - sheet.top, level.height);
  const fitted = across < down ? across : down;
  return fitted < LEAST_FITTED_SCALE ? SCROLLING_SCALE : fitted;
}

/** The first cell that shows on an axis and the one after the last, each plus one, in 16 bits each. */
function windowOf(
  start: Pixel,
  size: Pixel,
  scale: Pixel,
  step: Cell,
  rim: Cell,
  cells: Cell,
): number {
  const from = start < 0 ? 0 - rim : idiv(start, scale) & (0 - step);
  const to = (idiv(start + size - 1, scale) + step) & (0 - step);
  return (from + 1) | (((to < cells + rim ? to : cells + rim) + 1) << 16);
}
