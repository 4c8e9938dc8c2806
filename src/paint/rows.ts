/**
 * Paints rows of a level floor or ceiling. A row shows such a plane at one depth in
 * every column. So that depth, and what follows from it, is kept for as long as the
 * columns have the same height in the row.
 */
import { FULL_LIGHT, type Texture } from "../level/plan.js";
import { FIXED_BITS, type Fixed, type Pixel } from "../numbers/fixed.js";
import { abs, clamp, idiv, min } from "../numbers/integer.js";
import { DROP_BITS, type Drop, SCALE_BITS, type Scene } from "../view/scene.js";
import type { Canvas } from "./brush.js";
import { SHADES, dimming } from "./shade.js";
import { type Rows, darknessOf, endOfStretch } from "./stretches.js";
import { FLOOR_SHADES, SHADE_SHIFT, copyFor } from "./tables.js";

/** A row's depth has this many bits of fraction, and stops at 128 tiles. */
export const ROW_DEPTH_BITS = 9;
export const MAX_ROW_DEPTH = 0xffff;

/** Past the diagonal of the largest level. */
export const MAX_DEPTH = (1 << (FIXED_BITS + 10)) - 1;

// A row's key is, from the top down: the plane's `Drop`, the copy of a texture that suits the
// row, and its dimming plus `FULL_LIGHT`, which is placed as a shade is in `shades`. No two
// planes are as far apart as the 64 tiles at which the first wraps.
const DROP_SHIFT = 18;
const COPY_SHIFT = 15;
const DIM_BITS = (1 << COPY_SHIFT) - 1;

const DARKEST = FULL_LIGHT << SHADE_SHIFT;
const ALL_SHADES = SHADES << SHADE_SHIFT;

/** Has every row stand for a plane that no level has: one 32 tiles under the ground. */
export function forgetRows(scene: Scene): void {
  const drop = scene.eye + (32 << DROP_BITS);
  scene.tables.rowKeys.fill(drop << DROP_SHIFT, 0, scene.height);
}

/** A key with its plane's `Drop` taken off. */
function lookOf(key: number, drop: Drop): number {
  return (key - (drop << DROP_SHIFT)) | 0;
}

function isLook(look: number): boolean {
  return look >= 0 && look < 1 << DROP_SHIFT;
}

/** Has a row stand for a plane, and returns its key. @hot */
function aimRow(scene: Scene, y: Pixel, drop: Drop): number {
  const { rowDepths, rowKeys } = scene.tables;
  const halfRows = abs(2 * (y - scene.horizon) + 1);
  const rate = idiv(scene.plane >> 8, halfRows);
  const depth = clamp(Math.imul(rate, abs(drop)) >> 6, 1, MAX_DEPTH);
  const key =
    (drop << DROP_SHIFT) |
    (copyAt(scene, depth, halfRows) << COPY_SHIFT) |
    ((dimming(scene, depth) + FULL_LIGHT) << SHADE_SHIFT);
  rowDepths[y] = min(depth >> (FIXED_BITS - ROW_DEPTH_BITS), MAX_ROW_DEPTH);
  rowKeys[y] = key;
  return key;
}

/** A floor is squeezed toward the horizon. As for a face, up to a half is let pass. @inline */
export function copyAt(scene: Scene, depth: Fixed, halfRows: number): number {
  const across = idiv(scene.plane, depth);
  const along = idiv(min(halfRows, 4095) << (FIXED_BITS + SCALE_BITS), depth);
  return copyFor(scene, min(across, along));
}

/** Paints some rows of a plane, whose stretches have been listed. @hot @inline */
export function paintTexturedRows(
  canvas: Canvas,
  scene: Scene,
  rows: Rows,
  picture: Texture,
): void {
  const { pixels, start, slopeX, slopeY, eyeX, eyeY } = canvas;
  const { texels, textureBits, copyStarts, column } = scene;
  const { shades, rowKeys, rowDepths } = scene.tables;
  let end = rows.top;
  let darker = 0;
  for (let top = end; top < rows.bottom;) {
    if (top === end) {
      const stretch = column[top];
      end = endOfStretch(stretch);
      darker = (darknessOf(stretch) << SHADE_SHIFT) - DARKEST;
    }
    let key = rowKeys[top];
    if (!isLook(lookOf(key, rows.drop))) key = aimRow(scene, top, rows.drop);

    // One loop serves the rows that have the same plane and copy of the texture, and are all fully
    // lit, all fully dark, or all between. Their keys, less this, are the ones among the shades.
    const topShade = (key & DIM_BITS) + darker;
    const base = (key - (topShade & (ALL_SHADES - 1))) | 0;
    const copy = (key >> COPY_SHIFT) & 7;
    const bits = textureBits - copy;
    const shift = 32 - 2 * bits;
    const whole = -1 << (32 - bits);
    const first = copyStarts[copy] + (picture << (2 * bits));
    const from = top;
    top = end;
    if (isShade(topShade)) {
      for (let y = from; y < end; y++) {
        const shade = (rowKeys[y] - base) | 0;
        if (!isShade(shade)) {
          top = y;
          break;
        }
        const depth = rowDepths[y];
        const u = (eyeX + Math.imul(depth, slopeX)) & whole;
        const v = (eyeY + Math.imul(depth, slopeY)) >>> bits;
        const texel = texels[first + ((u + v) >>> shift)];
        pixels[start - y] = shades[(shade | texel) & (ALL_SHADES - 1)];
      }
    } else if (topShade < 0) {
      for (let y = from; y < end; y++) {
        if (!isShade((rowKeys[y] - base) | 0)) {
          top = y;
          break;
        }
        const depth = rowDepths[y];
        const u = (eyeX + Math.imul(depth, slopeX)) & whole;
        const v = (eyeY + Math.imul(depth, slopeY)) >>> bits;
        pixels[start - y] = shades[texels[first + ((u + v) >>> shift)]];
      }
    } else {
      const fog = shades[FLOOR_SHADES + FULL_LIGHT];
      for (let y = from; y < end; y++) {
        if (!isShade((rowKeys[y] - base) | 0)) {
          top = y;
          break;
        }
        pixels[start - y] = fog;
      }
    }
  }
}

function isShade(place: number): boolean {
  return place >= 0 && place < ALL_SHADES;
}

/** As `paintTexturedRows`. `plain` is where the colour's shades start. @hot */
export function paintPlainRows(
  canvas: Canvas,
  scene: Scene,
  rows: Rows,
  plain: number,
): void {
  const { pixels, start } = canvas;
  const { shades, rowKeys } = scene.tables;
  for (let top = rows.top; top < rows.bottom;) {
    const stretch = scene.column[top];
    const end = endOfStretch(stretch);
    const darker = darknessOf(stretch) - FULL_LIGHT;
    let key = -1;
    let colour = 0;
    for (let y = top; y < end; y++) {
      if (rowKeys[y] !== key) {
        key = rowKeys[y];
        if (!isLook(lookOf(key, rows.drop))) key = aimRow(scene, y, rows.drop);
        const shade = ((key & DIM_BITS) >> SHADE_SHIFT) + darker;
        colour = shades[plain + clamp(shade, 0, FULL_LIGHT)];
      }
      pixels[start - y] = colour;
    }
    top = end;
  }
}

/** A slope is first found with this many bits of fraction, so that its division fits. */
const FRACTION_BITS = 14;

/** How far a part of a column's ray goes for each unit of a row's depth, in 2³²ths of a tile. */
export function slopeOf(scene: Scene, ray: number): number {
  const slope = idiv(ray, scene.plane >> FRACTION_BITS || 1);
  return slope << (32 - ROW_DEPTH_BITS - FRACTION_BITS);
}
