/** How light, distance and side combine into a shade. Shade 0 is a texture's own colour. */
import { FULL_LIGHT } from "../level/plan.js";
import { DIAGONAL, type Facing } from "../level/walk.js";
import { type Colour, blend } from "../numbers/colour.js";
import { FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import type { Scene } from "../view/scene.js";

export const SHADES = FULL_LIGHT + 1;
/** North and south faces are this much darker, so that corners show. Diagonal ones are half as much. */
const SIDE_DARKNESS = 5;
/** Without fog, things dim by a shade a tile, up to this. */
const MAX_DIMMING = 14;

/** The darkness that depth adds, less the glow: from −31 to 31. Nothing shows beyond the fog. @inline */
export function dimming(scene: Scene, depth: Fixed): number {
  const fog = scene.fogDistance;
  let reach = scene.glowReach;
  let dim = depth >> FIXED_BITS;
  if (fog > 0) {
    if (depth >= fog) return FULL_LIGHT;
    dim = idiv(depth * FULL_LIGHT, fog);
    if (reach > fog) reach = fog;
  } else if (dim > MAX_DIMMING) {
    dim = MAX_DIMMING;
  }
  return depth < reach ? dim - idiv((reach - depth) * scene.glow, reach) : dim;
}

/** @inline */
export function shadeOf(scene: Scene, dark: number, depth: Fixed): number {
  const shade = dark + dimming(scene, depth);
  return shade < 0 ? 0 : shade > FULL_LIGHT ? FULL_LIGHT : shade;
}

/** The shade of a face, given the darkness of the cell before it. @inline */
export function faceShade(
  scene: Scene,
  facing: Facing,
  dark: number,
  depth: Fixed,
): number {
  if (facing >= DIAGONAL) dark += SIDE_DARKNESS >> 1;
  else if (facing & 1) dark += SIDE_DARKNESS;
  return shadeOf(scene, dark, depth);
}

/** The shade of the ground that lies beyond the world's edge, under the horizon. */
export function farShade(scene: Scene): number {
  return scene.fogDistance > 0 ? FULL_LIGHT : MAX_DIMMING;
}

/** A colour under the frame's flash. */
export function flashed(scene: Scene, colour: Colour): Colour {
  return blend(colour, scene.flashColour, scene.flashAmount);
}

/** Whether green, which has a bit more, is as red and blue are. */
export function isGrey(colour: Colour): boolean {
  return (colour & 0xffdf) === (colour & 0x1f) * 0x841;
}

/**
 * A colour at a shade on the way to the fog's. Green has finer steps than red
 * and blue, so rounding each by itself would tint a grey: if both colours are
 * grey, green follows the others.
 */
export function fade(
  colour: Colour,
  fog: Colour,
  shade: number,
  areGrey: boolean,
): Colour {
  const faded = blend(colour, fog, shade + (shade >> 4));
  if (!areGrey || shade === 0 || shade === FULL_LIGHT) return faded;
  const level = faded & 0x1f;
  return level * 0x841 + ((level >> 4) << 5);
}

/** A colour as it shows at a shade, under the frame's fog and flash. */
export function shadeColour(
  scene: Scene,
  colour: Colour,
  shade: number,
): Colour {
  let fog = scene.level.fogColour;
  if (scene.flashAmount > 0) {
    fog = flashed(scene, fog);
    colour = flashed(scene, colour);
  }
  if (shade === 0) return colour;
  return fade(colour, fog, shade, isGrey(colour) && isGrey(fog));
}
