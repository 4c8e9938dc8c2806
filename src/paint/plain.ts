/**
 * Paints a level whose floor and ceiling are each one colour and one height, so
 * that there is nothing to walk. It does the work of `aimAtFace` and `paintStrip`
 * for a run of columns at once, which halves what a column costs before its pixels.
 */
import { FIXED_BITS, ONE, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv, min } from "../numbers/integer.js";
import { cellBehind, placeAt, scaleAt, textureAt } from "../view/face.js";
import { DROP_BITS, MAX_SCALE, SCALE_BITS, type Scene } from "../view/scene.js";
import { type Band, columnStart } from "./band.js";
import { downAt, paintTexels } from "./pixels.js";
import { pictureOf } from "./prepare.js";
import { faceShade } from "./shade.js";
import { detailOf } from "./strips.js";
import { CEILING_SHADES, FLOOR_SHADES, copyFor } from "./tables.js";

const JUST_UNDER_HALF = (1 << (SCALE_BITS - 1)) - 1;

/** Paints the columns from `left` to just before `right`, which all show `scene.wall`. */
export function paintPlainRun(
  band: Band,
  scene: Scene,
  left: Pixel,
  right: Pixel,
): void {
  const { pixels, top, bottom } = band;
  const { wall, tables, horizon, plane, textureBits, copyStarts } = scene;
  const { side, gap, origin, flip } = wall;
  const ceiling = tables.shades[CEILING_SHADES];
  const floor = tables.shades[FLOOR_SHADES];
  const headroom = scene.eye - (1 << DROP_BITS);
  let cell = -1;
  let picture = 0;
  for (let x = left; x < right; x++) {
    const scale = scaleAt(wall, x);
    const near = min(scale, MAX_SCALE);
    const edge = (near * headroom) >> DROP_BITS;
    const from = clamp(
      horizon + ((edge + JUST_UNDER_HALF) >> SCALE_BITS),
      top,
      bottom,
    );
    const to = clamp(
      horizon + ((edge + near + JUST_UNDER_HALF) >> SCALE_BITS),
      from,
      bottom,
    );
    const start = columnStart(band, x);
    if (top < from) pixels.fill(ceiling, start + 1 - from, start + 1 - top);
    if (to < bottom) pixels.fill(floor, start + 1 - bottom, start + 1 - to);
    if (from === to) continue;

    const place = placeAt(wall, x, scale);
    if (place >> FIXED_BITS !== cell) {
      cell = place >> FIXED_BITS;
      picture = pictureOf(
        scene,
        textureAt(scene, wall, cellBehind(wall, place)),
      );
    }
    const depth = idiv(plane, scale);
    const shade = faceShade(scene, side, 0, depth);
    const copy = copyFor(scene, detailOf(scale, gap, depth));
    const bits = textureBits - copy;
    const u = (((place - origin) ^ flip) & (ONE - 1)) >> (FIXED_BITS - bits);
    const first = copyStarts[copy] + (((picture << bits) | u) << bits);
    const rate = idiv(0x7fffffff, near);
    const v = downAt(from - horizon, edge, rate, SCALE_BITS);
    tables.start = start;
    paintTexels(
      band,
      scene,
      from,
      to,
      first,
      bits,
      shade,
      v,
      rate << (SCALE_BITS + 1),
    );
  }
}
