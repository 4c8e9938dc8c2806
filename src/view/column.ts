import { type Fixed, type Pixel, cellOf, distance } from "../numbers/fixed.js";
import { clamp, imuldiv } from "../numbers/integer.js";
import { Hit } from "../world/hit.js";
import type { Face } from "./face.js";
import { Camera, SPAN_END, type Scene } from "./scene.js";

/** What one column of a view shows. */
export class ColumnHit extends Hit {
  /** The distance along the view's direction. */
  depth: Fixed = 0;
  /** The wall's height before clipping, in 128ths of a pixel. */
  height = 0;
}

/** A ray that grazes a face is followed along it for this many bits of `Fixed`: past any face's end. */
const GRAZE_BITS = 22;

export function readColumn(
  scene: Scene,
  face: Face,
  column: Pixel,
  hit: ColumnHit,
): void {
  const { camera, spans } = scene;
  let span = spans[0];
  while ((span & SPAN_END) <= column) span = spans[span & SPAN_END];
  face.read(scene, span);

  const along = face.along + column * face.alongStep;
  const least = imuldiv(
    along < 0 ? 0 - along : along,
    face.gap,
    1 << GRAZE_BITS,
  );
  const approach = clamp(face.approach(column), least + 1, 0x7fffffff);
  // Rounded down, so that a point just before a cell is not put in it.
  const offset = imuldiv(face.gap, along, approach) - (along < 0 ? 1 : 0);
  const place = clamp(face.eye + offset, face.low, face.high);

  const alongX = face.side & 1;
  hit.x = alongX ? place : face.line;
  hit.y = alongX ? face.line : place;
  hit.cellX = alongX ? cellOf(place) : face.back;
  hit.cellY = alongX ? face.back : cellOf(place);
  hit.side = face.side;
  hit.distance = distance(hit.x - camera[Camera.X], hit.y - camera[Camera.Y]);
  hit.depth = imuldiv(face.gap, camera[Camera.Plane], approach);
  hit.height = face.heightAt(column);
}
