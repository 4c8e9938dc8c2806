/*
 * A program's screen. `fill` and `drawView` are the device's own, and below them
 * is a display list that is played into a frame in memory, in place of Poco.
 */
#define INCLUDE_XSPLATFORM
#include "binding.c"

#define MAX_PIXELS (320 * 240)
#define MAX_RECORDS 8192

/* As in host/device/poco.ts. */
#define BAND_PIXELS 2000

typedef struct {
  int16_t x, y, width, height;
  uint16_t colour, isView;
} Record;

struct PocoRecord rigPoco;
static Record records[MAX_RECORDS];

static Screen *rigScreen;
static const Record *view;
static PocoRenderExternal paintViewBand;

/* The view's pixels are at `origin`, these steps apart; NULL until it has been painted. */
static const uint16_t *origin;
static int xStep, yStep;
static uint16_t bands[MAX_PIXELS], frame[MAX_PIXELS];

static const char *const ID_NAME[] = {ID_NAMES};
xsIdentifier rigIds[sizeof ID_NAME / sizeof *ID_NAME];

uint32_t pcMicroseconds(void) { return 0; }

__attribute__((noipa)) void PocoRectangleFill(
    Poco poco, PocoColor colour, uint8_t blend, PocoCoordinate x,
    PocoCoordinate y, PocoDimension width, PocoDimension height) {
  Record *record = poco->next;
  if ((char *)record == poco->displayListEnd) abort();
  *record = (Record){x, y, width, height, colour, 0};
  poco->next = record + 1;
}

void PocoDrawExternal(Poco poco, PocoRenderExternal paint, uint8_t *data,
                      uint8_t size, PocoCoordinate x, PocoCoordinate y,
                      PocoDimension width, PocoDimension height) {
  Record *record = poco->next;
  PocoRectangleFill(poco, 0, kPocoOpaque, x, y, width, height);
  record->isView = 1;
  view = record;
  paintViewBand = paint;
  origin = NULL;
}

static void begin(xsMachine *the) {
  rigPoco.x = xsmcToInteger(xsArg(0));
  rigPoco.y = xsmcToInteger(xsArg(1));
  rigPoco.w = xsmcToInteger(xsArg(2));
  rigPoco.h = xsmcToInteger(xsArg(3));
  rigPoco.flags = kPocoFlagDidBegin;
  rigScreen->fills = 0;
}

static void end(xsMachine *the) { rigPoco.flags = 0; }

static void addMethod(xsMachine *the, const char *name, xsCallback callback) {
  xsVar(0) = xsNewHostFunction(callback, 0);
  xsmcSet(xsResult, xsID(name), xsVar(0));
}

void rigOpenScreen(xsMachine *the) {
  rigPoco.width = xsmcToInteger(xsArg(0));
  rigPoco.height = xsmcToInteger(xsArg(1));
  if (rigPoco.width * rigPoco.height > MAX_PIXELS) xsRangeError("too large");
  rigPoco.next = records;
  rigPoco.displayListEnd = (char *)(records + MAX_RECORDS);
  memset(frame, 0, sizeof frame);
  for (size_t i = 0; i < sizeof rigIds / sizeof *rigIds; i++) {
    rigIds[i] = xsID(ID_NAME[i]);
  }

  rigScreen = calloc(1, sizeof *rigScreen);
  rigScreen->poco = &rigPoco;
  rigScreen->fillLimit = MAX_RECORDS;
  xsmcVars(1);
  xsResult = xsNewHostObject(xs_pc_screen_delete);
  xsmcSetHostData(xsResult, rigScreen);
  xsmcSet(xsResult, xsID("width"), xsArg(0));
  xsmcSet(xsResult, xsID("height"), xsArg(1));
  addMethod(the, "begin", begin);
  addMethod(the, "fill", xs_pc_screen_fill);
  addMethod(the, "drawView", xs_pc_screen_drawView);
  addMethod(the, "end", end);
}

void rigPaint(xsMachine *the) {
  if (!view) return;
  int alongColumns = xsmcTest(xsArg(0));
  int length = alongColumns ? view->height : view->width;
  int lines = alongColumns ? view->width : view->height;
  origin = alongColumns ? bands + length - 1 : bands;
  xStep = alongColumns ? length : 1;
  yStep = alongColumns ? -1 : length;
  xsmcSetInteger(xsResult, length * lines);
  rigPoco.rowBytes = length * 2;
  for (int at = 0, most = BAND_PIXELS / length; at < lines; at += most) {
    int band = lines - at < most ? lines - at : most;
    uint16_t *to = bands + at * length;
    if (alongColumns) {
      paintViewBand(&rigPoco, (uint8_t *)&rigScreen, to, length, band, 0);
    } else {
      pcPaint(rigScreen->painter, rigScreen->x, rigScreen->y + at, length, band,
              to, 1, length);
    }
  }
}

void rigShow(xsMachine *the) {
  for (Record *record = records; record != rigPoco.next; record++) {
    if (record->isView && (record != view || !origin)) continue;
    for (int y = 0; y < record->height; y++) {
      uint16_t *to = frame + (record->y + y) * rigPoco.width + record->x;
      for (int x = 0; x < record->width; x++) {
        to[x] = record->isView ? origin[x * xStep + y * yStep] : record->colour;
      }
    }
  }
  /* Wiped, so that a pixel which the painter skips cannot be right from the last time. */
  if (origin) memset(bands, 0x55, sizeof bands);
  rigPoco.next = records;
  view = NULL;
  origin = NULL;
}

/* `mixAll` of src/numbers/hash.ts. */
void rigHashPixels(xsMachine *the) {
  uint32_t hash = xsmcToInteger(xsArg(0));
  for (int i = 0, count = rigPoco.width * rigPoco.height; i < count; i++) {
    hash ^= frame[i];
    hash ^= hash << 13;
    hash ^= hash >> 17;
    hash ^= hash << 5;
  }
  xsmcSetInteger(xsResult, hash);
}
