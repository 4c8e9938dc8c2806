/*
 * The native painter. It has the functions of src/view/face.ts,
 * src/paint/shade.ts and src/paint/reference.ts (with src/view/billboard.ts), in that order; they explain
 * the arithmetic. What it adds is checks, and tables that save work per pixel.
 *
 * Sums that a damaged scene could overflow are unsigned, and every index that
 * comes from a scene is compared with its array's count.
 */
#include "painter.h"

#include "layout.h"

/* Device builds use -Os, which would leave these as calls in the inner loops. */
#define INLINE static inline __attribute__((always_inline))
/* Kept out of its caller, whose loop needs the registers. */
#define APART static __attribute__((noinline))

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

/* Faces */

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

/* Shades */

INLINE int32_t dimming(const int32_t *camera, int32_t depth) {
  int32_t fog = camera[Camera_FogDistance], reach = camera[Camera_GlowReach];
  int32_t dim = depth >> FIXED_BITS;
  if (fog > 0) dim = depth < fog ? depth * FULL_LIGHT / fog : FULL_LIGHT;
  else if (dim > MAX_DIMMING) dim = MAX_DIMMING;
  if (depth < reach) dim -= (reach - depth) * camera[Camera_Glow] / reach;
  return dim;
}

INLINE int32_t darknessOf(const PcScene *scene, uint32_t cell) {
  int32_t light = cell < scene->lightCount ? scene->light[cell] : FULL_LIGHT;
  return light < FULL_LIGHT ? FULL_LIGHT - light : 0;
}

/* With green moved to the high half, one product scales all three channels. */
#define SPREAD 0x07e0f81fu
#define SPREAD_HALVES 0x02008010u

INLINE uint32_t spread(int32_t colour) {
  uint32_t low = (uint32_t)colour & 0xffff;
  return (low | low << 16) & SPREAD;
}

INLINE uint32_t blend(uint32_t from, uint32_t to, uint32_t amount) {
  return ((from * BLEND_FULL + (to - from) * amount + SPREAD_HALVES) >> 5) &
         SPREAD;
}

/* The painter */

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

/*
 * Where the next pixel of a column goes, and the bytes from each to the next.
 * An integer, because it ends one step outside the band, as a pointer may not.
 */
typedef uintptr_t Pen;
#define PUT(pen, down, colour) (*(uint16_t *)(pen) = (colour), (pen) += (down))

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

/* The interface */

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

/* Whether the camera is within the ranges that the arithmetic above relies on. */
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
