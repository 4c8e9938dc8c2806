/** Chooses among drawings that lie next to each other in a pack, and adds a pool's sprites. */
import type { Texture } from "../level/plan.js";
import { HALF_TURN, TURN } from "../numbers/angle.js";
import type { Fixed } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import { atan2 } from "../numbers/trig.js";
import { placeSprite } from "../view/sprites.js";
import { Sprite, type View } from "../view/view.js";
import type { Member } from "./pool.js";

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
  drawings: number,
): Texture {
  return facing < drawings
    ? first + facing
    : (first + 8 - facing) ^ Sprite.Mirrored;
}

/** Adds the sprites of a list's first `count` members, each at its z. */
export function placeMembers(
  view: View,
  list: readonly Member[],
  count: number,
  range: Fixed,
): void {
  for (let i = 0; i < count; i++) placeMember(view, list[i], range, 0);
}

/** Adds a member's sprite, if it is within `range` of the eye along both axes. Its `lift` counts from `drop` below its z. */
export function placeMember(
  view: View,
  member: Member,
  range: Fixed,
  drop: Fixed,
): void {
  const { x, y } = member;
  let texture = member.texture & 0xffff;
  if (
    texture === 0 ||
    Math.abs(x - view.x) > range ||
    Math.abs(y - view.y) > range
  ) {
    return;
  }
  if (member.facings > 1) {
    const toEye = atan2(y - view.y, x - view.x) + HALF_TURN;
    const turn = (member.angle & (TURN - 1)) - toEye + (TURN >> 4);
    texture = facingPicture(texture, (turn >> 13) & 7, member.facings);
  }
  const z = member.z - drop + member.lift;
  placeSprite(view, texture, x, y, z, member.size);
}
