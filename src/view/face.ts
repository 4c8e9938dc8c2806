/** Reads one face of the draw list, for the painters and for `View.readColumn`. */
import {
  CELL_FIXTURE,
  CELL_TILE,
  CORNER_MASK,
  CORNER_Y_SHIFT,
  FIXTURE_CORNERS,
  LINK_MASK,
  LINK_SHIFT,
  TILE_FIELDS,
  TILE_FRAME,
} from "../level/layout.js";
import { Side, type Texture } from "../level/plan.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  type Pixel,
} from "../numbers/fixed.js";
import { clamp, idiv, imuldiv } from "../numbers/integer.js";
import { UNIT } from "../numbers/trig.js";
import { boxField } from "../world/box.js";
import { Camera, SPAN_BOX, type Scene } from "./scene.js";

/** A face lies on a grid line or beside one: "across" is toward it, "along" is on it. */
export class Face {
  /** The way that it looks. */
  side: Side = 0;
  /** Its x if it looks east or west, and otherwise its y. */
  line: Fixed = 0;
  /** From the eye to that line; at least 1. */
  gap: Fixed = 0;
  /** The eye's place along the line, and the face's first and last. */
  eye: Fixed = 0;
  low: Fixed = 0;
  high: Fixed = 0;
  /** How far its texture has slid along the line. */
  slide: Fixed = 0;
  /** The row or column of the cells that it belongs to, and of those before it. */
  back: Cell = 0;
  front: Cell = 0;
  /** The tile of a fixture's box, or −1 for a wall. */
  skin = -1;

  // Column 0's ray, and the step from each column's to the next.
  across = 0;
  acrossStep = 0;
  along = 0;
  alongStep = 0;

  private readWall(scene: Scene, edge: number): void {
    const x = scene.corners[edge] & CORNER_MASK;
    const y = (scene.corners[edge] >> CORNER_Y_SHIFT) & CORNER_MASK;
    const endX = scene.corners[edge + 1] & CORNER_MASK;
    const endY = (scene.corners[edge + 1] >> CORNER_Y_SHIFT) & CORNER_MASK;
    const alongX = y === endY;
    const line = alongX ? y : x;
    const start = alongX ? x : y;
    const end = alongX ? endX : endY;
    if (alongX) this.side = end > start ? Side.South : Side.North;
    else this.side = end > start ? Side.West : Side.East;
    this.line = line << FIXED_BITS;
    this.low = (end > start ? start : end) << FIXED_BITS;
    this.high = ((end > start ? end : start) << FIXED_BITS) - 1;
    this.slide = 0;
    this.back = this.side < Side.West ? line - 1 : line;
    this.front = this.side < Side.West ? line : line - 1;
    this.skin = -1;
  }

  private readBox(scene: Scene, edge: number): void {
    const fixture = idiv(edge, FIXTURE_CORNERS);
    const side = edge - fixture * FIXTURE_CORNERS;
    const corner = scene.corners[edge - side];
    const x = (corner & CORNER_MASK) - 1;
    const y = (corner >> CORNER_Y_SHIFT) & CORNER_MASK;
    const rank = side & 1 ? y : x;
    const start = (side & 1 ? x : y) << FIXED_BITS;

    const box = scene.boxes[fixture];
    const line = boxField(box, side ^ 2);
    const low = boxField(box, side & 1 ? 0 : 1);
    const high = boxField(box, side & 1 ? 2 : 3);
    this.side = side;
    this.line = (rank << FIXED_BITS) + line;
    this.low = start + low;
    this.high = start + high - 1;
    this.slide = low || high;
    this.back = rank;
    this.front = side < Side.West ? rank + 1 : rank - 1;
    this.skin = scene.skins[fixture];
  }

  read(scene: Scene, span: number): void {
    const edge = (span >> LINK_SHIFT) & LINK_MASK;
    if (span & SPAN_BOX) this.readBox(scene, edge);
    else this.readWall(scene, edge);

    const camera = scene.camera;
    const alongX = this.side & 1;
    const gap = this.line - camera[alongX ? Camera.Y : Camera.X];
    this.gap = (gap < 0 ? 0 - gap : gap) || 1;
    this.eye = camera[alongX ? Camera.X : Camera.Y];
    this.across = firstRay(camera, alongX);
    this.acrossStep = rayStep(camera, alongX);
    this.along = firstRay(camera, alongX ^ 1);
    this.alongStep = rayStep(camera, alongX ^ 1);
  }

  /** The part of a column's ray that goes toward the face; at least 1. */
  approach(column: Pixel): number {
    const across = this.across + column * this.acrossStep;
    return (across < 0 ? 0 - across : across) || 1;
  }

  /** The face's height in a column, in `HEIGHT_BITS` pixels; at least 1. */
  heightAt(column: Pixel): number {
    return idiv(this.approach(column), this.gap) || 1;
  }

  /** Where along its line a column meets the face, given its height there. */
  placeAt(column: Pixel, height: number): Fixed {
    const offset = idiv(this.along + column * this.alongStep, height);
    return this.eye + clamp(offset, this.low - this.eye, this.high - this.eye);
  }

  /** The index of the cell at a place, in row or column `this.back` or `this.front`. */
  cellAt(scene: Scene, place: Fixed, rank: Cell): number {
    const stride = scene.camera[Camera.Stride];
    const cell = place >> FIXED_BITS;
    return this.side & 1
      ? (rank + 1) * stride + cell + 1
      : (cell + 1) * stride + rank + 1;
  }

  textureAt(scene: Scene, place: Fixed): Texture {
    const { cells, tiles } = scene;
    if (this.skin >= 0) return tiles[this.skin * TILE_FIELDS + this.side];
    const front = cells[this.cellAt(scene, place, this.front)];
    const frame =
      front & CELL_FIXTURE &&
      tiles[(front & CELL_TILE) * TILE_FIELDS + TILE_FRAME];
    if (frame) return frame;
    const back = cells[this.cellAt(scene, place, this.back)];
    return tiles[(back & CELL_TILE) * TILE_FIELDS + this.side];
  }
}

/** From one column's ray to the next: its x for axis 0, its y for axis 1. */
export function rayStep(camera: Int32Array, axis: number): number {
  return axis ? camera[Camera.Cos] >> 1 : 0 - (camera[Camera.Sin] >> 1);
}

/** The ray of column 0, which passes through the middle of that column. */
export function firstRay(camera: Int32Array, axis: number): number {
  const ahead = camera[axis ? Camera.Sin : Camera.Cos];
  const aside = ((camera[Camera.Width] - 1) * rayStep(camera, axis)) >> 1;
  return imuldiv(camera[Camera.Plane], ahead, UNIT) - aside;
}
