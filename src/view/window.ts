/**
 * A window is some rows of a column that are still open, and the gap that they
 * look along. A column starts as one, in the eye's gap. Each cell may narrow it,
 * or cut it into several: then one goes on, and the others wait on a stack.
 */
import { type Gap, shapeOf } from "../level/gaps.js";
import {
  CELL_TILE,
  Shape,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_FLOOR,
} from "../level/layout.js";
import { nodeOf } from "../level/nodes.js";
import { FULL_LIGHT, Side, type Texture } from "../level/plan.js";
import {
  PLACE_BITS,
  Walk,
  placeOfWalk,
  resumeWalk,
  startX,
  startY,
} from "../level/walk.js";
import { FIXED_BITS, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { imuldiv, max } from "../numbers/integer.js";
import {
  type Drop,
  RAY_BITS,
  type Run,
  SCALE_BITS,
  type Scale,
  type Scene,
  TO_DROP,
  WINDOW_WORDS,
  endOf,
  firstOf,
  runOf,
} from "./scene.js";
import {
  type Heights,
  IS_OUTDOORS,
  IS_RAMP,
  IS_UPPER,
  ceilingIn,
  floorIn,
  heightsOf,
} from "./survey.js";

/** A gap; or the roof over that gap, with this flag and its eaves' height, in 256ths of a tile, above it. */
export type Opening = number;
export const ROOF = 1 << 16;
/** In either: the walk has passed the grate in it. */
export const PAST_GRATE = 1 << 17;
const EAVES_SHIFT = 18;

export function roofOver(gap: Gap, eaves: number): Opening {
  return gap | ROOF | (eaves << EAVES_SHIFT);
}

export class Window {
  readonly walk = new Walk();
  /** Where the walk crossed its last line; and the same, but at most `MAX_SCALE`. */
  scale: Scale = 0;
  near: Scale = 0;

  /** The column's rows, and those that are open. */
  rows: Run = 0;
  top: Pixel = 0;
  bottom: Pixel = 0;

  opening: Opening = 0;
  heights: Heights = 0;
  /** Under open sky, the ceiling is the height of the walls. */
  floor: Drop = 0;
  ceiling: Drop = 0;
  /** The sum of the walk's `awayX` and `awayY` when the floor and ceiling were last painted. */
  entered: Fixed = 0;

  /** A ramp is a level floor to a tilted eye: this far below it, with its horizon this much higher. */
  rampDrop: Fixed = 0;
  rampTilt = 0;

  /** The columns that it stands for, and how many of `scene.shown` it has still to pass. */
  left: Pixel = 0;
  right: Pixel = 0;
  sprites = 0;
  /** The end of the stack in `scene.windows`. */
  waiting = 0;
}

/** The darkness of a node. A level with full light has an empty table. */
export function darknessAt(light: Uint8Array, node: number): number {
  return node < light.length ? max(FULL_LIGHT - light[node], 0) : 0;
}

/** Has a window look along an opening of the cell that its walk is in. @inline */
export function enter(scene: Scene, window: Window, opening: Opening): void {
  let heights = scene.heights[opening & CELL_TILE];
  if (opening & ROOF) {
    const eaves = opening >> EAVES_SHIFT;
    heights = heightsOf(eaves, eaves, IS_OUTDOORS | (heights & IS_UPPER));
  }
  window.opening = opening;
  window.heights = heights;
  window.floor = scene.eye - floorIn(heights);
  window.ceiling = scene.eye - ceilingIn(heights);
  if (heights & IS_RAMP) enterRamp(scene, window);
}

/** The texture of a window's floor or ceiling. A roof has that of the ceiling under it. */
export function planeTexture(
  scene: Scene,
  window: Window,
  isFloor: boolean,
): Texture {
  const { opening } = window;
  const field = isFloor && !(opening & ROOF) ? TILE_FLOOR : TILE_CEILING;
  return scene.world.tiles[(opening & CELL_TILE) * TILE_FIELDS + field];
}

/** The darkness in a window's gap, in a cell that it has come through. @inline */
export function darknessIn(scene: Scene, window: Window, cell: number): number {
  const { light } = scene.world;
  const isUpper = (window.heights & IS_UPPER) !== 0;
  return darknessAt(
    light,
    isUpper ? nodeOf(scene.level, cell, window.opening & (ROOF - 1)) : cell,
  );
}

function enterRamp(scene: Scene, window: Window): void {
  const { walk, opening } = window;
  const toward = shapeOf(scene.level, opening, Shape.Toward);
  const rise = shapeOf(scene.level, opening, Shape.Rise);
  const start = toward & 1 ? startY(walk) : startX(walk);
  const ray = toward & 1 ? walk.dy : walk.dx;
  const isBack = toward >= Side.West;
  const underEye = imuldiv(rise, isBack ? ONE - start : start, ONE);
  const unit = 1 << (FIXED_BITS + RAY_BITS - SCALE_BITS);
  window.rampDrop = (window.floor << TO_DROP) - underEye;
  window.rampTilt = imuldiv(rise, isBack ? 0 - ray : ray, unit);
}

/** Leaves some rows, which look along an opening of the walk's cell, for later. */
export function putOff(
  scene: Scene,
  window: Window,
  opening: Opening,
  rows: Run,
): void {
  const { windows } = scene;
  const at = window.waiting;
  const place = placeOfWalk(window.walk, scene.level);
  windows[at] = rows;
  windows[at + 1] = opening;
  windows[at + 2] = place | (window.sprites << PLACE_BITS);
  window.waiting = at + WINDOW_WORDS;
}

/** Takes up the rows that were put off last. Returns their opening. */
export function takeUp(scene: Scene, window: Window): Opening {
  const { windows } = scene;
  const at = (window.waiting -= WINDOW_WORDS);
  const place = windows[at + 2];
  window.top = firstOf(windows[at]);
  window.bottom = endOf(windows[at]);
  window.sprites = place >>> PLACE_BITS;
  resumeWalk(window.walk, scene.level, place & ((1 << PLACE_BITS) - 1));
  return windows[at + 1];
}

/** Sets the columns and rows that the next walk is for. */
export function frameWindow(
  window: Window,
  left: Pixel,
  right: Pixel,
  top: Pixel,
  bottom: Pixel,
): void {
  window.left = left;
  window.right = right;
  window.rows = runOf(top, bottom);
}
