/*
 * The C half of screen.ts: it joins the kernels' painters to Poco. An area is one
 * record in Poco's display list, and is painted a band at a time, with no frame buffer.
 */
/* An ESP32's makefile does not bring this in with xsmc.h, and it has c_malloc. */
#include "xsPlatform.h"
#include "xsmc.h"

#include "mc.defines.h"
#include "mc.xs.h"

#include "commodettoPoco.h"
#include "layers.h"
#include "meter.h"

/*
 * Painters work a column at a time, and Poco's bands run along columns only at
 * 90°. At other rotations this many pixels are painted aside, and then copied.
 * It is 40 rows of 320, so that a column is not begun again for every band.
 */
#define ASIDE_PIXELS 12800

typedef struct {
  /* Poco's object, which this one keeps alive, and its data, which never moves. */
  xsSlot *pocoObject;
  Poco poco;
  xsMachine *machine;
  /* Whether the app begins and ends Poco's drawing, and not this screen. */
  int isEmbedded;
  PcLayers layers;
  /* What was begun, and what is still to be painted. */
  PcRectangle area, left;
  /* What has been painted aside: see ASIDE_PIXELS. */
  uint16_t *aside;
  PcRectangle asidePlace;
  const char *failure;
  uint32_t paintTime;
} Screen;

static void deleteScreen(void *data) {
  Screen *screen = data;
  if (!screen) return;
  pcFreeLayers(&screen->layers);
  c_free(screen->aside);
  c_free(screen);
}

static void markScreen(xsMachine *the, void *data, xsMarkRoot mark) {
  Screen *screen = data;
  mark(the, screen->pocoObject);
  pcMarkLayers(the, &screen->layers, (void (*)(void *, void *))mark);
}

static const xsHostHooks HOOKS = {deleteScreen, markScreen, NULL};

static Screen *screenOf(xsMachine *the) {
  return xsmcGetHostDataValidate(xsThis, (void *)&HOOKS);
}

void xs_pc_screen_create(xsMachine *the) {
  Poco poco = xsmcGetHostDataPoco(xsArg(0));
  xsResult = xsNewHostObject(NULL);
  Screen *screen = c_calloc(1, sizeof(Screen));
  if (!screen) xsRangeError("out of memory for the screen");
  screen->pocoObject = xsmcToReference(xsArg(0));
  screen->poco = poco;
  screen->machine = the;
  screen->isEmbedded = xsmcTest(xsArg(1));
  xsmcSetHostData(xsResult, screen);
  xsSetHostHooks(xsResult, &HOOKS);
  if (kPocoRotation != 90 && !(screen->aside = c_malloc(ASIDE_PIXELS * 2))) {
    xsRangeError("out of memory for the screen");
  }
}

static int16_t within(int64_t value, int low, int high) {
  return (int16_t)(value < low ? low : value > high ? high : value);
}

/* The part of `bounds` that is in a rectangle of any size. False if there is none. */
static int clip(const PcRectangle *bounds, int x, int y, int width, int height,
                PcRectangle *part) {
  part->left = within(x, bounds->left, bounds->right);
  part->top = within(y, bounds->top, bounds->bottom);
  part->right = within((int64_t)x + width, part->left, bounds->right);
  part->bottom = within((int64_t)y + height, part->top, bounds->bottom);
  return part->left < part->right && part->top < part->bottom;
}

static void throwFailure(xsMachine *the, Screen *screen) {
  const char *failure = screen->failure;
  screen->failure = NULL;
  if (failure) xsRangeError("%s", failure);
}

void xs_pc_screen_begin(xsMachine *the) {
  Screen *screen = screenOf(the);
  PcRectangle whole = {0, 0, (int16_t)screen->poco->width,
                       (int16_t)screen->poco->height};
  /* An embedded screen learns only now how its last area went. */
  throwFailure(the, screen);
  pcClearLayers(&screen->layers);
  clip(&whole, xsmcToInteger(xsArg(0)), xsmcToInteger(xsArg(1)),
       xsmcToInteger(xsArg(2)), xsmcToInteger(xsArg(3)), &screen->area);
}

void xs_pc_screen_fill(xsMachine *the) {
  Screen *screen = screenOf(the);
  PcRectangle place;
  if (clip(&screen->area, xsmcToInteger(xsArg(1)), xsmcToInteger(xsArg(2)),
           xsmcToInteger(xsArg(3)), xsmcToInteger(xsArg(4)), &place)) {
    pcAddFill(the, &screen->layers, &place, (uint16_t)xsmcToInteger(xsArg(0)));
  }
}

void xs_pc_screen_paint(xsMachine *the) {
  Screen *screen = screenOf(the);
  int x = xsmcToInteger(xsArg(1)), y = xsmcToInteger(xsArg(2));
  PcRectangle place;
  if (clip(&screen->area, x, y, xsmcToInteger(xsArg(3)),
           xsmcToInteger(xsArg(4)), &place)) {
    pcAddPainter(the, &screen->layers, &place, x, y, 5);
  }
}

/* Paints a part of the screen into columns that are `stride` apart, each from the bottom up. */
static void paintColumns(Screen *screen, const PcRectangle *part,
                         uint16_t *pixels, int stride) {
  PcBandRecord band;
  band.left = part->left, band.right = part->right;
  band.top = part->top, band.bottom = part->bottom;
  band.stride = stride;
  band.origin = part->bottom - 1 - part->left * stride;
  band.isSwapped = kPocoPixelFormat == kCommodettoBitmapRGB565BE;
  band.pixels.data = pixels;
  band.pixels.length = band.pixels.writable = (uint32_t)(
      (part->right - part->left - 1) * stride + part->bottom - part->top);
  const char *failure = pcPaintLayers(screen->machine, &screen->layers, &band);
  if (failure) screen->failure = failure;
}

/* Takes the next rows of the panel from what is left, or as many as there are. */
static PcRectangle takeRows(PcRectangle *left, int rows) {
  PcRectangle part = *left;
  if (kPocoRotation == 0) {
    part.bottom = left->top = within(left->top + rows, 0, left->bottom);
  } else if (kPocoRotation == 90) {
    part.right = left->left = within(left->left + rows, 0, left->right);
  } else if (kPocoRotation == 180) {
    part.top = left->bottom = within(left->bottom - rows, left->top, INT16_MAX);
  } else {
    part.left = left->right = within(left->right - rows, left->left, INT16_MAX);
  }
  return part;
}

/* Copies the panel's next row from aside, where it first paints more if it must. */
static void copyRow(Screen *screen, uint16_t *to, int length) {
  PcRectangle *aside = &screen->asidePlace, rest = screen->left;
  PcRectangle row = takeRows(&screen->left, 1);
  if (row.left < aside->left || row.top < aside->top ||
      row.bottom > aside->bottom || row.right > aside->right) {
    *aside = takeRows(&rest, ASIDE_PIXELS / length);
    paintColumns(screen, aside, screen->aside, aside->bottom - aside->top);
  }
  int stride = aside->bottom - aside->top;
  int x = kPocoRotation == 180 ? row.right - 1 : row.left;
  int at = (x - aside->left) * stride + aside->bottom - 1 - row.top;
  int step = kPocoRotation == 0 ? stride : kPocoRotation == 180 ? -stride : -1;
  const uint16_t *from = screen->aside;
  for (uint16_t *end = to + length; to != end; at += step) *to++ = from[at];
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
  if (kPocoRotation == 90) {
    PcRectangle part = takeRows(&screen->left, rows);
    paintColumns(screen, &part, to, stride);
  } else {
    for (int i = 0; i < rows; i++) copyRow(screen, to + i * stride, length);
  }
  screen->paintTime += pcMicroseconds() - began;
}

/* Puts the part of the area that Poco is drawing into its display list. */
static void addArea(Screen *screen, const PcRectangle *area) {
  Poco poco = screen->poco;
  PocoCoordinate x = poco->x, y = poco->y;
  PocoDimension width = poco->w, height = poco->h;
  unrotateCoordinatesAndDimensions(poco->width, poco->height, x, y, width,
                                   height);
  if (!clip(area, x, y, width, height, &screen->left)) return;
  screen->asidePlace = (PcRectangle){0, 0, 0, 0};
  x = screen->left.left;
  y = screen->left.top;
  width = (PocoDimension)(screen->left.right - x);
  height = (PocoDimension)(screen->left.bottom - y);
  rotateCoordinatesAndDimensions(poco->width, poco->height, x, y, width, height);
  PocoDrawExternal(poco, paintBand, (uint8_t *)&screen, sizeof(screen), x, y,
                   width, height);
}

void xs_pc_screen_end(xsMachine *the) {
  Screen *screen = screenOf(the);
  PcRectangle area = screen->area;
  screen->area.right = screen->area.left;
  /* A driver must not be given an empty area. */
  if (area.left == area.right || area.top == area.bottom) return;
  if (screen->isEmbedded) {
    if (!(screen->poco->flags & kPocoFlagDidBegin)) {
      xsRangeError("draw between poco.begin and poco.end");
    }
    addArea(screen, &area);
    return;
  }

  xsmcVars(5);
  xsVar(0) = xsReference(screen->pocoObject);
  xsmcSetInteger(xsVar(1), area.left);
  xsmcSetInteger(xsVar(2), area.top);
  xsmcSetInteger(xsVar(3), area.right - area.left);
  xsmcSetInteger(xsVar(4), area.bottom - area.top);
  xsCall4(xsVar(0), xsID_begin, xsVar(1), xsVar(2), xsVar(3), xsVar(4));
  addArea(screen, &area);
  xsCall0(xsVar(0), xsID_end);
  pcClearLayers(&screen->layers);
  throwFailure(the, screen);
}

void xs_pc_screen_takePaintTime(xsMachine *the) {
  Screen *screen = screenOf(the);
  xsmcSetInteger(xsResult, (xsIntegerValue)screen->paintTime);
  screen->paintTime = 0;
}
