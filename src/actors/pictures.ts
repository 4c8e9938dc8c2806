/** Chooses among drawings that lie next to each other in a pack, and adds a pool's sprites. */
import type { Texture } from "../level/plan.js";
import { HALF_TURN, TURN } from "../numbers/angle.js";
import type { Fixed } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import { atan2 } from "../numbers/trig.js";
import { LOOK_CLARITY, SPRITE_LOOK } from "../view/glass.js";
import { placeSprite } from "../view/sprites.js";
import { Sprite, type View } from "../view/view.js";
import { sagOf } from "../world/body.js";
import type { Actor } from "./actor.js";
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

/** Adds the sprites of a list's first `count` actors. */
export function placeActors(
  view: View,
  list: readonly Actor[],
  count: number,
  range: Fixed,
): void {
  const { world } = view.scene;
  const hasShapes = world.level.shapes.length > 0;
  for (let i = 0; i < count; i++) {
    placeMember(view, list[i], range, hasShapes ? sagOf(world, list[i]) : 0);
  }
}

/** Adds a member's sprite, if it is within `range` of the eye along both axes. Its `lift` counts from `drop` below its z. */
export function placeMember(
  view: View,
  member: Member,
  range: Fixed,
  drop: Fixed,
): void {
  const { x, y } = member;
  let texture = member.texture & SPRITE_LOOK;
  if (
    texture === 0 ||
    Math.abs(x - view.x) > range ||
    Math.abs(y - view.y) > range
  ) {
    return;
  }
  const { style } = member;
  const facings = style & ~LOOK_CLARITY;
  if (!(texture & LOOK_CLARITY)) texture |= style & LOOK_CLARITY;
  if (facings > 1) {
    const toEye = atan2(y - view.y, x - view.x) + HALF_TURN;
    const turn = (member.angle & (TURN - 1)) - toEye + (TURN >> 4);
    texture = facingPicture(texture, (turn >> 13) & 7, facings);
  }
  const z = member.z - drop + member.lift;
  placeSprite(view, texture, x, y, z, member.size);
}
