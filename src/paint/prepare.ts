/** What both painters need before a frame's first pixel, and that a game may change after its cast. */
import { FLAT_CEILING, FLAT_FLOOR } from "../level/layout.js";
import { FULL_LIGHT, type Texture } from "../level/plan.js";
import { min } from "../numbers/integer.js";
import { animate } from "../pack/animations.js";
import { survey } from "../view/survey.js";
import {
  LOOK_DARK_SHIFT,
  LOOK_MIRROR,
  LOOK_SHADE_SHIFT,
  LOOK_TEXTURE,
  type Scene,
  SpriteField,
  runOf,
} from "../view/scene.js";
import { partWay, pixelAt, placeTop } from "../view/square.js";
import { Edge, type Outline, WHOLE, edgeOf, outlineOf } from "./outline.js";
import { shadeOf } from "./shade.js";

/** @kernel */
export function prepareScene(scene: Scene): void {
  const { world, order, spriteCount } = scene;
  const isShaded =
    world.hasHeights || world.light.length > 0 || scene.fogDistance > 0;
  scene.shadedPlanes = isShaded ? FLAT_FLOOR | FLAT_CEILING : world.flats;
  survey(scene);
  animate(scene.animations, scene.pictures, world.ticks);
  for (let i = 0; i < spriteCount; i++) {
    prepareSprite(scene, order[i] * SpriteField.Words);
  }
}

/** The picture that a texture shows now. One that the pack lacks is clear. */
export function pictureOf(scene: Scene, texture: Texture): Texture {
  return texture < scene.pictures.length ? scene.pictures[texture] : 0;
}

/** The colour of a particle that has no picture; −1 for any other sprite. */
export function plainColour(scene: Scene, at: number): number {
  const { sprites } = scene;
  if (sprites[at + SpriteField.Look] & LOOK_TEXTURE) return -1;
  const particle = sprites[at + SpriteField.Particle];
  return particle === 0 ? -1 : particle & 0xffff;
}

/** The outline of the picture that a sprite shows now. */
export function opaqueBox(scene: Scene, at: number): Outline {
  if (plainColour(scene, at) >= 0) return WHOLE;
  const texture = scene.sprites[at + SpriteField.Look] & LOOK_TEXTURE;
  return outlineOf(scene, pictureOf(scene, texture));
}

function prepareSprite(scene: Scene, at: number): void {
  const { sprites, width } = scene;
  const depth = sprites[at + SpriteField.Depth];
  const look = sprites[at + SpriteField.Look];
  const left = sprites[at + SpriteField.Left];
  const size = sprites[at + SpriteField.Size];
  const dark = (look >> LOOK_DARK_SHIFT) & FULL_LIGHT;
  placeTop(scene, at);
  sprites[at + SpriteField.Look] =
    (look & ((1 << LOOK_SHADE_SHIFT) - 1)) |
    (shadeOf(scene, dark, depth) << LOOK_SHADE_SHIFT);

  // Rounding may put the box's far side a little short, so it gets one more unit.
  const box = opaqueBox(scene, at);
  const first =
    look & LOOK_MIRROR ? 128 - edgeOf(box, Edge.Right) : edgeOf(box, Edge.Left);
  const last =
    look & LOOK_MIRROR ? 128 - edgeOf(box, Edge.Left) : edgeOf(box, Edge.Right);
  const from = pixelAt(partWay(left, size, first), width);
  const to = pixelAt(min(partWay(left, size, last) + 1, left + size), width);
  sprites[at + SpriteField.Columns] = runOf(from, to);
}
