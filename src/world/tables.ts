/** A world's tables in RAM: its tiles' textures and heights, its areas' motions, and its light. */
import { flatsOfArea, sidesOfArea } from "../level/areas.js";
import { checkLook } from "../level/check-plan.js";
import {
  FLAT_CEILING,
  FLAT_FLOOR,
  Header,
  ObjectsHeader,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_FLOOR,
  TILE_FRAME,
} from "../level/layout.js";
import { type LevelObject, objectCount } from "../level/objects.js";
import { FULL_LIGHT, type Tile } from "../level/plan.js";
import { ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { NO_WORDS, allocate, roomFor } from "../numbers/memory.js";
import { Motion, noteArea } from "./areas.js";
import type { World } from "./world.js";

/** The textures that `World.setTextures` can change. */
export type Look = Pick<Tile, "texture" | "floor" | "ceiling" | "frame">;

/** Fills the tables as they are when the world's level starts. */
export function loadTables(world: World): void {
  const { level } = world;
  world.areaCount = objectCount(level.objects, ObjectsHeader.AreaCount);
  makeTables(world);
  world.light.fill(level.ambient);
  world.tiles.set(level.tiles);
  world.floors.fill(0).set(level.floors);
  world.ceilings.fill(ONE).set(level.ceilings);
  if (world.areaCount > 0) {
    world.motions.fill(0);
    world.floorMoves.fill(0);
    world.ceilingMoves.fill(0);
  }
  world.hasHeights = level.floors.length > 0;
  world.flats = level.words[Header.Flags] & (FLAT_FLOOR | FLAT_CEILING);
}

/** Lays the tables out, in the memory of the last ones where that is enough. */
function makeTables(world: World): void {
  const { level, areaCount } = world;
  const tiles = level.tiles.length / TILE_FIELDS;
  const last = areaCount > 0 ? tiles : 0;
  const lit = level.ambient < FULL_LIGHT ? level.nodeCount : 0;
  const words = 2 * (tiles + last) + areaCount * Motion.Words;
  const bytes = words * 4 + level.tiles.byteLength + lit;
  const had = world.memory?.byteLength ?? 0;
  if (!world.memory || had < bytes)
    world.memory = allocate(roomFor(bytes, had));
  const { memory } = world;
  let used = 0;
  const take = (count: number) =>
    count === 0
      ? NO_WORDS
      : new Int32Array(memory, ((used += count) - count) * 4, count);
  world.floors = take(tiles);
  world.ceilings = take(tiles);
  world.floorMoves = take(last);
  world.ceilingMoves = take(last);
  world.motions = take(areaCount * Motion.Words);
  world.tiles = new Uint16Array(memory, words * 4, level.tiles.length);
  world.light = new Uint8Array(memory, bytes - lit, lit);
}

export function setTextures(world: World, area: LevelObject, look: Look): void {
  const { index, cellX, cellY, width, height } = area;
  checkLook(look);
  const { tiles, level } = world;
  const { texture, floor, ceiling, frame } = look;
  for (let y = cellY; y < cellY + height; y++) {
    for (let x = cellX; x < cellX + width; x++) {
      const sides = sidesOfArea(level, index, x, y) * TILE_FIELDS;
      // On XS, `fill` and `set` would make doubles.
      for (let side = 0; side < 4 && texture !== undefined; side++) {
        tiles[sides + side] =
          typeof texture === "number" ? texture : texture[side];
      }
      const at = flatsOfArea(level, index, x, y) * TILE_FIELDS;
      if (floor !== undefined) tiles[at + TILE_FLOOR] = floor;
      if (ceiling !== undefined) tiles[at + TILE_CEILING] = ceiling;
      if (frame !== undefined) tiles[at + TILE_FRAME] = frame;
    }
  }
  world.flats |= (floor ? FLAT_FLOOR : 0) | (ceiling ? FLAT_CEILING : 0);
  // The ceiling may have become sky, or ceased to be.
  if (ceiling !== undefined) noteArea(world, index);
}

/** @kernel */
export function hashTables(world: World, hash: number): number {
  const { tiles, floors, ceilings, motions } = world;
  for (let i = 0; i < tiles.length; i++) hash = mix(hash, tiles[i]);
  for (let i = 0; i < floors.length; i++) {
    hash = mix(mix(hash, floors[i]), ceilings[i]);
  }
  for (let i = 0; i < motions.length; i++) hash = mix(hash, motions[i]);
  return hash;
}
