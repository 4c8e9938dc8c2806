/** Paints the pictures that lie on a face: the level's, and then those that were put there in play. */
import { type Gap, hasTrait, shapeOf } from "../level/gaps.js";
import {
  CELL_TILE,
  Shape,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_DECALS,
  TRAIT_KIND,
  TRAIT_RISES,
} from "../level/layout.js";
import { type Texture, TileKind } from "../level/plan.js";
import { DIAGONAL, type Facing } from "../level/walk.js";
import type { Level } from "../level/level.js";
import { FIXED_BITS, ONE } from "../numbers/fixed.js";
import { idiv, imuldiv, max, min } from "../numbers/integer.js";
import { project, rowAt } from "../view/eye.js";
import { DROP_BITS, type Drop, type Scene, TO_DROP } from "../view/scene.js";
import { type Face, NO_EDGE } from "../view/walk.js";
import { ROOF, type Window } from "../view/window.js";
import { DecalField, MAX_DECALS, anchorOf, faceKey } from "../world/decals.js";
import { type Brush, Strip } from "./brush.js";

/** `under` is the face's own strip. */
export function paintDecals(
  brush: Brush,
  scene: Scene,
  window: Window,
  face: Face,
  under: Strip,
): void {
  const { level, world } = scene;
  const { near } = window;
  const isLeaf = face.below >= 0 && hasTrait(level, face.below, TRAIT_RISES);
  let tile = (isLeaf ? face.below : face.solid) & CELL_TILE;
  if (face.isBox) tile = world.fixtures.skins[tile];
  const decal = new Strip();
  decal.shade = under.shade;

  const foot = footOf(scene, window, face, isLeaf);
  if (hasTrait(level, tile, TRAIT_DECALS) && foot !== NO_EDGE) {
    decal.texture = decalOf(level, tile, window.facing);
    decal.u = under.u;
    decal.scale = near;
    decal.start = project(foot - (1 << DROP_BITS), near);
    paintDecal(brush, scene, decal, under);
  }

  const { decals, decalCount } = world;
  const key = faceKey(face.isBox ? ~tile : window.cell, window.facing);
  for (let i = max(decalCount - MAX_DECALS, 0); i < decalCount; i++) {
    const at = (i & (MAX_DECALS - 1)) * DecalField.Words;
    if (decals[at + DecalField.Face] !== key) continue;
    const size = decals[at + DecalField.Size];
    const across = under.u - decals[at + DecalField.Left];
    if (across < 0 || across >= size) continue;
    const solid = decals[at + DecalField.Solid];
    const top = decals[at + DecalField.Top] + anchorOf(world, solid);
    decal.texture = decals[at + DecalField.Texture];
    decal.u = idiv(across << FIXED_BITS, size);
    decal.scale = max(imuldiv(near, size, ONE), 1);
    decal.start = project(scene.eye - (top >> TO_DROP), near);
    paintDecal(brush, scene, decal, under);
  }
}

/** Where a level's decal stands: on the floor before its wall, or on that wall's foot. `NO_EDGE` if it is not on this face. */
function footOf(
  scene: Scene,
  window: Window,
  face: Face,
  isLeaf: boolean,
): Drop {
  const { world } = scene;
  if (face.isBox || isLeaf) return face.foot;
  const kind =
    world.tiles[(face.solid & CELL_TILE) * TILE_FIELDS + TILE_TRAITS] &
    TRAIT_KIND;
  if (kind > TileKind.Wall) return NO_EDGE;
  if (face.below < 0) {
    return window.opening & ROOF ? NO_EDGE : window.floor;
  }
  // Over a plain gap is its own tile, whose decals are below.
  const isLintel = (face.below & CELL_TILE) === (face.solid & CELL_TILE);
  return isLintel ? NO_EDGE : min(window.floor, face.foot);
}

/** A diagonal face has the decal of either side that it looks toward. */
function decalOf(level: Level, tile: Gap, facing: Facing): Texture {
  const own = shapeOf(level, tile, Shape.Decals + (facing & 3));
  if (own !== 0 || facing < DIAGONAL) return own;
  return shapeOf(level, tile, Shape.Decals + ((facing + 1) & 3));
}

/** Paints one copy of a texture, within the rows of its face. */
function paintDecal(
  brush: Brush,
  scene: Scene,
  decal: Strip,
  under: Strip,
): void {
  decal.top = max(rowAt(scene.horizon, decal.start), under.top);
  decal.bottom = min(
    rowAt(scene.horizon, decal.start + decal.scale),
    under.bottom,
  );
  if (decal.texture !== 0 && decal.top < decal.bottom)
    brush.clearStrip(scene, decal, 0);
}
