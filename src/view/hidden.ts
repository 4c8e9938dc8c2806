/** Whether anything of a sprite could show. */
import { CELL_WALL } from "../level/layout.js";
import { cellAt } from "../level/level.js";
import type { Fixed, Pixel } from "../numbers/fixed.js";
import { idiv, max, min } from "../numbers/integer.js";
import { NO_ROOF, floorAt, roofAt } from "../world/cells.js";
import { eyeOf, rowOf } from "./eye.js";
import { readFace, scaleAt, spanStart } from "./face.js";
import { startRay, stepRay } from "./ray.js";
import {
  Face,
  MAX_SCALE,
  type Ray,
  SPAN_END,
  SPRITE_BITS,
  type Scale,
  type Scene,
  TO_DROP,
} from "./scene.js";

/** Whether a depth is before the wall in any of these columns. A face is farthest at one of its ends. */
export function isBeforeWalls(
  scene: Scene,
  from: Pixel,
  to: Pixel,
  depth: Fixed,
): boolean {
  const { spans } = scene;
  const wall = new Face();
  const scale = idiv(scene.plane, depth);
  for (let start = spanStart(spans, from); start < to;) {
    const span = spans[start];
    const end = span & SPAN_END;
    if (end <= start) break;
    readFace(scene, span, wall);
    if (scaleAt(wall, start > from ? start : from) <= scale) return true;
    if (scaleAt(wall, (end < to ? end : to) - 1) <= scale) return true;
    start = end;
  }
  return false;
}

/**
 * Whether floors and ceilings leave any of a sprite in sight. `z` is the height
 * of its top, and `size` is in the view. This walks each of its columns, so it is
 * asked only once a frame is full.
 */
export function showsAmongHeights(
  scene: Scene,
  from: Pixel,
  to: Pixel,
  depth: Fixed,
  z: Fixed,
  size: number,
): boolean {
  const eye = eyeOf(scene);
  const scale = min(idiv(scene.plane, depth), MAX_SCALE);
  const top = rowOf(scene.horizon, eye - 1 - (z >> TO_DROP), scale);
  const bottom =
    rowOf(scene.horizon, eye - (z >> TO_DROP), scale) +
    (size >> SPRITE_BITS) +
    1;
  for (let column = from; column < to; column++) {
    const ray = startRay(scene, column);
    if (
      staysOpen(
        scene,
        ray,
        eye,
        scale,
        max(top, 0),
        min(bottom, scene.height),
      ) &&
      isBeforeWalls(scene, column, column + 1, depth)
    ) {
      return true;
    }
  }
  return false;
}

/** Whether any of some rows is still open when a ray reaches a scale. */
function staysOpen(
  scene: Scene,
  ray: Ray,
  eye: number,
  end: Scale,
  top: Pixel,
  bottom: Pixel,
): boolean {
  const { world, horizon } = scene;
  // Once the ray has been under the sky, it may pass over a roof.
  let isIndoors = true;
  while (top < bottom) {
    const { cellX, cellY } = ray;
    const scale = min(stepRay(ray), MAX_SCALE);
    if (!(scale > end)) return true;
    if (cellAt(world.level, cellX, cellY) >= CELL_WALL) continue;
    if (cellAt(world.level, ray.cellX, ray.cellY) >= CELL_WALL) continue;
    const floor = max(
      floorAt(world, cellX, cellY),
      floorAt(world, ray.cellX, ray.cellY),
    );
    const roof = min(
      roofAt(world, cellX, cellY),
      roofAt(world, ray.cellX, ray.cellY),
    );
    bottom = min(bottom, rowOf(horizon, eye - (floor >> TO_DROP), scale));
    if (roofAt(world, cellX, cellY) === NO_ROOF) isIndoors = false;
    if (isIndoors) {
      top = max(top, rowOf(horizon, eye - (roof >> TO_DROP), scale));
    }
  }
  return false;
}
