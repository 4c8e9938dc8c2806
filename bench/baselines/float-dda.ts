import {
  FIELD_OF_VIEW,
  PLANE_DISTANCE,
  type Raycaster,
  TEXTURE_SIDE,
  WIDTH,
} from "./columns.js";

const HALF_PLANE = Math.tan(FIELD_OF_VIEW / 2);

/** A digital differential analyser for each column in its usual form, in tiles and radians. */
export const floatDda: Raycaster = ({ width, cells }, { heights, slices }) => {
  return (x, y, angle) => {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const planeX = -sin * HALF_PLANE;
    const planeY = cos * HALF_PLANE;
    const homeX = x | 0;
    const homeY = y | 0;

    for (let column = 0; column < WIDTH; column++) {
      const across = (2 * column + 1) / WIDTH - 1;
      const rayX = cos + planeX * across;
      const rayY = sin + planeY * across;
      const stepX = rayX < 0 ? -1 : 1;
      const stepY = rayY < 0 ? -1 : 1;
      const deltaX = Math.abs(1 / rayX);
      const deltaY = Math.abs(1 / rayY);
      let nextX = (stepX < 0 ? x - homeX : homeX + 1 - x) * deltaX;
      let nextY = (stepY < 0 ? y - homeY : homeY + 1 - y) * deltaY;

      let cellX = homeX;
      let cellY = homeY;
      let crossedX;
      do {
        crossedX = nextX < nextY;
        if (crossedX) {
          nextX += deltaX;
          cellX += stepX;
        } else {
          nextY += deltaY;
          cellY += stepY;
        }
      } while (!cells[cellY * width + cellX]);

      const depth = crossedX ? nextX - deltaX : nextY - deltaY;
      const along = crossedX ? y + depth * rayY : x + depth * rayX;
      const slice = (along * TEXTURE_SIDE) & (TEXTURE_SIDE - 1);
      heights[column] = (PLANE_DISTANCE / depth) | 0;
      slices[column] = crossedX ? slice : slice + TEXTURE_SIDE;
    }
  };
};
