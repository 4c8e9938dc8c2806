/** What one column of a view shows. */
import { LINK_MASK, LINK_SHIFT } from "../level/layout.js";
import { cellIndex } from "../level/level.js";
import { STEP_X, STEP_Y, Side } from "../level/plan.js";
import {
  type Cell,
  type Fixed,
  ONE,
  type Pixel,
  cellOf,
  distance,
} from "../numbers/fixed.js";
import { abs, clamp, idiv, imuldiv, max } from "../numbers/integer.js";
import { ceilingAt, floorAt, roofAt } from "../world/cells.js";
import { Hit } from "../world/hit.js";
import { NO_FOG, followBeams } from "./caster.js";
import { eyeOf } from "./eye.js";
import { readFace, scaleAt, spanStart } from "./face.js";
import { SPAN_BOX, SPAN_END, type Scene, TO_DROP } from "./scene.js";

export class ColumnHit extends Hit {
  /** The distance along the view's direction. */
  depth: Fixed = 0;
  /** The face's height before clipping, in 128ths of a pixel. */
  height = 0;
}

/** A ray that grazes a face is followed along it for this many bits of `Fixed`: past any face's end. */
const GRAZE_BITS = 22;

/** Finds the first face that a column has at the height of the eye. @kernel */
export function readColumnHit(
  scene: Scene,
  column: Pixel,
  hit: ColumnHit,
): void {
  const { wall: face, world } = scene;
  readFace(scene, spanBeyondFog(scene, column), face);

  const along = face.along + column * face.alongStep;
  const least = imuldiv(abs(along), face.gap, 1 << GRAZE_BITS);
  const approach = max(abs(face.across + column * face.acrossStep), least + 1);
  // Rounded down, so that a point just before a cell is not put in it.
  const offset = imuldiv(face.gap, along, approach) - (along < 0 ? 1 : 0);
  const place = clamp(face.eye + offset, face.low, face.high);

  const alongX = face.side & 1;
  const rank = idiv(face.back, alongX ? scene.level.stride : 1);
  hit.x = alongX ? place : face.line;
  hit.y = alongX ? face.line : place;
  hit.cellX = alongX ? cellOf(place) : rank - cellIndex(scene.level, 0, 0);
  hit.cellY = alongX ? rank - 1 : cellOf(place);
  hit.side = face.side;
  hit.depth = imuldiv(face.gap, scene.plane, approach);
  hit.height = scaleAt(face, column);
  if (world.hasHeights) meetHeights(scene, column, hit);
  hit.distance = distance(hit.x - scene.x, hit.y - scene.y);
}

/** A column's span. If the cast ended in fog there, it goes on for that column alone. */
function spanBeyondFog(scene: Scene, column: Pixel): number {
  const { spans } = scene;
  const start = spanStart(spans, column);
  const span = spans[start];
  if (span & SPAN_BOX) return span;
  const link = scene.level.links[(span >> LINK_SHIFT) & LINK_MASK];
  if (link >= 0) return span;

  const { grateCount } = scene;
  if (column + 1 < (span & SPAN_END)) spans[column + 1] = span;
  spans[start] = (span & ~SPAN_END) | column;
  spans[column] = link | (column + 1);
  if (!followBeams(scene, column, -1, NO_FOG)) scene.grateCount = grateCount;
  return spans[column];
}

/** Moves a hit to a riser or lintel that is before its wall, and gives it its true height. */
function meetHeights(scene: Scene, column: Pixel, hit: ColumnHit): void {
  const { world, x, y } = scene;
  const z = eyeOf(scene) << TO_DROP;
  const rayX = scene.rayX + column * scene.rayStepX;
  const rayY = scene.rayY + column * scene.rayStepY;
  let cellX: Cell = cellOf(x);
  let cellY: Cell = cellOf(y);
  let gapX = rayX < 0 ? x & (ONE - 1) : ONE - (x & (ONE - 1));
  let gapY = rayY < 0 ? y & (ONE - 1) : ONE - (y & (ONE - 1));
  for (;;) {
    const floor = floorAt(world, cellX, cellY);
    const ceiling = ceilingAt(world, cellX, cellY);
    const scaleX = idiv(abs(rayX), gapX || 1);
    const scaleY = idiv(abs(rayY), gapY || 1);
    const scale = max(scaleX, scaleY);
    if (!(scale > hit.height)) {
      hit.height = heightOf(hit.height, ceiling - floor);
      return;
    }
    const alongX = scaleY >= scaleX;
    let side: Side = rayX < 0 ? Side.East : Side.West;
    if (alongX) side = rayY < 0 ? Side.South : Side.North;
    cellX -= STEP_X[side];
    cellY -= STEP_Y[side];
    const gap = alongX ? gapY : gapX;
    if (alongX) gapY += ONE;
    else gapX += ONE;

    const step = floorAt(world, cellX, cellY);
    const roof = roofAt(world, cellX, cellY);
    if (step <= z && roof >= z) continue;
    const approach = abs(alongX ? rayY : rayX);
    hit.x = x + imuldiv(gap, rayX, approach);
    hit.y = y + imuldiv(gap, rayY, approach);
    hit.cellX = cellX;
    hit.cellY = cellY;
    hit.side = side;
    hit.depth = imuldiv(gap, scene.plane, approach);
    hit.height = heightOf(scale, step > z ? step - floor : ceiling - roof);
    return;
  }
}

/** A length at a scale, or as much of it as fits 31 bits. */
function heightOf(scale: number, length: Fixed): number {
  if (length <= ONE) return imuldiv(scale, max(length, 0), ONE);
  const most = imuldiv(0x7fffffff, ONE, length);
  return imuldiv(scale < most ? scale : most, length, ONE);
}
