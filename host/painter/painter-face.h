/* Reads one face of the draw list, as src/view/face.ts does. */
#ifndef POCOCASTER_PAINTER_FACE_H
#define POCOCASTER_PAINTER_FACE_H

#include "painter-state.h"

static int32_t readWall(const PcScene *scene, uint32_t edge, Face *face) {
  int isValid = edge + 1 < scene->cornerCount;
  int32_t from = isValid ? scene->corners[edge] : 0;
  int32_t to = isValid ? scene->corners[edge + 1] : 0;
  int32_t x = from & CORNER_MASK, y = (from >> CORNER_Y_SHIFT) & CORNER_MASK;
  int32_t endX = to & CORNER_MASK, endY = (to >> CORNER_Y_SHIFT) & CORNER_MASK;
  int alongX = y == endY;
  int32_t line = alongX ? y : x;
  int32_t start = alongX ? x : y, end = alongX ? endX : endY;
  face->side = alongX ? (end > start ? 1 : 3) : (end > start ? 2 : 0);
  face->low = (end > start ? start : end) * ONE;
  face->high = (end > start ? end : start) * ONE - 1;
  face->slide = 0;
  face->back = face->side < Side_West ? line - 1 : line;
  face->front = face->side < Side_West ? line : line - 1;
  face->skin = -1;
  return line * ONE;
}

static int32_t boxField(int32_t box, int field) {
  return ((box >> (field << 3)) & 0xff) << (FIXED_BITS - BOX_BITS);
}

static int32_t readBox(const PcScene *scene, uint32_t edge, Face *face) {
  uint32_t fixture = edge / FIXTURE_CORNERS;
  uint32_t first = fixture * FIXTURE_CORNERS;
  int side = (int)(edge - first) & 3;
  int32_t corner = first < scene->cornerCount ? scene->corners[first] : 0;
  int32_t x = (corner & CORNER_MASK) - 1;
  int32_t y = (corner >> CORNER_Y_SHIFT) & CORNER_MASK;
  int32_t rank = side & 1 ? y : x, start = (side & 1 ? x : y) * ONE;
  int32_t box = fixture < scene->boxCount ? scene->boxes[fixture] : 0;
  int32_t low = boxField(box, side & 1 ? 0 : 1);
  int32_t high = boxField(box, side & 1 ? 2 : 3);
  face->side = side;
  face->low = start + low;
  face->high = start + high - 1;
  face->slide = low ? low : high;
  face->back = rank;
  face->front = side < Side_West ? rank + 1 : rank - 1;
  face->skin = fixture < scene->skinCount ? scene->skins[fixture] : 0;
  return rank * ONE + boxField(box, side ^ 2);
}

static void readFace(const PcPainter *p, int32_t span, Face *face) {
  uint32_t edge = (uint32_t)(span >> LINK_SHIFT) & LINK_MASK;
  int32_t line = span & SPAN_BOX ? readBox(&p->scene, edge, face)
                                 : readWall(&p->scene, edge, face);
  int alongX = face->side & 1;
  int32_t gap = line - p->camera[alongX ? Camera_Y : Camera_X];
  face->gap = gap < 0 ? -gap : gap ? gap : 1;
  face->eye = p->camera[alongX ? Camera_X : Camera_Y];
  face->across = p->firstRay[alongX];
  face->acrossStep = p->rayStep[alongX];
  face->along = p->firstRay[!alongX];
  face->alongStep = p->rayStep[!alongX];
}

static uint32_t faceCell(const PcPainter *p, const Face *face, int32_t cell,
                         int32_t rank) {
  int32_t stride = p->camera[Camera_Stride];
  return (uint32_t)(face->side & 1 ? (rank + 1) * stride + cell + 1
                                   : (cell + 1) * stride + rank + 1);
}

static const uint8_t *faceTexels(const PcPainter *p, const Face *face,
                                 int32_t cell, uint32_t frontIndex) {
  const PcScene *scene = &p->scene;
  uint32_t tile = (uint32_t)face->skin;
  if (face->skin < 0) {
    uint32_t front = cellAt(scene, frontIndex);
    uint32_t frame =
        front & CELL_FIXTURE ? tileField(scene, front, TILE_FRAME) : 0;
    if (frame) return texelsOf(p, frame);
    tile = cellAt(scene, faceCell(p, face, cell, face->back));
  }
  return texelsOf(p, tileField(scene, tile, face->side));
}

static void prepareRays(PcPainter *p) {
  const int32_t *camera = p->camera;
  for (int axis = 0; axis < 2; axis++) {
    int32_t ahead = camera[axis ? Camera_Sin : Camera_Cos];
    int32_t step = axis ? camera[Camera_Cos] >> 1 : -(camera[Camera_Sin] >> 1);
    int32_t aside = ((camera[Camera_Width] - 1) * step) >> 1;
    /* Scaling the size and not the signed value avoids a 64-bit division. */
    uint64_t size = (uint64_t)(uint32_t)camera[Camera_Plane] *
                    (uint32_t)(ahead < 0 ? -ahead : ahead);
    uint32_t centre = (uint32_t)(size / UNIT);
    p->rayStep[axis] = (uint32_t)step;
    p->firstRay[axis] = (ahead < 0 ? 0 - centre : centre) - (uint32_t)aside;
  }
}

#endif
