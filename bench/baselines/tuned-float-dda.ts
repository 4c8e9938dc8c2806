import {
  PLANE_DISTANCE,
  type Raycaster,
  TEXTURE_SIDE,
  WIDTH,
} from "./columns.js";

/**
 * `floatDda` rewritten for XS: no call and no `Math` for a column, one index in
 * place of two coordinates, and all that a frame shares worked out once.
 */
export const tunedFloatDda: Raycaster = (
  { width, cells },
  { heights, slices },
) => {
  return (x, y, angle) => {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const turnX = -sin / PLANE_DISTANCE;
    const turnY = cos / PLANE_DISTANCE;
    const home = (y | 0) * width + (x | 0);
    const west = x - (x | 0);
    const north = y - (y | 0);
    const east = 1 - west;
    const south = 1 - north;
    let rayX = cos - (turnX * (WIDTH - 1)) / 2;
    let rayY = sin - (turnY * (WIDTH - 1)) / 2;

    for (let column = 0; column < WIDTH; column++) {
      const stepX = rayX < 0 ? -1 : 1;
      const stepY = rayY < 0 ? -width : width;
      const deltaX = stepX / rayX;
      const deltaY = (stepY < 0 ? -1 : 1) / rayY;
      let nextX = (stepX < 0 ? west : east) * deltaX;
      let nextY = (stepY < 0 ? north : south) * deltaY;

      let cell = home;
      let depth, slice;
      for (;;) {
        if (nextX < nextY) {
          if (cells[(cell += stepX)]) {
            depth = nextX;
            slice = ((y + depth * rayY) * TEXTURE_SIDE) & (TEXTURE_SIDE - 1);
            break;
          }
          nextX += deltaX;
        } else {
          if (cells[(cell += stepY)]) {
            depth = nextY;
            slice = ((x + depth * rayX) * TEXTURE_SIDE) & (TEXTURE_SIDE - 1);
            slice += TEXTURE_SIDE;
            break;
          }
          nextY += deltaY;
        }
      }
      heights[column] = (PLANE_DISTANCE / depth) | 0;
      slices[column] = slice;
      rayX += turnX;
      rayY += turnY;
    }
  };
};
