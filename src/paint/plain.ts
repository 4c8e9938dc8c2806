/**
 * In a level that has no heights, light, fog or textured planes, most columns show
 * a wall between two plain colours. This paints those as `ColumnPainter` would, for
 * a fifth less of a frame.
 */
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  TILE_FIELDS,
} from "../level/layout.js";
import { DIAGONAL, type Walk, crossAlike } from "../level/walk.js";
import type { Pixel } from "../numbers/fixed.js";
import { clamp, idiv, min } from "../numbers/integer.js";
import { project, rowAt, scaleOf, startRay } from "../view/eye.js";
import { DROP_BITS, MAX_SCALE, type Scene } from "../view/scene.js";
import { placeAlong } from "../view/walk.js";
import { acrossFace } from "../world/decals.js";
import { type Canvas, Strip } from "./brush.js";
import { detailOf } from "./faces.js";
import { paintPlain, paintStrip } from "./pixels.js";
import { faceShade } from "./shade.js";
import { CEILING_SHADES, FLOOR_SHADES } from "./tables.js";

export function isPlainView(scene: Scene): boolean {
  const hasDecals = scene.hasLevelDecals || scene.world.decalCount > 0;
  return scene.shadedPlanes === 0 && !hasDecals && !(scene.gap & CELL_FIXTURE);
}

/** False, with nothing painted, if the column comes to anything but a wall. @inline */
export function paintPlainColumn(
  canvas: Canvas,
  scene: Scene,
  walk: Walk,
  top: Pixel,
  bottom: Pixel,
): boolean {
  startRay(scene, walk, canvas.column);
  do crossAlike(walk, scene.level);
  while (walk.stack < CELL_FIXTURE);
  if (walk.stack < CELL_WALL) return false;

  const scale = scaleOf(walk);
  const depth = idiv(scene.plane, scale);
  const side = walk.facing & (DIAGONAL - 1);
  const strip = new Strip();
  strip.scale = min(scale, MAX_SCALE);
  strip.start = project(scene.eye - (1 << DROP_BITS), strip.scale);
  strip.top = clamp(rowAt(scene.horizon, strip.start), top, bottom);
  strip.bottom = clamp(
    rowAt(scene.horizon, strip.start + strip.scale),
    strip.top,
    bottom,
  );
  strip.texture =
    scene.world.tiles[(walk.stack & CELL_TILE) * TILE_FIELDS + side];
  strip.u = acrossFace(walk.facing, placeAlong(walk, scale));
  strip.shade = faceShade(scene, walk.facing, 0, depth);
  paintPlain(canvas, scene, top, strip.top, CEILING_SHADES);
  paintPlain(canvas, scene, strip.bottom, bottom, FLOOR_SHADES);
  paintStrip(canvas, scene, strip, detailOf(walk, scale, depth));
  return true;
}
