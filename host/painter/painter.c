/*
 * The native painter. Each painter-*.h beside this file follows one file of the
 * reference painter, with the same functions in the same order; that file
 * explains the arithmetic. What they add is checks, and tables that save work
 * per pixel. They are one translation unit, so that the loops are inlined.
 *
 * Sums that a damaged scene could overflow are unsigned, and every index that
 * comes from a scene is compared with its array's count.
 */
#include "painter.h"

#include "painter-pixels.h"

size_t pcPainterBytes(int width, int height) {
  return sizeof(PcPainter) + (size_t)width * sizeof(Strip) +
         (size_t)height * sizeof(Row);
}

PcPainter *pcPainterInit(void *memory, int width, int height, int swapBytes) {
  PcPainter *p = memory;
  int sums = (int)(sizeof p->shadeRows / sizeof *p->shadeRows);
  p->maxWidth = width < MAX_VIEW_SIDE ? width : MAX_VIEW_SIDE;
  p->maxHeight = height < MAX_VIEW_SIDE ? height : MAX_VIEW_SIDE;
  p->swapBytes = swapBytes;
  p->isReady = 0;
  p->walls = (Strip *)(p + 1);
  p->rows = (Row *)(p->walls + width);
  for (int i = 0; i < sums; i++) {
    p->shadeRows[i] =
        p->shades + clamp(i - FULL_LIGHT, 0, FULL_LIGHT) * SHADE_ROW;
  }
  for (int i = 0; i < 5; i++) p->shadeKey[i] = -1;
  for (int i = 0; i < PALETTE_SIZE; i++) p->palette[i] = 0;
  return p;
}

/* Whether the camera is within the ranges that the arithmetic relies on. */
static int isSound(const PcPainter *p) {
  static const struct {
    int32_t field, low, high;
  } ranges[] = {
      {Camera_Plane, 1, INT32_MAX},
      {Camera_Field, 0, 0xffff},
      {Camera_X, 0, MAX_LEVEL_SIDE * ONE},
      {Camera_Y, 0, MAX_LEVEL_SIDE * ONE},
      {Camera_Cos, -UNIT, UNIT},
      {Camera_Sin, -UNIT, UNIT},
      {Camera_Horizon, -2 * MAX_VIEW_SIDE, 2 * MAX_VIEW_SIDE},
      {Camera_EyeHeight, 0, 256},
      {Camera_Glow, 0, FULL_LIGHT},
      {Camera_GlowReach, 0, MAX_FOG_DISTANCE},
      {Camera_FlashAmount, 0, BLEND_FULL},
      {Camera_TextureBits, MIN_TEXTURE_BITS, MAX_TEXTURE_BITS},
      {Camera_Stride, 0, MAX_LEVEL_SIDE + 2},
      {Camera_FogDistance, 0, MAX_FOG_DISTANCE},
      {Camera_OverlayCount, 0, MAX_OVERLAYS},
  };
  const PcScene *scene = &p->scene;
  const int32_t *camera = p->camera;
  int32_t width = camera[Camera_Width], height = camera[Camera_Height];
  for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
    int32_t value = camera[ranges[i].field];
    if (value < ranges[i].low || value > ranges[i].high) return 0;
  }
  return width >= 1 && width <= p->maxWidth && height >= 1 &&
         height <= p->maxHeight && scene->spanCount >= (uint32_t)width &&
         scene->paletteCount >= PALETTE_SIZE &&
         scene->texelCount >> (2 * camera[Camera_TextureBits]) > 0 &&
         scene->overlayCount >=
             (uint32_t)camera[Camera_OverlayCount] * OVERLAY_WORDS;
}

int pcPrepare(PcPainter *p, const PcScene *scene) {
  p->isReady = 0;
  if (scene->cameraCount < Camera_Words) return 0;
  p->scene = *scene;
  for (int i = 0; i < Camera_Words; i++) p->camera[i] = scene->camera[i];
  if (!isSound(p)) return 0;

  p->textureCount = scene->texelCount >> (2 * p->camera[Camera_TextureBits]);
  prepareRays(p);
  if (shadesAreStale(p)) prepareShades(p);
  if (p->camera[Camera_Flats]) prepareRows(p);
  prepareWalls(p);
  prepareLayers(p);
  return p->isReady = 1;
}

void pcPaint(PcPainter *p, int x, int y, int width, int height, uint16_t *to,
             int xStep, int yStep) {
  int isInView = p->isReady && x >= 0 && y >= 0 &&
                 width <= p->camera[Camera_Width] - x &&
                 height <= p->camera[Camera_Height] - y;
  Pen pen = (Pen)to, across = (Pen)xStep * 2, down = (Pen)yStep * 2;
  if (height < 1 || down == 0) return;
  if (!isInView) {
    for (; width > 0; width--, pen += across) paintPlain(0, height, pen, down);
    return;
  }
  int shift = 32 - p->camera[Camera_TextureBits];
  for (int end = x + width; x < end; x++, pen += across) {
    paintColumn(p, x, y, y + height, pen, down, shift);
  }
}
