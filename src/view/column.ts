/** The ray of one column: where it meets a face at the height of the eye, and how long it is. */
import { type Gap, gapAbove, isGap, riseAt } from "../level/gaps.js";
import { CELL_FIXTURE, CELL_TILE } from "../level/layout.js";
import { TileKind } from "../level/plan.js";
import {
  DIAGONAL,
  Walk,
  crossingX,
  crossingY,
  startX,
  startY,
  stepWalk,
} from "../level/walk.js";
import {
  FIXED_BITS,
  type Fixed,
  ONE,
  type Pixel,
  distance,
} from "../numbers/fixed.js";
import { clamp, imuldiv, max, min } from "../numbers/integer.js";
import { EMPTY_BOX, meetBox } from "../world/box.js";
import { fixtureKind, roofOf } from "../world/cells.js";
import { Hit, Part } from "../world/hit.js";
import type { World } from "../world/world.js";
import { eyeOf, scaleOf, startRay } from "./eye.js";
import { type Scene, TO_DROP } from "./scene.js";

export class ColumnHit extends Hit {
  /** The distance along the view's direction. */
  depth: Fixed = 0;
  /** The face's height before clipping, in 128ths of a pixel. */
  height = 0;
}

/** Finds the first face that a column has at the height of the eye. @kernel */
export function readColumnHit(
  scene: Scene,
  column: Pixel,
  hit: ColumnHit,
): void {
  const walk = new Walk();
  startRay(scene, walk, column);
  hit.z = eyeOf(scene) << TO_DROP;
  const height = walkToFace(scene.world, walk, scene.gap, hit.z);

  const left = scene.x - startX(walk);
  const top = scene.y - startY(walk);
  hit.cellX = left >> FIXED_BITS;
  hit.cellY = top >> FIXED_BITS;
  hit.x = left + clamp(crossingX(walk), 0, ONE);
  hit.y = top + clamp(crossingY(walk), 0, ONE);
  hit.part = Part.Side;
  hit.side = walk.facing & (DIAGONAL - 1);
  hit.distance = distance(hit.x - scene.x, hit.y - scene.y);
  hit.depth = imuldiv(walk.away, scene.plane, max(walk.approach, 1));
  hit.height = heightOf(scaleOf(walk), height);
}

/** Walks at a height, from a gap, until something solid is in the way. Returns how tall its face is. */
function walkToFace(world: World, walk: Walk, from: Gap, z: Fixed): Fixed {
  const { level, floors, ceilings } = world;
  for (let gap = from; ;) {
    const floor = floors[gap & CELL_TILE];
    const ceiling = ceilings[gap & CELL_TILE];
    if (gap & CELL_FIXTURE) {
      const box = world.fixtures.boxes[gap & CELL_TILE];
      const isGrate = fixtureKind(world, gap & CELL_TILE) === TileKind.Grate;
      if (box !== EMPTY_BOX && !isGrate && meetBox(walk, box))
        return ceiling - floor;
    }
    stepWalk(walk, level);
    let foot = floor;
    for (gap = walk.stack; isGap(gap); gap = gapAbove(level, gap)) {
      if (roofOf(world, gap & CELL_TILE) >= z) break;
      foot = max(foot, ceilings[gap & CELL_TILE]);
    }
    if (!isGap(gap)) return ceiling - foot;
    let step = floors[gap & CELL_TILE];
    if (level.shapes.length > 0) {
      step += riseAt(
        level,
        gap,
        clamp(crossingX(walk), 0, ONE),
        clamp(crossingY(walk), 0, ONE),
      );
    }
    if (step > z) return step - foot;
  }
}

/** A length at a scale, or as much of it as fits 31 bits. */
function heightOf(scale: number, length: Fixed): number {
  if (length <= ONE) return imuldiv(scale, max(length, 0), ONE);
  return imuldiv(min(scale, imuldiv(0x7fffffff, ONE, length)), length, ONE);
}
