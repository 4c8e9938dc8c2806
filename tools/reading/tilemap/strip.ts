/** An image that is a row or a column of square frames. A project can cut any other sheet. */
import type { Cut } from "../images/cut.js";
import type { Size } from "../images/picture.js";
import { type Place, Problem } from "../../problem.js";

/** A path, and the number of a frame from 0. */
export const FRAME_OF_FILE = /^(.+):(\d{1,9})$/;

/** 0 if the image is not a whole number of squares. */
export function framesInStrip({ width, height }: Size): number {
  const count = Math.max(width, height) / Math.min(width, height);
  return Number.isInteger(count) ? count : 0;
}

export function frameOfStrip(size: Size, frame: number, place: Place): Cut {
  const { width, height } = size;
  const count = framesInStrip(size);
  if (frame >= count) {
    const holds =
      count > 1
        ? `has square frames 0 to ${count - 1}`
        : "is not a row of square frames";
    throw new Problem(
      place,
      `there is no frame ${frame}: the image, of ${width}×${height} pixels, ${holds}. To cut it another way, list it with its "frame" size in a project's "art"`,
    );
  }
  const side = Math.min(width, height);
  return {
    x: width > height ? frame * side : 0,
    y: width > height ? 0 : frame * side,
    width: side,
    height: side,
    transpose: false,
    flipAcross: false,
    flipDown: false,
  };
}
