/** The flat painter's colours, and the rows of its sprites. */
import type { Texture } from "../level/plan.js";
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { SUMMARY_COLOUR, SUMMARY_WORDS } from "../pack/pack.js";
import {
  COLUMNS_SHADE_SHIFT,
  LOOK_TEXTURE,
  type Scene,
  SpriteField,
} from "../view/scene.js";
import { pixelAt } from "../view/sprites.js";
import { opaqueBox, partWay, pictureOf, plainColour } from "./prepare.js";
import { shadeColour } from "./shade.js";
import { PLAIN_FLOOR } from "./strips.js";

/** A texture's mean colour, or a plain one, at a shade. */
export function colourOf(
  scene: Scene,
  texture: Texture,
  shade: number,
): Colour {
  const { level, summaries } = scene;
  // prettier-ignore
  const colour =
    texture >= 0 ? summaries[pictureOf(scene, texture) * SUMMARY_WORDS + SUMMARY_COLOUR]
    : texture === PLAIN_FLOOR ? level.floorColour
    : level.ceilingColour;
  return shadeColour(scene, colour, shade);
}

export function spriteColour(scene: Scene, at: number): Colour {
  const { sprites } = scene;
  const texture = sprites[at + SpriteField.Look] & LOOK_TEXTURE;
  const shade = sprites[at + SpriteField.Columns] >> COLUMNS_SHADE_SHIFT;
  const plain = plainColour(scene, at);
  return plain < 0
    ? colourOf(scene, texture, shade)
    : shadeColour(scene, plain, shade);
}

/** The first row of the box round a sprite's opaque texels, or the row after its last. */
export function spriteEdge(scene: Scene, at: number, isBottom: boolean): Pixel {
  const { sprites } = scene;
  const box = opaqueBox(scene, at);
  const part = (box >> (isBottom ? 24 : 8)) & 0xff;
  const top = sprites[at + SpriteField.Top];
  const size = sprites[at + SpriteField.Size];
  return pixelAt(partWay(top, size, part), scene.height);
}
