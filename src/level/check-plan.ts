import { cellOf } from "../numbers/fixed.js";
import {
  FULL_LIGHT,
  type LevelPlan,
  MAX_FOG_DISTANCE,
  MAX_KEY,
  MAX_LEVEL_SIDE,
  TileKind,
} from "./plan.js";

/** Throws a RangeError unless `value` is a whole number from `low` to `high`. */
export function checkRange(
  what: string,
  value: number,
  low: number,
  high: number,
): void {
  if (!Number.isInteger(value) || value < low || value > high) {
    throw new RangeError(
      `${what} must be a whole number from ${low} to ${high}, not ${value}`,
    );
  }
}

/** Throws a RangeError that names the first thing wrong with a plan. */
export function checkPlan(plan: LevelPlan): void {
  const { width, height, cells, tiles, border } = plan;
  checkRange("a level's width", width, 1, MAX_LEVEL_SIDE);
  checkRange("a level's height", height, 1, MAX_LEVEL_SIDE);
  checkRange("the ambient light", plan.ambient ?? 0, 0, FULL_LIGHT);
  checkRange("the fog distance", plan.fogDistance ?? 0, 0, MAX_FOG_DISTANCE);
  if (cells.length !== width * height) {
    throw new RangeError(
      `a ${width}×${height} level needs ${width * height} cells, not ${cells.length}`,
    );
  }
  for (let i = 0; i < cells.length; i++) {
    if (!tiles[cells[i]]) {
      throw new RangeError(
        `cell ${i} is tile ${cells[i]}, which is not listed`,
      );
    }
  }
  for (const { kind, key = 0, texture } of tiles) {
    checkRange("a tile's kind", kind, TileKind.Floor, TileKind.WeakWall);
    checkRange("a door's key", key, 0, MAX_KEY);
    if (typeof texture === "object" && texture.length !== 4) {
      throw new RangeError("a tile needs one texture, or one for each side");
    }
  }
  if (border !== undefined && tiles[border]?.kind !== TileKind.Wall) {
    throw new RangeError(`the border is tile ${border}, which is not a wall`);
  }
  for (const { x, y } of plan.things ?? []) {
    checkRange("the column of a thing", cellOf(x), 0, width - 1);
    checkRange("the row of a thing", cellOf(y), 0, height - 1);
  }
}
