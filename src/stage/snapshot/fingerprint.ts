/** Tells whether a level is still the one that a snapshot was made of. */
import {
  Shape,
  TILE_FIELDS,
  TILE_TRAITS,
  ThingField,
} from "../../level/layout.js";
import type { Level } from "../../level/level.js";
import { FULL_LIGHT } from "../../level/plan.js";
import { HASH_SEED, mix } from "../../numbers/hash.js";
import type { Kinds } from "../kinds.js";

/**
 * A hash of a level's shape, things and objects, and of which things are actors.
 * It leaves out textures and colours, so new art does not make it another level.
 * @kernel
 */
export function fingerprintOf(level: Level, kinds: Kinds): number {
  const { cells, tiles, things } = level;
  let hash = mix(mix(HASH_SEED, level.width), level.height);
  hash = mix(hash, level.ambient < FULL_LIGHT ? 1 : 0);
  for (let i = 0; i < cells.length; i++) hash = stir(hash, cells[i]);
  for (let at = TILE_TRAITS; at < tiles.length; at += TILE_FIELDS)
    hash = stir(hash, tiles[at]);
  for (let at = 0; at < things.length; at += ThingField.Words) {
    for (let field = 0; field < ThingField.Words; field++)
      if (field !== ThingField.Texture) hash = stir(hash, things[at + field]);
    const { isActor } = kinds.overridesOf(things[at + ThingField.Type]);
    hash = stir(hash, isActor ? 1 : 0);
  }
  hash = stirAll(stirAll(hash, level.floors), level.ceilings);
  for (let at = 0; at < level.shapes.length; at += Shape.Fields) {
    for (let field = Shape.Above; field < Shape.Clarity; field++)
      hash = stir(hash, level.shapes[at + field]);
  }
  return stirAll(stirAll(hash, level.placings), level.objects);
}

/** @kernel */
export function stirAll(hash: number, words: Int32Array): number {
  for (let i = 0; i < words.length; i++) hash = stir(hash, words[i]);
  return hash;
}

/** `mix` alone is linear, so that two changes could cancel. */
function stir(hash: number, word: number): number {
  return Math.imul(mix(hash, word), HASH_SEED);
}
