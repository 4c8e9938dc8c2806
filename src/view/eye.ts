/** The eye: the ray of each column, and the rows in which heights show. */
import { isGap } from "../level/gaps.js";
import { CELL_FIXTURE, CELL_TILE } from "../level/layout.js";
import { MAX_HEIGHT } from "../level/plan.js";
import { type Walk, startWalk } from "../level/walk.js";
import type { Angle } from "../numbers/angle.js";
import { type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import {
  clamp,
  highProduct,
  idiv,
  imuldiv,
  max,
  min,
} from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import { boxHolds } from "../world/box.js";
import { LOWEST, floorOf, gapAt, roofOf } from "../world/cells.js";
import {
  DROP_BITS,
  type Drop,
  SCALE_BITS,
  type Scale,
  type Scene,
  TO_DROP,
} from "./scene.js";

/** The eye keeps this far from its gap's floor and ceiling. */
const CLEARANCE: Drop = 8;

/** Starts a frame, with the eye at a pose. Feet at `LOWEST` are on the lowest floor. False if it is inside a wall. @kernel */
export function placeEye(
  scene: Scene,
  x: Fixed,
  y: Fixed,
  feet: Fixed,
  angle: Angle,
): boolean {
  const { world, width, plane } = scene;
  scene.edits[0] = (scene.edits[0] + 1) | 0;
  const gap = gapAt(world, x, y, feet);
  if (!isGap(gap)) return false;
  if (gap & CELL_FIXTURE) {
    const box = world.fixtures.boxes[gap & CELL_TILE];
    if (boxHolds(box, x & (ONE - 1), y & (ONE - 1))) return false;
  }
  scene.x = x;
  scene.y = y;
  scene.gap = gap;
  scene.feet = feet === LOWEST ? floorOf(world, gap, x, y) : feet;
  scene.angle = angle;
  scene.spriteCount = scene.dropped = scene.lean = scene.lag = 0;
  scene.isCrowded = scene.needsRoom = false;

  // A column's ray passes through the middle of that column of the projection plane.
  const cosine = (scene.cos = cos(angle));
  const sine = (scene.sin = sin(angle));
  const stepX = (scene.rayStepX = 0 - (sine >> 1));
  const stepY = (scene.rayStepY = cosine >> 1);
  scene.rayX = imuldiv(plane, cosine, UNIT) - (((width - 1) * stepX) >> 1);
  scene.rayY = imuldiv(plane, sine, UNIT) - (((width - 1) * stepY) >> 1);
  return true;
}

/** The eye's height in the world, in 256ths of a tile. */
export function eyeOf(scene: Scene): number {
  const { world } = scene;
  const tile = scene.gap & CELL_TILE;
  const roof = world.hasHeights
    ? min(roofOf(world, tile), 2 * MAX_HEIGHT)
    : world.ceilings[tile];
  return clamp(
    (scene.feet + scene.eyeHeight) >> TO_DROP,
    (floorOf(world, scene.gap, scene.x, scene.y) >> TO_DROP) + CLEARANCE,
    (roof >> TO_DROP) - CLEARANCE,
  );
}

/** Starts a walk along a column's ray. @inline */
export function startRay(scene: Scene, walk: Walk, column: Pixel): void {
  const dx = scene.rayX + column * scene.rayStepX;
  const dy = scene.rayY + column * scene.rayStepY;
  startWalk(walk, scene.level, scene.x, scene.y, dx, dy);
}

/** The scale at which a column's ray crossed its last line; at least 1. */
export function scaleOf(walk: Walk): Scale {
  return max(idiv(walk.approach, max(walk.away, 1)), 1);
}

/**
 * How far below the horizon a height shows, with `SCALE_BITS` of fraction: its drop times
 * the scale. The height is within 128 tiles of the eye, and the scale is at most `MAX_SCALE`.
 */
export function project(drop: Drop, scale: Scale): number {
  return highProduct(drop * (1 << 16), scale << (16 - DROP_BITS));
}

const JUST_UNDER_HALF = (1 << (SCALE_BITS - 1)) - 1;

/** The first row whose centre is past a place that `project` gives. */
export function rowAt(horizon: Pixel, place: number): Pixel {
  return horizon + ((place + JUST_UNDER_HALF) >> SCALE_BITS);
}

/** The first row whose centre is below a height. */
export function rowOf(horizon: Pixel, drop: Drop, scale: Scale): Pixel {
  return rowAt(horizon, project(drop, scale));
}

/** The greatest height in the world that does not reach above a row, which is not below the horizon. */
export function heightAt(scene: Scene, row: Pixel, scale: Scale): number {
  const place = ((scene.horizon - row) << SCALE_BITS) + JUST_UNDER_HALF;
  return scene.eye + idiv(place << DROP_BITS, scale);
}
