import type { Texture } from "../level/plan.js";
import type { Fixed } from "../numbers/fixed.js";
import type { View } from "./view.js";

export { MAX_SPRITE_SIZE } from "./overlays.js";

/** Adds a sprite to a view that has been cast, if it can be seen. `z` is the height of its bottom. */
export function placeSprite(
  view: View,
  texture: Texture,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  size: Fixed,
): void {
  view.addSprite(texture, x, y, size, z);
}
