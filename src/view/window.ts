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
  TILE_TRAITS,
  TRAIT_KIND,
  CELL_FIXTURE,
} from "../level/layout.js";
import { nodeOf } from "../level/nodes.js";
import { FULL_LIGHT, Side, type Texture, TileKind } from "../level/plan.js";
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
/** In place of an opening: there is none. */
export const CLOSED: Opening = -1;

/** The roof over the top gap of a stack. A door hides what is beyond its roof as a wall would, unless it is upstairs. */
export function roofOver(gap: Gap, stack: Gap, eaves: number): Opening {
  return (
    (gap === stack ? gap : gap & ~CELL_FIXTURE) | ROOF | (eaves << EAVES_SHIFT)
  );
}

export function isGrate(scene: Scene, fixture: Gap): boolean {
  const at = (fixture & CELL_TILE) * TILE_FIELDS + TILE_TRAITS;
  return (scene.world.tiles[at] & TRAIT_KIND) === TileKind.Grate;
}

/** It is the walk of its column's ray, as far as these rows have got. */
export class Window extends Walk {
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
  /** It comes to none of them while its scale is greater than this. */
  spriteScale: Scale = 0;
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
  const { opening } = window;
  const toward = shapeOf(scene.level, opening, Shape.Toward);
  const rise = shapeOf(scene.level, opening, Shape.Rise);
  const start = toward & 1 ? startY(window) : startX(window);
  const ray = toward & 1 ? window.dy : window.dx;
  const isBack = toward >= Side.West;
  const underEye = imuldiv(rise, isBack ? ONE - start : start, ONE);
  const unit = 1 << (FIXED_BITS + RAY_BITS - SCALE_BITS);
  window.rampDrop = (window.floor << TO_DROP) - underEye;
  window.rampTilt = imuldiv(rise, isBack ? 0 - ray : ray, unit);
}

export function setSprites(window: Window, count: number): void {
  window.sprites = count;
  window.spriteScale = count > 0 ? 0x7fffffff : 0;
}

/** Leaves a window's rows, which look along an opening of the walk's cell, for later. */
export function putOff(scene: Scene, window: Window, opening: Opening): void {
  const { windows } = scene;
  const at = window.waiting;
  const place = placeOfWalk(window, scene.level);
  windows[at] = runOf(window.top, window.bottom);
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
  setSprites(window, place >>> PLACE_BITS);
  resumeWalk(window, scene.level, place & ((1 << PLACE_BITS) - 1));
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
