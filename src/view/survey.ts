/** One word for each tile, with all that the walk asks of it at every cell. */
import {
  TILE_CEILING,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_DECALS,
  TRAIT_RAMP,
  TRAIT_STACKED,
  Shape,
} from "../level/layout.js";
import { shapeOf } from "../level/gaps.js";
import { MAX_HEIGHT } from "../level/plan.js";
import { max } from "../numbers/integer.js";
import { eyeOf } from "./eye.js";
import { type Scene, SpriteField, TO_DROP } from "./scene.js";

/** A floor and a ceiling, each in 256ths of a tile and 14 bits, above these flags. */
export type Heights = number;
export const IS_OUTDOORS = 1;
export const IS_RAMP = 2;
export const IS_STACKED = 4;
/** It is not the first gap of its cell, so its light is not by the cell's index. */
export const IS_UPPER = 8;

export function heightsOf(
  floor: number,
  ceiling: number,
  flags: number,
): Heights {
  return (floor << 18) | ((ceiling & 0x3fff) << 4) | flags;
}

export function floorIn(heights: Heights): number {
  return heights >> 18;
}

export function ceilingIn(heights: Heights): number {
  return (heights << 14) >> 18;
}

/** Does what must come before a frame's first walk: finds the heights of the eye, of each tile, and of the highest thing. */
export function survey(scene: Scene): void {
  const { world, level, heights, sky, sprites, order } = scene;
  scene.eye = eyeOf(scene);
  scene.horizon = (scene.height >> 1) + scene.pitch + scene.lean;
  if (!world.hasHeights && scene.surveyed === world.changes) return;
  scene.surveyed = world.changes;
  const { tiles } = world;
  const { floors, ceilings } = scene;
  let allTraits = 0;
  let highest = 0 - MAX_HEIGHT;
  for (let tile = 0; tile < floors.length; tile++) {
    const traits = tiles[tile * TILE_FIELDS + TILE_TRAITS];
    const floor = floors[tile];
    const ceiling = ceilings[tile];
    let flags = traits & TRAIT_STACKED ? IS_STACKED : 0;
    if (sky !== 0 && tiles[tile * TILE_FIELDS + TILE_CEILING] === sky)
      flags |= IS_OUTDOORS;
    if (level.nodes.length > 0 && shapeOf(level, tile, Shape.Number) > 0)
      flags |= IS_UPPER;
    allTraits |= traits;
    if (traits & TRAIT_RAMP) {
      flags |= IS_RAMP;
      highest = max(highest, floor + shapeOf(level, tile, Shape.Rise));
    }
    heights[tile] = heightsOf(floor >> TO_DROP, ceiling >> TO_DROP, flags);
    highest = max(highest, max(floor, ceiling));
  }
  scene.hasLevelDecals = (allTraits & TRAIT_DECALS) !== 0;
  for (let i = 0; i < scene.spriteCount; i++) {
    const at = order[i] * SpriteField.Words;
    if (sprites[at + SpriteField.Depth] > 0)
      highest = max(highest, sprites[at + SpriteField.Z]);
  }
  scene.highest = (highest >> TO_DROP) + 1;
}
