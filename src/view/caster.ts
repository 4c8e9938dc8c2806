/**
 * The beam caster. A beam is a run of columns about to cross one rectangle of
 * floor; the rectangle's corners cut it into faces and narrower beams. Both
 * kinds wait in `spans`, at their first column, so there is no stack and
 * nothing can overflow. docs/raycasting.md explains it.
 */
import { fixtureX, fixtureY } from "../level/corners.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  CORNER_MASK,
  CORNER_WRAP_SHIFT,
  CORNER_Y_SHIFT,
  FIXTURE_CORNERS,
  LINK_MASK,
  LINK_OPENING,
  LINK_SHIFT,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KIND,
} from "../level/layout.js";
import { cellAt, cellIndex } from "../level/level.js";
import { MAX_LEVEL_SIDE, TileKind, sideToward } from "../level/plan.js";
import { edgeAt } from "../level/rectangles.js";
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { idiv, imuldiv } from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import {
  BOX_BITS,
  type Box,
  EMPTY_BOX,
  boxHolds,
  sidesFacing,
} from "../world/box.js";
import { readFace, scaleAt } from "./face.js";
import { addGrate } from "./grates.js";
import { SPAN_BOX, SPAN_END, type Scene } from "./scene.js";

/** What came of a cast. */
export const Cast = Object.freeze({ Done: 0, InWall: 1, Damaged: 2 });

/** One tile, in quarters of a `Fixed` unit. */
const FINE = ONE << 2;

/** The bits of a coordinate that are 0 wherever a wall or a box may have a side. */
const OFF_LINE = (ONE >> BOX_BITS) - 1;

/** A depth that no corner has. */
export const NO_FOG = 0x7fffffff;

/** Fills the spans and the grates, for an eye at a pose. @kernel */
export function castBeams(
  scene: Scene,
  x: Fixed,
  y: Fixed,
  angle: Angle,
): number {
  const { level, fogDistance } = scene;
  scene.edits[0] = (scene.edits[0] + 1) | 0;
  const cellX = x >> FIXED_BITS;
  const cellY = y >> FIXED_BITS;
  const cell = cellAt(level, cellX, cellY);
  if (cell >= CELL_WALL) return Cast.InWall;
  if (cell >= CELL_FIXTURE) {
    const box = scene.world.fixtures.boxes[cell & CELL_TILE];
    if (boxHolds(box, x & (ONE - 1), y & (ONE - 1))) return Cast.InWall;
  }
  aim(scene, x, y, angle);
  scene.grateCount = scene.spriteCount = scene.dropped = 0;
  scene.isSifted = false;

  // Against a sky, even a wall that is lost in fog shows, as an outline.
  const hasFog =
    fogDistance > 0 && fogDistance < MAX_LEVEL_SIDE * ONE && scene.sky === 0;
  const fog = hasFog ? imuldiv(fogDistance, scene.halfSin, ONE >> 1) : NO_FOG;
  const side = sideToward(angle);
  const home = level.owners[cellIndex(level, cellX, cellY)];
  const edge = edgeAt(level, home, side, side & 1 ? cellX : cellY);
  scene.spans[0] = LINK_OPENING | (edge << LINK_SHIFT) | scene.width;
  return followBeams(scene, 0, edge, fog) ? Cast.Done : Cast.Damaged;
}

/**
 * Works out the columns' rays, and the projection. That takes a point (x, y),
 * in cells, to two numbers:
 *
 *     depth  = x × depthX  + y × depthY  − depthEye
 *     across = x × acrossX + y × acrossY − acrossEye
 *
 * across / depth runs from 0 at the view's left edge to 1 at its right. No
 * point is rounded, so corners keep their true order and a beam cannot turn
 * back. The factors are at most twice a Ratio, and a level's diagonal is 724
 * cells, so every sum fits 31 bits.
 */
function aim(scene: Scene, x: Fixed, y: Fixed, angle: Angle): void {
  const { width, plane, halfSin, halfCos } = scene;
  const cosine = (scene.cos = cos(angle));
  const sine = (scene.sin = sin(angle));
  scene.x = x;
  scene.y = y;
  scene.angle = angle;

  // A column's ray passes through the middle of that column.
  const stepX = (scene.rayStepX = 0 - (sine >> 1));
  const stepY = (scene.rayStepY = cosine >> 1);
  scene.rayX = imuldiv(plane, cosine, UNIT) - (((width - 1) * stepX) >> 1);
  scene.rayY = imuldiv(plane, sine, UNIT) - (((width - 1) * stepY) >> 1);

  const aheadX = imuldiv(cosine, halfSin, UNIT);
  const aheadY = imuldiv(sine, halfSin, UNIT);
  const depthX = (scene.depthX = aheadX << 1);
  const depthY = (scene.depthY = aheadY << 1);
  const acrossX = (scene.acrossX = aheadX - imuldiv(sine, halfCos, UNIT));
  const acrossY = (scene.acrossY = aheadY + imuldiv(cosine, halfCos, UNIT));
  // An eye on a line moves a quarter of a unit east or south, into its own
  // cell. That is more than the rounding here can move it back.
  x = x & OFF_LINE ? x << 2 : (x << 2) + 1;
  y = y & OFF_LINE ? y << 2 : (y << 2) + 1;
  scene.depthEye = imuldiv(x, depthX, FINE) + imuldiv(y, depthY, FINE);
  scene.acrossEye = imuldiv(x, acrossX, FINE) + imuldiv(y, acrossY, FINE);
}

/**
 * Starts with the beam at column `left`, and cuts the leftmost beam until only
 * faces remain. `homeEdge` is the edge ahead of the eye, and `fog` is a depth
 * of the projection. False if the level's tables lead round in circles.
 *
 * The projection is written out in both loops: interpreted, a call for each
 * corner costs a third more.
 */
export function followBeams(
  scene: Scene,
  left: Pixel,
  homeEdge: number,
  fog: number,
): boolean {
  const { width, spans, level, depthX, depthY, depthEye } = scene;
  const { acrossX, acrossY, acrossEye } = scene;
  const { corners, links } = level;
  const fixtureEdges = level.fixtureCount * FIXTURE_CORNERS;
  const halfColumns = width << 1;
  // Many times the corners that any sound level needs.
  let steps = ((width + 64) * (level.width + level.height)) << 6;

  for (let span = spans[left]; --steps > 0;) {
    const right = span & SPAN_END;
    if (span >= 0) {
      spans[left] = span;
      for (left = right; left < width; left = span & SPAN_END) {
        span = spans[left];
        if (span < 0 || --steps < 0) break;
      }
      if (left >= width) return true;
      continue;
    }
    const ahead = (span >> LINK_SHIFT) & LINK_MASK;
    if (ahead < fixtureEdges && !(span & SPAN_BOX)) {
      span = meetBox(scene, ahead, left, right);
      continue;
    }

    // From the right end of the edge ahead, go clockwise until the beam's right is reached.
    let pivot = left;
    let isFar = false;
    for (let edge = ahead, from = left; --steps > 0;) {
      const corner = corners[edge + 1];
      const x = corner & CORNER_MASK;
      const y = (corner >> CORNER_Y_SHIFT) & CORNER_MASK;
      const depth = x * depthX + y * depthY - depthEye;
      const across = x * acrossX + y * acrossY - acrossEye;
      if (depth > fog) isFar = true;
      // prettier-ignore
      let to =
        depth <= 0 ? (edge === homeEdge ? width : columnBehind(width, depth, across, from))
        : across >= depth ? width
        : across <= 0 ? 0
        : (imuldiv(across, halfColumns, depth) + 1) >> 1;
      if (to > from) {
        if (to > right) to = right;
        if (edge === ahead) {
          pivot = to;
        } else {
          const link = isFar ? linkInFog(scene, edge, from, to) : links[edge];
          if (from === left) span = link | to;
          else spans[from] = link | to;
        }
        if (to === right) break;
        from = to;
      }
      edge += 1 - (corner >> CORNER_WRAP_SHIFT);
    }

    // Then go back the other way until its left is.
    for (let edge = ahead, to = pivot; to > left && --steps > 0;) {
      const corner = corners[edge];
      const x = corner & CORNER_MASK;
      const y = (corner >> CORNER_Y_SHIFT) & CORNER_MASK;
      const depth = x * depthX + y * depthY - depthEye;
      const across = x * acrossX + y * acrossY - acrossEye;
      if (depth > fog) isFar = true;
      // prettier-ignore
      let from =
        depth <= 0 ? (edge === homeEdge ? 0 : columnBehind(width, depth, across, to - 1))
        : across <= 0 ? 0
        : across >= depth ? width
        : (imuldiv(across, halfColumns, depth) + 1) >> 1;
      if (from < to) {
        if (from < left) from = left;
        const link = isFar ? linkInFog(scene, edge, from, to) : links[edge];
        if (from === left) span = link | to;
        else spans[from] = link | to;
        to = from;
      }
      edge -= 1 + (corner >> CORNER_WRAP_SHIFT);
    }
  }
  return false;
}

/** An edge's link. An opening that these columns meet beyond the fog counts as a wall, and looks like any other there. */
function linkInFog(scene: Scene, edge: number, from: Pixel, to: Pixel): number {
  const link = scene.level.links[edge];
  if (link >= 0) return link;
  const { wall } = scene;
  const fog = idiv(scene.plane, scene.fogDistance);
  readFace(scene, edge << LINK_SHIFT, wall);
  const isLost = scaleAt(wall, from) < fog && scaleAt(wall, to - 1) < fog;
  return isLost ? edge << LINK_SHIFT : link;
}

/** A point behind the eye is left of all columns or right of all, as it lies from column `ray`. */
function columnBehind(
  width: Pixel,
  depth: number,
  across: number,
  ray: Pixel,
): Pixel {
  return across > imuldiv(depth, (ray << 1) + 1, width << 1) ? width : 0;
}

/**
 * Stops the part of a beam that hits the box in a fixture's cell, and marks
 * the rest to go on. Returns the span that starts at `left`.
 */
function meetBox(
  scene: Scene,
  ahead: number,
  left: Pixel,
  right: Pixel,
): number {
  const { world, level, spans } = scene;
  const onward = LINK_OPENING | SPAN_BOX | (ahead << LINK_SHIFT);
  const fixture = idiv(ahead, FIXTURE_CORNERS);
  const box = world.fixtures.boxes[fixture];
  if (box === EMPTY_BOX) return onward | right;

  const x = fixtureX(level, fixture);
  const y = fixtureY(level, fixture);
  const depth = x * scene.depthX + y * scene.depthY - scene.depthEye;
  const across = x * scene.acrossX + y * scene.acrossY - scene.acrossEye;
  const kind = world.tiles[fixture * TILE_FIELDS + TILE_TRAITS] & TRAIT_KIND;

  let first = onward | right;
  let start = right;
  let end = left;
  // The odd unit moves an eye off a side, as `aim` does.
  let sides = sidesFacing(
    box,
    (scene.x | 1) - (x << FIXED_BITS),
    (scene.y | 1) - (y << FIXED_BITS),
  );
  for (; sides !== 0; sides >>= 3) {
    const side = sides & 3;
    let from = columnOfBox(scene, box, side + 1, depth, across, left);
    if (from < left) from = left;
    if (from >= right) continue;
    let to = columnOfBox(scene, box, side, depth, across, from);
    if (to > right) to = right;
    if (to <= from) continue;

    const edge = fixture * FIXTURE_CORNERS + side;
    if (kind === TileKind.Grate) {
      addGrate(scene, edge, x, y, from, to);
      return first;
    }
    const face = SPAN_BOX | (edge << LINK_SHIFT) | to;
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
  scene: Scene,
  box: Box,
  corner: number,
  depth: number,
  across: number,
  ray: Pixel,
): Pixel {
  const { width } = scene;
  const x = (corner & 2 ? box : box >> 16) & 0xff;
  const y = ((corner + 1) & 2 ? box >> 24 : box >> 8) & 0xff;
  depth += (x * scene.depthX + y * scene.depthY) >> BOX_BITS;
  across += (x * scene.acrossX + y * scene.acrossY) >> BOX_BITS;
  if (depth <= 0) return columnBehind(width, depth, across, ray);
  if (across <= 0) return 0;
  if (across >= depth) return width;
  return (imuldiv(across, width << 1, depth) + 1) >> 1;
}
