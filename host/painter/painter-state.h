/* What a painter keeps, and reads of a scene that check their index. */
#ifndef POCOCASTER_PAINTER_STATE_H
#define POCOCASTER_PAINTER_STATE_H

#include "layout.h"
#include "painter.h"

/*
 * INLINE: device builds use -Os, which would leave these as calls in the inner
 * loops. APART: kept out of its caller, whose loop needs the registers.
 */
#ifdef _MSC_VER /* mcsim on Windows */
#define INLINE static __forceinline
#define APART static __declspec(noinline)
#define restrict __restrict
#else
#define INLINE static inline __attribute__((always_inline))
#define APART static __attribute__((noinline))
#endif

/* No real sprite reaches this far from the view, in SPRITE_BITS pixels. */
#define SPRITE_LIMIT (1 << 29)

typedef struct {
  int side, skin;
  int32_t gap, eye, low, high, slide, back, front;
  uint32_t across, acrossStep, along, alongStep;
} Face;

typedef struct {
  const uint8_t *texels;
  const uint16_t *shades;
  uint32_t v, step;
  int32_t depth;
  uint32_t front;
  int16_t top, bottom;
  uint8_t hasOverlays;
} Strip;

typedef struct {
  uint32_t depth;
  /* This row's entry in `shadeRows`, to which a cell's darkness is added. */
  const uint16_t *const *shades;
} Row;

/* A sprite or grate that shows in at least one of the columns from `from` to `to`. */
typedef struct {
  Strip strip;
  const int32_t *record;
  /* A sprite's left, and its width in 2^31ths of the texture for each unit. */
  int32_t left, rate;
  int16_t from, to;
} Layer;

struct PcPainter {
  PcScene scene;
  int32_t camera[Camera_Words];
  int maxWidth, maxHeight, swapBytes, isReady;
  uint32_t firstRay[2], rayStep[2], textureCount;
  Row *rows;
  Strip *walls;
  int layerCount;
  Layer layers[MAX_OVERLAYS];
  /* The row of `shades` for each sum of darkness and dimming, plus FULL_LIGHT. */
  const uint16_t *shadeRows[4 * FULL_LIGHT + SIDE_DARKNESS + 1];
  /* What `shades` was made from. */
  int32_t shadeKey[5];
  uint16_t palette[PALETTE_SIZE];
  uint16_t shades[SHADES * SHADE_ROW];
};

INLINE int32_t clamp(int32_t value, int32_t low, int32_t high) {
  return value < low ? low : value > high ? high : value;
}

INLINE uint32_t cellAt(const PcScene *scene, uint32_t index) {
  return index < scene->cellCount ? scene->cells[index] : CELL_WALL;
}

INLINE uint32_t tileField(const PcScene *scene, uint32_t cell, int field) {
  uint32_t at = (cell & CELL_TILE) * TILE_FIELDS + (uint32_t)field;
  return at < scene->tileCount ? scene->tiles[at] : 0;
}

INLINE const uint8_t *texelsOf(const PcPainter *p, uint32_t texture) {
  if (texture >= p->textureCount) texture = 0;
  return p->scene.texels + (texture << (2 * p->camera[Camera_TextureBits]));
}

#endif
