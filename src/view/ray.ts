/** Follows one column's ray from cell to cell, for questions about heights. Painting has a faster walk of its own. */
import { STEP_X, STEP_Y, Side } from "../level/plan.js";
import { FIXED_BITS, ONE, type Pixel } from "../numbers/fixed.js";
import { abs, idiv } from "../numbers/integer.js";
import { Ray, type Scale, type Scene } from "./scene.js";

/** A column's ray, at the eye. */
export function startRay(scene: Scene, column: Pixel): Ray {
  const { x, y } = scene;
  const ray = new Ray();
  ray.dx = scene.rayX + column * scene.rayStepX;
  ray.dy = scene.rayY + column * scene.rayStepY;
  ray.cellX = x >> FIXED_BITS;
  ray.cellY = y >> FIXED_BITS;
  ray.gapX = ray.dx < 0 ? x & (ONE - 1) : ONE - (x & (ONE - 1));
  ray.gapY = ray.dy < 0 ? y & (ONE - 1) : ONE - (y & (ONE - 1));
  return ray;
}

/** Moves a ray into its next cell, and gives the scale where it enters. */
export function stepRay(ray: Ray): Scale {
  const scaleX = idiv(abs(ray.dx), ray.gapX || 1);
  const scaleY = idiv(abs(ray.dy), ray.gapY || 1);
  if (scaleY >= scaleX) {
    ray.side = ray.dy < 0 ? Side.South : Side.North;
    ray.cellY -= STEP_Y[ray.side];
    ray.gapY += ONE;
    return scaleY;
  }
  ray.side = ray.dx < 0 ? Side.East : Side.West;
  ray.cellX -= STEP_X[ray.side];
  ray.gapX += ONE;
  return scaleX;
}
