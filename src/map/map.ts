import type { Pixel } from "../numbers/fixed.js";
import { clamp, idiv, imuldiv, isqrt } from "../numbers/integer.js";
import type { Surface } from "../paint/surface.js";
import { ColumnHit } from "../view/column.js";
import type { View } from "../view/view.js";
import { KEY_COLOURS, MapColour } from "./colours.js";
import { MAX_DISC_RADIUS, fillDisc, fillLine } from "./shapes.js";
import { Sheet } from "./sheet.js";
import { Tiles } from "./tiles.js";

/** The fills that a map takes at most, by default: a device's display list holds 1,024. */
export const MAP_FILLS = 400;

const LEAST_FILLS = 48;
const MOST_FILLS = 1 << 20;
const MAX_RAYS = 33;

/** A box of fewer pixels than this has a thinner fan. */
const FULL_FAN_AREA = 160 * 128;

/** What `drawMap` works in. It makes one the first time that it is given a view, which keeps it. */
export class MapScratch extends Sheet {
  readonly tiles = new Tiles(KEY_COLOURS);
  readonly hit = new ColumnHit();
}

/**
 * Draws the world of a view's last cast from above: its tiles, the fan of rays,
 * and the eye as a disc. It covers its box, and nothing outside it.
 *
 * `scale` is pixels to a cell. With 0, the level fills the box if it can, and
 * scrolls if not. A map that would take more than `maxFills` is zoomed in.
 */
export function drawMap(
  surface: Surface,
  view: View,
  x: Pixel,
  y: Pixel,
  width: Pixel,
  height: Pixel,
  scale: Pixel = 0,
  maxFills: number = MAP_FILLS,
): void {
  const world = view.checkCast();
  if (!(width >= 1 && height >= 1)) return;
  const sheet = (view.mapScratch ??= new MapScratch());
  sheet.place(surface, x, y, width, height);

  const fills = clamp(maxFills, LEAST_FILLS, MOST_FILLS) | 0;
  const area = clamp((width | 0) * (height | 0), 0, FULL_FAN_AREA);
  const fan = imuldiv(fills >> 2, area, FULL_FAN_AREA);
  sheet.tiles.draw(sheet, world, view, scale, fills - fan - MAX_DISC_RADIUS);

  const eyeX = sheet.pixelX(view.x);
  const eyeY = sheet.pixelY(view.y);
  if (fan >= 3) drawFan(sheet, view, eyeX, eyeY, fan);
  const radius = clamp(sheet.scale >> 2, 1, MAX_DISC_RADIUS);
  fillDisc(sheet, MapColour.Player, eyeX, eyeY, radius);
}

/** The rays of the first and last columns, and of some evenly between. */
function drawFan(
  sheet: MapScratch,
  view: View,
  x: Pixel,
  y: Pixel,
  fills: number,
): void {
  const hit = sheet.hit;
  const rays = clamp((isqrt(fills) - 1) | 1, 3, MAX_RAYS);
  const each = idiv(fills, rays);
  for (let ray = 0; ray < rays; ray++) {
    view.readColumn(idiv(ray * (view.width - 1), rays - 1), hit);
    // Just short of the face, so as to end on the floor before it.
    const dx = sheet.pixelX(hit.x > view.x ? hit.x - 1 : hit.x) - x;
    const dy = sheet.pixelY(hit.y > view.y ? hit.y - 1 : hit.y) - y;
    fillLine(sheet, MapColour.Ray, x, y, dx, dy, each);
  }
}
