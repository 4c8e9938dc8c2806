/** All that one column shows, in the order in which a painter must draw it. */
import type { Pixel } from "../numbers/fixed.js";
import type { Scale, Scene } from "../view/scene.js";
import { type DrawSprite, walkOverlays } from "./overlays.js";
import {
  type DrawPlane,
  type DrawSky,
  type DrawStrip,
  walkColumn,
} from "./walk.js";
import { rowsOf } from "./windows.js";

/**
 * A roof that is seen from outside parts a column. A walk finishes the rows below
 * the lowest such roof, another paints those over it, and so on up the column.
 */
export function drawColumn<State>(
  state: State,
  scene: Scene,
  column: Pixel,
  top: Pixel,
  bottom: Pixel,
  wallScale: Scale,
  drawPlane: DrawPlane<State>,
  drawStrip: DrawStrip<State>,
  drawSky: DrawSky<State>,
  drawSprite: DrawSprite<State>,
  drawGrate: DrawStrip<State>,
): void {
  for (let roofs = 0; top < bottom; roofs = roofs ? 0 : scene.eavesScale) {
    if (roofs === 0) scene.eavesTop = scene.eavesRow = top;
    // prettier-ignore
    walkColumn(state, scene, column, scene.eavesTop, bottom, wallScale, roofs, drawPlane, drawStrip, drawSky);
    const done = roofs ? scene.eavesTop : scene.eavesRow;
    if (scene.shownCount + scene.grateCount > 0 && done < bottom) {
      const rows = rowsOf(done, bottom);
      walkOverlays(
        state,
        scene,
        column,
        rows,
        wallScale,
        drawSprite,
        drawGrate,
      );
    }
    bottom = done;
  }
}
