/** The textured painter, which defines every pixel of a view on every host. */
import type { Pixel } from "../numbers/fixed.js";
import { clamp, idiv, max, min } from "../numbers/integer.js";
import { rowOf } from "../view/eye.js";
import { readFace, scaleAt, spanStart } from "../view/face.js";
import {
  DROP_BITS,
  MAX_SCALE,
  SPAN_END,
  type Scale,
  type Scene,
} from "../view/scene.js";
import { type Band, columnStart } from "./band.js";
import { chooseSprites, walkOverlays } from "./overlays.js";
import {
  paintGrate,
  paintPlain,
  paintPlane,
  paintSky,
  paintSprite,
  paintStrip,
} from "./pixels.js";
import { prepareScene } from "./prepare.js";
import { aimAtFace } from "./strips.js";
import {
  CEILING_SHADES,
  FLOOR_SHADES,
  refreshRows,
  refreshShades,
} from "./tables.js";
import { walkColumn } from "./walk.js";
import { rowsOf } from "./windows.js";

/** Does what is the same for every band of a frame. @kernel */
export function prepareTextured(scene: Scene): void {
  prepareScene(scene);
  const { tables, height, eye } = scene;
  if (scene.shadedPlanes === 0) return;
  tables.rowDrops.fill(0, 0, height);
  if (scene.world.hasHeights) return;
  const horizon = clamp(scene.horizon, 0, height);
  refreshRows(scene, tables, 0, horizon, eye - (1 << DROP_BITS));
  refreshRows(scene, tables, horizon, height, eye);
}

/** @kernel */
export function paintTextured(band: Band, scene: Scene): void {
  const { spans, wall, tables } = scene;
  const { left, top, right, bottom } = band;
  refreshShades(band, scene, tables);
  chooseSprites(scene, left, right);
  scene.windowCount = 0;
  const hasOverlays = scene.shownCount + scene.grateCount > 0;
  const plane = scene.plane >> 14 || 1;

  let end = spanStart(spans, left);
  for (let x = left; x < right; x++) {
    if (x >= end) {
      readFace(scene, spans[end], wall);
      end = max(spans[end] & SPAN_END, x + 1);
    }
    const scale = scaleAt(wall, x);
    tables.column = x;
    tables.start = columnStart(band, x);
    if (scene.shadedPlanes === 0) {
      paintPlainColumn(band, scene, x, scale);
    } else {
      tables.slopeX = idiv(scene.rayX + x * scene.rayStepX, plane) << 6;
      tables.slopeY = idiv(scene.rayY + x * scene.rayStepY, plane) << 6;
      // prettier-ignore
      walkColumn(band, scene, x, top, bottom, scale, paintPlane, paintStrip, paintSky);
    }
    if (hasOverlays) {
      const rows = rowsOf(top, bottom);
      walkOverlays(band, scene, x, rows, scale, paintSprite, paintGrate);
    }
  }
}

/** Where the floor and the ceiling are each one colour and one height, there is nothing to walk. */
function paintPlainColumn(
  band: Band,
  scene: Scene,
  x: Pixel,
  scale: Scale,
): void {
  const { horizon, eye } = scene;
  const { top, bottom } = band;
  const near = min(scale, MAX_SCALE);
  const ceiling = eye - (1 << DROP_BITS);
  const from = clamp(rowOf(horizon, ceiling, near), top, bottom);
  const to = clamp(rowOf(horizon, eye, near), from, bottom);
  if (top < from) paintPlain(band, scene, top, from, CEILING_SHADES);
  if (to < bottom) paintPlain(band, scene, to, bottom, FLOOR_SHADES);
  if (from === to) return;
  aimAtFace(scene, scene.wall, x, scale, ceiling);
  paintStrip(band, scene, from, to);
}
