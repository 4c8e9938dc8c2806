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
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KIND,
} from "../level/layout.js";
import type { Level } from "../level/level.js";
import { TileKind, sideToward } from "../level/plan.js";
import { edgeAt } from "../level/rectangles.js";
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { idiv, imuldiv } from "../numbers/integer.js";
import { type Ratio, UNIT } from "../numbers/trig.js";
import { BOX_BITS, type Box, EMPTY_BOX, sidesFacing } from "../world/box.js";
import type { Fixtures } from "../world/fixtures.js";
import type { World } from "../world/world.js";
import type { Lens } from "./lens.js";
import type { OverlayList } from "./overlays.js";
import { SPAN_BOX, SPAN_END } from "./scene.js";

export interface Caster {
  /** Points the caster at the level that a world has just loaded. */
  bind(world: World): void;
  /** Fills the spans. False, with nothing done, if the eye is in a wall. */
  cast(x: Fixed, y: Fixed, angle: Angle, cos: Ratio, sin: Ratio): boolean;
}

/** One tile, in quarters of a `Fixed` unit. */
const FINE = ONE << 2;

/** Closures, because XS reads a captured variable faster than a property. */
export function createCaster(
  lens: Lens,
  spans: Int32Array,
  overlays: OverlayList,
): Caster {
  const { width, halfSin, halfCos } = lens;
  const halfColumns = width << 1;
  let level: Level;
  let fixtures: Fixtures;
  let corners: Int32Array;
  let links: Int32Array;
  let fixtureEdges = 0;

  // A frame takes a point (x, y), in cells, to two numbers:
  //
  //     depth  = x × depthX  + y × depthY  − depthEye
  //     across = x × acrossX + y × acrossY − acrossEye
  //
  // across / depth runs from 0 at the view's left edge to 1 at its right. No
  // point is rounded, so corners keep their true order and a beam cannot turn
  // back. The factors are at most twice a Ratio, and a level's diagonal is 724
  // cells, so every sum fits 31 bits.
  let depthX = 0;
  let depthY = 0;
  let depthEye = 0;
  let acrossX = 0;
  let acrossY = 0;
  let acrossEye = 0;
  let eyeX: Fixed = 0;
  let eyeY: Fixed = 0;

  function bind(world: World): void {
    ({ level, fixtures } = world);
    ({ corners, links } = level);
    fixtureEdges = level.fixtureCount * FIXTURE_CORNERS;
  }

  function cast(x: Fixed, y: Fixed, angle: Angle, cos: Ratio, sin: Ratio) {
    const cellX = x >> FIXED_BITS;
    const cellY = y >> FIXED_BITS;
    if ((x | y) < 0 || cellX >= level.width || cellY >= level.height) {
      return false;
    }
    const home = level.owners[(cellY + 1) * level.stride + cellX + 1];
    if (home === NO_RECTANGLE) return false;

    eyeX = x;
    eyeY = y;
    depthX = imuldiv(cos, halfSin, UNIT);
    depthY = imuldiv(sin, halfSin, UNIT);
    acrossX = depthX - imuldiv(sin, halfCos, UNIT);
    acrossY = depthY + imuldiv(cos, halfCos, UNIT);
    depthX <<= 1;
    depthY <<= 1;
    // An eye on a grid line moves a quarter of a unit into its own cell, which
    // is more than the rounding here can move it back.
    x = x & (ONE - 1) ? x << 2 : (x << 2) + 1;
    y = y & (ONE - 1) ? y << 2 : (y << 2) + 1;
    depthEye = imuldiv(x, depthX, FINE) + imuldiv(y, depthY, FINE);
    acrossEye = imuldiv(x, acrossX, FINE) + imuldiv(y, acrossY, FINE);

    const side = sideToward(angle);
    followBeams(edgeAt(level, home, side, side & 1 ? cellX : cellY));
    return true;
  }

  /**
   * Starts with one beam of all the columns, and cuts the leftmost beam until
   * only faces remain. The projection is written out in both loops: on XS, a
   * call for each corner costs a third more.
   */
  function followBeams(homeEdge: number): void {
    let span = LINK_OPENING | (homeEdge << LINK_SHIFT) | width;
    for (let left = 0; ;) {
      const right = span & SPAN_END;
      if (span >= 0) {
        spans[left] = span;
        for (left = right; left < width; left = span & SPAN_END) {
          span = spans[left];
          if (span < 0) break;
        }
        if (left === width) return;
        continue;
      }
      const ahead = (span >> LINK_SHIFT) & LINK_MASK;
      if (ahead < fixtureEdges && !(span & SPAN_BOX)) {
        span = meetBox(ahead, left, right);
        continue;
      }

      // From the right end of the edge ahead, go clockwise until the beam's right is reached.
      let pivot = left;
      for (let edge = ahead, from = left; ;) {
        const corner = corners[edge + 1];
        const x = corner & CORNER_MASK;
        const y = (corner >> CORNER_Y_SHIFT) & CORNER_MASK;
        const depth = x * depthX + y * depthY - depthEye;
        const across = x * acrossX + y * acrossY - acrossEye;
        // prettier-ignore
        let to =
          depth <= 0 ? (edge === homeEdge ? width : columnBehind(depth, across, from))
          : across >= depth ? width
          : across <= 0 ? 0
          : (imuldiv(across, halfColumns, depth) + 1) >> 1;
        if (to > from) {
          if (to > right) to = right;
          if (edge === ahead) pivot = to;
          else if (from === left) span = links[edge] | to;
          else spans[from] = links[edge] | to;
          if (to === right) break;
          from = to;
        }
        edge += 1 - (corner >> CORNER_WRAP_SHIFT);
      }

      // Then go back the other way until its left is.
      for (let edge = ahead, to = pivot; to > left;) {
        const corner = corners[edge];
        const x = corner & CORNER_MASK;
        const y = (corner >> CORNER_Y_SHIFT) & CORNER_MASK;
        const depth = x * depthX + y * depthY - depthEye;
        const across = x * acrossX + y * acrossY - acrossEye;
        // prettier-ignore
        const from =
          depth <= 0 ? (edge === homeEdge ? 0 : columnBehind(depth, across, to - 1))
          : across <= 0 ? 0
          : across >= depth ? width
          : (imuldiv(across, halfColumns, depth) + 1) >> 1;
        if (from <= left) {
          span = links[edge] | to;
          break;
        }
        if (from < to) {
          spans[from] = links[edge] | to;
          to = from;
        }
        edge -= 1 + (corner >> CORNER_WRAP_SHIFT);
      }
    }
  }

  /** A point behind the eye is left of all columns or right of all, as it lies from column `ray`. */
  function columnBehind(depth: number, across: number, ray: Pixel): Pixel {
    return across > imuldiv(depth, (ray << 1) + 1, halfColumns) ? width : 0;
  }

  /**
   * Stops the part of a beam that hits the box in a fixture's cell, and marks
   * the rest to go on. Returns the span that starts at `left`.
   */
  function meetBox(ahead: number, left: Pixel, right: Pixel): number {
    const onward = LINK_OPENING | SPAN_BOX | (ahead << LINK_SHIFT);
    const firstEdge = ahead - (ahead % FIXTURE_CORNERS);
    const fixture = idiv(ahead, FIXTURE_CORNERS);
    const box = fixtures.boxes[fixture];
    if (box === EMPTY_BOX) return onward | right;

    const corner = corners[firstEdge];
    const x = (corner & CORNER_MASK) - 1;
    const y = (corner >> CORNER_Y_SHIFT) & CORNER_MASK;
    const depth = x * depthX + y * depthY - depthEye;
    const across = x * acrossX + y * acrossY - acrossEye;
    const isGrate =
      (level.tiles[fixture * TILE_FIELDS + TILE_TRAITS] & TRAIT_KIND) ===
      TileKind.Grate;

    let first = onward | right;
    let start = right;
    let end = left;
    let sides = sidesFacing(
      box,
      eyeX - (x << FIXED_BITS),
      eyeY - (y << FIXED_BITS),
    );
    for (; sides !== 0; sides >>= 3) {
      const side = sides & 3;
      let from = columnOfBox(box, side + 1, depth, across, left);
      if (from < left) from = left;
      if (from >= right) continue;
      let to = columnOfBox(box, side, depth, across, from);
      if (to > right) to = right;
      if (to <= from) continue;

      const face = SPAN_BOX | ((firstEdge + side) << LINK_SHIFT) | to;
      if (isGrate) {
        const centre = depth + ((depthX + depthY) >> 1);
        overlays.add(
          centre > 0 ? imuldiv(centre, ONE >> 1, halfSin) : 0,
          face,
          from,
          0,
        );
        return first;
      }
      if (from === left) first = face;
      else spans[from] = face;
      if (from < start) start = from;
      if (to > end) end = to;
    }
    if (start >= end) return first;
    if (end < right) spans[end] = onward | right;
    return start > left ? onward | start : first;
  }

  /**
   * How many columns pass to the left of a box's corner, counted clockwise
   * from its north-east one. For `ray`, see `columnBehind`.
   */
  function columnOfBox(
    box: Box,
    corner: number,
    depth: number,
    across: number,
    ray: Pixel,
  ): Pixel {
    const x = (corner & 2 ? box : box >> 16) & 0xff;
    const y = ((corner + 1) & 2 ? box >> 24 : box >> 8) & 0xff;
    depth += (x * depthX + y * depthY) >> BOX_BITS;
    across += (x * acrossX + y * acrossY) >> BOX_BITS;
    if (depth <= 0) return columnBehind(depth, across, ray);
    if (across <= 0) return 0;
    if (across >= depth) return width;
    return (imuldiv(across, halfColumns, depth) + 1) >> 1;
  }

  return { bind, cast };
}
