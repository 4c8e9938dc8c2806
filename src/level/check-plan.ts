import { cellOf } from "../numbers/fixed.js";
import { checkRange } from "../numbers/integer.js";
import { THING_FIELDS } from "./layout.js";
import {
  FULL_LIGHT,
  type LevelPlan,
  MAX_FOG_DISTANCE,
  MAX_KEY,
  MAX_LEVEL_SIDE,
  MAX_TEXTURES,
  type Texture,
  TileKind,
} from "./plan.js";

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
  checkTexture(plan.sky);
  for (const { kind, key = 0, texture, floor, ceiling, frame } of tiles) {
    checkRange("a tile's kind", kind, TileKind.Floor, TileKind.WeakWall);
    checkRange("a door's key", key, 0, MAX_KEY);
    checkTexture(floor);
    checkTexture(ceiling);
    checkTexture(frame);
    if (typeof texture !== "object") checkTexture(texture);
    else if (texture.length === 4) texture.forEach(checkTexture);
    else throw new RangeError("a tile needs one texture, or one for each side");
  }
  if (border !== undefined && tiles[border]?.kind !== TileKind.Wall) {
    throw new RangeError(`the border is tile ${border}, which is not a wall`);
  }
  checkNumber("the start's x", plan.spawn.x);
  checkNumber("the start's y", plan.spawn.y);
  for (const thing of plan.things ?? []) {
    for (const field of THING_FIELDS) {
      const isNeeded = field === "x" || field === "y";
      if (isNeeded || thing[field] !== undefined) {
        checkNumber(`a thing's ${field}`, thing[field]);
      }
    }
    checkRange("the column of a thing", cellOf(thing.x), 0, width - 1);
    checkRange("the row of a thing", cellOf(thing.y), 0, height - 1);
  }
}

/** A name where its number belongs would be stored as 0. */
function checkNumber(what: string, value: unknown): void {
  if (!Number.isFinite(value)) {
    throw new RangeError(`${what} must be a number, not ${value}`);
  }
}

function checkTexture(texture: Texture = 0): void {
  checkRange("a texture's number", texture, 0, MAX_TEXTURES - 1);
}
