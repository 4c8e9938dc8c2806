/**
 * The cells that a floor or ceiling shows between two faces are alike but for their
 * light. A stretch is the rows that show cells with one darkness. Each is noted
 * in `scene.column`, at its top row: that darkness, and above it the row after its last.
 */
import { FULL_LIGHT } from "../level/plan.js";
import { stepBack } from "../level/walk.js";
import type { Pixel } from "../numbers/fixed.js";
import { idiv, max, min } from "../numbers/integer.js";
import { rowOf } from "../view/eye.js";
import { type Drop, MAX_SCALE, type Scene } from "../view/scene.js";
import { type Window, darknessIn } from "../view/window.js";

/** Some rows that show a level floor or ceiling. */
export interface Rows {
  readonly top: Pixel;
  readonly bottom: Pixel;
  readonly drop: Drop;
}

const DARKNESS_BITS = 5;

export function darknessOf(stretch: number): number {
  return stretch & FULL_LIGHT;
}

export function endOfStretch(stretch: number): Pixel {
  return stretch >> DARKNESS_BITS;
}

/** Goes back over a window's cells, from the far end, and notes each change of light. @inline */
export function listStretches(
  scene: Scene,
  window: Window,
  rows: Rows,
  isFloor: boolean,
): void {
  const { column, horizon } = scene;
  let { top, bottom } = rows;
  let dark = 0;
  if (scene.world.light.length > 0) {
    const back = {
      cell: window.cell,
      lead: window.lead,
      awayX: window.awayX,
      awayY: window.awayY,
    };
    if (back.awayX + back.awayY > window.entered) stepBack(window, back);
    dark = darknessIn(scene, window, back.cell);
    while (back.awayX + back.awayY > window.entered) {
      const isX = stepBack(window, back);
      const next = darknessIn(scene, window, back.cell);
      if (next === dark) continue;
      const scale = isX
        ? idiv(window.approachX, max(back.awayX, 1))
        : idiv(window.approachY, max(back.awayY, 1));
      const row = rowOf(horizon, rows.drop, min(scale, MAX_SCALE));
      if (isFloor ? row >= bottom : row <= top) break;
      if (isFloor && row > top) {
        column[top] = (row << DARKNESS_BITS) | dark;
        top = row;
      } else if (!isFloor && row < bottom) {
        column[row] = (bottom << DARKNESS_BITS) | dark;
        bottom = row;
      }
      dark = next;
    }
  }
  column[top] = (bottom << DARKNESS_BITS) | dark;
}
