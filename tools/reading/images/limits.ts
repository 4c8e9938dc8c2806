import { type Place, Problem } from "../../problem.js";
import type { Size } from "./picture.js";

export const MAX_IMAGE_BYTES = 32 << 20;
export const MAX_IMAGE_SIDE = 16384;
export const MAX_IMAGE_PIXELS = 4096 * 4096;

/** In a level, or a whole project: its images, and the tiles that are cut from them. */
export const MAX_TOTAL_PIXELS = { images: 1 << 27, tiles: 1 << 25 };

/** Refuses the size in an image's header, before anything is allocated for it. */
export function checkSize(place: Place, { width, height }: Size): void {
  if (width < 1 || height < 1) {
    throw new Problem(place, `the image is empty: ${width}×${height} pixels`);
  }
  if (
    Math.max(width, height) > MAX_IMAGE_SIDE ||
    width * height > MAX_IMAGE_PIXELS
  ) {
    throw new Problem(
      place,
      `the image is ${width}×${height} pixels; the limit is ${MAX_IMAGE_SIDE} a side and ${MAX_IMAGE_PIXELS} in all`,
    );
  }
}
