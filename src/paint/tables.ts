/** The textured painter's tables: colours by shade, and what each row shows of a floor. */
import { FULL_LIGHT } from "../level/plan.js";
import type { Colour } from "../numbers/colour.js";
import { FIXED_BITS, type Pixel } from "../numbers/fixed.js";
import { abs, clamp, idiv, min } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { PALETTE_SIZE } from "../pack/pack.js";
import {
  type Drop,
  type PaintTables,
  SCALE_BITS,
  type Scale,
  type Scene,
} from "../view/scene.js";
import { type Band, pixelOf } from "./band.js";
import { SHADES, dimming, fade, flashed, isGrey } from "./shade.js";

// `shades` has the whole palette for each shade in turn; then each plain colour at every shade.
export const SHADE_SHIFT = 8;
export const FLOOR_SHADES = SHADES * PALETTE_SIZE;
export const CEILING_SHADES = FLOOR_SHADES + SHADES;

const KEY_WORDS = 3;

export function createTables(height: Pixel): PaintTables {
  return {
    shades: new Uint16Array(allocate((CEILING_SHADES + SHADES) * 2)),
    shadeKey: new Int32Array(allocate(KEY_WORDS * 4)).fill(-1),
    rowDrops: new Int16Array(allocate(height * 2)),
    rowDepths: new Int32Array(allocate(height * 4)),
    rowDims: new Uint8Array(allocate(height)),
    rowCopies: new Uint8Array(allocate(height)),
    column: 0,
    start: 0,
    slopeX: 0,
    slopeY: 0,
  };
}

/** Makes `shades` again, if the fog, the flash, a plain colour or the display has changed. */
export function refreshShades(
  band: Band,
  scene: Scene,
  tables: PaintTables,
): void {
  const { shadeKey } = tables;
  const { level, flashAmount, palette } = scene;
  const planes = level.floorColour | (level.ceilingColour << 16);
  const flash = flashAmount ? scene.flashColour | (flashAmount << 16) : 0;
  const fog = level.fogColour | (band.isSwapped ? 1 << 16 : 0);
  if (shadeKey[0] === planes && shadeKey[1] === flash && shadeKey[2] === fog) {
    return;
  }
  shadeKey[0] = planes;
  shadeKey[1] = flash;
  shadeKey[2] = fog;
  for (let i = 0; i < PALETTE_SIZE; i++) {
    writeShades(band, scene, tables, palette[i], i, PALETTE_SIZE);
  }
  writeShades(band, scene, tables, level.floorColour, FLOOR_SHADES, 1);
  writeShades(band, scene, tables, level.ceilingColour, CEILING_SHADES, 1);
}

function writeShades(
  band: Band,
  scene: Scene,
  tables: PaintTables,
  colour: Colour,
  at: number,
  step: number,
): void {
  const { shades } = tables;
  const own = flashed(scene, colour);
  const fog = flashed(scene, scene.level.fogColour);
  const areGrey = isGrey(own) && isGrey(fog);
  for (let shade = 0; shade < SHADES; shade++, at += step) {
    shades[at] = pixelOf(band, fade(own, fog, shade, areGrey));
  }
}

/** Which copy of a texture suits a scale: the largest with fewer than 1.5 texels to a pixel. */
export function copyFor(scene: Scene, scale: Scale): number {
  const last = scene.copyStarts.length - 1;
  let least = 85 << (scene.textureBits + SCALE_BITS - 7);
  let copy = 0;
  for (; scale < least && copy < last; least >>= 1) copy++;
  return copy;
}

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

/** Past the diagonal of the largest level. */
const MAX_DEPTH = (1 << (FIXED_BITS + 10)) - 1;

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
  tables.rowDepths[y] = depth;
  tables.rowDims[y] = dimming(scene, depth) + FULL_LIGHT;
  tables.rowCopies[y] = copyFor(scene, min(across, along));
}
