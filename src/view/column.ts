/** What one column of a view shows. */
import { CELL_WALL, LINK_MASK, LINK_SHIFT } from "../level/layout.js";
import { cellAt, cellIndex } from "../level/level.js";
import {
  type Fixed,
  ONE,
  type Pixel,
  cellOf,
  distance,
} from "../numbers/fixed.js";
import { abs, clamp, idiv, imuldiv, max } from "../numbers/integer.js";
import { ceilingAt, floorAt, roofAt } from "../world/cells.js";
import { Hit, Part } from "../world/hit.js";
import { NO_FOG, followBeams } from "./caster.js";
import { eyeOf } from "./eye.js";
import { readFace, scaleAt, spanStart } from "./face.js";
import { startRay, stepRay } from "./ray.js";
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
  hit.z = eyeOf(scene) << TO_DROP;
  hit.part = Part.Side;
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

  if (column + 1 < (span & SPAN_END)) spans[column + 1] = span;
  spans[start] = (span & ~SPAN_END) | column;
  spans[column] = link | (column + 1);
  followBeams(scene, column, -1, NO_FOG);
  return spans[column];
}

/** Moves a hit to a riser or lintel that is before its wall, and gives it its true height. */
function meetHeights(scene: Scene, column: Pixel, hit: ColumnHit): void {
  const { world, level } = scene;
  let floor = 0;
  let ceiling = 0;
  for (const ray = startRay(scene, column); ;) {
    // Rounding may clip a wall's corner, and a wall has no heights of its own.
    if (cellAt(level, ray.cellX, ray.cellY) < CELL_WALL) {
      floor = floorAt(world, ray.cellX, ray.cellY);
      ceiling = ceilingAt(world, ray.cellX, ray.cellY);
    }
    const scale = stepRay(ray);
    if (!(scale > hit.height)) break;
    if (cellAt(level, ray.cellX, ray.cellY) >= CELL_WALL) continue;
    const step = floorAt(world, ray.cellX, ray.cellY);
    const roof = roofAt(world, ray.cellX, ray.cellY);
    if (step <= hit.z && roof >= hit.z) continue;

    const gap = (ray.side & 1 ? ray.gapY : ray.gapX) - ONE;
    const approach = abs(ray.side & 1 ? ray.dy : ray.dx);
    hit.x = scene.x + imuldiv(gap, ray.dx, approach);
    hit.y = scene.y + imuldiv(gap, ray.dy, approach);
    hit.cellX = ray.cellX;
    hit.cellY = ray.cellY;
    hit.side = ray.side;
    hit.depth = imuldiv(gap, scene.plane, approach);
    hit.height = heightOf(scale, step > hit.z ? step - floor : ceiling - roof);
    return;
  }
  hit.height = heightOf(hit.height, ceiling - floor);
}

/** A length at a scale, or as much of it as fits 31 bits. */
function heightOf(scale: number, length: Fixed): number {
  if (length <= ONE) return imuldiv(scale, max(length, 0), ONE);
  const most = imuldiv(0x7fffffff, ONE, length);
  return imuldiv(scale < most ? scale : most, length, ONE);
}
