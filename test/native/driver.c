/*
 * Paints scenes from stdin to stdout. Every array has an allocation of its
 * exact size, so that the address sanitizer sees any step outside it.
 */
#include <stdio.h>
#include <stdlib.h>

#include "painter.h"

static void *take(size_t size, uint32_t count) {
  void *memory = malloc(size * count);
  if (fread(memory, size, count, stdin) != count) exit(2);
  return memory;
}

#define TAKE(array, count) (scene.array = take(sizeof *scene.array, scene.count = *next++))

/* Paints in bands, as Poco asks for them on a panel turned by `quarters`. */
static void paintPanel(PcPainter *painter, int width, int height, int quarters,
                       int band) {
  int across = quarters & 1 ? height : width;
  int down = quarters & 1 ? width : height;
  for (int top = 0; top < down; top += band) {
    int rows = top + band < down ? band : down - top;
    int count = across * rows;
    uint16_t *pixels = malloc((size_t)count * 2);
    int fromEnd = down - top - rows;
    if (quarters == 0) {
      pcPaint(painter, 0, top, width, rows, pixels, 1, across);
    } else if (quarters == 1) {
      pcPaint(painter, top, 0, rows, height, pixels + across - 1, across, -1);
    } else if (quarters == 2) {
      pcPaint(painter, 0, fromEnd, width, rows, pixels + count - 1, -1, -across);
    } else {
      pcPaint(painter, fromEnd, 0, rows, height, pixels + count - across, -across, 1);
    }
    fwrite(pixels, 2, (size_t)count, stdout);
    free(pixels);
  }
}

int main(void) {
  uint32_t head[17];
  PcPainter *painter = NULL;
  while (fread(head, sizeof head, 1, stdin) == 1) {
    int width = (int)head[0], height = (int)head[1];
    const uint32_t *next = head + 6;
    PcScene scene;
    TAKE(camera, cameraCount);
    TAKE(spans, spanCount);
    TAKE(overlays, overlayCount);
    TAKE(cells, cellCount);
    TAKE(tiles, tileCount);
    TAKE(corners, cornerCount);
    TAKE(boxes, boxCount);
    TAKE(skins, skinCount);
    TAKE(light, lightCount);
    TAKE(palette, paletteCount);
    TAKE(texels, texelCount);
    if (!head[5]) {
      free(painter);
      void *memory = malloc(pcPainterBytes(width, height));
      painter = pcPainterInit(memory, width, height, (int)head[3]);
    }
    pcPrepare(painter, &scene);
    paintPanel(painter, width, height, (int)head[2], (int)head[4]);
    const void *arrays[] = {scene.camera, scene.spans,   scene.overlays,
                            scene.cells,  scene.tiles,   scene.corners,
                            scene.boxes,  scene.skins,   scene.light,
                            scene.palette, scene.texels};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
      free((void *)arrays[i]);
    }
  }
  free(painter);
  return 0;
}
