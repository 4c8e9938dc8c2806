/** The textured painter's walls, sprites and sky. Each paints some rows of the column in `scene.tables`. */
import { FIXED_BITS, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv, max, min } from "../numbers/integer.js";
import {
  COLUMNS_SHADE_SHIFT,
  LOOK_MIRROR,
  LOOK_TEXTURE,
  SCALE_BITS,
  SPRITE_BITS,
  type Scene,
  SpriteField,
} from "../view/scene.js";
import { pixelAt } from "../view/sprites.js";
import { type Band, pixelOf } from "./band.js";
import { boxOf, partWay, pictureOf, plainColour } from "./prepare.js";
import { shadeColour } from "./shade.js";
import { PLAIN_FLOOR } from "./strips.js";
import {
  CEILING_SHADES,
  FLOOR_SHADES,
  SHADE_SHIFT,
  copyFor,
} from "./tables.js";

/** The sky's texture goes round 8 times: once in this many bits of angle. */
const SKY_BITS = 13;

/**
 * Paints a column of texels, which starts at `first` and is 2 to the `bits`
 * long. `v` is how far down it the top row is, and `step` each further row, in
 * 2³²ths, so it repeats by wrapping. @hot
 */
export function paintTexels(
  band: Band,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  first: number,
  bits: number,
  shade: number,
  v: number,
  step: number,
): void {
  const { pixels } = band;
  const { texels } = scene;
  const { shades, start } = scene.tables;
  const row = shade << SHADE_SHIFT;
  const shift = 32 - bits;
  if (step >> (shift - 1) !== 0) {
    for (let y = top; y < bottom; y++) {
      pixels[start - y] = shades[row + texels[first + (v >>> shift)]];
      v = (v + step) | 0;
    }
    return;
  }

  // A texel of two rows or more is looked up once, which saves half of a near wall's cost.
  const last = (1 << bits) - 1;
  const part = step << (bits - 1);
  let rest = ~(v << (bits - 1)) & 0x7fffffff;
  let at = v >>> shift;
  let colour = shades[row + texels[first + at]];
  for (let y = top; y < bottom; y++) {
    pixels[start - y] = colour;
    rest -= part;
    if (rest >= 0) continue;
    rest &= 0x7fffffff;
    at++;
    colour = shades[row + texels[first + (at & last)]];
  }
}

/** As `paintTexels`, but texel 0 is a hole. @hot */
function paintOpaqueTexels(
  band: Band,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  first: number,
  shade: number,
  v: number,
  step: number,
): void {
  const { pixels } = band;
  const { texels } = scene;
  const { shades, start } = scene.tables;
  const row = shade << SHADE_SHIFT;
  const shift = 32 - scene.textureBits;
  for (let y = top; y < bottom; y++) {
    const texel = texels[first + (v >>> shift)];
    if (texel !== 0) pixels[start - y] = shades[row + texel];
    v = (v + step) | 0;
  }
}

/** Paints some rows with one entry of `shades`. */
export function paintPlain(
  band: Band,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  entry: number,
): void {
  const { shades, start } = scene.tables;
  band.pixels.fill(shades[entry], start + 1 - bottom, start + 1 - top);
}

/** How far a row's centre is down a texture that starts at `start`, and has `rate` 2³¹ths to a unit. */
export function downAt(
  y: Pixel,
  start: number,
  rate: number,
  bits: number,
): number {
  return Math.imul((y << bits) + (1 << (bits - 1)) - start, rate) << 1;
}

export function paintStrip(
  band: Band,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
): void {
  const { texture, u, shade, scale, detail, start } = scene.strip;
  if (texture < 0) {
    const shades = texture === PLAIN_FLOOR ? FLOOR_SHADES : CEILING_SHADES;
    paintPlain(band, scene, top, bottom, shades + shade);
    return;
  }
  const copy = copyFor(scene, detail);
  const bits = scene.textureBits - copy;
  const column =
    (pictureOf(scene, texture) << bits) | (u >> (FIXED_BITS - bits));
  const first = scene.copyStarts[copy] + (column << bits);
  const rate = idiv(0x7fffffff, scale);
  const v = downAt(top - scene.horizon, start, rate, SCALE_BITS);
  const step = rate << (SCALE_BITS + 1);
  paintTexels(band, scene, top, bottom, first, bits, shade, v, step);
}

/** A grate keeps its full-size texture: in a smaller copy its bars would be lost. */
export function paintGrate(
  band: Band,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
): void {
  const { texture, u, shade, scale, start } = scene.strip;
  const bits = scene.textureBits;
  const column =
    (pictureOf(scene, texture) << bits) | (u >> (FIXED_BITS - bits));
  const rate = idiv(0x7fffffff, scale);
  const v = downAt(top - scene.horizon, start, rate, SCALE_BITS);
  const step = rate << (SCALE_BITS + 1);
  paintOpaqueTexels(band, scene, top, bottom, column << bits, shade, v, step);
}

export function paintSprite(
  band: Band,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  at: number,
): void {
  const { sprites, textureBits: bits } = scene;
  const look = sprites[at + SpriteField.Look];
  const size = sprites[at + SpriteField.Size];
  const start = sprites[at + SpriteField.Top];
  const shade = sprites[at + SpriteField.Columns] >> COLUMNS_SHADE_SHIFT;
  const plain = look & LOOK_TEXTURE ? -1 : plainColour(scene, at);
  if (plain >= 0) {
    const pixel = pixelOf(band, shadeColour(scene, plain, shade));
    const after = scene.tables.start + 1;
    top = max(top, pixelAt(start, bottom));
    band.pixels.fill(pixel, after - pixelAt(start + size, bottom), after - top);
    return;
  }

  const picture = pictureOf(scene, look & LOOK_TEXTURE);
  const box = boxOf(scene, picture);
  const end = min(partWay(start, size, (box >> 24) & 0xff) + 1, start + size);
  top = max(top, pixelAt(partWay(start, size, (box >> 8) & 0xff), bottom));
  bottom = pixelAt(end, bottom);
  if (top >= bottom) return;

  const rate = idiv(0x7fffffff, size);
  const left = sprites[at + SpriteField.Left];
  let u = downAt(scene.tables.column, left, rate, SPRITE_BITS) >>> (32 - bits);
  if (look & LOOK_MIRROR) u ^= (1 << bits) - 1;
  const first = ((picture << bits) | u) << bits;
  const v = downAt(top, start, rate, SPRITE_BITS);
  const step = rate << (SPRITE_BITS + 1);
  paintOpaqueTexels(band, scene, top, bottom, first, shade, v, step);
}

/** The sky's texture stands on the horizon, and is half a plane distance tall. Its first and last rows go on. */
export function paintSky(
  band: Band,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
): void {
  const { textureBits: bits, width, horizon, texels } = scene;
  const last = (1 << bits) - 1;
  const offset = 2 * scene.tables.column + 1 - width;
  const angle = scene.angle + idiv(offset * scene.field, 2 * width);
  const u = (angle >> (SKY_BITS - bits)) & last;
  const first = ((pictureOf(scene, scene.sky) << bits) | u) << bits;
  const rows = (scene.plane >> 20) + 1;
  const from = clamp(horizon - rows, top, bottom);
  const to = clamp(horizon, from, bottom);
  const step = (idiv(0x7fffffff, rows) + 1) << 1;
  const v = ~Math.imul(horizon - 1 - from, step);
  if (top < from) paintPlain(band, scene, top, from, texels[first]);
  paintTexels(band, scene, from, to, first, bits, 0, v, step);
  if (to < bottom) paintPlain(band, scene, to, bottom, texels[first + last]);
}
