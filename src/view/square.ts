/** A sprite's square in the view, in `SPRITE_BITS` of a pixel. */
import type { Pixel } from "../numbers/fixed.js";
import { imuldiv } from "../numbers/integer.js";
import {
  RAY_BITS,
  SPRITE_BITS,
  type Scene,
  SpriteField,
  TO_DROP,
  endOf,
  firstOf,
} from "./scene.js";

/** The first pixel whose centre is past a place: from 0 to `limit`. */
export function pixelAt(place: number, limit: Pixel): Pixel {
  const pixel = (place + (1 << (SPRITE_BITS - 1)) - 1) >> SPRITE_BITS;
  return pixel < 0 ? 0 : pixel > limit ? limit : pixel;
}

/** The place that is `part` 128ths of the way across a sprite. */
export function partWay(start: number, size: number, part: number): number {
  return start + (size >> 7) * part + (((size & 127) * part) >> 7);
}

/** Works out the top of the sprite whose words start at `at`, for the eye as it is now. A stamp has its own. */
export function placeTop(scene: Scene, at: number): void {
  const { sprites } = scene;
  const depth = sprites[at + SpriteField.Depth];
  if (depth === 0) return;
  const plane = scene.plane >> (RAY_BITS - SPRITE_BITS);
  const drop = (scene.eye << TO_DROP) - sprites[at + SpriteField.Z];
  sprites[at + SpriteField.Top] =
    (scene.horizon << SPRITE_BITS) + imuldiv(plane, drop, depth);
}

/** Fills `scene.shown` with the sprites that are in some columns, and counts them. */
export function chooseSprites(scene: Scene, left: Pixel, right: Pixel): number {
  const { sprites, order, shown, spriteCount } = scene;
  let count = 0;
  for (let i = 0; i < spriteCount; i++) {
    const columns = sprites[order[i] * SpriteField.Words + SpriteField.Columns];
    if (firstOf(columns) < right && endOf(columns) > left)
      shown[count++] = order[i];
  }
  return count;
}
