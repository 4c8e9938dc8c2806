/** Works out a strip: one column of a wall, riser, lintel or grate. */
import {
  CELL_FIXTURE,
  CELL_TILE,
  TILE_FIELDS,
  TILE_FLOOR,
  TILE_FRAME,
  TILE_TRAITS,
  TRAIT_ALONG_Y,
  TRAIT_KIND,
} from "../level/layout.js";
import { type Side, type Texture, TileKind } from "../level/plan.js";
import { type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { abs, idiv } from "../numbers/integer.js";
import { project } from "../view/eye.js";
import { cellBehind, flipOf, placeAt, textureAt } from "../view/face.js";
import {
  DROP_BITS,
  type Drop,
  type Face,
  MAX_SCALE,
  type Scale,
  type Scene,
  type Strip,
  TO_DROP,
} from "../view/scene.js";
import { darknessAt, faceShade } from "./shade.js";

/** In place of a texture: the level's plain colours. */
export const PLAIN_FLOOR: Texture = -1;
export const PLAIN_CEILING: Texture = -2;

/**
 * Fills `scene.strip` for a column of a face. A copy of its texture starts at
 * `start`, but for a door's or a grate's, which stands on its floor.
 */
export function aimAtFace(
  scene: Scene,
  face: Face,
  column: Pixel,
  scale: Scale,
  start: Drop,
): void {
  const { strip, world } = scene;
  const place = placeAt(face, column, scale);
  const behind = cellBehind(face, place);
  const depth = idiv(scene.plane, scale);
  const dark = darknessAt(world.light, behind + face.toFront);
  if (face.line & (ONE - 1) && world.hasHeights && isPanel(scene, face)) {
    start =
      scene.eye - (world.floors[face.fixture] >> TO_DROP) - (1 << DROP_BITS);
  }
  strip.texture = textureAt(scene, face, behind);
  strip.u = ((place - face.origin) ^ face.flip) & (ONE - 1);
  strip.shade = faceShade(scene, face.side, dark, depth);
  scaleStrip(strip, scale, face.gap, depth, start);
}

function isPanel(scene: Scene, face: Face): boolean {
  const box = scene.world.fixtures.boxes[face.fixture];
  return ((box ^ (box >> 16)) & (face.side & 1 ? 0xff00 : 0xff)) === 0;
}

/** Fills `scene.strip`, but for its texture, for a riser or lintel. The texture moves with the step's edge. */
export function aimAtStep(
  scene: Scene,
  side: Side,
  rayX: number,
  rayY: number,
  scale: Scale,
  dark: number,
  edge: Drop,
): void {
  const { strip } = scene;
  const depth = idiv(scene.plane, scale);
  const place =
    side & 1 ? scene.x + idiv(rayX, scale) : scene.y + idiv(rayY, scale);
  const gap = idiv(abs(side & 1 ? rayY : rayX), scale);
  strip.u = (place ^ flipOf(side)) & (ONE - 1);
  strip.shade = faceShade(scene, side, dark, depth);
  scaleStrip(strip, scale, gap, depth, edge);
}

/** A face that is `gap` from the eye is squeezed along its length by gap / depth. Up to a half is let pass. */
export function detailOf(scale: Scale, gap: Fixed, depth: Fixed): Scale {
  return depth >> 1 > gap ? idiv(scale * gap, depth >> 1) : scale;
}

function scaleStrip(
  strip: Strip,
  scale: Scale,
  gap: Fixed,
  depth: Fixed,
  start: Drop,
): void {
  strip.detail = detailOf(scale, gap, depth);
  if (scale > MAX_SCALE) scale = MAX_SCALE;
  strip.scale = scale;
  strip.start = project(start, scale);
}

/**
 * The texture of the riser (`plane` is `TILE_FLOOR`) or the lintel of the cell
 * with index `at`. `front` is the word of the cell before it. A tile with no
 * texture for its sides has that of its floor or ceiling.
 */
export function stepTexture(
  scene: Scene,
  front: number,
  at: number,
  side: Side,
  plane: number,
): Texture {
  const { tiles } = scene.world;
  const { cells, stride } = scene.level;
  const cell = cells[at];
  const tile = (cell & CELL_TILE) * TILE_FIELDS;
  if (cell & CELL_FIXTURE) {
    // Above and below a door or a grate, the wall beside it goes on.
    const traits = tiles[tile + TILE_TRAITS];
    const kind = traits & TRAIT_KIND;
    if (kind === TileKind.Door || kind === TileKind.Grate) {
      const step = traits & TRAIT_ALONG_Y ? stride : 1;
      let jamb = at - step;
      while (cells[jamb] & CELL_FIXTURE) jamb -= step;
      const wall = tiles[(cells[jamb] & CELL_TILE) * TILE_FIELDS + side];
      return wall || tiles[tile + TILE_FRAME] || tiles[tile + side];
    }
  } else if (front & CELL_FIXTURE) {
    // A raised floor at the end of a door or grate is its jamb, as a wall would be.
    const fixture = (front & CELL_TILE) * TILE_FIELDS;
    const frame = tiles[fixture + TILE_FRAME];
    const endsPanel = tiles[fixture + TILE_TRAITS] & TRAIT_ALONG_Y ? 1 : 0;
    if (frame && (side & 1) === endsPanel) return frame;
  }
  return (
    tiles[tile + side] ||
    tiles[tile + plane] ||
    (plane === TILE_FLOOR ? PLAIN_FLOOR : PLAIN_CEILING)
  );
}
