import type { Fixed, Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import type { Band } from "../paint/band.js";
import type { Surface } from "../paint/surface.js";
import { ColumnHit, readColumnHit } from "../view/column.js";
import type { Scene } from "../view/scene.js";
import type { View } from "../view/view.js";
import { gapAt } from "../world/cells.js";
import type { World } from "../world/world.js";
import { fillCells } from "./cells.js";
import { KEY_COLOURS, MapColour } from "./colours.js";
import { MAX_DISC_RADIUS, fillDisc, fillLine } from "./shapes.js";
import { type Clip, Sheet, pixelX, pixelY } from "./sheet.js";

/**
 * A whole fan has rays 0 to 32, from the view's first column to its last. A map
 * draws every `gap`th. The widest gap leaves the edges and the middle, which is
 * all that a plain surface gets: there a slanting ray takes a fill for each step.
 */
const LAST_RAY = 32;
const WIDEST_GAP = 16;
/** A map has a ray for about this many pixels of its shorter side. */
const RAY_SPACING: Pixel = 16;

class ViewSheet extends Sheet {
  readonly hit = new ColumnHit();
  /** The x and y at which each ray ends. */
  readonly fan = new Int32Array(allocate((LAST_RAY + 1) * 8));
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
  sheet.cover(surface, x, y, width, height);
  if (!sheet.show(world, view, scale)) return;
  const { right, bottom } = sheet;
  let gap = WIDEST_GAP;
  if (surface.hasPixels) {
    const side = right < bottom ? right : bottom;
    while (gap > 1 && gap * side >= LAST_RAY * RAY_SPACING * 2) gap >>= 1;
  }
  readFan(view.scene, sheet, gap);
  if (surface.hasPixels) {
    surface.paint!(
      paintMap,
      x,
      y,
      right,
      bottom,
      sheet,
      world,
      view.x,
      view.y,
      gap,
    );
  } else {
    fillMap(sheet, sheet, world, view.x, view.y, gap);
  }
}

/** Notes the rays, and the storey that the eye is on. @kernel @internal */
export function readFan(scene: Scene, sheet: ViewSheet, gap: number): void {
  const { hit, fan } = sheet;
  sheet.gap = gapAt(
    scene.world,
    scene.x,
    scene.y,
    scene.feet + scene.eyeHeight,
  );
  for (let ray = 0; ray <= LAST_RAY; ray += gap) {
    readColumnHit(scene, idiv(ray * (scene.width - 1), LAST_RAY), hit);
    fan[ray * 2] = hit.x;
    fan[ray * 2 + 1] = hit.y;
  }
}

/** @kernel @internal */
export function paintMap(
  band: Band,
  sheet: ViewSheet,
  world: World,
  eyeX: Fixed,
  eyeY: Fixed,
  gap: number,
): void {
  fillMap(band, sheet, world, eyeX, eyeY, gap);
}

function fillMap(
  target: Clip,
  sheet: ViewSheet,
  world: World,
  eyeX: Fixed,
  eyeY: Fixed,
  gap: number,
): void {
  fillCells(target, sheet, world);
  const x = pixelX(sheet, eyeX);
  const y = pixelY(sheet, eyeY);
  for (let ray = 0; ray <= LAST_RAY; ray += gap) {
    const hitX = sheet.fan[ray * 2];
    const hitY = sheet.fan[ray * 2 + 1];
    // Just short of the face, so as to end on the floor before it.
    const toX = pixelX(sheet, hitX > eyeX ? hitX - 1 : hitX);
    const toY = pixelY(sheet, hitY > eyeY ? hitY - 1 : hitY);
    fillLine(target, MapColour.Ray, x, y, toX, toY);
  }
  const radius = clamp(sheet.scale >> 2, 1, MAX_DISC_RADIUS);
  fillDisc(target, MapColour.Player, x, y, radius);
}
