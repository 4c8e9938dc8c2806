/**
 * Walks one column's ray over the floor, from the eye to the wall that the cast
 * found. The rows that are still open lie between `top` and `bottom`. Floors and
 * risers close them from below, and ceilings and lintels from above.
 */
import {
  CELL_TILE,
  CELL_WALL,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_FLOOR,
  TILE_TRAITS,
  TRAIT_RISES,
} from "../level/layout.js";
import { cellIndex } from "../level/level.js";
import { Side, type Texture } from "../level/plan.js";
import { FIXED_BITS, ONE, type Pixel } from "../numbers/fixed.js";
import { abs, clamp, idiv, max, min } from "../numbers/integer.js";
import { rowOf, scaleOfRow } from "../view/eye.js";
import {
  type Drop,
  MAX_SCALE,
  type Scale,
  type Scene,
  SpriteField,
  TO_DROP,
} from "../view/scene.js";
import { darknessAt } from "./shade.js";
import { aimAtFace, aimAtStep, stepTexture } from "./strips.js";
import { addWindow } from "./windows.js";

/** Each of these paints some rows of the column, from `top` to just before `bottom`. This one paints `scene.strip`. */
export type DrawStrip<State> = (
  state: State,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
) => void;
export type DrawSky<State> = (
  state: State,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
) => void;
/** A floor has a `drop` above 0, and a ceiling one below. Texture 0 is the plain colour. */
export type DrawPlane<State> = (
  state: State,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  texture: Texture,
  dark: number,
  drop: Drop,
) => void;

/** Whether a band has a grate, or a sprite that is not a stamp. The farthest is first. */
function hasDepths(scene: Scene): boolean {
  if (scene.grateCount > 0) return true;
  if (scene.shownCount === 0) return false;
  const at = scene.shown[0] * SpriteField.Words;
  return scene.sprites[at + SpriteField.Depth] > 0;
}

/**
 * Hands a painter all that a column shows, but its sprites and grates.
 * `scene.wall` is its face. The rows above a roof that it sees from
 * outside are left, and noted in `scene.eavesRow`. For those, walk again with
 * `roofs` at that roof's scale: from there on, a roofed cell is a solid block.
 */
export function walkColumn<State>(
  state: State,
  scene: Scene,
  column: Pixel,
  top: Pixel,
  bottom: Pixel,
  wallScale: Scale,
  roofs: Scale,
  drawPlane: DrawPlane<State>,
  drawStrip: DrawStrip<State>,
  drawSky: DrawSky<State>,
): void {
  const { world, level, horizon, eye, sky, strip } = scene;
  const { tiles, floors, ceilings, light, hasHeights } = world;
  const { cells, stride } = level;

  // The scale at which the ray crosses the next grid line of each kind.
  const rayX = scene.rayX + column * scene.rayStepX;
  const rayY = scene.rayY + column * scene.rayStepY;
  const approachX = abs(rayX);
  const approachY = abs(rayY);
  const stepX = rayX < 0 ? -1 : 1;
  const stepY = rayY < 0 ? 0 - stride : stride;
  let gapX = rayX < 0 ? scene.x & (ONE - 1) : ONE - (scene.x & (ONE - 1));
  let gapY = rayY < 0 ? scene.y & (ONE - 1) : ONE - (scene.y & (ONE - 1));
  let scaleX = idiv(approachX, gapX || 1);
  let scaleY = idiv(approachY, gapY || 1);

  let at = cellIndex(level, scene.x >> FIXED_BITS, scene.y >> FIXED_BITS);
  let first = at;
  // If nothing before the roof reached the rows above it, this walk starts at the roof.
  while (roofs > 0 && scene.isEavesClear && max(scaleX, scaleY) > roofs) {
    if (scaleY >= scaleX) {
      at += stepY;
      gapY += ONE;
      scaleY = idiv(approachY, gapY);
    } else {
      at += stepX;
      gapX += ONE;
      scaleX = idiv(approachX, gapX);
    }
    if (cells[at] < CELL_WALL) first = at;
  }
  let cell = cells[first];
  let dark = darknessAt(light, first);
  let tile = cell & CELL_TILE;
  let floor: Drop = eye - (floors[tile] >> TO_DROP);
  let ceiling: Drop = eye - (ceilings[tile] >> TO_DROP);
  let floorTexture = tiles[tile * TILE_FIELDS + TILE_FLOOR];
  let ceilingTexture = tiles[tile * TILE_FIELDS + TILE_CEILING];
  let isOpen = ceilingTexture === sky && sky !== 0;
  let scale: Scale;
  const clips = hasHeights && hasDepths(scene);
  scene.windowCount = 0;

  for (;;) {
    // Pass the cells that look like this one. Rounding may clip a wall's corner: pass that too.
    let next = cell;
    let nextDark = dark;
    let alongX: boolean;
    // Down to this scale no floor or ceiling has a row, so light makes no difference.
    const unseen = max(
      scaleOfRow(floor, bottom - horizon),
      isOpen ? 0 : scaleOfRow(0 - ceiling, horizon - top),
    );
    do {
      dark = nextDark;
      alongX = scaleY >= scaleX;
      if (alongX) {
        scale = scaleY;
        at += stepY;
        gapY += ONE;
        scaleY = idiv(approachY, gapY);
      } else {
        scale = scaleX;
        at += stepX;
        gapX += ONE;
        scaleX = idiv(approachX, gapX);
      }
      if (!(scale > wallScale) || at < 0 || at >= cells.length) {
        scale = wallScale;
        break;
      }
      next = cells[at];
      if (next < CELL_WALL) nextDark = darknessAt(light, at);
    } while (
      next === cell ? nextDark === dark || scale > unseen : next >= CELL_WALL
    );

    const near = scale < MAX_SCALE ? scale : MAX_SCALE;
    if (floor > 0 && near <= unseen) {
      const edge = max(rowOf(horizon, floor, near), top);
      if (edge < bottom) {
        drawPlane(state, scene, edge, bottom, floorTexture, dark, floor);
        bottom = edge;
      }
    }
    if (ceiling < 0 && !isOpen && near <= unseen) {
      const edge = min(rowOf(horizon, ceiling, near), bottom);
      if (edge > top) {
        drawPlane(state, scene, top, edge, ceilingTexture, dark, ceiling);
        top = edge;
      }
    }
    if (scale === wallScale || top >= bottom) break;

    if (next !== cell) {
      tile = next & CELL_TILE;
      floorTexture = tiles[tile * TILE_FIELDS + TILE_FLOOR];
      ceilingTexture = tiles[tile * TILE_FIELDS + TILE_CEILING];
      let nextFloor = eye - (floors[tile] >> TO_DROP);
      let nextCeiling = eye - (ceilings[tile] >> TO_DROP);
      let isNextOpen = ceilingTexture === sky && sky !== 0;
      if (scale <= roofs && !isNextOpen) {
        nextFloor = nextCeiling = min(ceiling, nextCeiling);
        floorTexture = ceilingTexture;
        isNextOpen = true;
      }

      if (
        nextFloor !== floor ||
        nextCeiling !== ceiling ||
        isNextOpen !== isOpen
      ) {
        let side: Side = rayX < 0 ? Side.East : Side.West;
        if (alongX) side = rayY < 0 ? Side.South : Side.North;

        const riser =
          nextFloor < floor
            ? max(rowOf(horizon, nextFloor, near), top)
            : bottom;
        if (riser < bottom) {
          aimAtStep(scene, side, rayX, rayY, scale, dark, nextFloor);
          strip.texture = stepTexture(scene, cell, at, side, TILE_FLOOR);
          drawStrip(state, scene, riser, bottom);
          bottom = riser;
        }
        if (isOpen && !isNextOpen) {
          const eaves = min(ceiling, nextCeiling);
          const edge = min(rowOf(horizon, eaves, near), bottom);
          if (edge > top) {
            // With no heights, there is only sky above a roof.
            if (roofs > 0 || !hasHeights) {
              drawSky(state, scene, top, edge);
            } else {
              scene.isEavesClear = top === scene.eavesRow;
              scene.eavesTop = scene.eavesRow;
              scene.eavesRow = edge;
              scene.eavesScale = scale;
            }
            top = edge;
          }
        }
        const isLower = nextCeiling > ceiling && !isNextOpen;
        const lintel = isLower
          ? min(rowOf(horizon, nextCeiling, near), bottom)
          : top;
        if (lintel > top) {
          // A rising door is a ceiling that has come down from the head of its doorway.
          const rises = tiles[tile * TILE_FIELDS + TILE_TRAITS] & TRAIT_RISES;
          const head = rises
            ? eye - (level.ceilings[tile] >> TO_DROP)
            : nextCeiling;
          const leaf = rises
            ? clamp(rowOf(horizon, head, near), top, lintel)
            : lintel;
          if (leaf > top) {
            aimAtStep(scene, side, rayX, rayY, scale, dark, head);
            strip.texture = stepTexture(scene, cell, at, side, TILE_CEILING);
            drawStrip(state, scene, top, leaf);
          }
          if (lintel > leaf) {
            aimAtStep(scene, side, rayX, rayY, scale, dark, nextCeiling);
            strip.texture = tiles[tile * TILE_FIELDS + side];
            drawStrip(state, scene, leaf, lintel);
          }
          top = lintel;
        }
        if (top >= bottom) break;
        if (clips) {
          addWindow(scene, scale, floor, isOpen ? 0 : ceiling, top, bottom);
        }
      }
      cell = next;
      floor = nextFloor;
      ceiling = nextCeiling;
      isOpen = isNextOpen;
    }
    dark = nextDark;
  }

  if (clips) addWindow(scene, scale, floor, isOpen ? 0 : ceiling, 0, 0);
  if (top >= bottom) return;
  if (isOpen) {
    const near = min(wallScale, MAX_SCALE);
    const edge = min(rowOf(horizon, ceiling, near), bottom);
    if (edge > top) {
      drawSky(state, scene, top, edge);
      top = edge;
    }
    if (top >= bottom) return;
  }
  // A wall's texture starts at whole heights, so that it lines up all along a stair.
  const start = eye - ((eye - ceiling + 255) & ~255);
  aimAtFace(scene, scene.wall, column, wallScale, start);
  drawStrip(state, scene, top, bottom);
}
