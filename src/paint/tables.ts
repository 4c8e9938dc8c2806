/** The textured painter's tables, and its colours by shade. */
import { BLEND_FULL, type Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { allocateArrays } from "../numbers/memory.js";
import { PALETTE_SIZE } from "../pack/pack.js";
import {
  type PaintTables,
  SCALE_BITS,
  type Scale,
  type Scene,
} from "../view/scene.js";
import { type Band, pixelOf } from "./band.js";
import { SHADES, fade, flashed, isGrey } from "./shade.js";

// `shades` has the whole palette for each shade in turn; then each plain colour at every shade.
export const SHADE_SHIFT = 8;
export const FLOOR_SHADES = SHADES * PALETTE_SIZE;
export const CEILING_SHADES = FLOOR_SHADES + SHADES;

const KEY_WORDS = 3;

/** With `other`, the shades are that view's. */
export function createTables(height: Pixel, other?: PaintTables): PaintTables {
  const [shades, shadeKey, rowKeys, rowDepths] = allocateArrays(
    [Uint16Array, other ? 0 : CEILING_SHADES + SHADES],
    [Int32Array, KEY_WORDS],
    [Int32Array, height],
    [Uint16Array, height],
  );
  return {
    shades: other?.shades ?? shades,
    shadeKey: other?.shadeKey ?? shadeKey.fill(-1),
    rowKeys,
    rowDepths,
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
  if (isGrey(own) && isGrey(fog)) {
    for (let shade = 0; shade < SHADES; shade++, at += step) {
      shades[at] = pixelOf(band, fade(own, fog, shade, true));
    }
    return;
  }
  // This is `fade` by sums, at half its cost: a flash makes the table again in every frame.
  const { isSwapped } = band;
  const redBlueStep = (fog & 0xf81f) - (own & 0xf81f);
  const greenStep = (fog & 0x7e0) - (own & 0x7e0);
  let redBlue = (own & 0xf81f) * BLEND_FULL + 0x8010;
  let green = (own & 0x7e0) * BLEND_FULL + 0x200;
  for (let amount = 0; amount <= BLEND_FULL; amount++) {
    // There is one shade fewer than there are amounts.
    if (amount !== BLEND_FULL >> 1) {
      const faded = ((redBlue >> 5) & 0xf81f) | ((green >> 5) & 0x7e0);
      shades[at] = isSwapped ? (faded << 8) | (faded >> 8) : faded;
      at += step;
    }
    redBlue += redBlueStep;
    green += greenStep;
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
