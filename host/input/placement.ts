/** From a touch in the panel's own frame to a pixel of the landscape screen. */
import type { Pixel } from "../../src/numbers/fixed.js";
import { imuldiv } from "../../src/numbers/integer.js";

export interface Size {
  readonly width: Pixel;
  readonly height: Pixel;
}

/** Any turn, mirror or stretch. Each function takes the panel's x and y. */
export interface Placement {
  x(x: number, y: number): Pixel;
  y(x: number, y: number): Pixel;
}

/** For a panel that reports pixels, of a screen that is turned as Poco turns it. */
export function rotatedPlacement(rotation: number, size: Size): Placement {
  const right = size.width - 1;
  const bottom = size.height - 1;
  if (rotation === 90) return { x: (_, y) => y, y: (x) => bottom - x };
  if (rotation === 180) return { x: (x) => right - x, y: (_, y) => bottom - y };
  if (rotation === 270) return { x: (_, y) => right - y, y: (x) => x };
  return { x: (x) => x, y: (_, y) => y };
}

/** How far calibration's crosses are from the edges, where a resistive panel is not true. */
export const CROSS_INSET: Pixel = 20;

/**
 * From the panel's x and y at the top left, top right and bottom left crosses.
 * Undefined if they are not three such points.
 */
export function calibratedPlacement(
  readings: readonly number[],
  size: Size,
): Placement | undefined {
  if (readings.length !== 6) return undefined;
  const [x0, y0, x1, y1, x2, y2] = readings;
  const acrossX = x1 - x0;
  const acrossY = y1 - y0;
  const downX = x2 - x0;
  const downY = y2 - y0;
  // Readings have 12 bits, so these products fit.
  const area = acrossX * downY - acrossY * downX;
  if (area === 0) return undefined;
  const width = size.width - CROSS_INSET * 2;
  const height = size.height - CROSS_INSET * 2;
  return {
    x: (x, y) =>
      CROSS_INSET + imuldiv((x - x0) * downY - (y - y0) * downX, width, area),
    y: (x, y) =>
      CROSS_INSET +
      imuldiv((y - y0) * acrossX - (x - x0) * acrossY, height, area),
  };
}
