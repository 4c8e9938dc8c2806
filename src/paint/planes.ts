/** The textured painter's floors and ceilings. */
import { FLAT_CEILING, FLAT_FLOOR } from "../level/layout.js";
import { FULL_LIGHT, type Texture } from "../level/plan.js";
import { FIXED_BITS, type Pixel } from "../numbers/fixed.js";
import { abs, clamp, idiv, min } from "../numbers/integer.js";
import {
  type Drop,
  type PaintTables,
  SCALE_BITS,
  type Scene,
} from "../view/scene.js";
import type { Band } from "./band.js";
import { paintPlain } from "./pixels.js";
import { pictureOf } from "./prepare.js";
import { dimming } from "./shade.js";
import {
  CEILING_SHADES,
  FLOOR_SHADES,
  KINDS,
  SHADE_SHIFT,
  copyFor,
} from "./tables.js";

// A row's word says how it shows a plane: from the low bits up, the copy of a
// texture that suits it, its dimming plus `FULL_LIGHT`, and its depth. The
// dimming lies where a shade does in an index of `shades`.
const ROW_COPY = 7;
const ROW_DIM = 63 << SHADE_SHIFT;
const ROW_DEPTH_SHIFT = 14;
/** That depth has this many bits of fraction, and stops at 256 tiles. */
export const ROW_DEPTH_BITS = 9;
const MAX_ROW_DEPTH = (1 << (31 - ROW_DEPTH_SHIFT)) - 1;

const SHADE_BITS = FULL_LIGHT << SHADE_SHIFT;

/** Past the diagonal of the largest level. */
const MAX_DEPTH = (1 << (FIXED_BITS + 10)) - 1;

// Along a plane the shade rises with depth, and is held at each end of its range.
const FADING = 0;
const FULLY_LIT = 8;
const FULLY_DARK = KINDS - 1;

/** Has some rows stand for a floor or ceiling. Mostly they do so already, from the last column. @hot */
export function refreshRows(
  scene: Scene,
  tables: PaintTables,
  top: Pixel,
  bottom: Pixel,
  drop: Drop,
): void {
  const { rowDrops } = tables;
  for (let y = top; y < bottom; y++) {
    if (rowDrops[y] !== drop) writeRow(scene, tables, y, drop);
  }
}

function writeRow(
  scene: Scene,
  tables: PaintTables,
  y: Pixel,
  drop: Drop,
): void {
  const halfRows = abs(2 * (y - scene.horizon) + 1);
  const rate = idiv(scene.plane >> 8, halfRows);
  const depth = clamp(Math.imul(rate, abs(drop)) >> 6, 1, MAX_DEPTH);
  // A floor is squeezed toward the horizon. As for a face, up to a half is let pass.
  const across = idiv(scene.plane, depth);
  const along = idiv(min(halfRows, 4095) << (FIXED_BITS + SCALE_BITS), depth);
  tables.rowDrops[y] = drop;
  tables.rows[y] =
    copyFor(scene, min(across, along)) |
    ((dimming(scene, depth) + FULL_LIGHT) << SHADE_SHIFT) |
    (min(depth >> (FIXED_BITS - ROW_DEPTH_BITS), MAX_ROW_DEPTH) <<
      ROW_DEPTH_SHIFT);
}

/** Rows of one kind are painted by one loop: a copy of the texture, and one of the three above. */
function kindOf(row: number, dark: number): number {
  const dim = row & ROW_DIM;
  if (dim >= (2 * FULL_LIGHT - dark) << SHADE_SHIFT) return FULLY_DARK;
  const isLit = dim < (FULL_LIGHT - dark) << SHADE_SHIFT;
  return (row & ROW_COPY) | (isLit ? FULLY_LIT : FADING);
}

/** Paints some rows of a floor or a ceiling, from cells that have one texture and darkness. */
export function paintPlane(
  band: Band,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  texture: Texture,
  dark: number,
  drop: Drop,
): void {
  const { tables } = scene;
  const plain = drop > 0 ? FLOOR_SHADES : CEILING_SHADES;
  if (
    texture === 0 &&
    !(scene.shadedPlanes & (drop > 0 ? FLAT_FLOOR : FLAT_CEILING))
  ) {
    paintPlain(band, scene, top, bottom, plain);
    return;
  }
  if (scene.world.hasHeights) refreshRows(scene, tables, top, bottom, drop);
  const { rows, kindEnds } = tables;
  const lastKind = kindOf(rows[bottom - 1], dark);
  for (let end = top; end < bottom; top = end) {
    const kind = kindOf(rows[top], dark);
    if (kind === lastKind) {
      end = bottom;
    } else {
      // A run mostly ends where the last of its kind did.
      const at = drop > 0 ? kind : KINDS + kind;
      end = kindEnds[at];
      if (end <= top || end >= bottom || kindOf(rows[end - 1], dark) !== kind) {
        end = top + 1;
      }
      while (kindOf(rows[end], dark) === kind) end++;
      kindEnds[at] = end;
    }

    if (kind === FULLY_DARK) {
      paintPlain(band, scene, top, end, plain + FULL_LIGHT);
    } else if (texture === 0) {
      paintPlainRows(band, scene, top, end, plain, dark, kind);
    } else {
      paintRows(band, scene, top, end, texture, dark, kind);
    }
  }
}

/** @hot */
function paintRows(
  band: Band,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  texture: Texture,
  dark: number,
  kind: number,
): void {
  const { pixels } = band;
  const { texels } = scene;
  const { shades, rows, start, slopeX, slopeY } = scene.tables;
  const bits = scene.textureBits - (kind & ROW_COPY);
  const shift = 32 - bits;
  const first =
    scene.copyStarts[kind & ROW_COPY] +
    (pictureOf(scene, texture) << (bits << 1));
  const darker = (dark - FULL_LIGHT) << SHADE_SHIFT;
  const shadeBits = kind & FULLY_LIT ? 0 : SHADE_BITS;
  // A place on the floor is in 2³²ths of a tile, so the texture repeats by wrapping.
  const eyeX = scene.x << (32 - FIXED_BITS);
  const eyeY = scene.y << (32 - FIXED_BITS);
  for (let y = top; y < bottom; y++) {
    const row = rows[y];
    const depth = row >> ROW_DEPTH_SHIFT;
    const u = (eyeX + Math.imul(depth, slopeX)) >>> shift;
    const v = (eyeY + Math.imul(depth, slopeY)) >>> shift;
    const texel = texels[first + (u << bits) + v];
    pixels[start - y] = shades[((row + darker) & shadeBits) + texel];
  }
}

/** @hot */
function paintPlainRows(
  band: Band,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  plain: number,
  dark: number,
  kind: number,
): void {
  const { pixels } = band;
  const { shades, rows, start } = scene.tables;
  const darker = dark - FULL_LIGHT;
  const shadeBits = kind & FULLY_LIT ? 0 : FULL_LIGHT;
  for (let y = top; y < bottom; y++) {
    const shade = ((rows[y] >> SHADE_SHIFT) + darker) & shadeBits;
    pixels[start - y] = shades[plain + shade];
  }
}
