/** Chooses among drawings that lie next to each other in a pack. */
import type { Texture } from "../level/plan.js";
import { idiv } from "../numbers/integer.js";
import { Sprite } from "../view/view.js";

/** Which of `frames` drawings a loop shows after `ticks`, if each lasts `ticksEach`. */
export function frameOf(
  ticks: number,
  frames: number,
  ticksEach: number,
): number {
  return idiv(ticks, ticksEach) % frames;
}

/**
 * The drawing for a facing from `View.facingOf`. Of five drawings, from the
 * front round by the viewer's left to the back, three are also used mirrored.
 */
export function facingPicture(
  first: Texture,
  facing: number,
  drawings: 5 | 8,
): Texture {
  return facing < drawings
    ? first + facing
    : (first + 8 - facing) ^ Sprite.Mirrored;
}
