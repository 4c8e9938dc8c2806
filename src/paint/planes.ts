/** The textured painter's floors and ceilings. */
import { cellBefore, stepBack } from "../level/walk.js";
import { FULL_LIGHT, type Texture } from "../level/plan.js";
import { FIXED_BITS, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { abs, clamp, idiv, imuldiv, max, min } from "../numbers/integer.js";
import {
  type Drop,
  type PaintTables,
  MAX_SCALE,
  RAY_BITS,
  SCALE_BITS,
  type Scene,
  endOf,
  firstOf,
  runOf,
} from "../view/scene.js";
import { rowOf } from "../view/eye.js";
import { type Window, darknessIn, planeTexture } from "../view/window.js";
import type { Canvas } from "./brush.js";
import { paintPlain } from "./pixels.js";
import { pictureOf } from "./prepare.js";
import { dimming, shadeOf } from "./shade.js";
import {
  CEILING_SHADES,
  FLOOR_SHADES,
  KINDS,
  PLANES,
  SHADE_SHIFT,
  copyFor,
} from "./tables.js";

// A row's word says how it shows a plane: from the low bits up, its depth, the
// copy of a texture that suits it, and its dimming plus `FULL_LIGHT`. The last two
// are in bits that fall off the top when the word is multiplied by a slope.
const ROW_COPY_SHIFT = 23;
const ROW_DIM_SHIFT = 26;
/** That depth has this many bits of fraction, and stops at 256 tiles. */
const ROW_DEPTH_BITS = 9;
const MAX_ROW_DEPTH = (1 << (8 + ROW_DEPTH_BITS)) - 1;

const SHADE_BITS = FULL_LIGHT << SHADE_SHIFT;

/** Past the diagonal of the largest level. */
const MAX_DEPTH = (1 << (FIXED_BITS + 10)) - 1;

/** As `refreshRows`, but for those that the column before this one has left as they should be. @inline */
function renewRows(
  scene: Scene,
  x: Pixel,
  top: Pixel,
  bottom: Pixel,
  drop: Drop,
): void {
  const { tables } = scene;
  const { planes } = tables;
  const at = ((drop + (drop >> 3) + (drop >> 6)) & (PLANES - 1)) << 1;
  const known = planes[at] === ((drop << 16) | x) ? planes[at + 1] : 0;
  planes[at] = (drop << 16) | (x + 1);
  planes[at + 1] = runOf(top, bottom);
  if (top < firstOf(known))
    refreshRows(scene, tables, top, min(firstOf(known), bottom), drop);
  if (bottom > endOf(known))
    refreshRows(scene, tables, max(endOf(known), top), bottom, drop);
}

/** Has some rows stand for a floor or ceiling. Often they do so already. */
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
  tables.rowDrops[y] = drop;
  tables.rows[y] =
    min(depth >> (FIXED_BITS - ROW_DEPTH_BITS), MAX_ROW_DEPTH) |
    (copyAt(scene, depth, halfRows) << ROW_COPY_SHIFT) |
    ((dimming(scene, depth) + FULL_LIGHT) << ROW_DIM_SHIFT);
}

/** A floor is squeezed toward the horizon. As for a face, up to a half is let pass. */
function copyAt(scene: Scene, depth: Fixed, halfRows: number): number {
  const across = idiv(scene.plane, depth);
  const along = idiv(min(halfRows, 4095) << (FIXED_BITS + SCALE_BITS), depth);
  return copyFor(scene, min(across, along));
}

/** @hot */
export function paintFloor(
  canvas: Canvas,
  scene: Scene,
  window: Window,
  top: Pixel,
  bottom: Pixel,
): void {
  paintPlane(canvas, scene, window, top, bottom, true);
}

/** @hot */
export function paintCeiling(
  canvas: Canvas,
  scene: Scene,
  window: Window,
  top: Pixel,
  bottom: Pixel,
): void {
  paintPlane(canvas, scene, window, top, bottom, false);
}

/** Paints some rows of a window's floor or ceiling. The cells that they show are alike but for their light. @inline */
function paintPlane(
  canvas: Canvas,
  scene: Scene,
  window: Window,
  top: Pixel,
  bottom: Pixel,
  isFloor: boolean,
): void {
  const { walk } = window;
  const { light } = scene.world;
  const drop = isFloor ? window.floor : window.ceiling;
  const own = planeTexture(scene, window, isFloor);
  const texture = own === 0 ? -1 : pictureOf(scene, own);
  if (scene.world.hasHeights) renewRows(scene, canvas.x, top, bottom, drop);

  // Go back over the cells, from the far end, and paint as far as each change of light.
  const back = {
    cell: walk.cell,
    lead: walk.lead,
    awayX: walk.awayX,
    awayY: walk.awayY,
  };
  let steps =
    light.length > 0
      ? (walk.awayX + walk.awayY - window.entered) >> FIXED_BITS
      : 0;
  if (steps-- > 0) stepBack(walk, back);
  let dark = darknessIn(scene, window, back.cell);
  for (;;) {
    let edge = isFloor ? bottom : top;
    let next = dark;
    while (steps-- > 0) {
      const isX = stepBack(walk, back);
      next = darknessIn(scene, window, back.cell);
      if (next === dark) continue;
      const scale = idiv(
        abs(isX ? walk.dx : walk.dy),
        max(isX ? back.awayX : back.awayY, 1),
      );
      const row = rowOf(scene.horizon, drop, min(scale, MAX_SCALE));
      if (isFloor ? row > top : row < bottom) {
        edge = isFloor ? min(row, bottom) : max(row, top);
        break;
      }
      dark = next;
    }
    paintRows(canvas, scene, {
      top: isFloor ? top : edge,
      bottom: isFloor ? edge : bottom,
      texture,
      dark,
      isFloor,
    });
    if (isFloor) top = edge;
    else bottom = edge;
    if (top >= bottom) return;
    dark = next;
  }
}

/** Some rows of a plane that have one darkness. */
interface Rows {
  readonly top: Pixel;
  readonly bottom: Pixel;
  readonly texture: Texture;
  readonly dark: number;
  readonly isFloor: boolean;
}

// Along a plane the shade rises with depth, and is held at each end of its range.
// Rows of one kind are painted by one loop: a copy of the texture, and one of these.
const FULLY_LIT = 8;
const FULLY_DARK = KINDS - 1;

/** @inline */
function kindOf(row: number, dark: number): number {
  const shade = (row >>> ROW_DIM_SHIFT) + dark;
  if (shade >= 2 * FULL_LIGHT) return FULLY_DARK;
  return ((row >> ROW_COPY_SHIFT) & 7) | (shade < FULL_LIGHT ? FULLY_LIT : 0);
}

/** @inline */
function paintRows(canvas: Canvas, scene: Scene, run: Rows): void {
  const { rows, kindEnds } = scene.tables;
  const { bottom, texture, dark } = run;
  if (bottom - run.top <= FEW_ROWS && texture >= 0) {
    paintFewRows(canvas, scene, run);
    return;
  }
  const lastKind = kindOf(rows[bottom - 1], dark);
  for (let top = run.top, end: Pixel; top < bottom; top = end) {
    const kind = kindOf(rows[top], dark);
    end = bottom;
    if (kind !== lastKind) {
      // A run mostly ends where the last of its kind did.
      const at = run.isFloor ? kind : KINDS + kind;
      end = kindEnds[at];
      if (end <= top || end >= bottom || kindOf(rows[end - 1], dark) !== kind)
        end = top + 1;
      while (kindOf(rows[end], dark) === kind) end++;
      kindEnds[at] = end;
    }
    const plain = run.isFloor ? FLOOR_SHADES : CEILING_SHADES;
    if (kind === FULLY_DARK)
      paintPlain(canvas, scene, top, end, plain + FULL_LIGHT);
    else if (texture >= 0)
      paintTexturedRows(canvas, scene, top, end, texture, kind | (dark << 4));
    else if (kind & FULLY_LIT) paintPlain(canvas, scene, top, end, plain);
    else paintPlainRows(canvas, scene, top, end, plain, dark);
  }
}

/** Up to this many rows cost less one by one than sorted into kinds. Most far cells have no more. */
const FEW_ROWS = 5;

/** @inline */
function paintFewRows(canvas: Canvas, scene: Scene, run: Rows): void {
  const { pixels, start, slopeX, slopeY, eyeX, eyeY } = canvas;
  const { texels, copyStarts, textureBits } = scene;
  const { shades, rows } = scene.tables;
  for (let y = run.top; y < run.bottom; y++) {
    const row = rows[y];
    const copy = (row >> ROW_COPY_SHIFT) & 7;
    const bits = textureBits - copy;
    const u = (eyeX + Math.imul(row, slopeX)) >>> (32 - bits);
    const v = (eyeY + Math.imul(row, slopeY)) >>> (32 - bits);
    const texel =
      texels[copyStarts[copy] + (((run.texture << bits) + u) << bits) + v];
    const shade = clamp(
      (row >>> ROW_DIM_SHIFT) + run.dark - FULL_LIGHT,
      0,
      FULL_LIGHT,
    );
    pixels[start - y] = shades[(shade << SHADE_SHIFT) + texel];
  }
}

/** `look` is the rows' kind, and above it their darkness. @hot */
function paintTexturedRows(
  canvas: Canvas,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  picture: Texture,
  look: number,
): void {
  const { pixels, start, slopeX, slopeY, eyeX, eyeY } = canvas;
  const { texels } = scene;
  const { shades, rows } = scene.tables;
  const bits = scene.textureBits - (look & 7);
  const shift = 32 - bits;
  const first = scene.copyStarts[look & 7] + (picture << (bits << 1));
  if (look & FULLY_LIT) {
    for (let y = top; y < bottom; y++) {
      const row = rows[y];
      const u = (eyeX + Math.imul(row, slopeX)) >>> shift;
      const v = (eyeY + Math.imul(row, slopeY)) >>> shift;
      pixels[start - y] = shades[texels[first + (u << bits) + v]];
    }
    return;
  }
  const darker = ((look >> 4) - FULL_LIGHT) << ROW_DIM_SHIFT;
  for (let y = top; y < bottom; y++) {
    const row = rows[y];
    const u = (eyeX + Math.imul(row, slopeX)) >>> shift;
    const v = (eyeY + Math.imul(row, slopeY)) >>> shift;
    const texel = texels[first + (u << bits) + v];
    pixels[start - y] =
      shades[
        ((((row + darker) | 0) >> (ROW_DIM_SHIFT - SHADE_SHIFT)) & SHADE_BITS) +
          texel
      ];
  }
}

/** @hot */
function paintPlainRows(
  canvas: Canvas,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  plain: number,
  dark: number,
): void {
  const { pixels, start } = canvas;
  const { shades, rows } = scene.tables;
  const darker = dark - FULL_LIGHT;
  for (let y = top; y < bottom; y++) {
    pixels[start - y] =
      shades[plain + (((rows[y] >> ROW_DIM_SHIFT) + darker) & FULL_LIGHT)];
  }
}

/** A slope is first found with this many bits of fraction, so that its division fits. */
const SLOPE_BITS = 14;

/** How far a part of a column's ray goes for each unit of a row's depth, in 2³²ths of a tile. */
export function slopeOf(scene: Scene, ray: number): number {
  const slope = idiv(ray, scene.plane >> SLOPE_BITS || 1);
  return slope << (32 - ROW_DEPTH_BITS - SLOPE_BITS);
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
  const dark = darknessIn(scene, window, cellBefore(window.walk));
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
