/** Pictures that a game puts on walls in play, and where on a face a texture is. */
import { type Gap, isGap } from "../level/gaps.js";
import {
  CELL_TILE,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KIND,
  TRAIT_REVERSED,
} from "../level/layout.js";
import { Side, TileKind } from "../level/plan.js";
import { DIAGONAL, type Facing } from "../level/walk.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { boxField } from "./box.js";
import type { World } from "./world.js";

/** A world keeps this many, and each further one takes the place of the oldest. */
export const MAX_DECALS = 32;

/** The words of a decal in `world.decals`. */
export const DecalField = Object.freeze({
  /** See `faceKey`. */
  Face: 0,
  /** Its texture, and in the high half the solid that it is on. */
  Texture: 1,
  /** Its left edge across the face's texture, its top from the height that the face moves with, and its side. */
  Left: 2,
  Top: 3,
  Size: 4,
  Words: 5,
});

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
  side: Side,
  place: Fixed,
): Fixed {
  const { boxes, skins } = world.fixtures;
  const low = boxField(boxes[fixture], side & 1 ? 0 : 1);
  const high = boxField(boxes[fixture], side & 1 ? 2 : 3);
  const slid =
    (place < low ? low : place < high ? place : high - 1) - (low || high);
  const traits = world.tiles[skins[fixture] * TILE_FIELDS + TILE_TRAITS];
  if ((traits & TRAIT_KIND) !== TileKind.Door) return acrossFace(side, slid);
  // A door's picture has its right edge, where the handle is, at the edge that opens.
  return (traits & TRAIT_REVERSED ? slid : ~slid) & (ONE - 1);
}
