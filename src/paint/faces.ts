/** Works out the texture of a face, where that starts, and its shade; and paints it and its decals. */
import { type Gap, gapAbove, hasTrait, isGap } from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_FLOOR,
  TILE_FRAME,
  TILE_TRAITS,
  TRAIT_ALONG_Y,
  TRAIT_KIND,
  TRAIT_ON_WALL,
  TRAIT_RISES,
} from "../level/layout.js";
import { nodeOf } from "../level/nodes.js";
import { type Texture, TileKind } from "../level/plan.js";
import { DIAGONAL, type Walk, cellBefore } from "../level/walk.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import { project, rowOf } from "../view/eye.js";
import {
  DROP_BITS,
  type Drop,
  type Scale,
  type Scene,
  TO_DROP,
} from "../view/scene.js";
import { type Face, placeAlong } from "../view/walk.js";
import { type Window, darknessAt, darknessIn } from "../view/window.js";
import { gapIn } from "../world/cells.js";
import { acrossBox, acrossFace } from "../world/decals.js";
import { type Brush, PLAIN_CEILING, PLAIN_FLOOR, Strip } from "./brush.js";
import { paintDecals } from "./decals.js";
import { faceShade } from "./shade.js";

export function paintFace(
  brush: Brush,
  scene: Scene,
  window: Window,
  face: Face,
): void {
  const { scale, near } = window;
  if (scale <= scene.fogScale) {
    brush.fog(scene, face.top, face.bottom);
    return;
  }
  const { tiles } = scene.world;
  const depth = idiv(scene.plane, scale);
  const side = window.facing & (DIAGONAL - 1);
  const strip = new Strip();
  strip.top = face.top;
  strip.bottom = face.bottom;
  if (face.isBox) {
    aimAtBox(scene, window, face, strip);
  } else {
    strip.u = acrossFace(window.facing, placeAlong(window, scale));
    strip.shade = faceShade(
      scene,
      window.facing,
      darknessIn(scene, window, cellBefore(window)),
      depth,
    );
    strip.scale = near;
    if (isGap(face.solid) || face.below >= 0) {
      // The texture of a step moves with its edge.
      let edge = isGap(face.solid) ? face.head : face.foot;
      // A wall that has been given a top, or a storey, keeps to whole heights as it did without.
      if (
        face.solid < CELL_FIXTURE &&
        hasTrait(scene.level, face.solid, TRAIT_ON_WALL)
      ) {
        edge = scene.eye - ((scene.eye - edge + 255) & ~255);
      }
      strip.start = project(edge, near);
      strip.texture = stepTexture(scene, window, face.solid);
    } else {
      strip.start = project(wallStart(scene, window), near);
      strip.texture =
        frameOf(scene, window) ||
        tiles[(face.solid & CELL_TILE) * TILE_FIELDS + side];
    }
  }
  const detail = detailOf(window, scale, depth);

  if (face.below >= 0 && hasTrait(scene.level, face.below, TRAIT_RISES)) {
    // A rising door is a ceiling that has come down from the head of its doorway.
    const door = face.below & CELL_TILE;
    const head = scene.eye - (scene.level.ceilings[door] >> TO_DROP);
    strip.bottom = clamp(
      rowOf(scene.horizon, head, near),
      face.top,
      face.bottom,
    );
    strip.start = project(head, near);
    if (strip.top < strip.bottom) brush.strip(scene, strip, detail);
    strip.top = strip.bottom;
    strip.bottom = face.bottom;
    strip.start = project(face.foot, near);
    strip.texture = tiles[door * TILE_FIELDS + side];
  }
  if (strip.top < strip.bottom) brush.strip(scene, strip, detail);
  if (scene.hasLevelDecals || scene.world.decalCount > 0)
    paintDecals(brush, scene, window, face, strip);
}

/** A face that is `away` from the eye is squeezed along its length by away / depth. Up to a half is let pass. */
export function detailOf({ away }: Walk, scale: Scale, depth: Fixed): Scale {
  return depth >> 1 > away ? idiv(scale * away, depth >> 1) : scale;
}

/** A wall's texture starts at whole heights, so that it lines up all along a stair. */
function wallStart(scene: Scene, window: Window): Drop {
  return scene.eye - ((scene.eye - window.ceiling + 255) & ~255);
}

/** Fills `strip`, but for its rows, for a door, a grate or a wall that moves. */
export function aimAtBox(
  scene: Scene,
  window: Window,
  face: Face,
  strip: Strip,
): void {
  const { world, level } = scene;
  const { scale, near } = window;
  const { facing } = window;
  const fixture = face.solid & CELL_TILE;
  const skin = world.fixtures.skins[fixture] * TILE_FIELDS;
  const kind = world.tiles[skin + TILE_TRAITS] & TRAIT_KIND;
  const isPanel = kind === TileKind.Door || kind === TileKind.Grate;
  // A panel's texture stands on its floor.
  const start = isPanel
    ? window.floor - (1 << DROP_BITS)
    : wallStart(scene, window);

  // Its own cell may be dark, so it has the light of the one before it.
  let node = cellBefore(window);
  if (level.nodes.length > 0) {
    node = nodeOf(
      level,
      node,
      gapIn(world, level.cells[node], world.floors[fixture]),
    );
  }
  const dark = darknessAt(world.light, node);
  strip.texture = world.tiles[skin + facing];
  strip.u = acrossBox(
    world,
    fixture,
    scene.boxes[fixture],
    facing,
    placeAlong(window, scale),
  );
  strip.shade = faceShade(scene, facing, dark, idiv(scene.plane, scale));
  strip.scale = near;
  strip.start = project(start, near);
}

/** The texture that a doorway gives to the walls beside it, or 0. */
function frameOf(scene: Scene, window: Window): Texture {
  if (!(window.opening & CELL_FIXTURE)) return 0;
  return scene.world.tiles[
    (window.opening & CELL_TILE) * TILE_FIELDS + TILE_FRAME
  ];
}

/**
 * The texture of what is solid under a gap, or over the last one. A tile with
 * no texture for its sides has that of its floor or ceiling. @inline
 */
function stepTexture(scene: Scene, window: Window, solid: Gap): Texture {
  const { tiles } = scene.world;
  const side = window.facing & (DIAGONAL - 1);
  const tile = (solid & CELL_TILE) * TILE_FIELDS;
  const kind = tiles[tile + TILE_TRAITS] & TRAIT_KIND;
  if (kind === TileKind.Door || kind === TileKind.Grate) {
    // Above and below a door or a grate, the wall beside it goes on.
    const jamb = (jambOf(scene, window.cell, solid) & CELL_TILE) * TILE_FIELDS;
    return tiles[jamb + side] || tiles[tile + TILE_FRAME] || tiles[tile + side];
  }
  // A raised floor at the end of a door or grate is its jamb, as a wall would be.
  const frame = frameOf(scene, window);
  if (
    frame &&
    (side & 1) ===
      (hasTrait(scene.level, window.opening, TRAIT_ALONG_Y) ? 1 : 0)
  )
    return frame;
  if (isGap(solid))
    return tiles[tile + side] || tiles[tile + TILE_FLOOR] || PLAIN_FLOOR;
  return tiles[tile + side] || tiles[tile + TILE_CEILING] || PLAIN_CEILING;
}

/** What is solid at the west or north end of the door or grate in a cell. */
function jambOf(scene: Scene, cell: number, panel: Gap): Gap {
  const { level, world } = scene;
  const step = hasTrait(level, panel, TRAIT_ALONG_Y) ? level.stride : 1;
  const middle = world.floors[panel & CELL_TILE] + (ONE >> 1);
  for (;;) {
    cell -= step;
    let solid = level.cells[cell];
    let isLeaf = false;
    while (isGap(solid) && world.floors[solid & CELL_TILE] < middle) {
      isLeaf = (solid & CELL_FIXTURE) !== 0;
      solid = gapAbove(level, solid);
    }
    if (!isLeaf) return solid;
  }
}
