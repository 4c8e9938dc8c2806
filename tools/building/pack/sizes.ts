/** The side that all the textures of a pack share. */
import { MAX_TEXTURE_BITS, MIN_TEXTURE_BITS } from "../../../src/pack/pack.js";
import type { Size } from "../../reading/images/picture.js";

export const TEXTURE_SIZES = Array.from(
  { length: MAX_TEXTURE_BITS - MIN_TEXTURE_BITS + 1 },
  (_, i) => 1 << (MIN_TEXTURE_BITS + i),
);

/** The next size up takes four times the flash. */
const USUAL_MAX_SIZE = 64;

/** The least size that holds every picture, up to 64. */
export function sizeToHold(pictures: readonly Size[]): number {
  const holds = (side: number) =>
    pictures.every(({ width, height }) => width <= side && height <= side);
  return TEXTURE_SIZES.find((side) => side === USUAL_MAX_SIZE || holds(side))!;
}
