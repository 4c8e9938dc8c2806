/** A column's sprites, grates and stamps, which are painted over it, farthest first. */
import type { Pixel } from "../numbers/fixed.js";
import { idiv, max, min } from "../numbers/integer.js";
import { rowOf } from "../view/eye.js";
import { readFace, scaleAt } from "../view/face.js";
import { grateSpan } from "../view/grates.js";
import {
  COLUMNS_END_SHIFT,
  GrateField,
  MAX_SCALE,
  SPAN_END,
  type Scale,
  type Scene,
  SpriteField,
  TO_DROP,
} from "../view/scene.js";
import { aimAtFace } from "./strips.js";
import type { DrawStrip } from "./walk.js";
import { type Rows, openRows } from "./windows.js";

/** Paints the sprite whose words start at `at`, within some rows of the column. */
export type DrawSprite<State> = (
  state: State,
  scene: Scene,
  top: Pixel,
  bottom: Pixel,
  at: number,
) => void;

/** Fills `scene.shown` with the sprites that are in some columns. */
export function chooseSprites(scene: Scene, left: Pixel, right: Pixel): void {
  const { sprites, order, shown, spriteCount } = scene;
  let count = 0;
  for (let i = 0; i < spriteCount; i++) {
    const columns = sprites[order[i] * SpriteField.Words + SpriteField.Columns];
    if (isAmong(columns, left, right)) shown[count++] = order[i];
  }
  scene.shownCount = count;
}

function isAmong(columns: number, left: Pixel, right: Pixel): boolean {
  return (
    (columns & SPAN_END) < right &&
    ((columns >> COLUMNS_END_SHIFT) & SPAN_END) > left
  );
}

/**
 * Hands a painter the overlays of the column that was walked last. Sprites are
 * merged with grates in each column, so one can be before a grate's one end and
 * behind its other.
 */
export function walkOverlays<State>(
  state: State,
  scene: Scene,
  column: Pixel,
  rows: Rows,
  wallScale: Scale,
  drawSprite: DrawSprite<State>,
  drawGrate: DrawStrip<State>,
): void {
  const { sprites, shown, shownCount, grates, grate, plane } = scene;
  const wallDepth = idiv(plane, wallScale);
  const end = scene.grateCount * GrateField.Words;
  for (let next = 0, g = 0; ; g += GrateField.Words) {
    // After the last grate comes a round for the sprites before them all.
    let scale = 0;
    let grateDepth = -1;
    if (g < end) {
      const columns = grates[g + GrateField.Columns];
      if (!isAmong(columns, column, column + 1)) continue;
      readFace(scene, grateSpan(scene, g), grate);
      scale = scaleAt(grate, column);
      if (scale < wallScale) continue;
      grateDepth = idiv(plane, scale);
    }
    for (; next < shownCount; next++) {
      const at = shown[next] * SpriteField.Words;
      const depth = sprites[at + SpriteField.Depth];
      if (depth <= grateDepth) break;
      const columns = sprites[at + SpriteField.Columns];
      if (depth > wallDepth || !isAmong(columns, column, column + 1)) continue;
      const open = depth > 0 ? openRows(scene, rows, depth) : rows;
      if (open) drawSprite(state, scene, open & 0xffff, open >> 16, at);
    }
    if (g === end) return;

    const { horizon, eye, world } = scene;
    const near = min(scale, MAX_SCALE);
    const floor = eye - (world.floors[grate.fixture] >> TO_DROP);
    const ceiling = eye - (world.ceilings[grate.fixture] >> TO_DROP);
    const open = openRows(scene, rows, grateDepth);
    const top = max(open & 0xffff, rowOf(horizon, ceiling, near));
    const bottom = min(open >> 16, rowOf(horizon, floor, near));
    if (top >= bottom) continue;
    aimAtFace(scene, grate, column, scale, ceiling);
    drawGrate(state, scene, top, bottom);
  }
}
