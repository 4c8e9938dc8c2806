import type { Texture } from "../level/plan.js";
import { shareOf, wholeTexture } from "../level/units.js";
import { BLEND_FULL } from "../numbers/colour.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";

/** Above a sprite's texture and flags: how much shows through it, in 32nds. */
export const LOOK_CLARITY_SHIFT = 14;
export const LOOK_CLARITY = (BLEND_FULL - 1) << LOOK_CLARITY_SHIFT;
/** All that a sprite's texture number holds. */
export const SPRITE_LOOK = LOOK_CLARITY | ((1 << LOOK_CLARITY_SHIFT) - 1);

export function clarityOf(look: number): number {
  return (look & LOOK_CLARITY) >> LOOK_CLARITY_SHIFT;
}

/**
 * A sprite's texture, made to let what is behind it show through. `opacity` is a
 * share of `ONE`, from a 32nd up: `withOpacity(ghost, ONE >> 1)` is half there.
 */
export function withOpacity(texture: Texture, opacity: Fixed): Texture {
  if (!(opacity === 0 || opacity > 1)) {
    throw new RangeError(
      "an opacity must be a share of ONE, such as ONE >> 1 for half",
    );
  }
  const clarity = ((ONE - opacity) * BLEND_FULL + (ONE >> 1)) >> FIXED_BITS;
  return (
    (texture & ~LOOK_CLARITY) |
    (clamp(clarity, 0, BLEND_FULL - 1) << LOOK_CLARITY_SHIFT)
  );
}

/** The opacity that `withOpacity` has given a texture. */
export function opacityOf(texture: Texture): Fixed {
  const clarity = (texture & LOOK_CLARITY) >> LOOK_CLARITY_SHIFT;
  return ONE - idiv(clarity * ONE, BLEND_FULL);
}

/** A kind's texture, with its opacity if it has one. */
export function textureOf(kind: {
  readonly texture?: Texture;
  readonly opacity?: Fixed;
}): Texture {
  const { opacity } = kind;
  const texture = wholeTexture(kind.texture);
  return opacity === undefined
    ? texture
    : withOpacity(texture, shareOf("an opacity", opacity));
}
