/** Pictures that a game puts on walls in play, and where on a face a texture is. */
import { type Gap, isGap } from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KIND,
  TRAIT_REVERSED,
} from "../level/layout.js";
import { cellIndex } from "../level/level.js";
import { Side, type Texture, TileKind } from "../level/plan.js";
import { DIAGONAL, type Facing } from "../level/walk.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { type Box, EMPTY_BOX, boxField } from "./box.js";
import { fixtureKind } from "./cells.js";
import type { Hit } from "./hit.js";
import { NO_GAP } from "./steps.js";
import type { World } from "./world.js";

/** A world keeps this many, and each further one takes the place of the oldest. */
export const MAX_DECALS = 32;

/** The words of a decal in `world.decals`. */
export const DecalField = Object.freeze({
  /** See `faceKey`. */
  Face: 0,
  Texture: 1,
  /** What it is on, and moves with. */
  Solid: 2,
  /** Its left edge across the face's texture, its top from the height that the face moves with, and its side. */
  Left: 3,
  Top: 4,
  Size: 5,
  Words: 6,
});

export function makeDecals(): Int32Array {
  return new Int32Array(allocate(MAX_DECALS * DecalField.Words * 4));
}

/** Notes a decal whose middle is at a hit, but moved sideways so as to lie on one cell's face. @kernel */
export function placeDecal(
  world: World,
  texture: Texture,
  hit: Hit,
  size: Fixed,
): boolean {
  const { level, decals, fixtures } = world;
  const { facing, cellX, cellY } = hit;
  let { solid } = hit;
  if (solid === NO_GAP || (solid & CELL_TILE) >= world.floors.length)
    return false;
  const isAlongY = facing === Side.East || facing === Side.West;
  const place = clamp(
    isAlongY ? hit.y - (cellY << FIXED_BITS) : hit.x - (cellX << FIXED_BITS),
    0,
    ONE - 1,
  );
  let owner = cellIndex(level, cellX, cellY);
  let across = acrossFace(facing, place);
  const tile = solid & CELL_TILE;
  const isOnBox =
    isGap(solid) &&
    (solid & CELL_FIXTURE) !== 0 &&
    fixtures.boxes[tile] !== EMPTY_BOX &&
    hit.z >= world.floors[tile];
  if (isOnBox) {
    if (fixtureKind(world, tile) === TileKind.Grate) return false;
    across = acrossBox(world, tile, fixtures.boxes[tile], facing, place);
    owner = ~fixtures.skins[tile];
    solid = fixtures.skins[tile];
  }
  const at = (world.decalCount & (MAX_DECALS - 1)) * DecalField.Words;
  decals[at + DecalField.Face] = faceKey(owner, facing);
  decals[at + DecalField.Texture] = texture;
  decals[at + DecalField.Solid] = solid;
  decals[at + DecalField.Left] = clamp(across - (size >> 1), 0, ONE - size);
  decals[at + DecalField.Top] = hit.z + (size >> 1) - anchorOf(world, solid);
  decals[at + DecalField.Size] = size;
  // Once all are in use, only the count's place among them matters.
  world.decalCount =
    world.decalCount + 1 < 2 * MAX_DECALS ? world.decalCount + 1 : MAX_DECALS;
  return true;
}

/** Names the face of a cell, by its index; or of a door or moving wall, by `~skin`. */
export function faceKey(owner: number, facing: Facing): number {
  return (owner << 3) | facing;
}

/** The height that a solid moves with: the floor of the gap that it is under or in, or else its ceiling. */
export function anchorOf(world: World, solid: Gap): Fixed {
  const tile = solid & CELL_TILE;
  return isGap(solid) ? world.floors[tile] : world.ceilings[tile];
}

/**
 * How far across its texture a place on a face is. The place is its y in its cell on a
 * face that looks east or west, and otherwise its x. Seen from before it, a texture runs from left to right.
 */
export function acrossFace(facing: Facing, place: Fixed): Fixed {
  const isForward =
    facing < DIAGONAL
      ? facing === Side.South || facing === Side.West
      : facing < DIAGONAL + 2;
  return (isForward ? place : ~place) & (ONE - 1);
}

/** The same on a fixture's box, whose texture slides with it. */
export function acrossBox(
  world: World,
  fixture: number,
  box: Box,
  side: Side,
  place: Fixed,
): Fixed {
  const { skins } = world.fixtures;
  const low = boxField(box, side & 1 ? 0 : 1);
  const high = boxField(box, side & 1 ? 2 : 3);
  const slid =
    (place < low ? low : place < high ? place : high - 1) - (low || high);
  const traits = world.tiles[skins[fixture] * TILE_FIELDS + TILE_TRAITS];
  if ((traits & TRAIT_KIND) !== TileKind.Door) return acrossFace(side, slid);
  // A door's picture has its right edge, where the handle is, at the edge that opens.
  return (traits & TRAIT_REVERSED ? slid : ~slid) & (ONE - 1);
}
