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
import { type Clip, Viewport, pixelX, pixelY } from "./viewport.js";

/**
 * A whole fan has rays 0 to 32, from the view's first column to its last. A map
 * draws every `gap`th. The widest gap leaves the edges and the middle, which is
 * all that a plain surface gets: there a slanting ray takes a fill for each step.
 */
const LAST_RAY = 32;
const WIDEST_GAP = 16;
/** A map has a ray for about this many pixels of its shorter side. */
const RAY_SPACING: Pixel = 16;

class FanViewport extends Viewport {
  readonly hit = new ColumnHit();
  /** The x and y at which each ray ends. */
  readonly fan = new Int32Array(allocate((LAST_RAY + 1) * 8));
}

/** A preloaded module can keep nothing, so a view's viewport is kept on the view, under this key. */
const VIEWPORT = Symbol("map");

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
  const keeper: View & { [VIEWPORT]?: FanViewport } = view;
  const viewport = (keeper[VIEWPORT] ??= new FanViewport(KEY_COLOURS));
  viewport.cover(surface, x, y, width, height);
  if (!viewport.show(world, view, scale)) return;
  const { right, bottom } = viewport;
  let gap = WIDEST_GAP;
  if (surface.hasPixels) {
    const side = right < bottom ? right : bottom;
    while (gap > 1 && gap * side >= LAST_RAY * RAY_SPACING * 2) gap >>= 1;
  }
  readFan(view.scene, viewport, gap);
  if (surface.hasPixels) {
    surface.paint!(
      paintMap,
      x,
      y,
      right,
      bottom,
      viewport,
      world,
      view.x,
      view.y,
      gap,
    );
  } else {
    fillMap(viewport, viewport, world, view.x, view.y, gap);
  }
}

/** Notes the rays, and the storey that the eye is on. @kernel @internal */
export function readFan(
  scene: Scene,
  viewport: FanViewport,
  gap: number,
): void {
  const { hit, fan } = viewport;
  viewport.gap = gapAt(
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
  viewport: FanViewport,
  world: World,
  eyeX: Fixed,
  eyeY: Fixed,
  gap: number,
): void {
  fillMap(band, viewport, world, eyeX, eyeY, gap);
}

function fillMap(
  target: Clip,
  viewport: FanViewport,
  world: World,
  eyeX: Fixed,
  eyeY: Fixed,
  gap: number,
): void {
  fillCells(target, viewport, world);
  const x = pixelX(viewport, eyeX);
  const y = pixelY(viewport, eyeY);
  for (let ray = 0; ray <= LAST_RAY; ray += gap) {
    const hitX = viewport.fan[ray * 2];
    const hitY = viewport.fan[ray * 2 + 1];
    // Just short of the face, so as to end on the floor before it.
    const toX = pixelX(viewport, hitX > eyeX ? hitX - 1 : hitX);
    const toY = pixelY(viewport, hitY > eyeY ? hitY - 1 : hitY);
    fillLine(target, MapColour.Ray, x, y, toX, toY);
  }
  const radius = clamp(viewport.scale >> 2, 1, MAX_DISC_RADIUS);
  fillDisc(target, MapColour.Player, x, y, radius);
}
