/**
 * The beam caster. A beam is a run of columns about to cross one rectangle of
 * floor; the rectangle's corners cut it into faces and narrower beams. Both
 * kinds wait in `spans`, at their first column, so there is no stack and
 * nothing can overflow. docs/raycasting.md explains it.
 */
import {
  CORNER_MASK,
  CORNER_WRAP_SHIFT,
  CORNER_Y_SHIFT,
  FIXTURE_CORNERS,
  LINK_MASK,
  LINK_OPENING,
  LINK_SHIFT,
  NO_RECTANGLE,
} from "../level/layout.js";
import type { Level } from "../level/level.js";
import { Side, TileKind } from "../level/plan.js";
import { edgeAt } from "../level/rectangles.js";
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { idiv, imuldiv } from "../numbers/integer.js";
import { type Ratio, UNIT } from "../numbers/trig.js";
import { BOX_BITS, EMPTY_BOX, boxField } from "../world/box.js";
import type { Fixtures } from "../world/fixtures.js";
import { type World, sideToward } from "../world/world.js";
import type { Lens } from "./lens.js";
import type { OverlayList } from "./overlays.js";
import { OVERLAY_GRATE, SPAN_BOX, SPAN_END } from "./scene.js";

export interface Caster {
  /** Points the caster at the level that a world has just loaded. */
  bind(world: World): void;
  /** Fills the spans. False, with nothing done, if the eye is in a wall. */
  cast(x: Fixed, y: Fixed, angle: Angle, cos: Ratio, sin: Ratio): boolean;
}

/** Closures, because XS reads a captured variable faster than a property. */
export function createCaster(
  lens: Lens,
  spans: Int32Array,
  overlays: OverlayList,
): Caster {
  const { width, halfSin, halfCos } = lens;
  let level: Level;
  let fixtures: Fixtures;
  let corners: Int32Array;
  let links: Int32Array;
  let fixtureEdges = 0;

  // The frame's projection takes a point (x, y), in cells, to its depth and its
  // lateral offset, scaled so that the view is −depth ≤ lateral ≤ depth. Nothing
  // in it is rounded once the frame starts, so corners keep their true order
  // and a beam cannot turn back. The factors are Ratios, and a level's diagonal
  // is under 2¹⁰ cells, so every sum fits 31 bits.
  let depthX = 0;
  let depthY = 0;
  let depthEye = 0;
  let lateralX = 0;
  let lateralY = 0;
  let lateralEye = 0;
  let eyeX: Fixed = 0;
  let eyeY: Fixed = 0;
  let homeEdge = 0;

  function bind(world: World): void {
    ({ level, fixtures } = world);
    ({ corners, links } = level);
    fixtureEdges = level.fixtureCount * FIXTURE_CORNERS;
  }

  function cast(x: Fixed, y: Fixed, angle: Angle, cos: Ratio, sin: Ratio) {
    const cellX = x >> FIXED_BITS;
    const cellY = y >> FIXED_BITS;
    if (!level.contains(cellX, cellY)) return false;
    const home = level.owners[(cellY + 1) * level.stride + cellX + 1];
    if (home === NO_RECTANGLE) return false;

    aim(x, y, cos, sin);
    const side = sideToward(angle);
    homeEdge = edgeAt(level, home, side, side & 1 ? cellX : cellY);
    spans[0] = LINK_OPENING | (homeEdge << LINK_SHIFT) | width;

    for (let left = 0; left < width;) {
      const span = spans[left];
      if (span >= 0) {
        left = span & SPAN_END;
        continue;
      }
      const edge = (span >> LINK_SHIFT) & LINK_MASK;
      if (edge < fixtureEdges && !(span & SPAN_BOX)) {
        meetBox(edge, left, span & SPAN_END);
      } else {
        crossRectangle(edge, left, span & SPAN_END);
      }
    }
    return true;
  }

  function aim(x: Fixed, y: Fixed, cos: Ratio, sin: Ratio): void {
    eyeX = x;
    eyeY = y;
    depthX = imuldiv(cos, halfSin, UNIT);
    depthY = imuldiv(sin, halfSin, UNIT);
    lateralX = 0 - imuldiv(sin, halfCos, UNIT);
    lateralY = imuldiv(cos, halfCos, UNIT);
    // An eye on a grid line moves a quarter of a unit into its own cell, which
    // is more than the rounding below can move it back.
    const fineX = x & (ONE - 1) ? x << 2 : (x << 2) + 1;
    const fineY = y & (ONE - 1) ? y << 2 : (y << 2) + 1;
    const fine = ONE << 2;
    depthEye = imuldiv(fineX, depthX, fine) + imuldiv(fineY, depthY, fine);
    lateralEye =
      imuldiv(fineX, lateralX, fine) + imuldiv(fineY, lateralY, fine);
  }

  /**
   * How many columns pass to the left of a point. One out of view is wholly
   * left or right, as it lies from the ray of column `ray`.
   */
  function columnOf(depth: number, lateral: number, ray: Pixel): Pixel {
    if (lateral < depth && lateral + depth > 0) {
      return (imuldiv(lateral + depth, width, depth) + 1) >> 1;
    }
    return lateral > imuldiv(depth, ray + ray + 1 - width, width) ? width : 0;
  }

  function columnOfCorner(corner: number, ray: Pixel): Pixel {
    const x = corner & CORNER_MASK;
    const y = (corner >> CORNER_Y_SHIFT) & CORNER_MASK;
    const depth = x * depthX + y * depthY - depthEye;
    return columnOf(depth, x * lateralX + y * lateralY - lateralEye, ray);
  }

  /** Shares a beam out among a rectangle's edges, working both ways from the one ahead. */
  function crossRectangle(ahead: number, left: Pixel, right: Pixel): void {
    const first = corners[ahead];
    const pivot = columnOfCorner(first, ahead === homeEdge ? 0 : left);

    let edge = ahead;
    for (let from = pivot > left ? pivot : left; from < right;) {
      const corner = corners[edge + 1];
      const to = columnOfCorner(corner, from);
      if (to > from) {
        spans[from] = links[edge] | (to < right ? to : right);
        from = to;
      }
      edge += 1 - (corner >> CORNER_WRAP_SHIFT);
    }

    edge = ahead - (first >> CORNER_WRAP_SHIFT);
    for (let to = pivot < right ? pivot : right; to > left;) {
      const corner = corners[--edge];
      const from = columnOfCorner(corner, to - 1);
      if (from < to) {
        spans[from > left ? from : left] = links[edge] | to;
        to = from;
      }
      edge -= corner >> CORNER_WRAP_SHIFT;
    }
  }

  /** Stops the part of a beam that hits the box in a fixture's cell, and marks the rest to go on. */
  function meetBox(ahead: number, left: Pixel, right: Pixel): void {
    const onward = LINK_OPENING | SPAN_BOX | (ahead << LINK_SHIFT);
    const fixture = idiv(ahead, FIXTURE_CORNERS);
    const box = fixtures.boxes[fixture];
    spans[left] = onward | right;
    if (box === EMPTY_BOX) return;

    const firstEdge = fixture * FIXTURE_CORNERS;
    const x = (corners[firstEdge] & CORNER_MASK) - 1;
    const y = (corners[firstEdge] >> CORNER_Y_SHIFT) & CORNER_MASK;
    const depth = x * depthX + y * depthY - depthEye;
    const lateral = x * lateralX + y * lateralY - lateralEye;
    const isGrate = fixtures.kindOf(fixture) === TileKind.Grate;

    let start = right;
    let end = left;
    for (let side = 0; side < 4; side++) {
      if (!facesEye(box, side, x, y)) continue;
      let from = columnOfBox(box, side + 1, depth, lateral, left);
      if (from < left) from = left;
      if (from >= right) continue;
      let to = columnOfBox(box, side, depth, lateral, from);
      if (to > right) to = right;
      if (to <= from) continue;

      const face = SPAN_BOX | ((firstEdge + side) << LINK_SHIFT) | to;
      if (isGrate) {
        const centre = imuldiv(depth + ((depthX + depthY) >> 1), ONE, halfSin);
        overlays.add(centre > 0 ? centre : 0, OVERLAY_GRATE | face, from, 0, 0);
        return;
      }
      spans[from] = face;
      if (from < start) start = from;
      if (to > end) end = to;
    }
    if (start >= end) return;
    if (start > left) spans[left] = onward | start;
    if (end < right) spans[end] = onward | right;
  }

  function facesEye(box: number, side: Side, x: number, y: number): boolean {
    const eye = side & 1 ? eyeY - (y << FIXED_BITS) : eyeX - (x << FIXED_BITS);
    const before = eye - boxField(box, side ^ 2);
    return side < Side.West ? before > 0 : before < 0;
  }

  /** The column of a box's corner, counted clockwise from its north-east one. */
  function columnOfBox(
    box: number,
    corner: number,
    depth: number,
    lateral: number,
    ray: Pixel,
  ): Pixel {
    const x = (corner & 2 ? box : box >> 16) & 0xff;
    const y = ((corner + 1) & 2 ? box >> 24 : box >> 8) & 0xff;
    return columnOf(
      depth + ((x * depthX + y * depthY) >> BOX_BITS),
      lateral + ((x * lateralX + y * lateralY) >> BOX_BITS),
      ray,
    );
  }

  return { bind, cast };
}
