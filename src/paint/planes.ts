/** The textured painter's floors and ceilings. */
import { cellBefore } from "../level/walk.js";
import { FIXED_BITS, ONE, type Pixel } from "../numbers/fixed.js";
import { idiv, imuldiv, max, min } from "../numbers/integer.js";
import { RAY_BITS, SCALE_BITS, type Scene } from "../view/scene.js";
import { type Window, darknessIn, planeTexture } from "../view/window.js";
import type { Canvas } from "./brush.js";
import { pictureOf } from "./prepare.js";
import {
  MAX_DEPTH,
  MAX_ROW_DEPTH,
  ROW_DEPTH_BITS,
  copyAt,
  paintPlainRows,
  paintTexturedRows,
} from "./rows.js";
import { shadeOf } from "./shade.js";
import { listStretches } from "./stretches.js";
import { CEILING_SHADES, FLOOR_SHADES, SHADE_SHIFT } from "./tables.js";

/** Paints some rows of a window's level floor, or of its ceiling. @hot */
export function paintPlane(
  canvas: Canvas,
  scene: Scene,
  window: Window,
  top: Pixel,
  bottom: Pixel,
  isFloor: boolean,
): void {
  const rows = { top, bottom, drop: isFloor ? window.floor : window.ceiling };
  if (isFloor) listStretches(scene, window, rows, true);
  else listStretches(scene, window, rows, false);
  const texture = planeTexture(scene, window, isFloor);
  if (texture !== 0)
    paintTexturedRows(canvas, scene, rows, pictureOf(scene, texture));
  else
    paintPlainRows(
      canvas,
      scene,
      { top, bottom, drop: rows.drop },
      isFloor ? FLOOR_SHADES : CEILING_SHADES,
    );
}

/** A ramp's rows are measured from its own horizon, with this many bits of fraction. */
const RAMP_BITS = 5;

/** Paints some rows of a ramp. Each column has a horizon of its own, so each pixel's depth takes a division. @hot */
export function paintRamp(
  canvas: Canvas,
  scene: Scene,
  window: Window,
  top: Pixel,
  bottom: Pixel,
): void {
  const { pixels, start, slopeX, slopeY, eyeX, eyeY } = canvas;
  const { texels } = scene;
  const { shades } = scene.tables;
  const dark = darknessIn(scene, window, cellBefore(window));
  const floorTexture = planeTexture(scene, window, true);
  const finer = FIXED_BITS - ROW_DEPTH_BITS;
  const reach = max(
    imuldiv(window.rampDrop, scene.plane, 1 << (RAY_BITS + finer - RAMP_BITS)),
    0,
  );
  const horizon =
    (scene.horizon << RAMP_BITS) -
    (1 << (RAMP_BITS - 1)) -
    (window.rampTilt >> (SCALE_BITS - RAMP_BITS));

  // One copy of the texture serves the cell: that which suits its middle.
  const far = min(idiv(scene.plane, window.scale), MAX_DEPTH);
  const middle = max(far - min(far >> 1, ONE >> 1), 1 << finer);
  const copy = copyAt(
    scene,
    middle,
    idiv(reach, middle >> finer) >> (RAMP_BITS - 1),
  );
  const bits = scene.textureBits - copy;
  const shift = 32 - bits;
  const first =
    scene.copyStarts[copy] + (pictureOf(scene, floorTexture) << (bits << 1));
  for (let y = top; y < bottom; y++) {
    const depth = min(
      idiv(reach, max((y << RAMP_BITS) - horizon, 1)),
      MAX_ROW_DEPTH,
    );
    const shade = shadeOf(scene, dark, depth << finer);
    const u = (eyeX + Math.imul(depth, slopeX)) >>> shift;
    const v = (eyeY + Math.imul(depth, slopeY)) >>> shift;
    const texel = texels[first + (u << bits) + v];
    pixels[start - y] =
      shades[
        floorTexture === 0
          ? FLOOR_SHADES + shade
          : (shade << SHADE_SHIFT) + texel
      ];
  }
}
