/** How light, distance and side combine into a shade. Shade 0 is a texture's own colour. */
import { FULL_LIGHT, type Side } from "../level/plan.js";
import { type Colour, blend } from "../numbers/colour.js";
import { FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import type { Billboard } from "../view/billboard.js";
import { Camera, type Scene } from "../view/scene.js";

export const SHADES = FULL_LIGHT + 1;
/** North and south faces are this much darker, so that corners show. */
export const SIDE_DARKNESS = 5;
/** Without fog, things dim by a shade a tile, up to this. */
export const MAX_DIMMING = 14;

/** The darkness that depth adds, less the glow: from −31 to 31. */
export function dimming(camera: Int32Array, depth: Fixed): number {
  const fog = camera[Camera.FogDistance];
  const reach = camera[Camera.GlowReach];
  let dim = depth >> FIXED_BITS;
  if (fog > 0) dim = depth < fog ? idiv(depth * FULL_LIGHT, fog) : FULL_LIGHT;
  else if (dim > MAX_DIMMING) dim = MAX_DIMMING;
  if (depth < reach) dim -= idiv((reach - depth) * camera[Camera.Glow], reach);
  return dim;
}

function darkness(light: number): number {
  return light < FULL_LIGHT ? FULL_LIGHT - light : 0;
}

export function darknessOf(scene: Scene, cell: number): number {
  return darkness(scene.light[cell] ?? FULL_LIGHT);
}

export function billboardShade(camera: Int32Array, board: Billboard): number {
  const dark = darkness(board.light) + dimming(camera, board.depth);
  return clamp(dark, 0, FULL_LIGHT);
}

/** The shade of a face that has cell `front` before it. */
export function faceShade(
  scene: Scene,
  side: Side,
  front: number,
  depth: Fixed,
): number {
  const dark = darknessOf(scene, front) + (side & 1) * SIDE_DARKNESS;
  return clamp(dark + dimming(scene.camera, depth), 0, FULL_LIGHT);
}

/** A colour as it shows at a shade, under the frame's fog and flash. */
export function shadeColour(
  camera: Int32Array,
  colour: Colour,
  shade: number,
): Colour {
  const flash = camera[Camera.FlashColour];
  const amount = camera[Camera.FlashAmount];
  const fog = blend(camera[Camera.FogColour], flash, amount);
  return blend(blend(colour, flash, amount), fog, shade + (shade >> 4));
}
