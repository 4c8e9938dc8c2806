/**
 * The box round all the floor that a cast shows: the eye and the ends of every
 * face. Most sprites are behind walls, and this turns them away unprojected.
 */
import {
  CORNER_MASK,
  CORNER_Y_SHIFT,
  FIXTURE_CORNERS,
  LINK_MASK,
  LINK_SHIFT,
} from "../level/layout.js";
import { QUARTER_TURN } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { SPAN_BOX, SPAN_END } from "../view/scene.js";
import type { View } from "../view/view.js";

/** What the projection's rounding can move a sprite by. */
const ROUNDING: Fixed = ONE >> 4;

export class Extent {
  left: Fixed = 0;
  top: Fixed = 0;
  right: Fixed = 0;
  bottom: Fixed = 0;

  private view: View | undefined;
  private casts = 0;
  private range: Fixed = 0;

  /** Measures a view's last cast, out to `range` from the eye, unless it has just done so. */
  of(view: View, range: Fixed): this {
    if (
      view.casts !== this.casts ||
      view !== this.view ||
      range !== this.range
    ) {
      view.checkCast();
      this.casts = view.casts;
      this.view = view;
      this.range = range;
      this.enclose(view);
      this.trim(view, range);
    }
    return this;
  }

  private enclose(view: View): void {
    const spans = view.scene.spans;
    const corners = view.scene.level.corners;
    let left = CORNER_MASK;
    let top = CORNER_MASK;
    let right = 0;
    let bottom = 0;
    let span, edge, corner, place;
    for (
      let column = 0, width = view.width;
      column < width;
      column = span & SPAN_END
    ) {
      span = spans[column];
      edge = (span >> LINK_SHIFT) & LINK_MASK;
      // A door or a moving wall may be anywhere in its cell: take two opposite corners.
      if (span & SPAN_BOX) edge -= edge % FIXTURE_CORNERS;
      // Both ends are written out: on XS, a loop over them costs a third more.
      corner = corners[edge];
      if ((place = corner & CORNER_MASK) < left) left = place;
      if (place > right) right = place;
      if ((place = (corner >> CORNER_Y_SHIFT) & CORNER_MASK) < top) top = place;
      if (place > bottom) bottom = place;
      corner = corners[span & SPAN_BOX ? edge + 2 : edge + 1];
      if ((place = corner & CORNER_MASK) < left) left = place;
      if (place > right) right = place;
      if ((place = (corner >> CORNER_Y_SHIFT) & CORNER_MASK) < top) top = place;
      if (place > bottom) bottom = place;
    }
    this.left = left << FIXED_BITS;
    this.top = top << FIXED_BITS;
    this.right = right << FIXED_BITS;
    this.bottom = bottom << FIXED_BITS;
  }

  /** A face may run on behind the eye, but nothing shows toward a side that no ray leans to. */
  private trim(view: View, range: Fixed): void {
    const x = view.x;
    const y = view.y;
    const lean = QUARTER_TURN + (view.scene.field >> 1);
    const angle = view.angle + lean;
    const both = lean + lean;
    let reach = (angle & 0xffff) > both || this.right < x ? 0 : this.right - x;
    this.right = x + (reach < range ? reach : range) + ROUNDING;
    reach =
      ((angle - QUARTER_TURN) & 0xffff) > both || this.bottom < y
        ? 0
        : this.bottom - y;
    this.bottom = y + (reach < range ? reach : range) + ROUNDING;
    reach =
      ((angle - QUARTER_TURN * 2) & 0xffff) > both || this.left > x
        ? 0
        : x - this.left;
    this.left = x - (reach < range ? reach : range) - ROUNDING;
    reach =
      ((angle + QUARTER_TURN) & 0xffff) > both || this.top > y
        ? 0
        : y - this.top;
    this.top = y - (reach < range ? reach : range) - ROUNDING;
  }
}
