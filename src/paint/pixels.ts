/** The textured painter's faces, sprites and sky. Each paints some rows of one column. */
import { FULL_LIGHT } from "../level/plan.js";
import { FIXED_BITS, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv, max, min } from "../numbers/integer.js";
import { clarityOf } from "../view/glass.js";
import {
  LOOK_MIRROR,
  LOOK_SHADE_SHIFT,
  LOOK_TEXTURE,
  SCALE_BITS,
  SPRITE_BITS,
  type Scale,
  type Scene,
  SpriteField,
} from "../view/scene.js";
import { partWay, pixelAt } from "../view/square.js";
import { type Canvas, PLAIN_FLOOR, type Strip, mixPixels } from "./brush.js";
import { Edge, edgeOf, outlineOf } from "./outline.js";
import { pictureOf, plainColour } from "./prepare.js";
import { farShade, shadeColour } from "./shade.js";
import {
  CEILING_SHADES,
  FLOOR_SHADES,
  SHADE_SHIFT,
  copyFor,
} from "./tables.js";

/** The sky's texture goes round 8 times: once in this many bits of angle. */
const SKY_BITS = 13;

/** A column of a texture, on its way to some rows. */
class Texels {
  /** It starts at `first` in the pack's texels, and is 2 to the `bits` long. */
  first = 0;
  bits = 0;
  /** How far down it the top row is, and each further row, in 2³²ths: so it repeats by wrapping. */
  v = 0;
  step = 0;
  shade = 0;
  top: Pixel = 0;
  bottom: Pixel = 0;
}

/** With `hasHoles`, texel 0 is left out. @hot 8 @inline */
function paintTexels(
  canvas: Canvas,
  scene: Scene,
  run: Texels,
  hasHoles: boolean,
): void {
  const { pixels, start } = canvas;
  const { texels } = scene;
  const { shades } = scene.tables;
  const { first, bits, step, top, bottom } = run;
  const row = run.shade << SHADE_SHIFT;
  const shift = 32 - bits;
  let { v } = run;
  if (step >>> (shift - 3) > 4) {
    for (let y = top; y < bottom; y++) {
      const texel = texels[first + (v >>> shift)];
      if (!hasHoles || texel !== 0) pixels[start - y] = shades[row + texel];
      v = (v + step) | 0;
    }
    return;
  }

  // A texel of nearly two rows or more is looked up once, which saves half of a near wall's cost.
  // `within` climbs through all 32 bits in each texel, and is about to wrap when it is past `edge`.
  const last = (1 << bits) - 1;
  const part = step << bits;
  const edge = (0x7fffffff - part) | 0;
  let within = (v << bits) ^ (1 << 31);
  let at = v >>> shift;
  let texel = texels[first + at];
  let colour = shades[row + texel];
  for (let y = top; y < bottom; y++) {
    if (!hasHoles || texel !== 0) pixels[start - y] = colour;
    if (within > edge) {
      at++;
      const next = texels[first + (at & last)];
      texel = next;
      colour = shades[row + next];
    }
    within = (within + part) | 0;
  }
}

/** Paints texels that have holes, and lets `clarity` 32nds of what is behind the others stay. @hot 8 */
function paintClearTexels(
  canvas: Canvas,
  scene: Scene,
  run: Texels,
  clarity: number,
): void {
  canvas.coverSky(run.top);
  if (clarity === 0) {
    paintTexels(canvas, scene, run, true);
    return;
  }
  const { pixels, start, isSwapped } = canvas;
  const { texels } = scene;
  const { shades } = scene.tables;
  const { first, step, top, bottom } = run;
  const row = run.shade << SHADE_SHIFT;
  const shift = 32 - run.bits;
  let { v } = run;
  for (let y = top; y < bottom; y++) {
    const texel = texels[first + (v >>> shift)];
    if (texel !== 0) {
      pixels[start - y] = mixPixels(
        shades[row + texel],
        pixels[start - y],
        clarity,
        isSwapped,
      );
    }
    v = (v + step) | 0;
  }
}

/** Paints some rows with one entry of `shades`. */
export function paintPlain(
  canvas: Canvas,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  entry: number,
): void {
  const after = canvas.start + 1;
  canvas.pixels.fill(scene.tables.shades[entry], after - bottom, after - top);
}

export function paintFog(
  canvas: Canvas,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
): void {
  paintPlain(canvas, scene, top, bottom, FLOOR_SHADES + FULL_LIGHT);
}

/** How far a row's centre is down a texture that starts at `start`, and has `rate` 2³¹ths to a unit. */
function downAt(y: Pixel, start: number, rate: number, bits: number): number {
  return Math.imul((y << bits) + (1 << (bits - 1)) - start, rate) << 1;
}

/** Fills `run` for a strip, from one copy of its texture. @inline */
function readStrip(
  scene: Scene,
  strip: Strip,
  copy: number,
  run: Texels,
): void {
  const bits = scene.textureBits - copy;
  const column =
    (pictureOf(scene, strip.texture) << bits) |
    (strip.u >> (FIXED_BITS - bits));
  const rate = idiv(0x7fffffff, strip.scale);
  run.first = scene.copyStarts[copy] + (column << bits);
  run.bits = bits;
  run.v = downAt(strip.top - scene.horizon, strip.start, rate, SCALE_BITS);
  run.step = rate << (SCALE_BITS + 1);
  run.shade = strip.shade;
  run.top = strip.top;
  run.bottom = strip.bottom;
}

/** @inline */
export function paintStrip(
  canvas: Canvas,
  scene: Scene,
  strip: Strip,
  detail: Scale,
): void {
  if (strip.texture < 0) {
    const shades =
      strip.texture === PLAIN_FLOOR ? FLOOR_SHADES : CEILING_SHADES;
    paintPlain(canvas, scene, strip.top, strip.bottom, shades + strip.shade);
    return;
  }
  const run = new Texels();
  readStrip(scene, strip, copyFor(scene, detail), run);
  paintTexels(canvas, scene, run, false);
}

/** A grate or a decal keeps its full-size texture: in a smaller copy its bars would be lost. */
export function paintClearStrip(
  canvas: Canvas,
  scene: Scene,
  strip: Strip,
  clarity: number,
): void {
  const run = new Texels();
  readStrip(scene, strip, 0, run);
  paintClearTexels(canvas, scene, run, clarity);
}

export function paintSprite(
  canvas: Canvas,
  scene: Scene,
  at: number,
  top: Pixel,
  bottom: Pixel,
): void {
  const { sprites, textureBits: bits } = scene;
  const look = sprites[at + SpriteField.Look];
  const size = sprites[at + SpriteField.Size];
  const start = sprites[at + SpriteField.Top];
  const shade = look >> LOOK_SHADE_SHIFT;
  const plain = look & LOOK_TEXTURE ? -1 : plainColour(scene, at);
  if (plain >= 0) {
    top = max(top, pixelAt(start, bottom));
    bottom = pixelAt(start + size, bottom);
    canvas.fill(shadeColour(scene, plain, shade), top, bottom, clarityOf(look));
    return;
  }

  const picture = pictureOf(scene, look & LOOK_TEXTURE);
  const box = outlineOf(scene, picture);
  const end = min(
    partWay(start, size, edgeOf(box, Edge.Bottom)) + 1,
    start + size,
  );
  const run = new Texels();
  run.top = max(
    top,
    pixelAt(partWay(start, size, edgeOf(box, Edge.Top)), bottom),
  );
  run.bottom = pixelAt(end, bottom);
  if (run.top >= run.bottom) return;

  const rate = idiv(0x7fffffff, size);
  const left = sprites[at + SpriteField.Left];
  let u = downAt(canvas.column, left, rate, SPRITE_BITS) >>> (32 - bits);
  if (look & LOOK_MIRROR) u ^= (1 << bits) - 1;
  run.first = ((picture << bits) | u) << bits;
  run.bits = bits;
  run.v = downAt(run.top, start, rate, SPRITE_BITS);
  run.step = rate << (SPRITE_BITS + 1);
  run.shade = shade;
  paintClearTexels(canvas, scene, run, clarityOf(look));
}

/** Each of the sky's columns shows in several of the view's, so it is mostly copied from the last. @inline */
export function paintSky(
  canvas: Canvas,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
): void {
  const { textureBits: bits, width } = scene;
  const offset = 2 * canvas.column + 1 - width;
  const angle = scene.angle + idiv(offset * scene.field, 2 * width);
  const u = (angle >> (SKY_BITS - bits)) & ((1 << bits) - 1);

  const { pixels, start, skyStart } = canvas;
  const isSame = u === canvas.skyColumn && top >= canvas.skyTop;
  const copied = isSame ? clamp(canvas.skyBottom, top, bottom) : top;
  if (top < copied)
    pixels.copyWithin(
      start + 1 - copied,
      skyStart + 1 - copied,
      skyStart + 1 - top,
    );
  canvas.skyColumn = u;
  canvas.skyStart = start;
  canvas.skyTop = top;
  canvas.skyBottom = bottom;
  if (copied < bottom) paintSkyColumn(canvas, scene, copied, bottom);
}

/**
 * The sky's texture stands on the horizon, and is half a plane distance tall. Its
 * first row goes on upward. Below the horizon is far ground, or fog. @hot 8
 */
function paintSkyColumn(
  canvas: Canvas,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
): void {
  const { textureBits: bits, horizon, texels } = scene;
  const u = canvas.skyColumn;
  const rows = (scene.plane >> 20) + 1;
  const run = new Texels();
  run.first = ((pictureOf(scene, scene.sky) << bits) | u) << bits;
  run.bits = bits;
  run.top = clamp(horizon - rows, top, bottom);
  run.bottom = clamp(horizon, run.top, bottom);
  run.step = (idiv(0x7fffffff, rows) + 1) << 1;
  run.v = ~Math.imul(horizon - 1 - run.top, run.step);
  if (top < run.top) paintPlain(canvas, scene, top, run.top, texels[run.first]);
  paintTexels(canvas, scene, run, false);
  if (run.bottom < bottom) {
    paintPlain(
      canvas,
      scene,
      run.bottom,
      bottom,
      FLOOR_SHADES + farShade(scene),
    );
  }
}
