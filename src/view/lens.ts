import { type Angle, fromDegrees } from "../numbers/angle.js";
import type { Pixel } from "../numbers/fixed.js";
import { checkRange } from "../numbers/integer.js";
import { exactSine } from "../numbers/trig.js";
import { MAX_RAY, MAX_VIEW_SIDE, RAY_BITS } from "./scene.js";

/** The size of a view, of up to 2,000 pixels a side, and its field. */
export interface LensOptions {
  /** 320 by default. */
  width?: Pixel;
  /** 200 by default. */
  height?: Pixel;
  /** The horizontal field of view in degrees, from 10 to 160; 60 by default. */
  fov?: number;
  /** Left and right are swapped, as in a mirror. */
  isFlipped?: boolean;
}

/** What follows from a view's size and field of view. */
export interface Lens {
  readonly width: Pixel;
  readonly height: Pixel;
  readonly field: Angle;
  /** (width / 2) / tan(fov / 2), in `RAY_BITS` pixels. */
  readonly plane: number;
  readonly isFlipped: boolean;
}

const MIN_FOV = 10;
const MAX_FOV = 160;

/** Throws a RangeError that names a setting that is out of range. */
export function makeLens(options: LensOptions): Lens {
  const { width = 320, height = 200, fov = 60 } = options;
  checkRange("the view's width", width, 1, MAX_VIEW_SIDE);
  checkRange("the view's height", height, 1, MAX_VIEW_SIDE);
  if (!(fov >= MIN_FOV && fov <= MAX_FOV)) {
    throw new RangeError(
      `the field of view must be from ${MIN_FOV}° to ${MAX_FOV}°, not ${fov}`,
    );
  }
  const sine = exactSine((fov * Math.PI) / 360);
  const cosine = exactSine(((180 - fov) * Math.PI) / 360);
  const outerRay = width / 2 / sine;
  if (outerRay >= MAX_RAY - 1) {
    throw new RangeError(
      `a field of view of ${fov}° is too narrow for ${width} columns`,
    );
  }
  return {
    width,
    height,
    field: fromDegrees(fov),
    plane: Math.round(outerRay * cosine * (1 << RAY_BITS)) | 0,
    isFlipped: options.isFlipped === true,
  };
}
