/* The baseline in plain C: a ray for each column, with the arithmetic of baselines/integer-dda.ts. */
#include "rig.h"

#pragma GCC optimize("O2")

enum { WIDTH = 320, ONE = 4096, UNIT = 1 << 20, PLANE = 1135117 };

/*
 * Takes a buffer of cells and the map's width; the eye's x, y, cosine and sine;
 * and a buffer for each column's height, and then each one's slice.
 */
void rigCastRays(txMachine *the) {
  const uint8_t *cells = fxToArrayBuffer(the, mxArgv(0));
  int32_t width = fxToInteger(the, mxArgv(1));
  int32_t x = fxToInteger(the, mxArgv(2)), y = fxToInteger(the, mxArgv(3));
  int32_t cos = fxToInteger(the, mxArgv(4)), sin = fxToInteger(the, mxArgv(5));
  int32_t *heights = fxToArrayBuffer(the, mxArgv(6)), *slices = heights + WIDTH;

  int32_t turnX = (int64_t)-sin * ONE / PLANE, turnY = (int64_t)cos * ONE / PLANE;
  int32_t rayX = cos - (turnX * (WIDTH - 1) >> 1);
  int32_t rayY = sin - (turnY * (WIDTH - 1) >> 1);
  const uint8_t *home = cells + (y >> 12) * width + (x >> 12);
  uint32_t west = x & (ONE - 1), north = y & (ONE - 1);

  for (int column = 0; column < WIDTH; column++, rayX += turnX, rayY += turnY) {
    int32_t stepX = rayX < 0 ? -1 : 1, stepY = rayY < 0 ? -width : width;
    uint32_t speedX = (rayX < 0 ? -rayX : rayX) >> 4;
    uint32_t speedY = (rayY < 0 ? -rayY : rayY) >> 4;
    uint32_t deltaX = ONE * (UNIT >> 4) / (speedX ? speedX : 1);
    uint32_t deltaY = ONE * (UNIT >> 4) / (speedY ? speedY : 1);
    int32_t nextX = (uint64_t)(rayX < 0 ? west : ONE - west) * deltaX / ONE;
    int32_t nextY = (uint64_t)(rayY < 0 ? north : ONE - north) * deltaY / ONE;

    const uint8_t *cell = home;
    int32_t depth, slice;
    for (;;) {
      if (nextX < nextY) {
        if (*(cell += stepX)) {
          depth = nextX;
          slice = (y + (int32_t)((int64_t)depth * rayY / UNIT)) >> 6 & 63;
          break;
        }
        nextX += deltaX;
      } else {
        if (*(cell += stepY)) {
          depth = nextY;
          slice = ((x + (int32_t)((int64_t)depth * rayX / UNIT)) >> 6 & 63) + 64;
          break;
        }
        nextY += deltaY;
      }
    }
    heights[column] = PLANE / (depth ? depth : 1);
    slices[column] = slice;
  }
}
