/** Reads the faces of the draw list. */
import { cornerX, cornerY, fixtureX, fixtureY } from "../level/corners.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  FIXTURE_CORNERS,
  LINK_MASK,
  LINK_SHIFT,
  TILE_FIELDS,
  TILE_FRAME,
  TILE_TRAITS,
  TRAIT_KIND,
  TRAIT_REVERSED,
} from "../level/layout.js";
import { Side, type Texture, TileKind } from "../level/plan.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  type Pixel,
} from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import { boxField } from "../world/box.js";
import {
  type Face,
  SPAN_BOX,
  SPAN_END,
  type Scale,
  type Scene,
} from "./scene.js";

/** The first column of the span that holds a column. */
export function spanStart(spans: Int32Array, column: Pixel): Pixel {
  let start = 0;
  for (;;) {
    const end = spans[start] & SPAN_END;
    // Only a damaged list has a span that does not go forward.
    if (end > column || end <= start) return start;
    start = end;
  }
}

/** Fills `face` from a span. */
export function readFace(scene: Scene, span: number, face: Face): void {
  const edge = (span >> LINK_SHIFT) & LINK_MASK;
  const rank =
    span & SPAN_BOX ? readBox(scene, edge, face) : readWall(scene, edge, face);

  const { stride } = scene.level;
  const { side } = face;
  let gap = face.line;
  if (side & 1) {
    gap -= scene.y;
    face.eye = scene.x;
    face.back = (rank + 1) * stride + 1;
    face.pitch = 1;
    face.toFront = side === Side.South ? stride : 0 - stride;
    face.across = scene.rayY;
    face.acrossStep = scene.rayStepY;
    face.along = scene.rayX;
    face.alongStep = scene.rayStepX;
  } else {
    gap -= scene.x;
    face.eye = scene.y;
    face.back = stride + rank + 1;
    face.pitch = stride;
    face.toFront = side === Side.East ? 1 : -1;
    face.across = scene.rayX;
    face.acrossStep = scene.rayStepX;
    face.along = scene.rayY;
    face.alongStep = scene.rayStepY;
  }
  face.gap = (gap < 0 ? 0 - gap : gap) || 1;
}

/** Seen from before it, a texture runs from left to right: on two sides, that is toward `low`. */
export function flipOf(side: Side): number {
  return side === Side.South || side === Side.West ? 0 : -1;
}

/** Returns the row or column of the cells behind the wall. */
function readWall(scene: Scene, edge: number, face: Face): Cell {
  const { corners } = scene.level;
  const first = corners[edge];
  const last = corners[edge + 1];
  const y = cornerY(first);
  const alongX = y === cornerY(last);
  const line = alongX ? y : cornerX(first);
  const start = alongX ? cornerX(first) : y;
  const end = alongX ? cornerX(last) : cornerY(last);
  let side: Side = end > start ? Side.West : Side.East;
  if (alongX) side = end > start ? Side.South : Side.North;
  face.side = side;
  face.line = line << FIXED_BITS;
  face.low = (end > start ? start : end) << FIXED_BITS;
  face.high = ((end > start ? end : start) << FIXED_BITS) - 1;
  face.origin = 0;
  face.flip = flipOf(side);
  face.fixture = -1;
  return side < Side.West ? line - 1 : line;
}

/** Returns the row or column of the box's cell. */
function readBox(scene: Scene, edge: number, face: Face): Cell {
  const { level, world } = scene;
  const fixture = idiv(edge, FIXTURE_CORNERS);
  const side = (edge - fixture * FIXTURE_CORNERS) & 3;
  const x = fixtureX(level, fixture);
  const y = fixtureY(level, fixture);
  const rank = side & 1 ? y : x;
  const start = (side & 1 ? x : y) << FIXED_BITS;

  const box = world.fixtures.boxes[fixture];
  const low = boxField(box, side & 1 ? 0 : 1);
  const high = boxField(box, side & 1 ? 2 : 3);
  face.side = side;
  face.line = (rank << FIXED_BITS) + boxField(box, side ^ 2);
  face.low = start + low;
  face.high = start + high - 1;
  face.origin = low || high;
  face.fixture = fixture;

  // A door's picture has its right edge, where the handle is, at the edge that opens.
  const skin = world.fixtures.skins[fixture];
  const traits = world.tiles[skin * TILE_FIELDS + TILE_TRAITS];
  if ((traits & TRAIT_KIND) !== TileKind.Door) face.flip = flipOf(side);
  else face.flip = traits & TRAIT_REVERSED ? 0 : -1;
  return rank;
}

/** A face's scale in a column; at least 1. */
export function scaleAt(face: Face, column: Pixel): Scale {
  const across = face.across + column * face.acrossStep;
  return idiv(across < 0 ? 0 - across : across, face.gap) || 1;
}

/** Where along its line a column meets a face, given its scale there. */
export function placeAt(face: Face, column: Pixel, scale: Scale): Fixed {
  const { eye, low, high } = face;
  const offset = idiv(face.along + column * face.alongStep, scale);
  return offset < low - eye ? low : offset > high - eye ? high : eye + offset;
}

/** The index of the cell behind a place on a face. Add `toFront` for the one before it. */
export function cellBehind(face: Face, place: Fixed): number {
  return face.back + (place >> FIXED_BITS) * face.pitch;
}

/** The texture of a face, where it has the cell with this index behind it. */
export function textureAt(scene: Scene, face: Face, behind: number): Texture {
  const { tiles, fixtures } = scene.world;
  if (face.fixture >= 0) {
    return tiles[fixtures.skins[face.fixture] * TILE_FIELDS + face.side];
  }
  const { cells } = scene.level;
  const front = cells[behind + face.toFront];
  if (front & CELL_FIXTURE) {
    const frame = tiles[(front & CELL_TILE) * TILE_FIELDS + TILE_FRAME];
    if (frame) return frame;
  }
  return tiles[(cells[behind] & CELL_TILE) * TILE_FIELDS + face.side];
}
