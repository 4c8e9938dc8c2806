import type { Pixel } from "../numbers/fixed.js";
import { clamp, idiv, min } from "../numbers/integer.js";
import { type Band, fillBand } from "../paint/band.js";
import type { Surface } from "../paint/surface.js";
import { ColumnHit } from "../view/column.js";
import type { View } from "../view/view.js";
import type { World } from "../world/world.js";
import { fillCells } from "./cells.js";
import { KEY_COLOURS, MapColour } from "./colours.js";
import { MAX_DISC_RADIUS, fillDisc, fillLine } from "./shapes.js";
import {
  type Clip,
  type Fill,
  Sheet,
  fillSheet,
  pixelX,
  pixelY,
} from "./sheet.js";

/** A slanting ray takes a fill for each step, so a surface with only fills has this many: the edges and the middle. */
const LEAST_RAYS = 3;
const MAX_RAYS = 33;

class ViewSheet extends Sheet {
  readonly hit = new ColumnHit();
}

/** A preloaded module can keep nothing, so a view's sheet is kept on the view, under this key. */
const SHEET = Symbol("map");

/**
 * Draws the world of a view's last cast from above: its tiles, the fan of rays,
 * and the eye as a disc. It covers its box, and nothing outside it.
 *
 * `scale` is pixels to a cell. With 0, the level fills the box if it can, and
 * scrolls if not.
 */
export function drawMap(
  surface: Surface,
  view: View,
  x: Pixel,
  y: Pixel,
  width: Pixel,
  height: Pixel,
  scale: Pixel = 0,
): void {
  const world = view.checkCast();
  const keeper: View & { [SHEET]?: ViewSheet } = view;
  const sheet = (keeper[SHEET] ??= new ViewSheet(KEY_COLOURS));
  if (!sheet.place(surface, world, view, x, y, width, height, scale)) return;
  if (surface.paint) {
    const { right, bottom } = sheet;
    surface.paint(paintMap, x, y, right, bottom, sheet, world, view);
  } else {
    fillMap(fillSheet, sheet, sheet, world, view, LEAST_RAYS);
  }
}

/** @internal */
export function paintMap(
  band: Band,
  sheet: ViewSheet,
  world: World,
  view: View,
): void {
  const rays = (min(sheet.right, sheet.bottom) >> 4) | 1;
  fillMap(
    fillBand,
    band,
    sheet,
    world,
    view,
    clamp(rays, LEAST_RAYS, MAX_RAYS),
  );
}

/** The fan has the rays of the first and last columns, and of some evenly between. */
function fillMap<Target extends Clip>(
  fill: Fill<Target>,
  target: Target,
  sheet: ViewSheet,
  world: World,
  view: View,
  rays: number,
): void {
  const { hit } = sheet;
  fillCells(fill, target, sheet, world);
  const x = pixelX(sheet, view.x);
  const y = pixelY(sheet, view.y);
  for (let ray = 0; ray < rays; ray++) {
    const column = idiv(ray * (view.width - 1), rays - 1);
    view.readColumn(column, hit);
    // Just short of the face, so as to end on the floor before it.
    const toX = pixelX(sheet, hit.x > view.x ? hit.x - 1 : hit.x);
    const toY = pixelY(sheet, hit.y > view.y ? hit.y - 1 : hit.y);
    fillLine(fill, target, MapColour.Ray, x, y, toX, toY);
  }
  const radius = clamp(sheet.scale >> 2, 1, MAX_DISC_RADIUS);
  fillDisc(fill, target, MapColour.Player, x, y, radius);
}
