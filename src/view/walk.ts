/**
 * Walks one column's ray, and says what each of its rows shows. At each cell that
 * differs from the last, the floor and ceiling so far take their rows. The rest are
 * cut by the new cell's gaps: what is solid is a face, and each gap that shows is a
 * narrower window. No row is given twice. docs/contributing/raycasting.md has a drawing.
 */
import { type Gap, gapAbove, hasTrait, isGap, shapeOf } from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  Shape,
  TRAIT_PARAPET,
  TRAIT_STACKED,
} from "../level/layout.js";
import { isBorder } from "../level/level.js";
import { Side } from "../level/plan.js";
import {
  type Walk,
  crossAlike,
  startX,
  startY,
  stepWalk,
} from "../level/walk.js";
import { FIXED_BITS, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { clamp, idiv, imuldiv, max, min } from "../numbers/integer.js";
import { EMPTY_BOX, meetBox } from "../world/box.js";
import { eavesOf, isUnderRoof } from "../world/roofs.js";
import { passOver } from "./overhead.js";
import { heightAt, project, rowAt, rowOf, scaleOf, startRay } from "./eye.js";
import {
  type Drop,
  MAX_SCALE,
  type Scale,
  type Scene,
  SpriteField,
  TO_DROP,
  endOf,
  firstOf,
} from "./scene.js";
import {
  type Heights,
  IS_OUTDOORS,
  IS_RAMP,
  IS_STACKED,
  ceilingIn,
  floorIn,
} from "./survey.js";
import {
  CLOSED,
  type Opening,
  PAST_GRATE,
  ROOF,
  type Window,
  enter,
  isGrate,
  putOff,
  setSprites,
  roofOver,
  takeUp,
} from "./window.js";

/** One upright part of what the walk has come to, in some rows. */
export interface Face {
  readonly top: Pixel;
  readonly bottom: Pixel;
  /** The gap that it is under, the wall that it is part of, or the gap whose box it is. */
  readonly solid: Gap;
  /** The gap under it, or −1. */
  readonly below: Gap;
  /** The heights of its top and its foot. Either may be `NO_EDGE`. */
  readonly head: Drop;
  readonly foot: Drop;
  readonly isBox: boolean;
}

/** A face that goes on for ever, up or down, has this for a head or a foot. */
export const NO_EDGE: Drop = 1 << 20;

/** Is told what some rows show, from `top` to just before `bottom`. All but grates and sprites fill them. */
export interface Watcher {
  floor(scene: Scene, window: Window, top: Pixel, bottom: Pixel): void;
  ceiling(scene: Scene, window: Window, top: Pixel, bottom: Pixel): void;
  sky(scene: Scene, top: Pixel, bottom: Pixel): void;
  fog(scene: Scene, top: Pixel, bottom: Pixel): void;
  face(scene: Scene, window: Window, face: Face): void;
  /** These two come nearest first, before what is behind them. */
  grate(scene: Scene, window: Window, face: Face): void;
  sprite(scene: Scene, at: number, top: Pixel, bottom: Pixel): void;
}

/** Walks the middle of `window`'s columns. The first `sprites` of `scene.shown` may be in them. @inline */
export function walkColumn(
  scene: Scene,
  window: Window,
  sprites: number,
  watcher: Watcher,
): void {
  startRay(scene, window, (window.left + window.right) >> 1);
  window.top = firstOf(window.rows);
  window.bottom = endOf(window.rows);
  setSprites(window, sprites);
  for (let opening = scene.gap; ;) {
    enter(scene, window, opening);
    opening = follow(scene, window, watcher);
    if (opening !== CLOSED) continue;
    if (window.waiting === 0) return;
    opening = takeUp(scene, window);
  }
}

/** Follows a window for as long as its gap is the same. Returns the opening in which it goes on. @inline */
function follow(scene: Scene, window: Window, watcher: Watcher): Opening {
  const { level, world, horizon } = scene;
  const { heights } = window;
  const isAtBox =
    (window.opening & CELL_FIXTURE) !== 0 && reachBox(scene, window);
  window.entered = window.awayX + window.awayY;
  if (heights & IS_RAMP) stepWalk(window, level);
  else if (!isAtBox) crossAlike(window, level);
  const scale = scaleOf(window);
  const near = min(scale, MAX_SCALE);
  window.scale = scale;
  window.near = near;
  if (scale <= window.spriteScale) passSprites(scene, window, watcher);

  let { top, bottom } = window;
  let edge =
    heights & IS_RAMP
      ? rampRow(scene, window, window.opening, true)
      : rowOf(horizon, window.floor, near);
  if (edge < bottom && top < bottom) {
    edge = max(edge, top);
    watcher.floor(scene, window, edge, bottom);
    window.bottom = bottom = edge;
  }
  if (!(heights & IS_OUTDOORS)) {
    edge = min(rowOf(horizon, window.ceiling, near), bottom);
    if (edge > top) {
      watcher.ceiling(scene, window, top, edge);
      window.top = top = edge;
    }
  } else if (bottom <= horizon && world.hasHeights) {
    if (top >= bottom) return CLOSED;
    const clear = heightAt(scene, bottom, near);
    if (clear >= scene.highest) {
      // Nothing farther is high enough to reach these rows.
      watcher.sky(scene, top, bottom);
      return CLOSED;
    }
    const over = isAtBox ? CLOSED : passOver(scene, window, clear);
    if (over !== CLOSED) return over;
  }
  // With no heights only walls hide a sprite, so a large one may show over the ceiling.
  if (top >= bottom && (world.hasHeights || window.sprites === 0))
    return CLOSED;
  // Against a sky, even what is lost in fog shows, as an outline.
  if (scale <= scene.fogScale && scene.sky === 0) {
    watcher.fog(scene, top, bottom);
    return CLOSED;
  }
  if (isAtBox)
    return passBox(scene, window, watcher, window.opening & (ROOF - 1));
  if (window.stack & CELL_FIXTURE && isFlush(scene, window))
    return passBox(scene, window, watcher, window.stack);
  return cut(scene, window, watcher);
}

/** Whether a window's walk comes to a door, grate or moving wall in its gap, which it has not passed yet. */
function reachBox(scene: Scene, window: Window): boolean {
  const box = scene.boxes[window.opening & CELL_TILE];
  return (
    box !== EMPTY_BOX && !(window.opening & PAST_GRATE) && meetBox(window, box)
  );
}

/** Cuts a window by the stack that its walk has come to, from the bottom up. @inline */
function cut(scene: Scene, window: Window, watcher: Watcher): Opening {
  const { horizon, eye } = scene;
  const { near, top } = window;
  let { bottom } = window;
  let kept = CLOSED;
  let below: Gap = -1;
  let foot = NO_EDGE;
  for (let gap = window.stack; ;) {
    // What is solid ends at the gap's floor; or over the last gap, at the skyline.
    let heights = IS_OUTDOORS;
    let head = NO_EDGE;
    let edge = top;
    if (isGap(gap)) {
      heights = scene.heights[gap & CELL_TILE];
      if (window.opening & ROOF && isSealed(scene, window, heights)) {
        foot = eye - ceilingIn(heights);
        below = gap;
        gap = gapAbove(scene.level, gap);
        continue;
      }
      head = eye - floorIn(heights);
      edge =
        heights & IS_RAMP
          ? rampRow(scene, window, gap, false)
          : rowOf(horizon, head, near);
    } else if (window.heights & IS_OUTDOORS) {
      head = skylineOf(scene, window, foot);
      edge = rowOf(horizon, head, near);
    }
    if (edge < bottom && top < bottom) {
      edge = max(edge, top);
      watcher.face(scene, window, {
        top: edge,
        bottom,
        solid: gap,
        below,
        head,
        foot,
        isBox: false,
      });
      bottom = edge;
    }

    let opening = gap;
    edge = top;
    if (!isGap(gap)) {
      if (top >= bottom) break;
      if (below < 0 || !scene.world.hasHeights) {
        watcher.sky(scene, top, bottom);
        break;
      }
      opening = roofOver(below, window.stack, eye - head);
    } else if (!(heights & IS_OUTDOORS)) {
      foot = eye - ceilingIn(heights);
      edge = clamp(rowOf(horizon, foot, near), top, bottom);
    }
    if (edge < bottom || !scene.world.hasHeights) {
      if (kept !== CLOSED) putOff(scene, window, kept);
      kept = opening;
      window.top = edge;
      window.bottom = bottom;
      bottom = edge;
    }
    if (top >= bottom) break;
    below = gap;
    gap =
      heights & IS_STACKED
        ? shapeOf(scene.level, gap, Shape.Above)
        : CELL_WALL | (gap & CELL_TILE);
  }
  return kept;
}

/** Whether a window that is on a roof finds a gap solid. */
function isSealed(scene: Scene, window: Window, heights: Heights): boolean {
  if (heights & IS_OUTDOORS) return false;
  const isStacked = hasTrait(scene.level, window.stack, TRAIT_STACKED);
  return isUnderRoof(floorIn(window.heights), floorIn(heights), isStacked);
}

/** How high a wall is, or a roof over a ceiling at `foot`, to a window that is outdoors. */
function skylineOf(scene: Scene, window: Window, foot: Drop): Drop {
  if (foot !== NO_EDGE) return 0 - eavesOf(0 - window.ceiling, 0 - foot);
  const isOuterWall =
    hasTrait(scene.level, window.opening, TRAIT_PARAPET) &&
    isBorder(scene.level, window.cell);
  return isOuterWall ? window.floor : window.ceiling;
}

/** Whether a walk has come straight up against a wall that can move. That must look as any other wall would. */
function isFlush(scene: Scene, walk: Walk): boolean {
  const { facing, away, approach, stack } = walk;
  if (hasTrait(scene.level, stack, TRAIT_STACKED)) return false;
  const box = scene.boxes[stack & CELL_TILE];
  if (box === EMPTY_BOX || !meetBox(walk, box)) return false;
  const isSame = walk.facing === facing && walk.away === away;
  walk.facing = facing;
  walk.away = away;
  walk.approach = approach;
  return isSame;
}

/** Shows the door, grate or moving wall that a window has come to. Returns the opening in which it goes on. */
function passBox(
  scene: Scene,
  window: Window,
  watcher: Watcher,
  fixture: Gap,
): Opening {
  const { horizon } = scene;
  const { top, bottom } = window;
  const face = {
    top: clamp(rowOf(horizon, window.ceiling, window.near), top, bottom),
    bottom,
    solid: fixture,
    below: -1,
    head: window.ceiling,
    foot: window.floor,
    isBox: true,
  };
  if (isGrate(scene, fixture)) {
    watcher.grate(scene, window, face);
    return window.opening | PAST_GRATE;
  }
  if (face.top < bottom) watcher.face(scene, window, face);
  if (top < face.top) watcher.sky(scene, top, face.top);
  return CLOSED;
}

/** The row of a ramp's floor where the walk has just left its cell, or entered it. */
function rampRow(
  scene: Scene,
  window: Window,
  ramp: Gap,
  hasLeft: boolean,
): Pixel {
  const { level } = scene;
  const { near } = window;
  const toward = shapeOf(level, ramp, Shape.Toward);
  const rise = shapeOf(level, ramp, Shape.Rise);
  const floor = scene.floors[ramp & CELL_TILE];
  if (((toward ^ window.facing) & 1) === 0) {
    // At its two ends it meets level floors, and must be rounded as they are.
    const z = (window.facing === toward) === hasLeft ? floor : floor + rise;
    return rowOf(scene.horizon, scene.eye - (z >> TO_DROP), near);
  }
  const across = placeAlong(window, window.scale);
  const along = toward < Side.West ? across : ONE - across;
  const z = floor + ((rise * along) >> FIXED_BITS);
  const rest = ((z & ((1 << TO_DROP) - 1)) * near) >> FIXED_BITS;
  return rowAt(scene.horizon, project(scene.eye - (z >> TO_DROP), near) - rest);
}

/** Where in its cell a walk crossed its last line: the y on one that runs north to south, and otherwise the x. @inline */
export function placeAlong(walk: Walk, scale: Scale): Fixed {
  const place =
    walk.facing === Side.East || walk.facing === Side.West
      ? startY(walk) + idiv(walk.dy, scale)
      : startX(walk) + idiv(walk.dx, scale);
  return clamp(place, 0, ONE - 1);
}

/** Tells of each sprite that is before the last line, with the rows that are open at its depth. */
function passSprites(scene: Scene, window: Window, watcher: Watcher): void {
  const { sprites, shown, horizon, plane } = scene;
  const reached = idiv(plane, window.scale);
  for (; window.sprites > 0; window.sprites--) {
    const at = shown[window.sprites - 1] * SpriteField.Words;
    const depth = sprites[at + SpriteField.Depth];
    if (depth > reached) {
      window.spriteScale = idiv(plane, depth);
      return;
    }
    const columns = sprites[at + SpriteField.Columns];
    if (firstOf(columns) >= window.right || endOf(columns) <= window.left)
      continue;
    let top = firstOf(window.rows);
    let bottom = endOf(window.rows);
    if (depth > 0 && scene.world.hasHeights) {
      const scale = min(idiv(plane, depth), MAX_SCALE);
      const floor =
        window.heights & IS_RAMP
          ? imuldiv(window.rampDrop, scale, ONE) - window.rampTilt
          : project(window.floor, scale);
      bottom = min(window.bottom, rowAt(horizon, floor));
      top = window.top;
      if (!(window.heights & IS_OUTDOORS))
        top = max(top, rowOf(horizon, window.ceiling, scale));
    }
    if (top < bottom) watcher.sprite(scene, at, top, bottom);
  }
  window.spriteScale = 0;
}
