/*
 * The C half of NativeScreen: it joins the painter to Poco. A view is one record
 * in Poco's display list, and is painted a band at a time, with no frame buffer.
 */
/* An ESP32's makefile does not bring this in with xsmc.h, and it has c_malloc. */
#include "xsPlatform.h"
#include "xsmc.h"

#include "mc.defines.h"
#include "mc.xs.h"

#include "commodettoPoco.h"
#include "meter.h"
#include "painter.h"

#if ESP32
#include "esp_heap_caps.h"
#endif

typedef struct {
  Poco poco; /* NativeScreen keeps its object alive, and it never moves. */
  int fillLimit, fills;
  PcPainter *painter;
  void *painterMemory;
  int painterWidth, painterHeight;
  PcScene scene;
  /* The `binding` of the view that `scene` points into, unless its arrays can move. */
  xsSlot *binding;
  uint32_t paintTime;
  /* The view's part of the next band starts here, in the view's own pixels. */
  int x, y;
} Screen;

typedef struct {
  int left, top, right, bottom;
} Area;

void xs_pc_screen_delete(void *data) {
  Screen *screen = data;
  if (!screen) return;
  c_free(screen->painterMemory);
  c_free(screen);
}

void xs_pc_screen_attach(xsMachine *the) {
  Poco poco = xsmcGetHostDataPoco(xsArg(0));
  int fillLimit = xsmcToInteger(xsArg(1));
  Screen *screen = c_calloc(1, sizeof(Screen));
  if (!screen) xsUnknownError("out of memory for the screen");
  screen->poco = poco;
  screen->fillLimit = fillLimit;
  xsmcSetHostData(xsThis, screen);
}

static Screen *screenOf(xsMachine *the) {
  return xsmcGetHostDataValidate(xsThis, xs_pc_screen_delete);
}

/*
 * The part of a rectangle that is in the area begun. False if there is none.
 * Poco clips fills too, but only after it has cut them to 16 bits.
 */
static int clip(Poco poco, int x, int y, int width, int height, Area *area) {
  int64_t right = (int64_t)x + width, bottom = (int64_t)y + height;
  PocoCoordinate left = poco->x, top = poco->y;
  PocoDimension across = poco->w, down = poco->h;
  if (!(poco->flags & kPocoFlagDidBegin)) return 0;
  unrotateCoordinatesAndDimensions(poco->width, poco->height, left, top, across,
                                   down);
  if (right > left + across) right = left + across;
  if (bottom > top + down) bottom = top + down;
  area->left = x > left ? x : left;
  area->top = y > top ? y : top;
  if (area->left >= right || area->top >= bottom) return 0;
  area->right = (int)right;
  area->bottom = (int)bottom;
  return 1;
}

void xs_pc_screen_fill(xsMachine *the) {
  Screen *screen = screenOf(the);
  uint16_t colour = (uint16_t)xsmcToInteger(xsArg(0));
  int x = xsmcToInteger(xsArg(1)), y = xsmcToInteger(xsArg(2));
  int width = xsmcToInteger(xsArg(3)), height = xsmcToInteger(xsArg(4));
  Area area;
  if (!clip(screen->poco, x, y, width, height, &area)) return;
  if (++screen->fills > screen->fillLimit) return;
#if kPocoPixelFormat == kCommodettoBitmapRGB565BE
  colour = (uint16_t)(colour << 8 | colour >> 8);
#endif
  PocoRectangleFill(screen->poco, (PocoColor)colour, kPocoOpaque, area.left,
                    area.top, area.right - area.left, area.bottom - area.top);
}

void xs_pc_screen_takeDropped(xsMachine *the) {
  Screen *screen = screenOf(the);
  xsmcSetBoolean(xsResult, screen->fills > screen->fillLimit);
  screen->fills = 0;
}

void xs_pc_screen_takePaintTime(xsMachine *the) {
  Screen *screen = screenOf(the);
  xsmcSetInteger(xsResult, (xsIntegerValue)screen->paintTime);
  screen->paintTime = 0;
}

/* Poco gives `rows` rows of the panel, top to bottom, and does not say which. */
static void paintBand(Poco poco, uint8_t *data, PocoPixel *pixels,
                      PocoDimension length, PocoDimension rows, uint8_t phase) {
  uint32_t began = pcMicroseconds();
  uint16_t *to = (uint16_t *)(void *)pixels;
  int stride = poco->rowBytes >> 1;
  Screen *screen;
  (void)phase;
  /* A record in the display list is not aligned for a pointer. */
  c_memcpy(&screen, data, sizeof(screen));
#if kPocoRotation == 0
  pcPaint(screen->painter, screen->x, screen->y, length, rows, to, 1, stride);
  screen->y += rows;
#elif kPocoRotation == 90
  pcPaint(screen->painter, screen->x, screen->y, rows, length, to + length - 1,
          stride, -1);
  screen->x += rows;
#elif kPocoRotation == 180
  screen->y -= rows;
  pcPaint(screen->painter, screen->x, screen->y, length, rows,
          to + (rows - 1) * stride + length - 1, -1, -stride);
#else
  screen->x -= rows;
  pcPaint(screen->painter, screen->x, screen->y, rows, length,
          to + (rows - 1) * stride, -stride, 1);
#endif
  screen->paintTime += pcMicroseconds() - began;
}

static int integerOf(xsMachine *the, xsSlot *object, xsIdentifier name) {
  xsmcGet(xsVar(2), *object, name);
  return xsmcToInteger(xsVar(2));
}

/* The memory of one of the view's typed arrays, and how many elements it holds. */
static const void *arrayOf(xsMachine *the, Screen *screen, xsIdentifier name,
                           uint32_t elementBytes, uint32_t *count) {
  uint32_t offset, bytes;
  xsUnsignedValue size;
  void *data;
  xsmcGet(xsVar(0), xsArg(0), name);
  *count = 0;
  if (!xsmcTest(xsVar(0))) return NULL;
  bytes = (uint32_t)integerOf(the, &xsVar(0), xsID_byteLength);
  if (bytes == 0) return NULL;
  offset = (uint32_t)integerOf(the, &xsVar(0), xsID_byteOffset);
  xsmcGet(xsVar(1), xsVar(0), xsID_buffer);
  if (xsmcGetBufferReadable(xsVar(1), &data, &size) == xsBufferRelocatable) {
    /* The engine makes none of these, but a game's own pack may be one. */
    PocoDisableGC(screen->poco);
    screen->binding = NULL;
  }
  if (offset > size || bytes > size - offset) return NULL;
  *count = bytes / elementBytes;
  return (const uint8_t *)data + offset;
}

/* Finding the arrays costs as much as preparing a frame, so it is done once a level. */
static void readScene(xsMachine *the, Screen *screen) {
  PcScene *scene = &screen->scene;
  xsSlot *binding;
  xsmcGet(xsVar(0), xsArg(0), xsID_binding);
  binding = xsmcToReference(xsVar(0));
  if (binding && binding == screen->binding) return;
  /* Kept alive, so that no later object can have its address. */
  xsmcSet(xsThis, xsID_binding, xsVar(0));
  screen->binding = binding;
#define READ(name, count)                                                      \
  scene->name =                                                                \
      arrayOf(the, screen, xsID_##name, sizeof(*scene->name), &scene->count)
  READ(camera, cameraCount);
  READ(spans, spanCount);
  READ(overlays, overlayCount);
  READ(cells, cellCount);
  READ(tiles, tileCount);
  READ(corners, cornerCount);
  READ(boxes, boxCount);
  READ(skins, skinCount);
  READ(light, lightCount);
  READ(palette, paletteCount);
  READ(texels, texelCount);
#undef READ
}

/* Every pixel reads the painter's tables, and malloc would put so large a block in slow PSRAM. */
static void *allocateFast(size_t bytes) {
#if ESP32
  void *memory = heap_caps_malloc(bytes, MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT);
  if (memory) return memory;
#endif
  return c_malloc(bytes);
}

/* Makes the painter large enough for a view. It never shrinks, so it soon stops allocating. */
static void fitPainter(xsMachine *the, Screen *screen, int width, int height) {
  void *memory;
  if (width <= screen->painterWidth && height <= screen->painterHeight) return;
  if (width < screen->painterWidth) width = screen->painterWidth;
  if (height < screen->painterHeight) height = screen->painterHeight;
  memory = allocateFast(pcPainterBytes(width, height));
  if (!memory) xsUnknownError("out of memory for the painter");
  c_free(screen->painterMemory);
  screen->painterMemory = memory;
  screen->painterWidth = width;
  screen->painterHeight = height;
  screen->painter = pcPainterInit(memory, width, height,
                                  kPocoPixelFormat == kCommodettoBitmapRGB565BE);
}

/* Poco's record of a view is smaller than this on every host. */
#define VIEW_RECORD_BYTES 48

void xs_pc_screen_drawView(xsMachine *the) {
  Screen *screen = screenOf(the);
  Poco poco = screen->poco;
  int x, y, width, height;
  PocoCoordinate left, top;
  PocoDimension across, down;
  uint32_t began;
  Area area;

  xsmcVars(3);
  x = xsmcToInteger(xsArg(1));
  y = xsmcToInteger(xsArg(2));
  width = integerOf(the, &xsArg(0), xsID_width);
  height = integerOf(the, &xsArg(0), xsID_height);
  if (!clip(poco, x, y, width, height, &area)) return;
  if (poco->displayListEnd - (char *)poco->next < VIEW_RECORD_BYTES) return;

  fitPainter(the, screen, width, height);
  PocoHold(the, poco, xsmcToReference(xsArg(0)));
  readScene(the, screen);
  began = pcMicroseconds();
  pcPrepare(screen->painter, &screen->scene);
  screen->paintTime += pcMicroseconds() - began;

  screen->x = (kPocoRotation == 270 ? area.right : area.left) - x;
  screen->y = (kPocoRotation == 180 ? area.bottom : area.top) - y;
  left = area.left;
  top = area.top;
  across = area.right - area.left;
  down = area.bottom - area.top;
  rotateCoordinatesAndDimensions(poco->width, poco->height, left, top, across,
                                 down);
  PocoDrawExternal(poco, paintBand, (uint8_t *)&screen, sizeof(screen), left,
                   top, across, down);
}
