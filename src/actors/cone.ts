/** A view's field as three lines, coarse and generous: most sprites are turned away for a few multiplications. */
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { imuldiv } from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import { Camera } from "../view/scene.js";
import type { View } from "../view/view.js";

/** How far ahead sprites are drawn, unless a game says otherwise. */
export const DRAW_RANGE: Fixed = 32 * ONE;

/** Places are in quarter tiles and directions in 1024ths, so their products are `Fixed`. */
export const COARSE = FIXED_BITS - 2;
const DIRECTION_SHIFT = 10;
/** What that rounding can lose, as far as a sprite is ever drawn. */
const ROUNDING: Fixed = (ONE * 3) >> 2;

/**
 * `x * leftX + y * leftY + leftBias` is how far a place is inside the left edge,
 * and likewise the right. It is too deep if `x * aheadX + y * aheadY > farthest`.
 */
export class Cone {
  leftX = 0;
  leftY = 0;
  leftBias = 0;
  rightX = 0;
  rightY = 0;
  rightBias = 0;
  aheadX = 0;
  aheadY = 0;
  farthest = 0;
  /** No place inside is farther than this from the eye. */
  reach: Fixed = 0;

  private view: View | undefined;
  private halfSin = 0;
  private halfCos = 0;
  private x: Fixed = -1;
  private y: Fixed = 0;
  private angle: Angle = 0;
  private range: Fixed = -1;

  /** Follows a view's last cast. It costs little if nothing has changed. */
  aim(view: View, range: Fixed): this {
    if (view !== this.view || range !== this.range) this.bind(view, range);
    else if (
      view.x === this.x &&
      view.y === this.y &&
      view.angle === this.angle
    )
      return this;
    const aheadX = (this.aheadX = view.camera[Camera.Cos] >> DIRECTION_SHIFT);
    const aheadY = (this.aheadY = view.camera[Camera.Sin] >> DIRECTION_SHIFT);
    const halfSin = this.halfSin;
    const halfCos = this.halfCos;
    const x = (this.x = view.x) >> COARSE;
    const y = (this.y = view.y) >> COARSE;
    this.angle = view.angle;
    this.leftX = (aheadX * halfSin - aheadY * halfCos) >> 16;
    this.leftY = (aheadY * halfSin + aheadX * halfCos) >> 16;
    this.leftBias = ROUNDING - x * this.leftX - y * this.leftY;
    this.rightX = (aheadX * halfSin + aheadY * halfCos) >> 16;
    this.rightY = (aheadY * halfSin - aheadX * halfCos) >> 16;
    this.rightBias = ROUNDING - x * this.rightX - y * this.rightY;
    this.farthest = range + ROUNDING + x * aheadX + y * aheadY;
    return this;
  }

  private bind(view: View, range: Fixed): void {
    const half = view.camera[Camera.Field] >> 1;
    this.view = view;
    this.range = range;
    this.halfSin = sin(half) >> 4;
    this.halfCos = cos(half) >> 4;
    this.reach = imuldiv(range + ROUNDING * 2, UNIT, cos(half)) + ROUNDING * 2;
  }
}
