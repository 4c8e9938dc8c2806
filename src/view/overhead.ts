/**
 * Outdoors, a window that is all above the horizon only climbs. So it is clear of whatever
 * is lower than its bottom row is now, and it passes over such cells with nothing worked out.
 * In a town, that is half of the cells that a walk comes to.
 */
import { type Gap, hasTrait, isGap, shapeOf } from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  Shape,
  TRAIT_DIAGONAL,
} from "../level/layout.js";
import { crossCells, movePlace, stepBack } from "../level/walk.js";
import { EMPTY_BOX } from "../world/box.js";
import { eavesOf } from "../world/roofs.js";
import type { Scene } from "./scene.js";
import {
  IS_OUTDOORS,
  IS_RAMP,
  IS_STACKED,
  ceilingIn,
  floorIn,
} from "./survey.js";
import {
  CLOSED,
  type Opening,
  type Window,
  isGrate,
  roofOver,
} from "./window.js";

/**
 * Takes a window over the cells that are no higher than `clear`, from the one that it has
 * come to. Returns its opening in the last of them, or `CLOSED` if there are none. @inline
 */
export function passOver(scene: Scene, window: Window, clear: number): Opening {
  const { level, heights: table } = scene;
  const place = {
    cell: window.cell,
    lead: window.lead,
    awayX: window.awayX,
    awayY: window.awayY,
  };
  // By twice as far it has climbed, and perhaps above everything.
  const limit = 2 * (window.awayX + window.awayY);
  let opening = CLOSED;
  let skyline = ceilingIn(window.heights);
  let passed: Gap = 0;
  if (window.isInHalf) return CLOSED;
  for (
    let stack = window.stack;
    stack < CELL_FIXTURE || isOpenFixture(scene, stack);
  ) {
    if (level.shapes.length > 0 && hasTrait(level, stack, TRAIT_DIAGONAL))
      break;
    let gap = stack;
    let heights = table[gap & CELL_TILE];
    while ((heights & (IS_OUTDOORS | IS_STACKED)) === IS_STACKED) {
      const above = shapeOf(level, gap, Shape.Above);
      if (!isGap(above)) break;
      gap = above;
      heights = table[gap & CELL_TILE];
    }
    if (heights & IS_OUTDOORS) {
      if (floorIn(heights) > clear || heights & IS_RAMP) break;
      // A door or a grate stands up from its floor.
      if (gap & CELL_FIXTURE) break;
      skyline = ceilingIn(heights);
      opening = gap;
    } else {
      skyline = eavesOf(skyline, ceilingIn(heights));
      if (skyline > clear) break;
      opening = roofOver(gap, stack, skyline);
    }
    passed = stack;
    stack = crossCells(window, level, place, stack);
    if (place.awayX + place.awayY > limit) break;
  }
  if (opening === CLOSED) return CLOSED;
  stepBack(window, place);
  movePlace(window, place);
  window.stack = passed;
  return opening;
}

/** Whether a gap has no door or wall in it, which would hide what is beyond it. */
function isOpenFixture(scene: Scene, gap: Gap): boolean {
  if (!isGap(gap)) return false;
  const fixture = gap & CELL_TILE;
  return scene.boxes[fixture] === EMPTY_BOX || isGrate(scene, gap);
}
