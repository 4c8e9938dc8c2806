import {
  FIELD_OF_VIEW,
  PLANE_DISTANCE,
  type Raycaster,
  TEXTURE_SIDE,
  WIDTH,
} from "./columns.js";

/**
 * The raycaster that tutorials teach, in tiles and radians: equal angles between
 * rays, one search along each set of grid lines, and the nearer hit by Pythagoras.
 */
export const textbook: Raycaster = (grid, { heights, slices }) => {
  const { width, height, cells } = grid;
  let hitX = 0;
  let hitY = 0;

  /** Steps from line to line until the cell at (backX, backY) from the point is a wall. */
  function search(
    x: number,
    y: number,
    stepX: number,
    stepY: number,
    backX: number,
    backY: number,
  ): boolean {
    for (
      ;
      x >= 0 && x < width && y >= 0 && y < height;
      x += stepX, y += stepY
    ) {
      if (cells[((y | 0) - backY) * width + (x | 0) - backX]) {
        hitX = x;
        hitY = y;
        return true;
      }
    }
    return false;
  }

  function lengthFrom(x: number, y: number): number {
    return Math.sqrt((hitX - x) * (hitX - x) + (hitY - y) * (hitY - y));
  }

  return (x, y, angle) => {
    for (let column = 0; column < WIDTH; column++) {
      const offset = ((column + 0.5) / WIDTH - 0.5) * FIELD_OF_VIEW;
      const ray = (angle + offset + 2 * Math.PI) % (2 * Math.PI);
      const up = ray > Math.PI ? 1 : 0;
      const left = ray > Math.PI / 2 && ray < Math.PI * 1.5 ? 1 : 0;
      const slope = Math.tan(ray);
      let length = Infinity;
      let slice = 0;

      const lineY = (y | 0) + 1 - up;
      const stepY = up ? -1 : 1;
      if (search(x + (lineY - y) / slope, lineY, stepY / slope, stepY, 0, up)) {
        length = lengthFrom(x, y);
        slice = TEXTURE_SIDE + ((hitX * TEXTURE_SIDE) & (TEXTURE_SIDE - 1));
      }

      const lineX = (x | 0) + 1 - left;
      const stepX = left ? -1 : 1;
      const startY = y + (lineX - x) * slope;
      if (search(lineX, startY, stepX, stepX * slope, left, 0)) {
        const other = lengthFrom(x, y);
        if (other < length) {
          length = other;
          slice = (hitY * TEXTURE_SIDE) & (TEXTURE_SIDE - 1);
        }
      }

      heights[column] = (PLANE_DISTANCE / (length * Math.cos(offset))) | 0;
      slices[column] = slice;
    }
  };
};
