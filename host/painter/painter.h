/*
 * The native painter: C99 with no library and no knowledge of Poco or XS. It
 * gives the pixels of src/paint/reference.ts. Whatever a scene holds, it reads
 * only within the counts given here, and writes only the area asked for.
 */
#ifndef POCOCASTER_PAINTER_H
#define POCOCASTER_PAINTER_H

#include <stddef.h>
#include <stdint.h>

/* The arrays of `Scene` in src/view/scene.ts. Counts are in elements. */
typedef struct {
  const int32_t *camera;
  const int32_t *spans;
  const int32_t *overlays;
  const uint16_t *cells;
  const uint16_t *tiles;
  const int32_t *corners;
  const int32_t *boxes;
  const uint16_t *skins;
  const uint8_t *light;
  const uint16_t *palette;
  const uint8_t *texels;
  uint32_t cameraCount, spanCount, overlayCount, cellCount, tileCount;
  uint32_t cornerCount, boxCount, skinCount, lightCount, paletteCount;
  uint32_t texelCount;
} PcScene;

typedef struct PcPainter PcPainter;

/* The memory that a painter needs for views of up to this size. */
size_t pcPainterBytes(int width, int height);

/*
 * Makes a painter in memory from malloc. With `swapBytes`, it writes RGB565 in
 * the byte order that the processor does not use.
 */
PcPainter *pcPainterInit(void *memory, int width, int height, int swapBytes);

/*
 * Works out every column and row of a frame. Returns 0 if the scene's camera
 * is out of range or its view too large; `pcPaint` then paints black. The
 * arrays must not move or change until the frame has been painted.
 */
int pcPrepare(PcPainter *painter, const PcScene *scene);

/*
 * Paints the part of the view that starts at (x, y). That pixel goes to `to`,
 * the one to its right `xStep` pixels on, and the one below it `yStep` pixels
 * on; so the steps give the rotation. Tall parts are the cheapest to paint.
 */
void pcPaint(PcPainter *painter, int x, int y, int width, int height,
             uint16_t *to, int xStep, int yStep);

#endif
