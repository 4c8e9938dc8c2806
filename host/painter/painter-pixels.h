/* The pixel loops: any part of any column, as src/paint/reference.ts paints it. */
#ifndef POCOCASTER_PAINTER_PIXELS_H
#define POCOCASTER_PAINTER_PIXELS_H

#include "painter-strips.h"

/*
 * Where the next pixel of a column goes, and the bytes from each to the next.
 * An integer, because it ends one step outside the band, as a pointer may not.
 */
typedef uintptr_t Pen;
#define PUT(pen, down, colour) (*(uint16_t *)(pen) = (colour), (pen) += (down))

/* A texel of at least this many rows is cheaper to look up once. Holes are cheap already. */
#define TALL_TEXEL(hasHoles) ((hasHoles) ? 4u : 2u)

/* Paints a strip that is near enough for tall texels, a texel at a time. */
INLINE Pen paintRuns(const Strip *strip, int shift, uint32_t v, Pen pen,
                     Pen down, Pen end, int hasHoles) {
  const uint8_t *texels = strip->texels;
  const uint16_t *shades = strip->shades;
  /* The way through one texel: it carries as the next begins. */
  const uint32_t step = strip->step << (32 - shift), last = ~0u >> shift;
  uint32_t part = v << (32 - shift);
  for (uint32_t at = v >> shift;; at = (at + 1) & last) {
    uint8_t texel = texels[at];
    uint16_t colour = shades[texel];
    do {
      if (!hasHoles || texel) *(uint16_t *)pen = colour;
      if ((pen += down) == end) return end;
    } while ((part += step) >= step);
  }
}

/* Paints `count` rows of a strip from row `y`, four at a time while it can. */
INLINE Pen paintStrip(const Strip *strip, int shift, int y, int count, Pen pen,
                      Pen down, int hasHoles) {
  const uint8_t *texels = strip->texels;
  const uint16_t *shades = strip->shades;
  const uint32_t step = strip->step;
  uint32_t v = strip->v + (uint32_t)(y - strip->top) * step;
  const Pen fours = pen + (Pen)(count & ~3) * down;

#define PIXEL()                                                \
  do {                                                         \
    uint8_t texel = texels[v >> shift];                        \
    if (!hasHoles || texel) *(uint16_t *)pen = shades[texel];  \
    pen += down;                                               \
    v += step;                                                 \
  } while (0)

  if (count > 3) {
    if (step <= (1u << shift) / TALL_TEXEL(hasHoles)) {
      return paintRuns(strip, shift, v, pen, down, pen + (Pen)count * down,
                       hasHoles);
    }
    do {
      PIXEL();
      PIXEL();
      PIXEL();
      PIXEL();
    } while (pen != fours);
  }
  for (count &= 3; count; count--) PIXEL();
  return pen;
}

static void paintSky(const PcPainter *p, int x, int from, int to, Pen pen,
                     Pen down) {
  const int32_t *camera = p->camera;
  int bits = camera[Camera_TextureBits];
  int32_t last = (1 << bits) - 1, width = camera[Camera_Width];
  int32_t turn = (2 * x + 1 - width) * camera[Camera_Field] / (2 * width);
  uint32_t angle = (uint32_t)camera[Camera_Angle] + (uint32_t)turn;
  uint32_t u = (angle >> (SKY_BITS - bits)) & (uint32_t)last;
  int32_t rows = (camera[Camera_Plane] >> 20) + 1;
  const uint8_t *bottom =
      texelsOf(p, (uint32_t)camera[Camera_Sky]) + (u << bits) + last;
  int32_t rise = (camera[Camera_Horizon] - 1 - from) * (1 << bits);
  for (int y = from; y < to; y++, rise -= 1 << bits) {
    PUT(pen, down, p->shades[bottom[-clamp(rise / rows, 0, last)]]);
  }
}

INLINE void paintPlain(uint16_t colour, int count, Pen pen, Pen down) {
  const Pen fours = pen + (Pen)(count & ~3) * down;
  if (count > 3) {
    do {
      PUT(pen, down, colour);
      PUT(pen, down, colour);
      PUT(pen, down, colour);
      PUT(pen, down, colour);
    } while (pen != fours);
  }
  for (count &= 3; count; count--) PUT(pen, down, colour);
}

/* Looks each cell up once, and then paints until the ray leaves it. */
static void paintCells(const PcPainter *p, int column, int from, int to,
                       Pen pen, Pen down, int isFloor) {
  const PcScene *scene = &p->scene;
  const int32_t *camera = p->camera;
  const int bits = camera[Camera_TextureBits], shift = FLAT_BITS - bits;
  const int32_t plane =
      camera[Camera_Plane] >> 14 ? camera[Camera_Plane] >> 14 : 1;
  const uint32_t x = (uint32_t)column;
  const uint32_t slopeX =
      (uint32_t)((int32_t)(p->firstRay[0] + x * p->rayStep[0]) / plane);
  const uint32_t slopeY =
      (uint32_t)((int32_t)(p->firstRay[1] + x * p->rayStep[1]) / plane);
  const uint32_t eyeX = (uint32_t)camera[Camera_X] << (FLAT_BITS - FIXED_BITS);
  const uint32_t eyeY = (uint32_t)camera[Camera_Y] << (FLAT_BITS - FIXED_BITS);
  const Row *row = p->rows + from, *const end = p->rows + to;

  for (;;) {
    uint32_t u = eyeX + row->depth * slopeX, v = eyeY + row->depth * slopeY;
    uint32_t cellX = u >> FLAT_BITS, cellY = v >> FLAT_BITS;
    uint32_t cell = (cellY + 1) * (uint32_t)camera[Camera_Stride] + cellX + 1;
    if (cellAt(scene, cell) & CELL_WALL) cell = p->walls[x].front;
    uint32_t texture = tileField(scene, cellAt(scene, cell),
                                 isFloor ? TILE_FLOOR : TILE_CEILING);
    const uint32_t originX = eyeX - (cellX << FLAT_BITS);
    const uint32_t originY = eyeY - (cellY << FLAT_BITS);
    const int32_t dark = darknessOf(scene, cell);
    u -= cellX << FLAT_BITS;
    v -= cellY << FLAT_BITS;

#define NEXT_ROW_IS_IN_CELL()                                           \
  (u = originX + row->depth * slopeX, v = originY + row->depth * slopeY, \
   (u | v) >> FLAT_BITS == 0)

    if (!texture) {
      do {
        PUT(pen, down, row->shades[dark][isFloor ? SHADE_FLOOR : SHADE_CEILING]);
        if (++row == end) return;
      } while (NEXT_ROW_IS_IN_CELL());
    } else if (!isFloor && texture == (uint32_t)camera[Camera_Sky]) {
      int first = (int)(row - p->rows);
      while (++row < end && NEXT_ROW_IS_IN_CELL()) continue;
      paintSky(p, column, first, (int)(row - p->rows), pen, down);
      if (row == end) return;
      pen += (Pen)(row - p->rows - first) * down;
    } else {
      const uint8_t *texels = texelsOf(p, texture);
      do {
        uint8_t texel = texels[(u >> shift << bits) + (v >> shift)];
        PUT(pen, down, row->shades[dark][texel]);
        if (++row == end) return;
      } while (NEXT_ROW_IS_IN_CELL());
    }
  }
}

INLINE Pen paintFlat(const PcPainter *p, int x, int from, int to, Pen pen,
                     Pen down, int isFloor) {
  if (p->camera[Camera_Flats] & (isFloor ? FLAT_FLOOR : FLAT_CEILING)) {
    paintCells(p, x, from, to, pen, down, isFloor);
  } else {
    uint16_t colour = p->shades[isFloor ? SHADE_FLOOR : SHADE_CEILING];
    paintPlain(colour, to - from, pen, down);
  }
  return pen + (Pen)(to - from) * down;
}

APART void paintOverlays(PcPainter *p, int x, int from, int to, Pen pen,
                         Pen down) {
  const Strip *order[MAX_OVERLAYS];
  int count = 0, shift = 32 - p->camera[Camera_TextureBits];
  const Layer *end = p->layers + p->layerCount;
  for (Layer *layer = p->layers; layer < end; layer++) {
    Strip *strip = &layer->strip;
    if (x < layer->from || x >= layer->to) continue;
    if (layer->record[Overlay_Shape] == 0) {
      faceStrips(p, layer->record[Overlay_Look], x, 1, strip);
    } else if (strip->top >= to || strip->bottom <= from ||
               strip->depth > p->walls[x].depth) {
      continue;
    } else {
      spriteStrip(p, x, layer);
    }
    int place = count++;
    for (; place > 0 && order[place - 1]->depth < strip->depth; place--) {
      order[place] = order[place - 1];
    }
    order[place] = strip;
  }
  for (int i = 0; i < count; i++) {
    int top = clamp(order[i]->top, from, to);
    int rows = clamp(order[i]->bottom, top, to) - top;
    Pen start = pen + (Pen)(top - from) * down;
    paintStrip(order[i], shift, top, rows, start, down, 1);
  }
}

INLINE void paintColumn(PcPainter *p, int x, int from, int to, Pen start,
                        Pen down, int shift) {
  const Strip *wall = p->walls + x;
  Pen pen = start;
  int y = from;
  if (y < wall->top) {
    y = wall->top < to ? wall->top : to;
    pen = paintFlat(p, x, from, y, pen, down, 0);
  }
  int end = wall->bottom < to ? wall->bottom : to;
  if (y < end) {
    pen = paintStrip(wall, shift, y, end - y, pen, down, 0);
    y = end;
  }
  if (y < to) paintFlat(p, x, y, to, pen, down, 1);
  if (wall->hasOverlays) paintOverlays(p, x, from, to, start, down);
}

#endif
