import { FIXED_BITS, ONE } from "../../src/numbers/fixed.js";
import { idiv, imuldiv } from "../../src/numbers/integer.js";
import { UNIT, cos, sin } from "../../src/numbers/trig.js";
import {
  PLANE_DISTANCE,
  type Raycaster,
  TEXTURE_SIDE,
  WIDTH,
} from "./columns.js";

const PLANE = Math.round(PLANE_DISTANCE * ONE) | 0;

/** A ray's parts are cut to 16 bits of fraction, so that a tile over one fits 31 bits. */
const RAY_SHIFT = 4;
const TILE_BY_RAY = ONE * (UNIT >> RAY_SHIFT);
const TEXEL_SHIFT = FIXED_BITS - 6;

/** The same as `tunedFloatDda`, with the engine's `Fixed` and `Angle`: it makes no double. */
export const integerDda: Raycaster = (grid, { heights, slices }) => {
  const { width, cells } = grid;
  return (x, y, angle) => {
    const turnX = imuldiv(0 - sin(angle), ONE, PLANE);
    const turnY = imuldiv(cos(angle), ONE, PLANE);
    const home = (y >> FIXED_BITS) * width + (x >> FIXED_BITS);
    const west = x & (ONE - 1);
    const north = y & (ONE - 1);
    const east = ONE - west;
    const south = ONE - north;
    let rayX = cos(angle) - ((turnX * (WIDTH - 1)) >> 1);
    let rayY = sin(angle) - ((turnY * (WIDTH - 1)) >> 1);

    for (let column = 0; column < WIDTH; column++) {
      const stepX = rayX < 0 ? -1 : 1;
      const stepY = rayY < 0 ? -width : width;
      const speedX = (rayX * stepX) >> RAY_SHIFT || 1;
      const speedY = (rayY < 0 ? -rayY : rayY) >> RAY_SHIFT || 1;
      const deltaX = idiv(TILE_BY_RAY, speedX);
      const deltaY = idiv(TILE_BY_RAY, speedY);
      let nextX = imuldiv(stepX < 0 ? west : east, deltaX, ONE);
      let nextY = imuldiv(stepY < 0 ? north : south, deltaY, ONE);

      let cell = home;
      let depth, slice;
      for (;;) {
        if (nextX < nextY) {
          if (cells[(cell += stepX)]) {
            depth = nextX;
            slice = (y + imuldiv(depth, rayY, UNIT)) >> TEXEL_SHIFT;
            slice &= TEXTURE_SIDE - 1;
            break;
          }
          nextX += deltaX;
        } else {
          if (cells[(cell += stepY)]) {
            depth = nextY;
            slice = (x + imuldiv(depth, rayX, UNIT)) >> TEXEL_SHIFT;
            slice = (slice & (TEXTURE_SIDE - 1)) + TEXTURE_SIDE;
            break;
          }
          nextY += deltaY;
        }
      }
      heights[column] = idiv(PLANE, depth || 1);
      slices[column] = slice;
      rayX += turnX;
      rayY += turnY;
    }
  };
};
