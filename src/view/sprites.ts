/** Places a frame's sprites and stamps. Those that are hidden give up their places if it fills. */
import { cellIndex } from "../level/level.js";
import { nodeOf } from "../level/nodes.js";
import { MAX_HEIGHT, type Texture } from "../level/plan.js";
import { FIXED_BITS, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { abs, clamp, imuldiv } from "../numbers/integer.js";
import { LOWEST, floorOf, gapAt } from "../world/cells.js";
import { sift } from "./hidden.js";
import {
  LOOK_BRIGHT,
  LOOK_DARK_SHIFT,
  LOOK_PICTURE,
  LOOK_TEXTURE,
  RAY_BITS,
  SPRITE_BITS,
  type Scene,
  SpriteField,
} from "./scene.js";
import { pixelAt } from "./square.js";
import type { View } from "./view.js";
import { darknessAt } from "./window.js";

export const MAX_SPRITE_SIZE: Fixed = 8 * ONE;

/** A sprite that is nearer than this is in the eye, and is not drawn. */
const NEAR: Fixed = ONE >> 4;

/** Beyond 64 tiles, an offset gives up this many bits so that its products fit. */
const FAR: Fixed = 64 * ONE;
const FAR_BITS = 5;

/** No level reaches this far, on either side of 0. */
const OFF_THE_MAP: Fixed = 1024 * ONE;

const HALF_PIXEL = 1 << (SPRITE_BITS - 1);

/** Adds a sprite whose bottom is `lift` above the floor of its cell. */
export function liftSprite(
  view: View,
  texture: Texture,
  x: Fixed,
  y: Fixed,
  lift: Fixed,
  size: Fixed,
): void {
  const { world } = view.scene;
  const floor = world.hasHeights
    ? floorOf(world, gapAt(world, x, y, LOWEST), x, y)
    : 0;
  const z = floor + clamp(lift, -4 * MAX_HEIGHT, 4 * MAX_HEIGHT);
  placeSprite(view, texture, x, y, z, size);
}

/** Adds a sprite to a view that has been cast, unless it cannot be seen. `z` is the height of its bottom. */
export function placeSprite(
  view: View,
  texture: Texture,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  size: Fixed,
): void {
  if (texture & LOOK_TEXTURE) placeLook(view, texture, x, y, z, size, 0);
}

/** As `placeSprite`, with a word for `SpriteField.Particle`. */
export function placeLook(
  view: View,
  texture: Texture,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  size: Fixed,
  particle: number,
): void {
  const { scene } = view;
  if (x > OFF_THE_MAP || x < -OFF_THE_MAP) return;
  if (y > OFF_THE_MAP || y < -OFF_THE_MAP) return;
  let dx = x - scene.x;
  let dy = y - scene.y;
  let shift = FIXED_BITS;
  if (dx > FAR || dx < -FAR || dy > FAR || dy < -FAR) {
    dx >>= FAR_BITS;
    dy >>= FAR_BITS;
    shift -= FAR_BITS;
  }
  const aheadX = scene.cos >> 8;
  const aheadY = scene.sin >> 8;
  const depth = (dx * aheadX + dy * aheadY) >> shift;
  if (depth < NEAR || size < 1) return;
  const { fogDistance, width } = scene;
  if (fogDistance > 0 && depth >= fogDistance && scene.sky === 0) return;

  if (size > MAX_SPRITE_SIZE) size = MAX_SPRITE_SIZE;
  const aside = (dy * aheadX - dx * aheadY) >> shift;
  // The widest view reaches less than six times its depth to each side.
  if (abs(aside) > depth * 6 + size) return;
  const plane = scene.plane >> (RAY_BITS - SPRITE_BITS);
  const left = width * HALF_PIXEL + imuldiv(plane, aside - (size >> 1), depth);
  let side = imuldiv(plane, size, depth);
  // A far spark would flicker as it passed between the centres of pixels.
  if (particle !== 0 && side < 1 << SPRITE_BITS) side = 1 << SPRITE_BITS;
  const from = pixelAt(left, width);
  const to = pixelAt(left + side, width);
  if (from >= to) return;

  const at = takePlace(scene, depth, particle);
  if (at < 0) return;
  const { sprites } = scene;
  z = clamp(z, -5 * MAX_HEIGHT, 5 * MAX_HEIGHT);
  sprites[at + SpriteField.Look] = lookOf(scene, texture, x, y, z);
  sprites[at + SpriteField.Left] = left;
  sprites[at + SpriteField.Size] = side;
  sprites[at + SpriteField.Z] = z + size;
}

/** Adds a picture in front of everything so far. @kernel */
export function placeStamp(
  scene: Scene,
  texture: Texture,
  left: Pixel,
  top: Pixel,
  size: Pixel,
): void {
  // Nothing is nearer, so it always gets a place.
  const at = takePlace(scene, 0, 0);
  const { sprites } = scene;
  sprites[at + SpriteField.Look] = lookOf(
    scene,
    texture,
    scene.x,
    scene.y,
    scene.feet,
  );
  sprites[at + SpriteField.Left] = left << SPRITE_BITS;
  sprites[at + SpriteField.Size] = size << SPRITE_BITS;
  sprites[at + SpriteField.Top] = top << SPRITE_BITS;
}

/** A texture and its flags, with the darkness at a point. */
function lookOf(
  scene: Scene,
  texture: Texture,
  x: Fixed,
  y: Fixed,
  z: Fixed,
): number {
  const { world, level } = scene;
  const look = texture & LOOK_PICTURE;
  if (world.light.length === 0 || texture & LOOK_BRIGHT) return look;
  const cellX = clamp(x >> FIXED_BITS, -1, level.width);
  const cellY = clamp(y >> FIXED_BITS, -1, level.height);
  let node = cellIndex(level, cellX, cellY);
  if (level.nodes.length > 0) node = nodeOf(level, node, gapAt(world, x, y, z));
  return look | (darknessAt(world.light, node) << LOOK_DARK_SHIFT);
}

/**
 * Finds the words for a sprite, and puts it in order: after all that are as far
 * or farther. It returns −1 if the frame is full, and this is the one that loses.
 */
function takePlace(scene: Scene, depth: Fixed, particle: number): number {
  const room = scene.order.length;
  if (scene.spriteCount === room && !scene.isCrowded) sift(scene);
  if (scene.spriteCount === room && !dropOne(scene, depth, particle)) return -1;
  const { sprites, order, spriteCount } = scene;
  scene.edits[0] = (scene.edits[0] + 1) | 0;
  let low = 0;
  for (let high = spriteCount; low < high;) {
    const middle = (low + high) >> 1;
    if (sprites[order[middle] * SpriteField.Words] >= depth) low = middle + 1;
    else high = middle;
  }
  const sprite = order[spriteCount];
  moveUp(order, low, spriteCount);
  order[low] = sprite;
  scene.spriteCount++;
  const at = sprite * SpriteField.Words;
  sprites[at + SpriteField.Depth] = depth;
  sprites[at + SpriteField.Particle] = particle;
  return at;
}

/** Makes room for one more at `from`. @hot */
function moveUp(order: Uint16Array, from: number, to: number): void {
  for (let i = 0; i < to - from; i++) order[to - i] = order[to - 1 - i];
}

/**
 * Frees the place of a full frame's farthest particle; or with none, of its
 * farthest sprite. False if that would be the newcomer.
 */
function dropOne(scene: Scene, depth: Fixed, particle: number): boolean {
  const { sprites, order } = scene;
  scene.dropped++;
  let loser = 0;
  while (
    loser < order.length &&
    sprites[order[loser] * SpriteField.Words + SpriteField.Particle] === 0
  ) {
    loser++;
  }
  const hasParticle = loser < order.length;
  if (!hasParticle) loser = 0;
  if (!hasParticle && particle === 0) scene.needsRoom = true;
  const sprite = order[loser];
  const isNewcomer =
    hasParticle === (particle !== 0)
      ? depth > sprites[sprite * SpriteField.Words + SpriteField.Depth]
      : particle !== 0;
  if (isNewcomer) return false;
  for (let i = loser; i < order.length - 1; i++) order[i] = order[i + 1];
  order[--scene.spriteCount] = sprite;
  return true;
}
