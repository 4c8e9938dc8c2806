/** The textured painter, which defines every pixel of a view on every host. */
import { clamp, idiv, max } from "../numbers/integer.js";
import { readFace, scaleAt, spanStart } from "../view/face.js";
import { DROP_BITS, SPAN_END, type Scene } from "../view/scene.js";
import { type Band, columnStart } from "./band.js";
import { drawColumn } from "./column.js";
import { chooseSprites, walkOverlays } from "./overlays.js";
import { paintGrate, paintSky, paintSprite, paintStrip } from "./pixels.js";
import { paintPlainRun } from "./plain.js";
import { prepareScene } from "./prepare.js";
import { ROW_DEPTH_BITS, paintPlane, refreshRows } from "./planes.js";
import { refreshShades } from "./tables.js";
import { rowsOf } from "./windows.js";

/** A slope is first found with this many bits of fraction, so that its division fits. */
const SLOPE_BITS = 14;
const SLOPE_SHIFT = 32 - ROW_DEPTH_BITS - SLOPE_BITS;

/** Does what is the same for every band of a frame. @kernel */
export function prepareTextured(scene: Scene): void {
  prepareScene(scene);
  scene.editsDrawn = scene.edits[0];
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
  if (scene.edits[0] !== scene.editsDrawn) {
    throw new RangeError(
      "the view was cast, or given a sprite, between being drawn and the end of its area",
    );
  }
  refreshShades(band, scene, tables);
  chooseSprites(scene, left, right);
  scene.windowCount = 0;
  const hasOverlays = scene.shownCount + scene.grateCount > 0;
  const isPlain = scene.shadedPlanes === 0;
  const plane = scene.plane >> SLOPE_BITS || 1;
  const rows = rowsOf(top, bottom);

  for (let start = spanStart(spans, left); start < right;) {
    const from = max(start, left);
    const to = clamp(spans[start] & SPAN_END, from + 1, right);
    readFace(scene, spans[start], wall);
    start = to;
    if (isPlain) paintPlainRun(band, scene, from, to);
    if (isPlain && !hasOverlays) continue;
    for (let x = from; x < to; x++) {
      const scale = scaleAt(wall, x);
      tables.column = x;
      tables.start = columnStart(band, x);
      if (isPlain) {
        walkOverlays(band, scene, x, rows, scale, paintSprite, paintGrate);
        continue;
      }
      tables.slopeX =
        idiv(scene.rayX + x * scene.rayStepX, plane) << SLOPE_SHIFT;
      tables.slopeY =
        idiv(scene.rayY + x * scene.rayStepY, plane) << SLOPE_SHIFT;
      // prettier-ignore
      drawColumn(band, scene, x, top, bottom, scale, paintPlane, paintStrip, paintSky, paintSprite, paintGrate);
    }
  }
}
