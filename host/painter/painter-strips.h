/* Works out each row and column of a frame, as src/paint/strips.ts does. */
#ifndef POCOCASTER_PAINTER_STRIPS_H
#define POCOCASTER_PAINTER_STRIPS_H

#include "painter-face.h"
#include "painter-shade.h"

/* Whether `shades` is out of date. Notes what it is about to be made from. */
static int shadesAreStale(PcPainter *p) {
  const int32_t *camera = p->camera;
  int32_t amount = camera[Camera_FlashAmount];
  int32_t key[] = {amount, amount ? camera[Camera_FlashColour] : 0,
                   camera[Camera_FogColour], camera[Camera_FloorColour],
                   camera[Camera_CeilingColour]};
  const uint16_t *palette = p->scene.palette;
  int isStale = 0, i = 0;
  while (i < PALETTE_SIZE && p->palette[i] == palette[i]) i++;
  for (; i < PALETTE_SIZE; i++, isStale = 1) p->palette[i] = palette[i];
  for (i = 0; i < 5; i++) {
    isStale |= p->shadeKey[i] != key[i];
    p->shadeKey[i] = key[i];
  }
  return isStale;
}

static void prepareShades(PcPainter *p) {
  const int32_t *camera = p->camera;
  uint32_t flash = spread(camera[Camera_FlashColour]);
  uint32_t amount = (uint32_t)camera[Camera_FlashAmount];
  uint32_t fog = blend(spread(camera[Camera_FogColour]), flash, amount);
  int swapBytes = p->swapBytes;
  for (int index = 0; index < SHADE_ROW; index++) {
    int plain =
        index == SHADE_FLOOR ? Camera_FloorColour : Camera_CeilingColour;
    int32_t own = index < PALETTE_SIZE ? p->palette[index] : camera[plain];
    uint32_t colour = blend(spread(own), flash, amount);
    uint32_t sum = colour * BLEND_FULL + SPREAD_HALVES, step = fog - colour;
    uint16_t *to = p->shades + index;
    for (int half = 0; half < 2; half++, sum += step) {
      const uint16_t *end = to + (SHADES / 2 - 1) * SHADE_ROW;
      for (;; to += SHADE_ROW) {
        uint32_t shaded = (sum >> 5) & SPREAD;
        shaded = (shaded | shaded >> 16) & 0xffff;
        *to = (uint16_t)(swapBytes ? shaded << 8 | shaded >> 8 : shaded);
        sum += step;
        if (to == end) break;
      }
      to = p->shades + SHADES / 2 * SHADE_ROW + index;
    }
  }
}

static void prepareRows(PcPainter *p) {
  const int32_t *camera = p->camera;
  int32_t eye = camera[Camera_EyeHeight];
  for (int y = 0; y < camera[Camera_Height]; y++) {
    int32_t halfRows = 2 * (y - camera[Camera_Horizon]) + 1;
    int32_t rise = halfRows > 0 ? eye : eye - 256;
    int32_t depth = ((camera[Camera_Plane] >> 8) * rise / halfRows) >> 10;
    p->rows[y].depth = (uint32_t)depth;
    p->rows[y].shades = p->shadeRows + FULL_LIGHT + dimming(camera, depth << 4);
  }
}

INLINE void placeStrip(Strip *strip, int32_t top, int32_t size, int bits,
                       int32_t rows) {
  int32_t half = 1 << (bits - 1);
  uint32_t rate = 0x7fffffffu / (uint32_t)size;
  int32_t first = clamp((top + half - 1) >> bits, 0, rows);
  strip->top = (int16_t)first;
  strip->bottom = (int16_t)clamp((top + size + half - 1) >> bits, 0, rows);
  strip->v = (uint32_t)((first << bits) + half - top) * rate << 1;
  strip->step = rate << (bits + 1);
}

/* Fills the strips of `count` columns of a face, from column `x` on. */
static void faceStrips(const PcPainter *p, int32_t span, int x, int count,
                       Strip *restrict strip) {
  const int32_t *restrict camera = p->camera;
  Face face;
  readFace(p, span, &face);
  const int bits = camera[Camera_TextureBits];
  const int32_t horizon = camera[Camera_Horizon] * (1 << HEIGHT_BITS);
  const int32_t headroom = 256 - camera[Camera_EyeHeight];
  const int32_t low = face.low - face.eye, high = face.high - face.eye;
  const int32_t flip =
      face.side == Side_South || face.side == Side_West ? 0 : -1;
  uint32_t across = face.across + (uint32_t)x * face.acrossStep;
  uint32_t along = face.along + (uint32_t)x * face.alongStep;

  int32_t cell = INT32_MIN;
  uint32_t front = 0;
  const uint8_t *texels = 0;
  const uint16_t *const *shades = 0;
  for (const Strip *end = strip + count; strip < end; strip++) {
    uint32_t approach = (int32_t)across < 0 ? ~across + 1 : across;
    int32_t height = (int32_t)(approach / (uint32_t)face.gap);
    if (height < 1) height = 1;
    int32_t place = face.eye + clamp((int32_t)along / height, low, high);
    if (place >> FIXED_BITS != cell) {
      cell = place >> FIXED_BITS;
      front = faceCell(p, &face, cell, face.front);
      texels = faceTexels(p, &face, cell, front);
      shades = p->shadeRows + FULL_LIGHT + darknessOf(&p->scene, front) +
               (face.side & 1) * SIDE_DARKNESS;
    }
    uint32_t u = (uint32_t)((place - face.slide) ^ flip) << (32 - FIXED_BITS);
    strip->texels = texels + (u >> (32 - bits) << bits);
    strip->depth = camera[Camera_Plane] / height;
    strip->front = front;
    strip->shades = shades[dimming(camera, strip->depth)];
    strip->hasOverlays = 0;

    if (height > MAX_HEIGHT) height = MAX_HEIGHT;
    placeStrip(strip, horizon - ((height * headroom) >> 8), height, HEIGHT_BITS,
               camera[Camera_Height]);
    across += face.acrossStep;
    along += face.alongStep;
  }
}

static void prepareWalls(PcPainter *p) {
  int width = p->camera[Camera_Width];
  for (int x = 0, end; x < width; x = end) {
    int32_t span = p->scene.spans[x];
    end = clamp(span & SPAN_END, x + 1, width);
    faceStrips(p, span, x, end - x, p->walls + x);
  }
}

/* Pixels for a length at a depth, kept within what sums of them can bear. */
static int32_t project(const int32_t *camera, int64_t length, int32_t depth) {
  int64_t pixels =
      (camera[Camera_Plane] >> (RAY_BITS - SPRITE_BITS)) * length / depth;
  return (int32_t)(pixels < -SPRITE_LIMIT  ? -SPRITE_LIMIT
                   : pixels > SPRITE_LIMIT ? SPRITE_LIMIT
                                           : pixels);
}

/* What is the same in every column of a sprite or stamp. False if it has no size. */
static int prepareBillboard(const PcPainter *p, Layer *layer) {
  const int32_t *camera = p->camera, *record = layer->record;
  int32_t depth = record[Overlay_Depth], look = record[Overlay_Look];
  int32_t place = record[Overlay_Place], shape = record[Overlay_Shape];
  int32_t half = 1 << (SPRITE_BITS - 1), width = camera[Camera_Width];
  int32_t left, top, size = shape & 0xffff;
  if (depth < 0) return 0;
  if (depth == 0) {
    left = clamp(place, -SPRITE_LIMIT, SPRITE_LIMIT);
    top = (shape >> 16) * (1 << SPRITE_BITS);
    size <<= SPRITE_BITS;
  } else {
    int32_t drop = (camera[Camera_EyeHeight] << 4) - (shape >> 16) * 2 - size;
    left = width * half + project(camera, (int64_t)place - (size >> 1), depth);
    top = camera[Camera_Horizon] * 2 * half + project(camera, drop, depth);
    size = project(camera, size, depth);
  }
  if (size < 1) return 0;

  int32_t x = (look >> LOOK_X_SHIFT) & LOOK_CELL;
  int32_t y = (look >> LOOK_Y_SHIFT) & LOOK_CELL;
  uint32_t cell = (uint32_t)((y + 1) * camera[Camera_Stride] + x + 1);
  int32_t dark = look & LOOK_BRIGHT ? 0 : darknessOf(&p->scene, cell);
  layer->left = left;
  layer->rate = 0x7fffffff / size;
  layer->from = (int16_t)clamp((left + half - 1) >> SPRITE_BITS, 0, width);
  layer->to = (int16_t)clamp((left + size + half - 1) >> SPRITE_BITS, 0, width);
  layer->strip.depth = depth;
  layer->strip.shades =
      p->shadeRows[FULL_LIGHT + dark + dimming(camera, depth)];
  placeStrip(&layer->strip, top, size, SPRITE_BITS, camera[Camera_Height]);
  return 1;
}

/* Keeps the overlays that no wall hides, and marks their columns. */
static void prepareLayers(PcPainter *p) {
  const int32_t *record = p->scene.overlays;
  int width = p->camera[Camera_Width];
  Layer *layer = p->layers;
  for (int i = 0; i < p->camera[Camera_OverlayCount]; i++) {
    int isSeen = 0;
    layer->record = record + i * OVERLAY_WORDS;
    if (layer->record[Overlay_Shape] == 0) {
      layer->from = (int16_t)clamp(layer->record[Overlay_Place], 0, width);
      layer->to =
          (int16_t)clamp(layer->record[Overlay_Look] & SPAN_END, 0, width);
      layer->strip.depth = 0;
    } else if (!prepareBillboard(p, layer)) {
      continue;
    }
    int32_t depth = layer->strip.depth;
    Strip *end = p->walls + layer->to;
    for (Strip *wall = p->walls + layer->from; wall < end; wall++) {
      if (depth <= wall->depth) wall->hasOverlays = 1, isSeen = 1;
    }
    layer += isSeen;
  }
  p->layerCount = (int)(layer - p->layers);
}

static void spriteStrip(const PcPainter *p, int x, Layer *layer) {
  int bits = p->camera[Camera_TextureBits];
  int32_t look = layer->record[Overlay_Look];
  int32_t offset = ((2 * x + 1) << (SPRITE_BITS - 1)) - layer->left;
  int32_t u = offset * layer->rate >> (31 - bits);
  if (look & LOOK_MIRROR) u ^= (1 << bits) - 1;
  layer->strip.texels = texelsOf(p, look & LOOK_TEXTURE) + (u << bits);
}

#endif
